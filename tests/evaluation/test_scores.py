import pytest
from hypothesis import given, strategies as st

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Gold, Links
from ilpalign.evaluation.scores import Scores, errors_by_tag, score
from ilpalign.evaluation.significance import compare, intervals
from tests.sentences import parsed

links = Links.of_lists
some_links = st.sets(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1)


def sure(lists):
    return Gold(links(lists), links(lists))


def test_a_possible_link_helps_precision_and_is_not_needed_for_recall():
    gold = Gold(links([[(0, 0), (3, 3)]]), links([[(0, 0), (3, 3), (1, 1), (1, 2)]]))
    scores = score(links([[(0, 0), (1, 1), (2, 2)]]), gold)
    assert scores.as_json() == {"aer": 40, "precision": 66.67, "recall": 50, "precision_sure": 33.33, "f_sure": 40}


@given(st.lists(st.tuples(some_links, some_links, some_links), min_size=1, max_size=5))
def test_scores_are_och_and_neys_formulas_over_all_pairs_together(pairs):
    a, s, p = ({(n, link) for n, pair in enumerate(pairs) for link in pair[k]} for k in range(3))
    p |= s
    gold = Gold(links([pair[1] for pair in pairs]), links([pair[1] | pair[2] for pair in pairs]))
    scores = score(links([pair[0] for pair in pairs]), gold)
    assert scores.aer == pytest.approx(100 * (1 - (len(a & s) + len(a & p)) / (len(a) + len(s))))
    assert scores.precision == pytest.approx(100 * len(a & p) / len(a))
    assert scores.recall == pytest.approx(100 * len(a & s) / len(s))


def test_links_past_the_end_of_the_gold_are_not_scored():
    assert score(links([[(0, 0)], [(5, 5)]]), sure([[(0, 0)]])) == Scores(0, 100, 100, 100, 100)


def test_too_few_lines_of_links_are_refused():
    with pytest.raises(InputError, match="links for 1 pairs and gold for 2"):
        score(links([[(0, 0)]]), sure([[(0, 0)], []]))


def test_an_output_with_no_links_has_every_error():
    assert score(links([[]]), sure([[(0, 0)]])) == Scores(100, 0, 0, 0, 0)


def test_the_interval_of_a_proportion_is_the_textbook_one():
    found = links([[(0, int(pair % 5 == 0))] for pair in range(400)])  # 80 % right: 1.96 √(0.8 · 0.2 / 400) = 3.9
    assert intervals(found, sure([[(0, 0)]] * 400))["precision"] == pytest.approx((76.1, 83.9), abs=0.4)


def test_the_paired_test_is_the_sign_test_when_each_pair_has_one_link():
    gold = sure([[(0, 0)]] * 20)
    worse = links([[(0, int(pair < 5))] for pair in range(20)])  # five pairs differ, all one way: p = 2 / 2⁵
    difference = compare(worse, gold.sure, gold)["aer"]
    assert difference.value == -25
    assert difference.p == pytest.approx(1 / 16, abs=0.015)
    assert difference.interval[0] < -25 < difference.interval[1] < 0


def test_an_output_does_not_differ_from_itself():
    found = links([[(0, 0)], [(0, 1)]])
    difference = compare(found, found, sure([[(0, 0)]] * 2))["f_sure"]
    assert (difference.value, difference.interval, difference.p) == (0, (0, 0), 1)


def test_errors_are_laid_at_the_tag_of_each_tagged_side():
    bitext = Bitext(parsed("the/det/2/det cat/noun/0/root"), Bitext.of_tokens([[]], [["le", "chat"]]).target)
    rows = errors_by_tag(links([[(0, 1), (1, 1)]]), sure([[(0, 0), (1, 1)]]), bitext)
    assert [(row.side, row.tag, row.wrong, row.missed, row.scores.aer) for row in rows] == [
        ("source", "det", 1, 1, 100),
        ("source", "noun", 0, 0, 0),
    ]

import csv
import io

import numpy as np
import pytest

from ilpalign.corpus.links import Gold, Links
from ilpalign.corpus.side import Side
from ilpalign.corpus.trees import TreePairs, Trees
from ilpalign.formats.penn import parse_penn
from ilpalign.subtrees.diagnosis import diagnose_nodes, diagnose_words, pair_statistics
from ilpalign.views.diagnosis import diagnosis_page, pairs_csv

TREES = TreePairs(parse_penn("(S (NP (A =1+1) (B <b>)) (C c))"), parse_penn("(S (A a) (B b))"))


def sure(*pairs):
    return Gold(Links.of_lists(pairs), Links.of_lists(pairs))


def test_the_papers_statistics_of_one_pair():
    links = Gold(Links.of_lists([[(0, 0), (4, 2)]]), Links.of_lists([[(0, 0), (3, 0), (4, 2)]]))
    found = {name: values[0] for name, values in pair_statistics(TREES, links).items()}
    expected = {
        "source words": 3,
        "source phrases": 2,
        "source height": 2,
        "source mean depth": 5 / 3,
        "source spread of depths": np.std([2, 2, 1]),
        "ratio of words": 2 / 3,
        "mean of word and height ratios": (2 / 3 + 1 / 2) / 2,
        "share of words linked": 2 / 5,
        "share of source phrases linked": 1,
        "share of words among linked nodes": 2 / 5,
        "good word links": 1,
        "fuzzy phrase links": 1,
    }
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def test_only_links_that_touch_a_phrase_are_scored():
    found = diagnose_nodes(TREES, sure([(0, 1), (4, 2)]), sure([(0, 0), (3, 0), (4, 2)]))
    assert found.scores.means() == pytest.approx({"precision": 100, "recall": 50, "f": 200 / 3})


def diagnose_partial_links(pairs, gold_pairs):
    """Pair k has the first 1 + k % 8 of its eight right links."""
    side = Trees.of_dependencies(Side.of_tokens([list("abcdefgh")] * pairs))
    diagonal = [(k, k) for k in range(8)]
    links = sure(*(diagonal[: 1 + pair % 8] for pair in range(pairs)))
    return diagnose_words(TreePairs(side, side), links, sure(*[diagonal] * gold_pairs) if gold_pairs else None)


def test_a_correlation_is_pearsons_with_fishers_interval():
    found = diagnose_partial_links(16, 16)
    best = found.correlations[0]
    r = np.corrcoef(found.statistics[best.statistic], found.scores.f)[0, 1]
    ends = np.tanh(np.arctanh(r) + np.array([-1.96, 1.96]) / np.sqrt(16 - 3))
    assert (best.r, best.low, best.high) == pytest.approx((r, *ends), abs=1e-4)
    assert "source words" not in [each.statistic for each in found.correlations]


@pytest.mark.parametrize("gold_pairs", [0, 24, 32])
def test_the_pairs_with_fewest_right_links_are_distrusted_with_gold_or_without(gold_pairs):
    assert set(diagnose_partial_links(32, gold_pairs).least_trusted[:4].tolist()) == {0, 8, 16, 24}


def test_pairs_past_the_gold_get_an_expected_f():
    assert diagnose_partial_links(32, 24).expected_f[24:] == pytest.approx(
        diagnose_partial_links(8, 8).scores.f, abs=12
    )


def test_words_stay_text_in_a_spreadsheet_and_on_a_page():
    found = diagnose_nodes(TREES, sure([(3, 2)]), sure([(4, 2)]))
    (row,) = csv.DictReader(io.StringIO(pairs_csv(found).decode()))
    assert (row["source"], row["F"]) == ("'=1+1 <b> c", "0.0")
    page = diagnosis_page(found)
    assert "<b>" not in page
    assert 'data-pick="link 3 2" data-kind="wrong"' in page
    assert 'data-pick="link 4 2" data-kind="missed"' in page

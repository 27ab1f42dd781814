from dataclasses import replace

import numpy as np
import pytest

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.facts import Evidence, Facts
from ilpalign.corpus.links import Links
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.propagation.query import solve, where_rules_hold
from ilpalign.rules.background import load_background
from ilpalign.rules.reader import parse_rules
from ilpalign.rules.syntax import RuleSet
from tests.random_rules import random_case
from tests.sentences import parsed

CATS = Bitext(
    parsed("the/det/3/det black/adj/3/amod cat/noun/4/nsubj sleeps/verb/0/root"),
    parsed("le/det/2/det chat/noun/4/nsubj:x noir/adj/2/amod dort/verb/0/root"),
)
LIKELY = Evidence(Links.of_lists([[(0, 0), (1, 2), (1, 3)]]), np.array([0.8, 0.9, 0.2]), {"low": 0.1, "high": 0.8})
FACTS = Facts(CATS, Links.of_lists([[(3, 3)]]), {"likely": LIKELY})
SAME_LABEL = "align(E, F) :- dep(E2, E, L), dep(F2, F, L), aw(E2, F2)."


def run(text, facts=FACTS, rounds=None):
    return propagate(compile_rules(parse_rules(text, "test.pl"), RuleSet()), facts, rounds)


def test_links_spread_from_the_verb_one_step_a_round():
    found = run(SAME_LABEL)
    assert found.links.of_pair(0) == [(0, 0), (1, 2), (2, 1), (3, 3)]
    assert found.round.tolist() == [2, 2, 1, 0]
    assert found.rule.tolist() == [0, 0, 0, -1]
    assert run(SAME_LABEL, rounds=1).links.of_pair(0) == [(2, 1), (3, 3)]


def test_a_veto_is_above_the_anchors():
    assert not run(SAME_LABEL + " block(E, F) :- pos(E, verb), pos(F, verb).").links


def test_the_higher_sum_wins_a_word_and_the_loser_stands_again():
    rules = "1 :: align(E, F) :- likely(E, F, low). 2 :: align(E, F) :- likely(E, F, high)."
    found = run(rules)
    assert found.round.tolist() == [1, 1, 2, 0]
    assert found.vote.tolist() == [3000, 3000, 1000, 0]
    assert (1, 3) not in run(rules + " -1 :: align(E, F) :- \\+ free(E).").links.of_pair(0)


def test_a_sum_must_exceed_the_threshold():
    assert len(run("setting(threshold, 1). 1 :: align(E, F) :- likely(E, F, low).").links) == 1


def test_a_word_list_in_the_file_links_words_that_have_no_evidence():
    rules = "means(cat, chat). align(E, F) :- lemma(E, A), means(A, B), lemma(F, B)."
    assert run(rules).links.of_pair(0) == [(2, 1), (3, 3)]


def test_a_sentence_wider_than_a_machine_word_is_followed_to_its_end():
    words = [f"w{number}" for number in range(700)]
    facts = Facts(Bitext.of_tokens([["a"], words], [[], words]), Links.of_lists([[], [(0, 0)]]))
    found = run("align(E, F) :- next(E2, E), next(F2, F), aw(E2, F2).", facts)
    assert found.links.lists() == [[], [(number, number) for number in range(700)]]


def test_a_runaway_join_is_refused_with_its_place():
    words = [["same"] * 200]
    rules = "\nmany(A, B, C, D) :- form(A, W), form(B, W), form(C, W), form(D, W).\nalign(E, F) :- many(E, F, _, _)."
    with pytest.raises(InputError, match=r"test\.pl:2:"):
        run(rules, Facts(Bitext.of_tokens(words, words), Links.none(1)))


def test_queries_see_recursive_helpers_and_open_levels():
    rules = parse_rules(
        """above(A, B) :- dep(A, B, _).
        above(A, B) :- dep(A, C, _), above(C, B).
        level(E, F, L) :- likely(E, F, L), pos(E, adj).
        align(E, F) :- above(E2, E), aw(E2, F), pos(E, det).""",
        "test.pl",
    )
    assert where_rules_hold(rules, rules.rules, FACTS, FACTS.anchors)[0].of_pair(0) == [(0, 3)]
    [table] = solve(rules, [rules.helpers[2]], FACTS, FACTS.anchors)
    found = {(e, f, table.symbols[~level]) for e, f, level in table.rows.tolist()}
    assert found == {(1, 6, "low"), (1, 6, "high"), (1, 7, "low")}


VOTES = Evidence(Links.of_lists([[(0, 0), (1, 2), (2, 1), (3, 3)]]), np.array([2.5, 0.75, -1, 4], np.float32))
VOTED = replace(FACTS, statistics=VOTES)
STATISTICS = "setting(threshold, 1). setting(even, 1). S :: align(E, F) :- statistics(E, F, S). "


def test_the_statistics_vote_with_their_own_weight_for_each_pair_of_words():
    assert run(STATISTICS, VOTED).links.of_pair(0) == [(0, 0), (3, 3)]
    found = run(STATISTICS + "0.5 :: align(E, F) :- pos(E, Tag), pos(F, Tag).", VOTED)
    assert found.links.of_pair(0) == [(0, 0), (1, 2), (3, 3)]
    assert found.vote.tolist() == [3000, 1250, 4000]
    assert found.rule.tolist() == [0, 1, -1]
    assert found.confidence == pytest.approx(1 / (1 + np.exp([-2, -0.25, -3])))


@pytest.mark.parametrize("seed", range(25))
def test_leaving_a_rule_out_of_a_program_equals_compiling_without_it(seed):
    rules, facts, rng = random_case(seed)
    program = compile_rules(rules, load_background())
    for number in rng.sample(range(len(rules.rules)), min(4, len(rules.rules))):
        fewer = replace(rules, clauses=rules.helpers + rules.rules[:number] + rules.rules[number + 1 :])
        quick = propagate(program.without_rules(number), facts)
        slow = propagate(compile_rules(fewer, load_background()), facts)
        assert quick.links == slow.links
        assert quick.round.tolist() == slow.round.tolist()
        assert quick.confidence.tolist() == slow.confidence.tolist()
        assert quick.rule.tolist() == (slow.rule + (slow.rule >= number)).tolist()

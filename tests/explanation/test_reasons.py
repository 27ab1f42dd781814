import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.facts import Facts
from ilpalign.corpus.links import Links
from ilpalign.explanation.reasons import reasons_for_links
from ilpalign.explanation.replay import Replay, Word
from ilpalign.explanation.why_not import Cause, best_partners, explain_non_links, unlinked_words
from ilpalign.rules.background import load_background
from ilpalign.rules.printer import format_literal
from ilpalign.rules.reader import parse_rules
from ilpalign.rules.syntax import Variable
from tests.random_rules import random_case
from tests.sentences import parsed

# the cat sleeps . ↔ le chat dort bien, with sleeps ↔ dort as the anchor
BITEXT = Bitext(
    parsed("the/det/2/det cat/noun/3/nsubj sleeps/verb/0/root ./punct/3/punct"),
    parsed("le/det/2/det chat/noun/3/nsubj dort/verb/0/root bien/adv/3/advmod"),
)
SUBJECTS = "align(E, F) :- subj(E2, E), subj(F2, F), aw(E2, F2).\n"
DETERMINERS = "align(E, F) :- det(E2, E), det(F2, F), aw(E2, F2).\n"


def replay(text, rounds=None):
    facts = Facts(BITEXT, Links.of_lists([[(2, 2)]]), schemes=("ud", "ud"))
    return Replay(parse_rules(text), load_background(), facts, rounds)


def test_a_link_has_its_rules_with_their_words():
    replayed = replay(f"{SUBJECTS}1.5 :: {DETERMINERS}-0.5 :: align(E, F) :- first(E).")
    reason = reasons_for_links(replayed, [(0, 0)])[0, 0]
    assert (reason.round, reason.vote, [firing.number for firing in reason.firings]) == (2, 1000, [1, 2])
    assert reason.firings[0].binding[Variable("F2")] == Word(side=1, position=1)


def test_premises_are_found_inside_recursive_helpers():
    text = """
        after(E, F) :- aw(E, F).
        after(E, F) :- after(E2, F2), next(E, E2), next(F, F2).
        align(E, F) :- after(E, F).
    """
    assert reasons_for_links(replay(text), [(0, 0)])[0, 0].firings[0].premises == ((2, 2),)


def test_the_nearest_rule_is_given_with_the_literal_that_failed():
    (why_not,) = explain_non_links(replay("align(E, F) :- cognate(E, F).\n" + DETERMINERS), [(0, 0)])
    assert (why_not.cause, why_not.nearest.number) == (Cause.NO_RULE, 1)
    assert format_literal(why_not.nearest.failed) == "aw(E2, F2)"
    assert why_not.nearest.binding[Variable("E2")] == Word(side=0, position=1)


def test_a_pair_that_lost_the_vote_names_its_rival():
    text = "1 :: align(E, F) :- next(E, E2), aw(E2, _), free(E), free(F).\n"
    text += "1 :: align(E, F) :- same_pos(E, F), pos(E, noun)."
    (why_not,) = explain_non_links(replay(text), [(1, 3)])
    assert (why_not.cause, why_not.round, why_not.vote, why_not.rival) == (Cause.RIVAL, 1, 1000, ((1, 1), 2000))


@pytest.mark.parametrize(
    ("text", "rounds", "cell", "cause"),
    [
        ("block(E, F) :- pos(E, verb).", None, (2, 2), Cause.VETO),
        (f"setting(threshold, 1).\n1 :: {SUBJECTS}", None, (1, 1), Cause.THRESHOLD),
        (SUBJECTS + DETERMINERS, 1, (0, 0), Cause.ROUNDS),
        ("", None, (0, 0), Cause.NO_RULE),
    ],
)
def test_a_word_with_no_link_is_explained_by_its_best_partner(text, rounds, cell, cause):
    replayed = replay(text, rounds)
    assert cell in best_partners(replayed, unlinked_words(replayed))
    assert explain_non_links(replayed, [cell])[0].cause == cause


@settings(max_examples=30)
@given(st.integers(0, 10_000))
def test_the_reasons_add_up_to_what_the_loop_did(seed):
    rules, facts, _ = random_case(seed)
    replayed = Replay(rules, load_background(), facts.take([0]))
    reasons = reasons_for_links(replayed, replayed.links)
    for reason in reasons.values():
        assert bool(reason.firings) == (reason.round > 0)
        if reason.round:  # no rule fires for an anchor, whose vote is that of the statistics
            assert sum(firing.weight or 0 for firing in reason.firings) == reason.vote
        assert all(reasons[cell].round < reason.round for firing in reason.firings for cell in firing.premises)
    for why_not in explain_non_links(replayed, [cell for cell in np.ndindex(replayed.lengths) if cell not in reasons]):
        assert why_not.cause != Cause.ROUNDS
        assert why_not.cause != Cause.RIVAL or why_not.rival[1] > why_not.vote > replayed.threshold

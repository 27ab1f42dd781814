import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from ilpalign.corpus import Bitext, Evidence, Facts, Links
from ilpalign.explanation.decisions import Basis
from ilpalign.explanation.grounds import Origins
from ilpalign.explanation.pair import explain_pair
from ilpalign.explanation.replay import Replay
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.rules.background import load_background
from ilpalign.rules.reader import parse_rules
from ilpalign.rules.syntax import RuleSet
from tests.random_rules import random_case
from tests.sentences import parsed

# the cat sleeps ↔ le chat dort, with sleeps ↔ dort as the anchor
BITEXT = Bitext(
    parsed("the/det/2/det cat/noun/3/nsubj sleeps/verb/0/root"),
    parsed("le/det/2/det chat/noun/3/nsubj dort/verb/0/root"),
)
THE, CAT, SLEEPS = (0, 0), (1, 1), (2, 2)
STATISTICS = "S :: align(E, F) :- statistics(E, F, S).\n"
SUBJECTS = "align(E, F) :- subj(E2, E), subj(F2, F), aw(E2, F2).\n"
DETERMINERS = "align(E, F) :- det(E2, E), det(F2, F), aw(E2, F2).\n"
DEPENDENTS = "align(E, F) :- governs(E2, E), governs(F2, F), aw(E2, F2).\n"
NEIGHBOURS = "align(E, F) :- next(E, E2), next(F, F2), aw(E2, F2).\n"


def scored(scores):
    cells = sorted(scores)
    return Evidence(Links.of_lists([cells]), np.array([scores[cell] for cell in cells], np.float32))


def explain(text, scores, cell, **evidence):
    """Explain two words. The statistics are on line 1, `text` starts on line 2, and a link needs more than 5."""
    facts = Facts(BITEXT, Links.of_lists([[SLEEPS]]), evidence, ("ud", "ud"), scored({SLEEPS: 9, **scores}))
    rules = parse_rules(f"setting(threshold, 5). {STATISTICS}{text}")
    return explain_pair(Replay(rules, load_background(), facts), Origins(anchors="hmm"), 1, [cell])


def lines(*arguments, **evidence):
    (account,) = explain(*arguments, **evidence).accounts.values()
    return [account.sentence, *account.details]


def test_a_small_vote_in_a_large_sum_is_not_what_a_link_rests_on():
    assert lines(f"2 :: {DEPENDENTS}0.2 :: {SUBJECTS}", {CAT: 6}, CAT) == [
        "cat ↔ chat, 0.96. The word statistics suffice.",
        "It is also subject ↔ subject of sleeps ↔ dort (line 3).",
    ]


def test_an_anchor_has_its_own_confidence_and_the_rule_that_holds_of_the_finished_links():
    assert lines("0.5 :: align(E, F) :- subj(E, E2), subj(F, F2), aw(E2, F2).", {CAT: 6}, SLEEPS) == [
        "sleeps ↔ dort, 0.98. The word statistics suffice.",
        "It is also verb with a subject ↔ verb with a subject, given cat ↔ chat (line 2).",
    ]


def test_the_rule_that_lifts_a_link_over_the_threshold_decided_it():
    assert lines(f"1.4 :: {DETERMINERS}", {CAT: 6, THE: 4}, THE) == [
        "the ↔ le, 0.60. Decided by determiner ↔ determiner of cat ↔ chat (line 2, +1.40); "
        "the statistics alone give 0.27.",
        "It rests on cat ↔ chat.",
    ]


def test_a_rule_that_only_beats_a_rival_decided_too():
    text = f"1 :: {SUBJECTS}-3 :: align(E, F) :- linked(E)."
    sentence, rival, _ = lines(text, {CAT: 6, (1, 0): 6.5}, CAT)
    assert "Decided by subject ↔ subject" in sentence and rival == "With less support, it loses to a rival."
    assert lines(text, {CAT: 6, (1, 0): 6.5}, (1, 0))[0] == (
        "cat ↔ le, not linked. With 0.82 it lost to cat ↔ chat, which had 0.88; in the end it has 0.18."
    )


def test_no_rule_is_said_to_have_decided_when_any_one_could_be_spared():
    sentence = lines(f"1 :: {SUBJECTS}1.2 :: {DEPENDENTS}1 :: {NEIGHBOURS}", {CAT: 3.5}, CAT)[0]
    assert "Several rules together decided, and the weightiest is dependent ↔ dependent of sleeps ↔ dort" in sentence


def test_a_link_by_a_plain_rule_says_so_whatever_its_sum():
    assert lines(SUBJECTS, {CAT: 1}, CAT) == [
        "cat ↔ chat, 0.75. Linked by a plain rule, which needs no vote: subject ↔ subject of sleeps ↔ dort (line 2).",
        "It rests on the anchor sleeps ↔ dort.",
    ]


def test_rules_that_only_test_evidence_count_as_the_statistics():
    told = lines(f"6 :: align(E, F) :- cognate(E, F).\n0.5 :: {SUBJECTS}", {}, CAT, cognate=scored({CAT: 1}))
    assert told[0] == "cat ↔ chat, 0.82. The word statistics suffice: spelt alike."


@pytest.mark.parametrize(
    ("text", "cell", "cause"),
    [
        ("block(E, F) :- lemma(E, cat).", CAT, "A veto forbids it: “cat” is a form of “cat” (line 2)."),
        (f"0.5 :: {DETERMINERS}", THE, "It reaches only 0.18, and a link needs more than 0.50."),
        ("", (0, 2), "Neither the word statistics nor any rule speaks for it."),
        ("setting(min_confidence, 0.8).", CAT, "The link was made with 0.73, and the least confidence that is kept"),
        ("setting(min_confidence, 0.99).", SLEEPS, "The link was made with 0.98, and the least confidence"),
    ],
)
def test_the_cause_of_a_missing_link_is_given_in_confidences(text, cell, cause):
    assert f", not linked. {cause}" in lines(text, {CAT: 6, THE: 3}, cell)[0]


def test_a_link_may_rest_on_one_that_the_least_confidence_drops():
    text = f"setting(min_confidence, 0.8). 4 :: {DETERMINERS}"
    assert lines(text, {CAT: 6, THE: 4}, THE)[-1] == "It rests on cat ↔ chat."


def test_every_vote_is_listed_on_request_and_json_has_the_computed_weight():
    explanation = explain(f"1.4 :: {SUBJECTS}", {CAT: 4}, CAT)
    assert "+4.00" not in str(explanation)
    assert "+4.00  line 1    the word statistics" in str(replace(explanation, votes=True))
    (link,) = explanation.as_json()["links"]
    assert ([rule["weight"] for rule in link["rules"]], link["vote"], link["chain"]) == ([4, 1.4], 5.4, [[2, 2]])
    assert link["sentence"] in str(explanation) and link["named_rule"]["title"] == "subject ↔ subject"


@settings(max_examples=40)
@given(st.integers(0, 10_000))
def test_every_account_is_short_and_what_it_calls_needed_is_needed(seed):
    rules, facts, rng = random_case(seed)
    background, facts = load_background(), facts.take([0])
    cells = list(np.ndindex(int(facts.bitext.source.lengths[0]), int(facts.bitext.target.lengths[0])))
    facts = replace(facts, statistics=scored({cell: rng.uniform(-1, 1) for cell in cells if rng.random() < 0.5}))
    rules += parse_rules(rng.choice(["", STATISTICS]) + rng.choice(["", "setting(min_confidence, 0.6)."]))
    unfiltered = RuleSet(rules.clauses, tuple(each for each in rules.settings if each[0] != "min_confidence"))

    def links(rules, facts=facts):
        return propagate(compile_rules(rules, background), facts).links.of_pair(0)

    explanation = explain_pair(Replay(rules, background, facts), Origins(), 1, cells)
    assert explanation.links == links(rules)
    for account in explanation.accounts.values():
        assert len(account.details) <= 4
        assert not re.search(r"\w\(|\\\+|\\==", " ".join([account.sentence, *account.details]))
    for cell, decision in explanation.decisions.items():
        reason = decision.reason
        assert not reason.round or sum(each.weight or 0 for each in reason.firings) == reason.vote
        if decision.basis in (Basis.PLAIN, Basis.RULE, Basis.SEVERAL):
            others = tuple(clause for clause in rules.clauses if clause is not decision.firing.rule)
            assert decision.needed == (cell not in links(replace(unfiltered, clauses=others)))
        if decision.rests_on:
            forbidden = {**facts.evidence, "nearest": Evidence(Links.of_lists([[decision.rests_on]]))}
            veto = parse_rules("block(E, F) :- nearest(E, F).")
            assert cell not in links(unfiltered + veto, replace(facts, evidence=forbidden))

import random
from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given, strategies as st

from ilpalign.api.inspecting import check_rules
from ilpalign.propagation.query import where_rules_hold
from ilpalign.rules.background import load_background
from ilpalign.rules.compare import canonical, subsumes
from ilpalign.rules.reader import parse_rules, read_rules
from ilpalign.rules.syntax import Variable
from tests.random_rules import random_case, random_rules, shuffled


def rule(body):
    return parse_rules(f"align(E, F) :- {body}.").rules[0]


@given(st.integers(0, 10_000))
def test_names_order_and_weight_make_no_difference(seed):
    rng = random.Random(seed)
    for old in random_rules(rng).clauses:
        names = dict(zip(old.variables, (Variable(f"X{n}") for n in rng.sample(range(99), 20)), strict=False))
        body = tuple(rng.sample(old.body, len(old.body)))
        assert canonical(replace(old, body=body, weight=7).substitute(names)) == canonical(old)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("subj(E, A), subj(F, B), aw(A, B)", "subj(A, E), subj(B, F), aw(A, B)"),
        ("free(E)", "free(F)"),
        ("free(E)", "\\+ free(E)"),
        ("pos(E, P), pos(F, P)", "pos(E, _), pos(F, _)"),
    ],
)
def test_different_rules_stay_different(one, other):
    assert canonical(rule(one)) != canonical(rule(other))


@pytest.mark.parametrize(
    ("general", "specific"),
    [
        ("det(A, E), det(B, F), aw(A, B)", "free(E), aw(X, Y), det(Y, F), det(X, E)"),
        ("likely(E, F, low)", "likely(E, F, high)"),
        ("\\+ likely(E, F, high)", "\\+ likely(E, F, low)"),
        ("pos(E, P), pos(F, P)", "pos(E, noun), pos(F, noun)"),
        ("\\+ dep(E, _, det)", "\\+ dep(E, _, _)"),
        ("\\+ det(E, _)", "free(F), \\+ det(E, _)"),
    ],
)
def test_subsumption_runs_one_way(general, specific):
    assert subsumes(rule(general), rule(specific))
    assert not subsumes(rule(specific), rule(general))


@given(st.integers(0, 10_000))
def test_a_rule_holds_wherever_one_that_it_subsumes_does(seed):
    rules, facts, _ = random_case(seed)
    both = [*rules.rules, *(replace(old, body=old.body[:-1]) for old in rules.rules if len(old.body) > 1)]
    held = dict(zip(both, where_rules_hold(load_background() + rules, both, facts, facts.anchors), strict=True))
    for general, specific in permutations(both, 2):
        assert not subsumes(general, specific) or not len(held[specific] - held[general])


@pytest.mark.parametrize(
    ("text", "kind", "said"),
    [
        ("align(E, F) :- det(A, E), det(B, F), aw(B, A).", "never fires", "aw(B, A) mixes up the two sides"),
        ("align(E, F) :- subj(E, F).", "never fires", "mixes up the two sides"),
        ("align(E, F) :- pos(E, noun), pos(E, verb).", "never fires", "cannot both hold"),
        ("align(E, F) :- free(E), \\+ free(E).", "never fires", "contradicts"),
        ("align(E, F) :- pos(E, 'NOUN').", "never fires", "Write noun"),
        ("align(E, F) :- scheme(E, stanford).", "never fires", "the schemes are"),
        ("align(E, F) :- pos(E, NOUN).", "singleton", "The constant is noun"),
        ("aling(E, F) :- cognate(E, F).", "unused", "Did you mean align?"),
        ("first(W) :- pos(W, det). align(E, F) :- first(E).", "extends", "add to it"),
        ("1 :: align(E, F) :- free(E), free(F).\n2 :: align(A, B) :- free(B), free(A).", "duplicate", "line 1"),
        ("align(E, F) :- cognate(E, F), free(E).\nalign(E, F) :- cognate(E, F).", "subsumed", "line 2"),
        ("0 :: align(E, F) :- cognate(E, F).", "no weight", "changes no vote"),
        ("align(E, F) :- \\+ free(D), det(E, D).", "order", "Move it to the end"),
    ],
)
def test_a_suspect_rule_gets_one_lint_warning(text, kind, said):
    (finding,) = check_rules(parse_rules(text))
    assert finding.kind == kind and said in finding.problem


def test_sound_rules_get_no_warning():
    text = """
        entry(cat, chat).
        1 :: align(E, F) :- lemma(E, A), entry(A, B), lemma(F, B).
        1 :: align(E, F) :- same_pos(E, F).
        1 :: align(E, F) :- same_pos(E, F), linked(E), linked(F), \\+ dep(E, _, det).
        align(E, F) :- chunk(C, F), aw(E, C), role(E, Label), role(C, Label).
    """
    assert check_rules(shuffled(parse_rules(text), random.Random(0))) == []


def test_reading_a_file_warns_of_a_rule_that_cannot_fire(tmp_path, caplog):
    (tmp_path / "rules.pl").write_text("align(E, F) :- aw(F, E).")
    read_rules(tmp_path / "rules.pl")
    assert "rules.pl:1:16: never fires" in caplog.text

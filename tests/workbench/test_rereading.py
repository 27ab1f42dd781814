import pytest
from hypothesis import given, settings, strategies as st

from ilpalign.model.model import Model
from ilpalign.rules.errors import RuleError
from ilpalign.rules.reader import parse_rules
from ilpalign.workbench.rereading import reread

VALID = [
    "nominal(W) :- pos(W, noun).",
    "align(E, F) :- nominal(E), cognate(E, F).",
    "1.5 :: align(E, F) :- det(E2, E), det(F2, F), aw(E2, F2).",
    "block(E, F) :- form(E, '%).'), pos(F, noun).  % why",
    "setting(threshold, 1.0).",
]
FRAGMENTS = [
    "",
    "% a comment).",
    "/*",
    "*/",
    "2.0 ::",
    "align(E, F) :- cognate(E, F),",
    "free(E).",
    "align(E, F) :- no(E).",
]


@pytest.fixture(scope="module")
def stored_model(stored):
    return Model.load(stored)


def outcome(read):
    try:
        rules = read()
    except RuleError:
        return None
    return rules, [clause.head.position for clause in rules.clauses]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(VALID * 3 + FRAGMENTS), max_size=6))
def test_rereading_gives_what_reading_afresh_gives(stored_model, lines):
    text, earlier = "\n".join(lines), parse_rules("\n".join(VALID))
    afresh = outcome(lambda: parse_rules(text, "rules.pl", stored_model.background, stored_model.vocabulary))
    assert outcome(lambda: reread(text, earlier, stored_model)) == afresh

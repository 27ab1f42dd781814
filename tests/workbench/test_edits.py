from hypothesis import given, strategies as st

from ilpalign.rules.parser import parse_unchecked
from ilpalign.workbench.edits import disabled_rules, keep_disabled_rules, switch_off, switch_on

TEXT = """% mine
1.5 ::
  align(E, F) :-   % why
    cognate(E, F).  % after
align(E, F) :- aw(E, F). block(E, F) :- pos(E, punct).
align(E, F) :- likely(E, F, high).
"""


def rules(text):
    return parse_unchecked(text, "").rules


@given(st.integers(0, 3))
def test_switching_off_takes_out_one_rule_and_switching_on_brings_it_back(number):
    off = switch_off(TEXT, rules(TEXT)[number])
    assert rules(off) == rules(TEXT)[:number] + rules(TEXT)[number + 1 :]
    (line,) = disabled_rules(off)
    assert switch_on(off, line).split() == TEXT.split()


def test_rules_that_are_off_are_carried_into_a_new_file_once():
    off = switch_off(TEXT, rules(TEXT)[0])
    carried = keep_disabled_rules("align(E, F) :- aw(E, F).", off)
    assert list(disabled_rules(carried).values()) == list(disabled_rules(off).values())
    assert keep_disabled_rules(carried, off) == carried

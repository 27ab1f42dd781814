from hypothesis import given, strategies as st

from ilpalign.rules.parser import parse_unchecked
from ilpalign.workbench.edits import disabled_rules, keep_disabled_rules, merge, switch_off, switch_on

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


def test_changes_to_neighbouring_lines_are_merged():
    assert merge("a\nb\nc\n", "A\nb\nc\n", "a\nB\nc\nd") == ("A\nB\nc\nd\n", True)


def test_lines_that_both_sides_add_at_the_end_are_both_kept():
    assert merge("a\n", "a\nmine\n", "a\ntheirs\n") == ("a\nmine\ntheirs\n", True)


def test_two_changes_to_one_line_stand_side_by_side():
    merged = "a\n<<<<<<< in the workbench\nmine\n=======\ntheirs\n>>>>>>> in the file\n"
    assert merge("a\nb\n", "a\nmine\n", "a\ntheirs\n") == (merged, False)


@given(*[st.lists(st.sampled_from(["{0}\n", "", "{1}{0}\n", "{0}\n{1}{0}\n"]), min_size=6, max_size=6)] * 2)
def test_a_merge_loses_no_line_that_either_side_wrote(mine, theirs):
    texts = [
        "".join(form.format(n, who) for n, form in enumerate(forms)) for forms, who in ((mine, "m"), (theirs, "t"))
    ]
    merged, _ = merge("0\n1\n2\n3\n4\n5\n", *texts)
    first, second = (set(text.split()) for text in texts)
    assert {line for line in first | second if not line.isdigit()} | (first & second) <= set(merged.split())


def test_changes_to_alternate_lines_and_a_deletion_beside_a_change_are_merged():
    assert merge("a\nb\nc\nd\n", "A\nb\nC\nd\n", "a\nB\nc\n") == ("A\nB\nC\n", True)

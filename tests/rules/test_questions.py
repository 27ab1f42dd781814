import random

from hypothesis import given, strategies as st

from ilpalign.rules.printer import format_clause
from ilpalign.rules.questions import questions_in, with_answer
from ilpalign.rules.reader import parse_rules
from tests.random_rules import HELPERS, random_body

RULE = "align(E, F) :- det(F2, F), aw(E, F2), free(F)."
MARKS = {None: "% ask: ", False: "% no: ", True: ""}
answers = st.sampled_from(list(MARKS))


def file_with(rules, given):
    asked = (f"\n% this ↔ that\n% Link it?\n{MARKS[answer]}{rule}\n" for rule, answer in zip(rules, given, strict=True))
    return f"{HELPERS}\n% a rule of the grammar\n{RULE}\n{''.join(asked)}"


@given(st.integers(0, 10_000), st.lists(answers, min_size=1, max_size=4), answers, st.data())
def test_an_answer_changes_its_own_line_and_nothing_else(seed, before, answer, data):
    rng = random.Random(seed)
    rules = [f"align(E, F) :- {', '.join(random_body(rng))}." for _ in before]
    text, chosen = file_with(rules, before), data.draw(st.integers(0, len(before) - 1))
    questions = questions_in(text)
    assert [(each.answer, each.comment) for each in questions] == [(old, ("this ↔ that", "Link it?")) for old in before]
    after = [answer if number == chosen else old for number, old in enumerate(before)]
    answered = with_answer(text, questions[chosen], answer)
    assert answered == file_with(rules, after)
    assert [each.rule for each in questions_in(answered)] == [each.rule for each in questions]


def test_only_a_yes_makes_a_question_a_rule():
    assert [len(parse_rules(file_with([RULE], [answer])).rules) for answer in (None, False, True)] == [1, 1, 2]


def test_a_mark_is_read_as_people_type_it():
    text = f"%no:{RULE}\n  % No:  {RULE}  % not in my guidelines\n% ASK: {RULE}\r\n"
    assert [(each.answer, each.line, format_clause(each.rule)) for each in questions_in(text)] == [
        (False, 1, RULE),
        (False, 2, RULE),
        (None, 3, RULE),
    ]


def test_a_broken_line_or_a_quoted_question_mark_is_no_question():
    assert questions_in(f"% ask: align(E, F) :- det(\n\n% e.g. #3 [Who] ? ↔ [Qui] ?\n{RULE}\n% ask: why\n") == []

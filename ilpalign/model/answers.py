"""Carry a user's answers over to the questions of newly learned rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from ilpalign.model.folder import RULES
from ilpalign.rules.compare import subsumes
from ilpalign.rules.parser import parse_unchecked
from ilpalign.rules.printer import format_rules
from ilpalign.rules.questions import Question, questions_in, with_answer
from ilpalign.rules.syntax import Clause, RuleSet


@dataclass(frozen=True)
class Answer:
    rule: Clause
    yes: bool | None  # None for a question that is left open, with a remark
    text: str | None = None  # the rule as the user typed it, with their comments


def match_answers(questions: Sequence[Question], answers: Sequence[Answer]) -> dict[Clause, Answer]:
    """Return the answer to each question that has one, by its rule. It may have come back with a test more or less."""
    matched: dict[Clause, Answer] = {}
    for same in (all, any):  # the very same rule first
        for question in questions:
            for answer in answers:
                unused = question.rule not in matched and answer not in matched.values()
                if unused and same((subsumes(answer.rule, question.rule), subsumes(question.rule, answer.rule))):
                    matched[question.rule] = answer
    return matched


def with_answers(rules: RuleSet, answers: dict[Clause, Answer]) -> RuleSet:
    text = format_rules(rules)
    for question in reversed(questions_in(text)):  # an answer may take several lines
        if question.answer is not True and (answer := answers.get(question.rule)):
            text = with_answer(text, question, answer.yes, answer.text)
    return parse_unchecked(text, RULES) if answers else rules

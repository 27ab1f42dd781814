"""Changes to the text of a rule file, which leave the rest of it as the user typed it."""

import re

from ilpalign.corpus import InputError
from ilpalign.rules.parser import Document
from ilpalign.rules.questions import questions_in, with_answer
from ilpalign.rules.syntax import Clause
from ilpalign.workbench.merging import with_final_newline

OFF, OFF_CONTINUED = "% off: ", "% off+ "  # before the first line and the further lines of a rule that is off
OFF_RULE = re.compile(rf"^{OFF}.*\n?(?:{re.escape(OFF_CONTINUED)}.*\n?)*", re.MULTILINE)
ANY_QUESTION = "Link the two words wherever this holds?"


def switch_off(text: str, rule: Clause) -> str:
    """Comment out a rule that was read from this text. For the rule of a question, that is the answer no."""
    document, position = Document(text, ""), rule.head.position
    assert position is not None
    if own_line(rule) and any(question.line == position.line for question in questions_in(text)):
        return answer_question(text, position.line, False)
    if own_line(rule):  # then the file need not be parsed
        at = document.line_starts[position.line - 1]
        return document.text[:at] + OFF + document.text[at:]
    at = document.line_starts[position.line - 1] + position.column - 1
    start, end = next((start, end) for _, start, end in document.statements() if start <= at < end)
    end = document.end_of_line(end)
    before = document.text[:start].rstrip(" \t")
    lines = document.text[start:end].rstrip().replace("\n", "\n" + OFF_CONTINUED)
    return f"{with_final_newline(before)}{OFF}{lines}\n{document.text[end:]}"


def answer_question(text: str, line: int, answer: bool | None) -> str:
    """Answer the question on this line, or open it again."""
    questions = questions_in(text)
    question = next((each for each in questions if each.line == line), None)
    if question is None:
        raise InputError(f"Line {line} is no longer a question. Look at the questions again.")
    lines = with_answer(text, question, answer).split("\n")
    if len(questions_in("\n".join(lines))) < len(questions):  # a yes is known by the question mark above it
        lines.insert(line - 1, f"% {ANY_QUESTION}")
    return "\n".join(lines)


def own_line(rule: Clause) -> str | None:
    """Return the line that the rule was read from, if it holds the whole rule and no other statement."""
    position = rule.head.position
    return position.text if position and rule.layout and rule.layout.text.rstrip("\n") == position.text else None


def disabled_rules(text: str) -> dict[int, str]:
    """Return the rules that are switched off, by the line that each starts on."""
    return {text.count("\n", 0, found.start()) + 1: _uncomment(found[0]) for found in OFF_RULE.finditer(text)}


def switch_on(text: str, line: int) -> str:
    def uncomment_if_chosen(found: re.Match[str]) -> str:
        return _uncomment(found[0]) if text.count("\n", 0, found.start()) + 1 == line else found[0]

    return OFF_RULE.sub(uncomment_if_chosen, text)


def keep_disabled_rules(text: str, earlier: str) -> str:
    """Return the text, with the rules that were switched off in the earlier one added if it lacks them."""
    missing = [with_final_newline(block) for block in OFF_RULE.findall(earlier) if block.rstrip() not in text]
    return f"{with_final_newline(text)}\n{''.join(missing)}" if missing else text


def append_statement(text: str, statement: str) -> str:
    return f"{with_final_newline(text)}\n{statement}\n"


def _uncomment(block: str) -> str:
    return block.removeprefix(OFF).replace("\n" + OFF_CONTINUED, "\n")

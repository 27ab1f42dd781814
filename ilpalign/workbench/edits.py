"""Changes to the text of a rule file, which leave the rest of it as the user typed it."""

import re
from difflib import SequenceMatcher

from ilpalign.corpus import InputError
from ilpalign.rules.parser import Document
from ilpalign.rules.questions import questions_in, with_answer
from ilpalign.rules.syntax import Clause

OFF, OFF_CONTINUED = "% off: ", "% off+ "  # before the first line and the further lines of a rule that is off
OFF_RULE = re.compile(rf"^{OFF}.*\n?(?:{re.escape(OFF_CONTINUED)}.*\n?)*", re.MULTILINE)
ANY_QUESTION = "Link the two words wherever this holds?"
MINE, BETWEEN, THEIRS = "<<<<<<< in the workbench\n", "=======\n", ">>>>>>> in the file\n"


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
    return f"{_with_final_newline(before)}{OFF}{lines}\n{document.text[end:]}"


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
    missing = [_with_final_newline(block) for block in OFF_RULE.findall(earlier) if block.rstrip() not in text]
    return f"{_with_final_newline(text)}\n{''.join(missing)}" if missing else text


def append_statement(text: str, statement: str) -> str:
    return f"{_with_final_newline(text)}\n{statement}\n"


def merge(earlier: str, mine: str, theirs: str) -> tuple[str, bool]:
    """Return the three-way merge of two edits of a text, and whether it is free of conflict markers."""
    from merge3 import Merge3  # of the workbench extra, which `serve` checks for after importing this module

    if earlier in (mine, theirs) or mine == theirs:
        return theirs if mine == earlier else mine, True
    base, ours, other = (_with_boundaries(text, earlier) for text in (earlier, mine, theirs))
    merged, clean = "", True
    for kind, *versions in Merge3(base, ours, other).merge_groups():
        texts = ["".join(line for line in version if line.endswith("\n")) for version in versions]
        if kind != "conflict" or texts[1] == texts[2]:
            merged += texts[-1]
        elif not versions[0]:  # both sides added lines at one place, and the order of rules means nothing
            merged += "".join(sorted(texts[1:]))
        else:
            merged += MINE + texts[1] + BETWEEN + texts[2] + THEIRS
            clean = False
    return merged, clean


def _with_boundaries(text: str, earlier: str) -> list[str]:
    """Return the text's lines, with a marker that has no line end on each side of what stands for an earlier line.

    merge3 takes changes to neighbouring lines for a conflict, but each line is a rule. The markers keep them apart.
    """
    old, new, marked = _lines(earlier), _lines(text), []
    for kind, start, stop, new_start, new_stop in SequenceMatcher(None, old, new).get_opcodes():
        if kind == "equal":
            for number in range(start, stop):
                marked += [f"before {number}", old[number], f"after {number}"]
        elif kind == "insert":
            marked += new[new_start:new_stop]
        else:
            marked += [f"before {start}", *new[new_start:new_stop], f"after {stop - 1}"]
    return marked


def _uncomment(block: str) -> str:
    return block.removeprefix(OFF).replace("\n" + OFF_CONTINUED, "\n")


def _lines(text: str) -> list[str]:
    return re.findall(".*\n", _with_final_newline(text))


def _with_final_newline(text: str) -> str:
    return text if text.endswith("\n") or not text else text + "\n"

"""Read a rule file again after an edit, without parsing and checking the hundreds of rules that did not change."""

import re
from dataclasses import replace

from ilpalign.model.folder import RULES
from ilpalign.model.model import Model
from ilpalign.rules.limits import MAX_RULES
from ilpalign.rules.reader import parse_rules
from ilpalign.rules.syntax import Clause, RuleSet
from ilpalign.workbench.edits import own_line

FINISHED = re.compile(r"[^%']*\)\.\s*")  # a line that surely ends a statement
NO_CODE = re.compile(r"\s*(%.*)?")


def reread(text: str, earlier: RuleSet, model: Model) -> RuleSet:
    """Return what `parse_rules` would, reusing unchanged lines' rules. Comments may differ.

    `earlier` must have passed `parse_rules` under this model.
    """
    known = {line: rule for rule in earlier.rules if (line := own_line(rule))}
    lines, kept, between_statements = text.split("\n"), [], True
    for number, line in enumerate(lines):
        if between_statements and line in known:
            kept.append(_on_line(known[line], number + 1))
            lines[number] = ""
        elif not NO_CODE.fullmatch(line):
            between_statements = bool(FINISHED.fullmatch(line))
    if kept and "/*" not in text and "\r" not in text:  # either would change what a line is
        rest = parse_rules("\n".join(lines), RULES, model.background, model.vocabulary)
        if rest.helpers == earlier.helpers and len(kept) + len(rest.clauses) <= MAX_RULES:
            return replace(rest, clauses=tuple(sorted([*kept, *rest.clauses], key=_place)))
    return parse_rules(text, RULES, model.background, model.vocabulary)


def _on_line(rule: Clause, line: int) -> Clause:
    position = rule.head.position
    if position is None or position.line == line:
        return rule
    head, *body = (
        replace(part, position=part.position and replace(part.position, line=line)) for part in (rule.head, *rule.body)
    )
    return replace(rule, head=head, body=tuple(body))


def _place(clause: Clause) -> tuple[int, int]:
    position = clause.head.position
    return (position.line, position.column) if position else (0, 0)

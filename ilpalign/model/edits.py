"""Carry a user's work on a rule file over to newly learned rules."""

import re
import zlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from ilpalign.evidence.source import CANDIDATE
from ilpalign.formats.text import split_lines
from ilpalign.model.answers import Answer, match_answers, with_answers
from ilpalign.model.manifest import MANIFEST, Manifest
from ilpalign.rules.compare import canonical
from ilpalign.rules.parser import parse_unchecked
from ilpalign.rules.printer import clause_text, comment_lines, format_clause, format_rules, format_setting
from ilpalign.rules.questions import PREFIXES, questions_in
from ilpalign.rules.syntax import WEIGHT_UNIT, Clause, RuleSet

OWN_HEADING = "\n% Your own clauses, kept from before the last learning.\n"
ORPHANED = "% The comment above was on a rule that is no longer learned:\n"
HEADING = re.compile(r"\n*% ── .*\n")


def record_learned(learned: RuleSet) -> tuple[tuple[str, ...], tuple[str, ...], str]:
    """Return what the manifest keeps of a learned rule file: statements, questions, and each line's checksum."""
    statements = (*(format_setting(*setting) for setting in learned.settings), *map(format_clause, learned.clauses))
    lines = (format_rules(learned) + OWN_HEADING).split("\n")
    asked = tuple(format_clause(each.rule) for each in questions_in(learned.closing))
    return statements, asked, " ".join(sorted(set(map(line_checksum, lines))))


def line_checksum(line: str) -> str:
    return f"{zlib.crc32(line.strip().encode()):08x}"


def statements_of(lines: Iterable[str]) -> RuleSet:
    return parse_unchecked("\n".join(lines), MANIFEST)


def merge_edits(learned: RuleSet, edited: RuleSet, manifest: Manifest) -> tuple[RuleSet, tuple[str, ...]]:
    """Return the new rules with the user's work merged in, and the learned clauses that stay switched off.

    `edited` is the earlier model's rule file, and `manifest` says what of it had been learned. A learned clause with
    another weight, or with a comment on its own line, has become the user's.
    """
    before, written = statements_of(manifest.learned), set(manifest.written.split())
    known = statements_of((*manifest.switched_off, *manifest.asked)).clauses
    standing, typed_lines, lines = typed_questions(edited, written, known)
    written |= lines
    present = set(map(canonical, (*edited.clauses, *standing)))
    earlier = (*before.clauses, *known, *(each.rule for each in typed_lines))
    off = {canonical(clause): clause for clause in earlier if canonical(clause) not in present}
    weights = {canonical(clause): clause.weight for clause in before.clauses}

    own, remarks = [], {}
    for clause in edited.clauses:
        key, typed = canonical(clause), replace(clause, comment=users_lines(clause.comment, written))
        if (key, clause.weight) not in weights.items() or has_inner_comment(clause, written):
            own.append(typed)
        elif typed.comment:
            remarks[key] = typed

    replaced = off.keys() | {canonical(clause) for clause in own}
    clauses, heading = [], ""
    for clause in learned.clauses:
        above, comment = split_heading(clause.comment)
        heading = above or heading  # that of a rule which is left out passes to the next
        if (key := canonical(clause)) not in replaced:
            remark = remarks.pop(key).comment if key in remarks else ""
            clauses.append(replace(clause, comment=heading + comment + remark))
            heading = ""
    given = [Answer(each, True, each.comment + clause_text(each).strip()) for each in own]
    given += [*typed_lines, *(Answer(each, False) for each in off.values() if each.weight is None)]
    answers = match_answers(questions_in(learned.closing), given)
    own = [clause for clause in own if all(clause is not answer.rule for answer in answers.values())]
    if own:
        own[0] = replace(own[0], comment=OWN_HEADING + own[0].comment)

    settings = dict(learned.settings) | dict(setting for setting in edited.settings if setting not in before.settings)
    orphans = "".join(f"\n{old.comment}{ORPHANED}{comment_lines([format_clause(old)])}" for old in remarks.values())
    unasked = (f"{PREFIXES[each.yes]}{each.text}\n" for each in typed_lines if each not in answers.values())
    merged = replace(
        learned,
        clauses=(*clauses, *own),
        settings=tuple(settings.items()),
        opening=learned.opening + users_lines(edited.opening + "".join(declaration_comments(edited)), written),
        closing=learned.closing + "".join(unasked) + orphans + users_lines(edited.closing, written),
    )
    return with_answers(merged, answers), tuple(map(format_clause, off.values()))


def typed_questions(
    edited: RuleSet, written: Collection[str], known: Iterable[Clause]
) -> tuple[list[Clause], list[Answer], set[str]]:
    """Sort out the questions that are not switched on. Those that learning once asked are the `known` ones.

    Returns the rules that the user has not refused, the noes and remarks that they typed, and the checksums of the
    lines that need no keeping as comments.
    """
    text, asked = format_rules(edited), set(map(canonical, known))
    checksums = ["", *map(line_checksum, text.split("\n"))]
    standing, typed, lines = [], [], set()
    for question in (each for each in questions_in(text) if each.answer is not True):
        changed = checksums[question.line] not in written
        if question.answer is None or not changed:
            standing.append(question.rule)
        if changed and (question.answer is False or canonical(question.rule) in asked):
            lines.add(checksums[question.line])
            if question.answer is False or question.text.strip() != format_clause(question.rule):
                typed.append(Answer(question.rule, question.answer, question.text))
    return standing, typed, lines


def split_heading(comment: str) -> tuple[str, str]:
    """Return the heading that a learned comment opens with, if any, and the rest."""
    heading = HEADING.match(comment)
    return (heading[0], comment[heading.end() :]) if heading else ("", comment)


def on_users_scale(
    learned: RuleSet, statistics: Mapping[str, float], edited: RuleSet, manifest: Manifest
) -> tuple[RuleSet, dict[str, float]]:
    """Return the rules and the statistics' weights, shifted so that a threshold which the user set means what it did.

    All sums move by a constant, which changes no link of the learned rules.
    """
    before, typed = dict(statements_of(manifest.learned).settings), dict(edited.settings)
    settings = dict(learned.settings)
    if "even" not in before or all(typed.get(name) == before.get(name) for name in ("threshold", "even")):
        return learned, dict(statistics)
    shift = before["even"] - settings["even"]
    settings |= {"threshold": settings["threshold"] + shift, "even": before["even"]}
    shifted = {**statistics, CANDIDATE: round(statistics[CANDIDATE] + shift / WEIGHT_UNIT, 3)}
    return replace(learned, settings=tuple(settings.items())), shifted


def users_lines(comment: str, written: Collection[str]) -> str:
    """Return the lines of a comment that learning did not write."""
    return "".join(f"{line}\n" for line in split_lines(comment) if line_checksum(line) not in written)


def has_inner_comment(clause: Clause, written: Collection[str]) -> bool:
    typed, plain = users_lines(clause_text(clause), written), format_clause(clause)
    return any(typed.count(mark) > plain.count(mark) for mark in ("%", "/*"))


def declaration_comments(rules: RuleSet) -> Iterable[str]:
    """Yield the comments above the header and the settings, and those on the same line."""
    for declaration in rules.declarations:
        yield declaration.comment
        if "%" in declaration.layout.text or "/*" in declaration.layout.text:
            yield comment_lines(declaration.layout.text.splitlines())

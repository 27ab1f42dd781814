"""Carry a user's work on a rule file over to newly learned rules."""

import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from ilpalign.evidence.source import CANDIDATE
from ilpalign.formats.text import split_lines
from ilpalign.model.folder import RULES
from ilpalign.model.manifest import MANIFEST, Manifest
from ilpalign.rules.compare import canonical, subsumes
from ilpalign.rules.parser import parse_unchecked
from ilpalign.rules.printer import clause_text, comment_lines, format_clause, format_rules, format_setting
from ilpalign.rules.questions import Question, questions_in, with_answer
from ilpalign.rules.syntax import WEIGHT_UNIT, Clause, RuleSet

OWN_HEADING = "\n% Your own clauses, kept from before the last learning.\n"
ORPHANED = "% The comment above was on a rule that is no longer learned:\n"


def record_learned(learned: RuleSet) -> tuple[tuple[str, ...], tuple[str, ...], str]:
    """Return what the manifest keeps of a learned rule file: its statements, its questions, and each line's checksum."""
    statements = (*(format_setting(*setting) for setting in learned.settings), *map(format_clause, learned.clauses))
    lines = (format_rules(learned) + OWN_HEADING).split("\n")
    asked = tuple(format_clause(each.rule) for each in questions_in(learned.closing) if each.answer is None)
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
    lines = (typed_text := format_rules(edited)).split("\n")
    questions = [each for each in questions_in(typed_text) if each.answer is not True]
    refused = [
        each.rule for each in questions if each.answer is False and line_checksum(lines[each.line - 1]) not in written
    ]
    written |= {line_checksum(lines[each.line - 1]) for each in questions}
    present = {
        canonical(clause) for clause in (*edited.clauses, *(each.rule for each in questions if each.answer is None))
    }
    earlier = (*statements_of((*manifest.switched_off, *manifest.asked)).clauses, *before.clauses, *refused)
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
    clauses = []
    for clause in learned.clauses:
        if (key := canonical(clause)) not in replaced:
            clauses.append(
                replace(clause, comment=clause.comment + remarks.pop(key).comment) if key in remarks else clause
            )
    answers = answers_to(questions_in(learned.closing), own, off.values())
    own = [clause for clause in own if clause not in answers.values()]
    if own:
        own[0] = replace(own[0], comment=OWN_HEADING + own[0].comment)

    settings = dict(learned.settings) | dict(setting for setting in edited.settings if setting not in before.settings)
    orphans = "".join(f"\n{old.comment}{ORPHANED}{comment_lines([format_clause(old)])}" for old in remarks.values())
    merged = replace(
        learned,
        clauses=(*clauses, *own),
        settings=tuple(settings.items()),
        opening=learned.opening + users_lines(edited.opening + "".join(declaration_comments(edited)), written),
        closing=learned.closing + orphans + users_lines(edited.closing, written),
    )
    return with_answers(merged, answers), tuple(map(format_clause, off.values()))


def answers_to(
    questions: Iterable[Question], own: Sequence[Clause], off: Collection[Clause]
) -> dict[Clause, Clause | None]:
    """Return, by the rule of each question that is answered, the user's clause that says yes to it, or None for no.

    An answer also holds for a question that has come back with a condition more or less.
    """
    answers: dict[Clause, Clause | None] = {}
    plain = [
        clause
        for clause in own
        if clause.weight is None and not clause.comment and clause_text(clause).count("\n") == 1
    ]
    for question in questions:
        if yes := next(
            (each for each in plain if is_variant(each, question.rule) and each not in answers.values()), None
        ):
            answers[question.rule] = yes
        elif any(each.weight is None and is_variant(each, question.rule) for each in off):
            answers[question.rule] = None
    return answers


def is_variant(one: Clause, other: Clause) -> bool:
    return subsumes(one, other) or subsumes(other, one)


def with_answers(rules: RuleSet, answers: Mapping[Clause, Clause | None]) -> RuleSet:
    text = format_rules(rules)
    for question in questions_in(text):
        if question.answer is not True and question.rule in answers:
            yes = answers[question.rule]
            text = with_answer(text, question, yes is not None, yes and clause_text(yes).strip())
    return parse_unchecked(text, RULES) if answers else rules


def on_users_scale(
    learned: RuleSet, statistics: Mapping[str, float], edited: RuleSet, manifest: Manifest
) -> tuple[RuleSet, dict[str, float]]:
    """Return the rules and the statistics' weights, shifted so that a threshold which the user set means what it did.

    All sums move by a constant, which changes no link of the learned rules.
    """
    before, typed, settings = (
        dict(statements_of(manifest.learned).settings),
        dict(edited.settings),
        dict(learned.settings),
    )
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

"""Carry a user's work on a rule file over to newly learned rules."""

import zlib
from collections.abc import Collection, Iterable
from dataclasses import replace

from ilpalign.formats.text import split_lines
from ilpalign.model.manifest import MANIFEST, Manifest
from ilpalign.rules.compare import canonical
from ilpalign.rules.parser import parse_unchecked
from ilpalign.rules.printer import clause_text, comment_lines, format_clause, format_rules, format_setting
from ilpalign.rules.syntax import Clause, RuleSet

OWN_HEADING = "\n% Your own clauses, kept from before the last learning.\n"
ORPHANED = "% The comment above was on a rule that is no longer learned:\n"


def record_learned(learned: RuleSet) -> tuple[tuple[str, ...], str]:
    """Return what the manifest keeps of a learned rule file: its statements, and a checksum of each line."""
    statements = (*(format_setting(*setting) for setting in learned.settings), *map(format_clause, learned.clauses))
    lines = (format_rules(learned) + OWN_HEADING).split("\n")
    return statements, " ".join(sorted(set(map(line_checksum, lines))))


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
    present = {canonical(clause) for clause in edited.clauses}
    earlier = (*statements_of(manifest.switched_off).clauses, *before.clauses)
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
    return merged, tuple(map(format_clause, off.values()))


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

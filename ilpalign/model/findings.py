"""All the warnings about a rule file, as `rules check` lists them and the workbench marks them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from ilpalign.model.edits import statements_of
from ilpalign.model.folder import shipped_folder
from ilpalign.model.manifest import Manifest
from ilpalign.rules.absence import Inventory
from ilpalign.rules.lint import NEVER, Finding, lint
from ilpalign.rules.parser import read_unchecked
from ilpalign.rules.redundancy import redundancies
from ilpalign.rules.syntax import Clause, Literal, RuleSet
from ilpalign.rules.vocabulary import Vocabulary


def findings_of(
    rules: RuleSet,
    background: RuleSet,
    vocabulary: Vocabulary,
    further: Iterable[Finding] = (),
    idle: Iterable[Clause] = (),
    pairs: int = 0,
) -> list[Finding]:
    """Return the file's own warnings and the `further` ones, in its order. `idle` rules hold in none of `pairs`."""
    findings = [*lint(rules, background, vocabulary), *further]
    explained = {finding.position for finding in findings if finding.kind != "singleton"}
    findings += [
        Finding(NEVER, rule.head.position, f"this rule holds for no two words in the {pairs:,} pairs tried.")
        for rule in idle
        if not any(literal.position and literal.position in explained for literal in rule.body if not literal.negated)
    ]
    findings += redundancies(rules.rules)
    return sorted(findings, key=lambda each: (each.position.line, each.position.column) if each.position else (0, 0))


def absences_in(rules: RuleSet, manifest: Manifest, inventory: Inventory) -> Iterator[Finding]:
    """Warn of the constants in the user's own clauses that the text never has."""
    for clause in typed_clauses(rules, manifest):
        yield from inventory.absences(clause)


def typed_clauses(rules: RuleSet, manifest: Manifest) -> list[Clause]:
    """Return the clauses with a body that were neither learned nor shipped. Only those can hold a slip of the pen."""
    given = _given_bodies((*manifest.learned, *manifest.asked))
    return [clause for clause in rules.clauses if clause.body and clause.body not in given]


@lru_cache(4)
def _given_bodies(learned: tuple[str, ...]) -> frozenset[tuple[Literal, ...]]:
    files = [statements_of(learned)] if learned else map(read_unchecked, shipped_folder().glob("*.pl"))
    return frozenset(clause.body for file in files for clause in file.clauses)

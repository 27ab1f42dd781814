"""Rules as the workbench lists them: those of the file with their counts, and those that learning would change."""

from dataclasses import dataclass
from functools import lru_cache

from ilpalign.evaluation.effects import diff_rules, precision
from ilpalign.model.model import Model
from ilpalign.rules.gloss import gloss
from ilpalign.rules.printer import format_clause
from ilpalign.rules.syntax import Clause, RuleSet
from ilpalign.rules.vocabulary import LINKS, SENTENCE
from ilpalign.workbench.runs import Run, Sample


@dataclass(frozen=True)
class RuleRow:
    number: int
    rule: Clause
    links: int  # in the sample's first pairs
    precision: float | None  # in percent, on those of them that have gold


@dataclass(frozen=True)
class RuleChanges:
    added: list[Clause]
    removed: list[Clause]
    reweighted: list[tuple[Clause, Clause]]  # before and after, the largest change first
    unchanged: int


def rule_rows(run: Run, sample: Sample, words: str, limit: int) -> tuple[list[RuleRow], int]:
    """Return the first rules whose text or gloss has all these words, and how many do."""
    rules = [(n, rule) for n, rule in enumerate(run.rules.rules) if _has_words(rule, words)]
    places = [place for place in sample.with_gold if place in sample.first_pairs]
    gold = sample.gold.take(places) if places else None
    pairs = run.tally(sample.first_pairs).pairs
    shown = [RuleRow(n, rule, len(pairs[n]), precision(rule, pairs[n].take(places), gold)) for n, rule in rules[:limit]]
    return shown, len(rules)


def _has_words(rule: Clause, words: str) -> bool:
    return all(word in _searchable_text(rule) for word in words.casefold().split())


@lru_cache(4096)
def _searchable_text(rule: Clause) -> str:
    return f"{format_clause(rule)} {gloss(rule)}".casefold()


def vocabulary(model: Model) -> dict[str, list[str]]:
    """Return the predicates and levels that this model's rules may use, in groups."""
    relations = dict.fromkeys(clause.head.signature for clause in model.background.helpers)
    evidence = model.manifest.evidence
    return {
        "Words and links": [f"{name}/{arity}" for name, arity in (*SENTENCE, *LINKS)],
        "Relations, governor first": [f"{name}/{arity}" for name, arity in relations],
        "Evidence": [f"{name}(E, F{', ' * bool(levels)}{'|'.join(levels)})" for name, levels in evidence.items()],
    }


def rule_changes(before: RuleSet, after: RuleSet) -> RuleChanges:
    rows = diff_rules([before, after]).rows
    both = [(old, new) for old, new in rows if old and new]
    reweighted = [(old, new) for old, new in both if old.weight != new.weight]
    return RuleChanges(
        sorted((new for old, new in rows if new and not old), key=_heaviest_first),
        sorted((old for old, new in rows if old and not new), key=_heaviest_first),
        sorted(reweighted, key=lambda pair: -abs((pair[0].weight or 0) - (pair[1].weight or 0))),
        len(both) - len(reweighted),
    )


def _heaviest_first(rule: Clause) -> int:
    return -abs(rule.weight or 0)

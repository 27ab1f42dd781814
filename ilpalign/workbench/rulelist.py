"""Rules as the workbench lists them: those of the file with their counts, and those that learning would change."""

from dataclasses import dataclass
from functools import lru_cache

from ilpalign.evaluation.effects import diff_rules, precision
from ilpalign.model.model import Model
from ilpalign.rules.gloss import gloss
from ilpalign.rules.printer import format_clause
from ilpalign.rules.syntax import Clause, RuleSet
from ilpalign.rules.titles import title
from ilpalign.rules.vocabulary import LINKS, SENTENCE
from ilpalign.views.outline import Group, outline
from ilpalign.workbench.runs import Run, Sample


@dataclass(frozen=True)
class RuleRow:
    number: int
    rule: Clause
    group: Group
    links: int  # in the sample's first pairs
    precision: float | None  # in percent, on those of them that have gold


@dataclass(frozen=True)
class RuleChanges:
    added: list[Clause]
    removed: list[Clause]
    reweighted: list[tuple[Clause, Clause]]  # before and after, the largest change first
    unchanged: int


def rule_rows(text: str, run: Run, sample: Sample, words: str, limit: int) -> tuple[list[RuleRow], int]:
    """Return the first rules of the file's text whose clause, title or gloss has these words, and how many do."""
    rules = run.rules.rules
    found = [(n, group) for group in outline(text, rules) for n in group.numbers if _has_words(rules[n], words)]
    tally = run.tally(sample.first_pairs)
    pairs, places = tally.pairs, [place for place in sample.with_gold if place < tally.alignment.links.pairs]
    gold = sample.gold.take(places) if places else None
    shown = [
        RuleRow(n, rules[n], group, len(pairs[n]), precision(rules[n], pairs[n].take(places), gold))
        for n, group in found[:limit]
    ]
    return shown, len(found)


def _has_words(rule: Clause, words: str) -> bool:
    return all(word in _searchable_text(rule) for word in words.casefold().split())


@lru_cache(4096)
def _searchable_text(rule: Clause) -> str:
    return f"{format_clause(rule)} {title(rule)} {gloss(rule)}".casefold()


def vocabulary(model: Model) -> dict[str, list[str]]:
    """Return the predicates and levels that this model's rules may use, in groups."""
    relations = dict.fromkeys(clause.head.signature for clause in model.background.helpers)
    evidence = model.manifest.evidence
    return {
        "Words and links": [f"{name}/{arity}" for name, arity in (*SENTENCE, *LINKS)],
        "Relations, governor first": [f"{name}/{arity}" for name, arity in relations],
        "Evidence": [f"{name}(E, F{', ' * bool(levels)}{'|'.join(levels)})" for name, levels in evidence.items()]
        + ["statistics(E, F, S)"] * bool(model.manifest.statistics),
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

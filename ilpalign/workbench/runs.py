"""One set of rules applied to the corpus, a few pairs at a time, and what another set would change."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.facts import Facts
from ilpalign.corpus.links import Gold, Links
from ilpalign.evaluation.scores import Scores, score
from ilpalign.evidence.methods import gather_facts
from ilpalign.explanation.replay import Replay
from ilpalign.model.model import Model
from ilpalign.propagation.fixpoint import Alignment, propagate
from ilpalign.propagation.tally import count_rules
from ilpalign.rules.syntax import RuleSet

REMEMBERED = 16  # groups of pairs whose facts and links are kept: the pairs last looked at


@dataclass(frozen=True, eq=False)
class Sample:
    """The pairs that an edit is tried on: the corpus's opening ones, and the corrected ones further on."""

    opening: range
    further: tuple[int, ...]
    gold: Gold  # over `pairs`, with no links for a pair that has no gold
    corrected: Sequence[int]  # places in `pairs`
    given: Sequence[int]  # those of the gold file, unless they were corrected

    @property
    def pairs(self) -> list[int]:
        return [*self.opening, *self.further]

    @property
    def judged(self) -> list[int]:
        return sorted([*self.corrected, *self.given])

    def scores(self, links: Links, places: Sequence[int] | None = None) -> Scores | None:
        chosen = self.judged if places is None else places
        return score(links.take(chosen), self.gold.take(chosen)) if chosen else None


class Observer:
    """Facts do not depend on the rules, so they are kept from one edit to the next."""

    def __init__(self, model: Model, corpus: Bitext) -> None:
        self.model, self.corpus = model, corpus
        self.facts = lru_cache(REMEMBERED)(self.observe)
        self.opening = lru_cache(1)(self.observe)

    def observe(self, pairs: Sequence[int]) -> Facts:
        """The corpus is prepared already. `Model.observe` would refuse a pair that happens to have no tree."""
        manifest = self.model.manifest
        return gather_facts(self.model.sources, manifest.anchors, self.corpus.take(pairs), manifest.schemes)


class Run:
    def __init__(self, observer: Observer, rules: RuleSet) -> None:
        """The rules have been checked against the observer's model."""
        self.observer, self.rules = observer, rules
        self.model = replace(observer.model, rules=rules)
        self.replay = lru_cache(REMEMBERED)(self._replay)
        self.of_pair = lru_cache(REMEMBERED)(lambda pair: self.align(observer.facts((pair,))))
        self.opening = lru_cache(1)(lambda pairs: self.align(observer.opening(pairs)).links)
        self.tally = lru_cache(1)(lambda pairs: count_rules(rules, self.model.background, observer.opening(pairs)))
        self.further: dict[int, Links] = {}

    def align(self, facts: Facts) -> Alignment:
        return propagate(self.model.program, facts)

    def _replay(self, pair: int) -> Replay:
        return Replay(self.rules, self.model.background, self.observer.facts((pair,)))

    def links(self, sample: Sample) -> Links:
        if missing := tuple(pair for pair in sample.further if pair not in self.further):
            found = self.align(self.observer.facts(missing)).links
            self.further |= {pair: found.take([place]) for place, pair in enumerate(missing)}
        return Links.join([self.opening(sample.opening), *(self.further[pair] for pair in sample.further)])


@dataclass(frozen=True, eq=False)
class Effect:
    """The difference between two runs on the sample."""

    sample: Sample
    before: Links
    after: Links

    @cached_property
    def gained(self) -> Links:
        return self.after - self.before

    @cached_property
    def lost(self) -> Links:
        return self.before - self.after

    @cached_property
    def changed_pairs(self) -> list[int]:
        pairs = self.sample.pairs
        return [pairs[place] for place in np.unique((self.gained | self.lost).pair).tolist()]

    def verdicts(self, links: Links) -> tuple[int, int]:
        """How many of these links the gold calls right, and how many wrong."""
        right = len(links & self.sample.gold.possible)
        return right, len(links.places(self.sample.judged)) - right


def effect_of(sample: Sample, before: Run, after: Run) -> Effect:
    return Effect(sample, before.links(sample), after.links(sample))

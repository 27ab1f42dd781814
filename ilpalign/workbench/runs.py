"""One set of rules applied to the corpus, a few pairs at a time, and what another set would change."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from ilpalign.corpus import Bitext, Facts, Gold, Links
from ilpalign.evaluation.scores import Scores, score
from ilpalign.explanation.replay import Replay
from ilpalign.model.model import Model
from ilpalign.propagation.fixpoint import Alignment, propagate
from ilpalign.propagation.tally import count_rules
from ilpalign.rules.syntax import RuleSet

CACHED_PAIRS = 16  # groups of pairs whose facts and links are kept: the pairs last looked at


@dataclass(frozen=True, eq=False)
class Sample:
    """The pairs that an edit is tried on: the corpus's first ones, and the corrected ones further on."""

    first_pairs: range
    later_pairs: tuple[int, ...]
    gold: Gold  # over `pairs`, with no links for a pair that has no gold
    corrected: Sequence[int]  # places in `pairs`
    from_file: Sequence[int]  # the places that the gold file covers, unless they were corrected

    @property
    def pairs(self) -> list[int]:
        return [*self.first_pairs, *self.later_pairs]

    @property
    def with_gold(self) -> list[int]:
        """The places in `pairs` that have gold."""
        return sorted([*self.corrected, *self.from_file])

    def scores(self, links: Links, places: Sequence[int] | None = None) -> Scores | None:
        chosen = self.with_gold if places is None else places
        return score(links.take(chosen), self.gold.take(chosen)) if chosen else None


class FactCache:
    """A model's facts about the corpus. They do not depend on the rules, so they last from one edit to the next."""

    def __init__(self, model: Model, corpus: Bitext) -> None:
        self.model, self.corpus = model, corpus
        self.facts = lru_cache(CACHED_PAIRS)(self.observe)
        self.first_facts = lru_cache(1)(self.observe)

    def observe(self, pairs: Sequence[int]) -> Facts:
        """Gather the facts of these pairs. `Model.observe` would refuse a pair that happens to have no tree."""
        return self.model.facts_of(self.corpus.take(pairs))


class Run:
    """One rule set, already checked against the model, applied to the corpus. Results are computed on demand."""

    def __init__(self, fact_cache: FactCache, rules: RuleSet) -> None:
        self.fact_cache, self.rules = fact_cache, rules
        self.model, background = replace(fact_cache.model, rules=rules), fact_cache.model.background
        self.replay = lru_cache(CACHED_PAIRS)(lambda pair: Replay(rules, background, fact_cache.facts((pair,))))
        self.of_pair = lru_cache(CACHED_PAIRS)(lambda pair: self.align(fact_cache.facts((pair,))))
        self.first_alignment = lru_cache(1)(lambda pairs: self.align(fact_cache.first_facts(pairs)))
        self.tally = lru_cache(1)(lambda pairs: count_rules(rules, background, fact_cache.first_facts(pairs)))
        self.later_links: dict[int, Links] = {}

    def align(self, facts: Facts) -> Alignment:
        return propagate(self.model.program, facts)

    def links(self, sample: Sample) -> Links:
        if missing := tuple(pair for pair in sample.later_pairs if pair not in self.later_links):
            found = self.align(self.fact_cache.facts(missing)).links
            self.later_links |= {pair: found.take([place]) for place, pair in enumerate(missing)}
        later = [self.later_links[pair] for pair in sample.later_pairs]
        return Links.join([self.first_alignment(sample.first_pairs).links, *later])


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

    def count_right_and_wrong(self, links: Links) -> tuple[int, int]:
        """Count the links that the gold calls right, and those that it calls wrong."""
        right = len(links & self.sample.gold.possible)
        return right, len(links.places(self.sample.with_gold)) - right


def effect_of(sample: Sample, before: Run, after: Run) -> Effect:
    return Effect(sample, before.links(sample), after.links(sample))

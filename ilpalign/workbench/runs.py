"""One set of rules applied to the corpus, a few pairs at a time, and what another set would change."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from ilpalign.corpus import Bitext, Facts, Gold, Links, Words
from ilpalign.evaluation.scores import Scores, score
from ilpalign.explanation.replay import Replay
from ilpalign.model.findings import absences_in, findings_of, typed_clauses
from ilpalign.model.gold_sets import words_in
from ilpalign.model.model import Model
from ilpalign.propagation.fixpoint import Alignment, propagate
from ilpalign.propagation.idleness import idle_among
from ilpalign.propagation.levels import with_grades
from ilpalign.propagation.loop import TooSlow
from ilpalign.propagation.tally import count_rules
from ilpalign.rules.absence import Inventory
from ilpalign.rules.errors import RuleError
from ilpalign.rules.lint import Finding
from ilpalign.rules.relations import call_graph, definitions_of, reachable
from ilpalign.rules.syntax import Clause, RuleSet

CACHED_PAIRS = 16  # groups of pairs whose facts and links are kept: the pairs last looked at
# The tuples that one clause may try on the sample. That takes about 0.2 s, and is 100 times what a learned one needs.
LEAST_WORK, WORK_PER_CELL = 10_000_000, 30
TRACED_LINKS, TRACED_PER_WORD = 300_000, 20  # links times rounds; a learned file has about 5 for each source word
SLOW = "this rule tries too many combinations of words, so the page leaves it out. Tie its variables to each other."


@dataclass(frozen=True, eq=False)
class Sample:
    """The pairs that an edit is tried on: the corpus's first ones, and the corrected ones further on."""

    first_pairs: range
    later_pairs: tuple[int, ...]
    gold: Gold  # over `pairs`, with no links for a pair that has no gold
    with_gold: Sequence[int]  # the places in `pairs` that have gold
    from_file: Sequence[int]  # the places that the gold file covers, unless they were corrected

    @property
    def pairs(self) -> list[int]:
        return [*self.first_pairs, *self.later_pairs]

    def scores(self, links: Links, places: Sequence[int] | None = None) -> Scores | None:
        chosen = self.with_gold if places is None else places
        return score(links.take(chosen), self.gold.take(chosen)) if chosen else None


class FactCache:
    """A model's facts about the corpus. They do not depend on the rules, so they last from one edit to the next."""

    def __init__(self, model: Model, corpus: Bitext) -> None:
        self.model, self.corpus = model, corpus
        self.facts = lru_cache(CACHED_PAIRS)(self.observe)
        self.first_facts = lru_cache(1)(self.observe)

    @cached_property
    def inventory(self) -> Inventory:
        return Inventory(self.corpus, self.model.background)

    @cached_property
    def taught(self) -> Collection[Words]:
        """The gold pairs that the model was taught."""
        return words_in(self.model.gold)

    def count_taught(self, sample: Sample, places: Sequence[int]) -> int:
        pairs = sample.pairs
        return sum(self.corpus.words_of(pairs[place]) in self.taught for place in places) if self.taught else 0

    def observe(self, pairs: Sequence[int]) -> Facts:
        """Gather the facts of these pairs. `Model.observe` would refuse a pair that happens to have no tree."""
        return self.model.facts_of(self.corpus.take(pairs))


class Run:
    """One rule set, already checked against the model, applied to the corpus. Results are computed on demand.

    Its `rules` are those that are `written`, without the `slow` ones.
    """

    def __init__(self, fact_cache: FactCache, written: RuleSet, slow: Sequence[Clause] = ()) -> None:
        rules = replace(written, clauses=tuple(clause for clause in written.clauses if clause not in slow))
        self.fact_cache, self.written, self.slow, self.rules = fact_cache, written, slow, rules
        self.model, background = replace(fact_cache.model, rules=rules), fact_cache.model.background
        self.replay = lru_cache(CACHED_PAIRS)(lambda pair: Replay(rules, background, fact_cache.facts((pair,))))
        self.of_pair = lru_cache(CACHED_PAIRS)(lambda pair: self.align(fact_cache.facts((pair,))))
        self.first_alignment = lru_cache(1)(lambda pairs: self._align_in_time(fact_cache.first_facts(pairs)))
        self.tally = lru_cache(1)(lambda pairs: count_rules(rules, background, self._traced(pairs)[0]))
        self.warnings = lru_cache(1)(self._find_warnings)
        self.later_links: dict[int, Links] = {}

    @classmethod
    def on_sample(cls, fact_cache: FactCache, written: RuleSet, sample: Sample) -> "Run":
        """Apply the rules to the sample, and leave out each that would keep the page waiting."""
        slow: list[Clause] = []
        while True:
            run = cls(fact_cache, written, slow)
            try:
                run.links(sample)
                return run
            except TooSlow as error:
                slow = [*slow, *rules_behind(error.clauses, run.rules, run.model.background)]

    def align(self, facts: Facts) -> Alignment:
        return propagate(self.model.program, facts)

    def _align_in_time(self, facts: Facts) -> Alignment:
        cells = int(facts.bitext.source.lengths @ facts.bitext.target.lengths)
        return propagate(replace(self.model.program, work_limit=LEAST_WORK + WORK_PER_CELL * cells), facts)

    def _traced(self, pairs: range) -> tuple[Facts, Alignment]:
        """Return the pairs to go through round by round: all, or the first few if a rule floods them with links."""
        facts, alignment = self.fact_cache.first_facts(pairs), self.first_alignment(pairs)
        work = len(alignment.links) * int(alignment.round.max(initial=1))
        allowed = max(TRACED_LINKS, TRACED_PER_WORD * len(facts.bitext.source.form))
        if work > allowed:
            facts = facts.take(range(len(facts) * allowed // work + 1))
            alignment = self.align(facts)
        return facts, alignment

    def _find_warnings(self, pairs: range) -> list[Finding]:
        """Return what `rules check` would. Only the user's own rules are expected to hold in these pairs."""
        model, (facts, alignment) = self.model, self._traced(pairs)
        typed = [clause for clause in typed_clauses(self.rules, model.manifest) if clause.is_rule]
        idle: list[Clause] = []
        with suppress(RuleError):  # asking where a rule holds may pass a limit that applying it does not
            idle = idle_among(typed, model.background + self.rules, facts, alignment)
        more = [*absences_in(self.written, model.manifest, self.fact_cache.inventory)]
        more += (Finding("slow", rule.head.position, SLOW) for rule in self.slow)
        return findings_of(self.written, model.background, model.vocabulary, more, idle, len(facts))

    def links(self, sample: Sample) -> Links:
        if missing := tuple(pair for pair in sample.later_pairs if pair not in self.later_links):
            found = self.align(self.fact_cache.facts(missing)).links
            self.later_links |= {pair: found.take([place]) for place, pair in enumerate(missing)}
        later = [self.later_links[pair] for pair in sample.later_pairs]
        return Links.join([self.first_alignment(sample.first_pairs).links, *later])


def rules_behind(clauses: Sequence[Clause], rules: RuleSet, background: RuleSet) -> list[Clause]:
    """Return the rules that are among these clauses of a compiled program, or that use a helper which is."""
    places = {clause.head.position for clause in clauses if clause.is_rule}
    helpers = {clause.head.signature for clause in clauses if not clause.is_rule}
    calls = call_graph(definitions_of(with_grades(background.helpers + rules.helpers)))
    found = [
        rule
        for rule in rules.rules
        if rule.head.position in places or helpers & reachable([part.signature for part in rule.body], calls)
    ]
    return found or list(rules.rules)


@dataclass(frozen=True, eq=False)
class Effect:
    """The difference between two runs on the sample."""

    sample: Sample
    before: Links
    after: Links
    judged: Sequence[int]  # the places in the sample whose gold is fair to both runs

    @cached_property
    def scores(self) -> tuple[Scores, Scores] | None:
        """The scores before and after, on the `judged` pairs."""
        before, after = (self.sample.scores(links, self.judged) for links in (self.before, self.after))
        return (before, after) if before and after else None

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
        judged = links.take(self.judged)
        right = len(judged & self.sample.gold.possible.take(self.judged))
        return right, len(judged) - right


def effect_of(sample: Sample, before: Run, after: Run) -> Effect:
    """Compare two runs. Two models are judged only on pairs of the gold file that neither was taught.

    Corrections would flatter both: they began as the links of one, and taught the other.
    """
    judged, (old, new) = sample.with_gold, (run.fact_cache for run in (before, after))
    if old is not new:
        words = ((place, new.corpus.words_of(place)) for place in sample.from_file)
        judged = [place for place, own in words if own not in old.taught and own not in new.taught]
    return Effect(sample, before.links(sample), after.links(sample), judged)

"""Find pairs by word, rule or error. What needs links is done in short steps, so a large corpus blocks nothing."""

import time
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from ilpalign.corpus import Bools, Floats, Ints, Links
from ilpalign.evaluation.scores import mistakes
from ilpalign.propagation.tally import count_rules
from ilpalign.propagation.uncertainty import expected_error
from ilpalign.rules.syntax import Clause
from ilpalign.views.picture import Ends
from ilpalign.workbench.corrections import gold_of
from ilpalign.workbench.runs import Effect, Run
from ilpalign.workbench.session import NO_GOLD, Session
from ilpalign.workbench.words import NUMBER, pairs_with_words

STEP_SECONDS = 0.12  # the longest that a click should wait for a search
FIRST_STEP, LARGEST_STEP = 40, 4000  # pairs


class PairFilter(StrEnum):
    ALL = "all"
    WRONG = "wrong"
    MISSED = "missed"
    CHANGED = "changed"
    CORRECTED = "corrected"


MISTAKES = PairFilter.WRONG, PairFilter.MISSED


@dataclass(frozen=True)
class Query:
    words: str = ""
    show: PairFilter = PairFilter.ALL
    rule: Clause | None = None
    doubtful_first: bool = False

    @property
    def number(self) -> int | None:
        """The number that is asked for, if the words are only `#12`."""
        found = NUMBER.fullmatch(self.words.strip())
        return int(found[1]) if found else None


class Search:
    """The pairs that match a query. Where that depends on links, each `advance` finds some more."""

    def __init__(self, query: Query, session: Session, run: Run, effect: Effect) -> None:
        self.query, self.session, self.run = query, session, run
        self.candidates = np.flatnonzero(pairs_with_words(session.corpus, query.words) & self._eligible_pairs(effect))
        needs_links = query.rule is not None or query.doubtful_first or query.show in MISTAKES
        self.searched = 0 if needs_links else len(self.candidates)
        self.pairs: Ints = self.candidates[: self.searched]
        self.uncertainty: Floats = np.zeros(self.searched)
        self.links: dict[int, Ends] = {}  # in each pair, the first link that the query is about
        self.step = FIRST_STEP
        self.ranked = True  # whether the pairs are in the order that the query asks for
        if query.show is PairFilter.CHANGED:
            self._note_first_links(effect.sample.pairs, effect.gained | effect.lost)

    def _note_first_links(self, pairs: list[int], links: Links) -> None:
        first = links.where(np.diff(links.pair, prepend=-1) > 0)
        for place, source, target in np.column_stack((first.pair, first.source, first.target)).tolist():
            self.links[pairs[place]] = source, target

    def _eligible_pairs(self, effect: Effect) -> Bools:
        show, corrections = self.query.show, self.session.corrections
        eligible = np.full(len(self.session.corpus), show is PairFilter.ALL)
        if show is PairFilter.CHANGED:
            eligible[effect.changed_pairs] = True
        elif show is not PairFilter.ALL:
            eligible[: self.session.gold_pairs] = show is not PairFilter.CORRECTED
            for words in corrections.gold:
                eligible[corrections.pairs(words)] = True
        return eligible

    @property
    def finished(self) -> bool:
        return self.searched == len(self.candidates)

    def advance(self) -> None:
        """Align and test the next candidates, and size the following step to take about STEP_SECONDS."""
        started = time.perf_counter()
        pairs = self.candidates[self.searched : self.searched + self.step]
        self.searched += len(pairs)  # first, so that pairs which cannot be aligned are passed over
        facts = self.run.fact_cache.observe(pairs.tolist())
        if self.query.rule is None:
            alignment = self.run.align(facts)
            relevant = alignment.links
        else:
            counted = count_rules(self.run.rules, self.run.model.background, facts)
            alignment, relevant = counted.alignment, counted.pairs[self.run.rules.rules.index(self.query.rule)]
        if self.query.show in MISTAKES:
            relevant = self._mistakes(pairs, alignment.links, relevant)
        kept = np.arange(len(pairs))
        if relevant is not alignment.links:
            kept = np.unique(relevant.pair)
            self._note_first_links(pairs.tolist(), relevant)
        self.pairs = np.concatenate((self.pairs, pairs[kept]))
        if self.query.doubtful_first:
            has_gold = pairs < self.session.gold_pairs  # these come last: the gold file leaves no doubt about them
            uncertainty = expected_error(facts.bitext, alignment) - has_gold
            self.uncertainty = np.concatenate((self.uncertainty, uncertainty[kept]))
            self.ranked = False
        quick = time.perf_counter() - started < STEP_SECONDS
        self.step = min(self.step * 3 // 2 + 1, LARGEST_STEP) if quick else self.step * 2 // 3 + 1

    def rank(self, held: int = 0) -> None:
        """Put the least certain pairs first, but leave the first `held` pairs where they are."""
        if not self.ranked:
            order = held + np.argsort(-self.uncertainty[held:], kind="stable")
            self.pairs[held:], self.uncertainty[held:] = self.pairs[order], self.uncertainty[order]
            self.ranked = not held

    def place_beside(self, pair: int, steps: int) -> int:
        """Return the place in the list that is one step after or before a pair, which need not be listed itself."""
        if len(places := np.flatnonzero(self.pairs == pair)):
            return int(places[0]) + steps
        return 0 if self.query.doubtful_first else int(np.searchsorted(self.pairs, pair)) - (steps < 0)

    def _mistakes(self, pairs: Ints, links: Links, relevant: Links) -> Links:
        wrong, missed = mistakes(links, gold_of([self.session.pair_gold(pair) or NO_GOLD for pair in pairs.tolist()]))
        found = wrong if self.query.show is PairFilter.WRONG else missed
        return found if self.query.rule is None else found & relevant

"""Find pairs by word, rule or error. What needs links is done in short steps, so a large corpus blocks nothing."""

import re
import time
from dataclasses import dataclass
from enum import StrEnum
from fnmatch import translate

import numpy as np

from ilpalign.corpus import Bitext, Bools, Column, Floats, Ints, Links
from ilpalign.evaluation.scores import mistakes
from ilpalign.formats.text import nfc
from ilpalign.propagation.tally import count_rules
from ilpalign.propagation.uncertainty import expected_error
from ilpalign.rules.syntax import Clause
from ilpalign.views.picture import Ends
from ilpalign.workbench.corrections import gold_of
from ilpalign.workbench.runs import Effect, Run
from ilpalign.workbench.session import NO_GOLD, Session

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
            order = np.argsort(-self.uncertainty, kind="stable")
            self.pairs, self.uncertainty = self.pairs[order], self.uncertainty[order]
        quick = time.perf_counter() - started < STEP_SECONDS
        self.step = min(self.step * 3 // 2 + 1, LARGEST_STEP) if quick else self.step * 2 // 3 + 1

    def _mistakes(self, pairs: Ints, links: Links, relevant: Links) -> Links:
        wrong, missed = mistakes(links, gold_of([self.session.pair_gold(pair) or NO_GOLD for pair in pairs.tolist()]))
        found = wrong if self.query.show is PairFilter.WRONG else missed
        return found if self.query.rule is None else found & relevant


def pairs_with_words(corpus: Bitext, words: str) -> Bools:
    """Return which pairs have every word, on either side, as a form or a lemma. `#12` is pair 12."""
    found = np.ones(len(corpus), bool)
    for word in nfc(words).casefold().split():
        if re.fullmatch(r"#[0-9]{1,9}", word):
            found &= np.arange(1, len(corpus) + 1) == int(word[1:])
            continue
        somewhere = np.zeros(len(corpus), bool)
        for side in corpus.sides:
            places = np.flatnonzero(_tokens_matching(side.form, word) | _tokens_matching(side.lemma, word))
            somewhere[np.searchsorted(side.starts, places, side="right") - 1] = True
        found &= somewhere
    return found


def _tokens_matching(column: Column, word: str) -> Bools:
    """Return which tokens match the word, in which a star stands for any letters."""
    pattern = re.compile(translate(re.sub(r"[?[]", r"[\g<0>]", word)))
    return np.array([bool(pattern.match(name.casefold())) for name in column.names], np.bool_)[column.codes]

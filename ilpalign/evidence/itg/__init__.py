"""A stochastic inversion transduction grammar (Wu 1997; Zhang and Gildea 2004), trained by inside-outside EM."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ilpalign.corpus.arrays import Floats
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Annotated, Links
from ilpalign.evidence import charting
from ilpalign.evidence.charting import Segment
from ilpalign.evidence.hmm.model import HMMAligner
from ilpalign.evidence.itg.chart import expectations, viterbi
from ilpalign.evidence.itg.forest import Beam, forest_of
from ilpalign.evidence.itg.grammar import UNAMBIGUOUS, Grammar, first_grammar, maximised
from ilpalign.evidence.source import PROBABILITY_LEVELS, EvidenceMethod, Observation
from ilpalign.runtime.workers import Workers

NAME = "itg"  # of the predicate and of the files
BEAM = Beam()
LINK_FACTOR = 0.5  # chosen on dev: one emission in place of two favours links, so the plain model makes too many


@dataclass(frozen=True, eq=False)
class Bracketing:
    grammar: Grammar

    def expect(self, bitext: Bitext, pieces: Sequence[Segment]) -> tuple[list[Floats], Floats]:
        found = [expectations(forest_of(piece.guide, BEAM), odds_of(piece), self.grammar.rules) for piece in pieces]
        return [posterior for _, posterior, _ in found], sum((counts for *_, counts in found), 0 * self.grammar.rules)

    def maximised(self, counts: Floats) -> "Bracketing":
        return Bracketing(maximised(self.grammar.name, counts))


@dataclass(frozen=True, eq=False)
class ItgAligner:
    lexicon: HMMAligner
    grammar: Grammar

    def observe(self, bitext: Bitext) -> Observation:
        return charting.observation_of(NAME, [self._parse(chunk) for chunk in charting.chunks_of(bitext)])

    def _parse(self, bitext: Bitext) -> tuple[Links, Links, Floats]:
        pieces, best, posteriors = charting.segments_of(self.lexicon, bitext), [], []
        for piece in pieces:
            chart = forest_of(piece.guide, BEAM), odds_of(piece), self.grammar.rules
            best.append(viterbi(*chart))
            posteriors.append(expectations(*chart)[1])
        return charting.collect_cells(pieces, best, len(bitext))[0], *charting.collect_cells(
            pieces, posteriors, len(bitext)
        )

    def save(self, folder: Path) -> None:
        charting.save_parts(
            folder / NAME, self.lexicon, {"grammar": self.grammar.name, "rules": self.grammar.rules.tolist()}
        )


def odds_of(piece: Segment) -> Floats:
    """p(e/f) / (p(e/ε) p(ε/f))."""
    source, target = (rate / (1 - rate) for rate in (piece.source_rate, piece.target_rate))
    return np.minimum(LINK_FACTOR * piece.ratio * np.outer(source, target), charting.MOST_ODDS)


def learn(
    bitext: Bitext,
    gold: Annotated | None,
    workers: Workers,
    *,
    grammar: str = UNAMBIGUOUS,
    start: str = "ibm1",
    passes: int = 3,
) -> ItgAligner:
    first = Bracketing(first_grammar(grammar))
    lexicon = charting.first_lexicon(start, bitext, gold, workers)
    lexicon, trained = charting.train(lexicon, first, bitext, gold, passes, workers)
    return ItgAligner(lexicon, trained.grammar)


def load(folder: Path) -> ItgAligner:
    lexicon, stored = charting.load_parts(folder / NAME)
    return ItgAligner(lexicon, Grammar(stored["grammar"], np.array(stored["rules"])))


METHOD = EvidenceMethod(learn, load, {NAME: PROBABILITY_LEVELS}, {"grammar": str, "start": str, "passes": int})

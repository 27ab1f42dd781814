"""A stochastic inversion transduction grammar (Wu 1997; Zhang and Gildea 2004), trained by inside-outside EM."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ilpalign.corpus import Annotated, Bitext, Floats, InputError, Links
from ilpalign.evidence import charting
from ilpalign.evidence.charting import Segment
from ilpalign.evidence.hmm.model import HMMAligner
from ilpalign.evidence.itg.chart import expectations, viterbi
from ilpalign.evidence.itg.forest import INVERTED, LEAF, ROOT, STRAIGHT, Beam, forest_of
from ilpalign.evidence.source import PROBABILITY_LEVELS, EvidenceMethod, Observation, OptionTypes
from ilpalign.runtime.workers import Workers

NAME = "itg"  # of the predicate and of the files
UNAMBIGUOUS, AMBIGUOUS = "unambiguous", "ambiguous"
SMOOTHING = 0.5  # added to each rule's count, so that a small corpus rules out no order
BEAM = Beam()
LINK_FACTOR = 0.5  # chosen on dev: one emission in place of two favours links, so the plain model makes too many


@dataclass(frozen=True, eq=False)
class Grammar:
    """A bracketing grammar. `rules[order, left, right]` weighs joining two parts, by how each of them was made.

    Unambiguous (Wu 1997; Zhang and Gildea 2004), where A is made straight, B inverted, and C is a leaf:
        S → A | B | C     A → [A B] | [B B] | [C B] | [A C] | [B C] | [C C]
                          B → ⟨A A⟩ | ⟨B A⟩ | ⟨C A⟩ | ⟨A C⟩ | ⟨B C⟩ | ⟨C C⟩
    Ambiguous, with one nonterminal:  X → [X X] | ⟨X X⟩ | C
    """

    name: str
    rules: Floats  # (3, 3, 3)

    def e_step(self, bitext: Bitext, segments: Sequence[Segment]) -> tuple[list[Floats], Floats]:
        found = [expectations(forest_of(segment.coarse, BEAM), odds_of(segment), self.rules) for segment in segments]
        return [posterior for _, posterior, _ in found], sum((counts for *_, counts in found), 0 * self.rules)

    def m_step(self, counts: Floats) -> "Grammar":
        if self.name == UNAMBIGUOUS:
            rules = counts + SMOOTHING
            rules[STRAIGHT, :, STRAIGHT] = rules[INVERTED, :, INVERTED] = rules[ROOT, :, 1:] = 0
            return Grammar(self.name, rules / rules.sum(axis=(1, 2), keepdims=True))
        leaves = counts[:, LEAF].sum() + counts[:, :, LEAF].sum()
        uses = np.array([counts[STRAIGHT].sum(), counts[INVERTED].sum(), leaves]) + SMOOTHING
        straight, inverted, leaf = uses / uses.sum()
        part = np.array([1, 1, leaf])
        parts = np.outer(part, part)
        return Grammar(self.name, np.stack([straight * parts, inverted * parts, np.outer(part, [1, 0, 0])]))


def first_grammar(name: str) -> Grammar:
    """Return the grammar that EM starts from, in which the rules of one nonterminal are equally likely."""
    if name not in (UNAMBIGUOUS, AMBIGUOUS):
        raise InputError(f"There is no grammar {name!r}. The grammars are {UNAMBIGUOUS} and {AMBIGUOUS}.")
    no_counts = np.zeros((3, 3, 3))
    return Grammar(name, no_counts).m_step(no_counts)


@dataclass(frozen=True, eq=False)
class ItgAligner:
    lexicon: HMMAligner
    grammar: Grammar

    def observe(self, bitext: Bitext) -> Observation:
        return charting.observation_of(NAME, [self._parse(chunk) for chunk in charting.chunks_of(bitext)])

    def _parse(self, bitext: Bitext) -> tuple[Links, Links, Floats]:
        segments, best, posteriors = charting.segments_of(self.lexicon, bitext), [], []
        for segment in segments:
            chart = forest_of(segment.coarse, BEAM), odds_of(segment), self.grammar.rules
            best.append(viterbi(*chart))
            posteriors.append(expectations(*chart)[1])
        links, _ = charting.collect_links(segments, best, len(bitext))
        return links, *charting.collect_links(segments, posteriors, len(bitext))

    def forget_rare(self, bitext: Bitext) -> "ItgAligner":
        return ItgAligner(self.lexicon.forget_rare(bitext), self.grammar)

    def save(self, folder: Path) -> None:
        fields = {"grammar": self.grammar.name, "rules": self.grammar.rules.tolist()}
        charting.save_parts(folder / NAME, self.lexicon, fields)


def odds_of(segment: Segment) -> Floats:
    """Return p(e/f) / (p(e/ε) p(ε/f)) for each word pair."""
    source, target = (rate / (1 - rate) for rate in (segment.source_rate, segment.target_rate))
    return np.minimum(LINK_FACTOR * segment.ratio * np.outer(source, target), charting.MAX_ODDS)


def learn(
    bitext: Bitext,
    gold: Annotated | None,
    workers: Workers,
    *,
    grammar: str = UNAMBIGUOUS,
    start: str = "ibm1",
    passes: int = 3,
) -> ItgAligner:
    first = first_grammar(grammar)
    lexicon = charting.first_lexicon(start, bitext, gold, workers)
    return ItgAligner(*charting.train(lexicon, first, bitext, gold, passes, workers))


def load(folder: Path) -> ItgAligner:
    lexicon, fields = charting.load_parts(folder / NAME)
    return ItgAligner(lexicon, Grammar(fields["grammar"], np.array(fields["rules"])))


OPTIONS: OptionTypes = {"grammar": str, "start": str, "passes": int}
METHOD = EvidenceMethod(learn, load, {NAME: PROBABILITY_LEVELS}, OPTIONS, forget_rare=ItgAligner.forget_rare)

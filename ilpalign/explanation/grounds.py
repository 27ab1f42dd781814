"""What the corpus says of two words, in phrases: how often they were paired, their spelling and their positions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ilpalign.corpus import Links
from ilpalign.evidence.cognates import fold
from ilpalign.evidence.hmm.model import HMMAligner
from ilpalign.evidence.hmm.pairings import Pairing, Pairings
from ilpalign.evidence.hmm.words import ENDING, FORM, STEM, lemma_affixes
from ilpalign.evidence.methods import CLA, HMM
from ilpalign.evidence.source import EvidenceSource
from ilpalign.explanation.replay import Cell, Replay

ENOUGH = 2  # links, from which the count of two forms is given whatever their stems have
STEM_SHARE, ENDING_SHARE = 0.05, 0.25  # of their occurrences; a lower share of links says nothing of these two words
PARTS = {STEM: "stem", ENDING: "ending"}
COUNTING = (HMM, "ibm1")  # the methods whose anchors come from counts of links


@dataclass(frozen=True)
class Origins:
    """Where a pair's anchors and evidence came from."""

    sources: Mapping[str, EvidenceSource] = field(default_factory=dict)  # by method
    anchors: str | None = None  # the method that gave them, or None if the user did


class Grounds:
    """The corpus's reasons for the word pairs of a replayed sentence pair."""

    def __init__(self, replay: Replay, origins: Origins) -> None:
        self.replay, self.method = replay, origins.anchors
        sources = map(origins.sources.get, (origins.anchors or HMM, *COUNTING))
        self.aligner = next((source for source in sources if isinstance(source, HMMAligner)), None)
        self.has_others = len(origins.sources) > 1

    @cached_property
    def pairings(self) -> Pairings | None:
        return Pairings(self.aligner, self.replay.facts.bitext) if self.aligner else None

    def of_anchor(self, cell: Cell) -> str:
        """Return a sentence that says why these words are an anchor."""
        if self.method is None:
            return "It is one of your own anchors."
        if self.method in COUNTING:
            return f"The word statistics suffice{self.reasons(cell)}."
        if self.method == CLA:
            spelt = ", helped by their like spelling" * self.holds("cognate", cell)
            return f"An anchor: the lexicon of co-occurrence scores these two above all their rivals{spelt}."
        if self.method == "neural":
            return "An anchor: to the encoder, each is the other's nearest word."
        return f"An anchor: the method “{self.method}” is sure of it."

    def reasons(self, cell: Cell) -> str:
        """Return what speaks for two words, as a list after a colon, or nothing if that is not known."""
        found = [self.count_text(pairing, cell)] if (pairing := self.best_pairing(cell)) else []
        found += self.other_reasons(cell)
        fit = ["the positions fit"] if self.aligner and self.aligner.ordered and self.positions_fit(cell) else []
        if found or not self.aligner:
            return f": {listing(found + fit)}" if found else ""
        clues = ["word classes", *["places"] * self.aligner.ordered, *["the other evidence"] * self.has_others]
        rest = f"but {fit[0]}" if fit else f"and go by {' and '.join(clues)}"
        return f": they have no count of this pair, {rest}"

    def findings(self, cell: Cell) -> str:
        """Return what two words are, such as "spelt alike", where a count of 0 is worth saying too."""
        pairing = self.best_pairing(cell)
        if self.pairings and not pairing and not self.pairings.pruned:
            pairing = self.pairings.at_level(FORM, *cell)
        counted = [self.count_text(pairing, cell)] if pairing else []
        return listing(counted + self.other_reasons(cell))

    def other_reasons(self, cell: Cell) -> list[str]:
        source, target = (side.tokens(0)[at] for side, at in zip(self.replay.facts.bitext.sides, cell, strict=True))
        spelling = "spelt the same" if source.lower() == target.lower() else "spelt alike"
        tests = {"cognate": spelling, "nearest": "nearest to each other for the encoder"}
        return [phrase for name, phrase in tests.items() if self.holds(name, cell)]

    def holds(self, predicate: str, cell: Cell) -> bool:
        evidence = self.replay.facts.evidence.get(predicate)
        return evidence is not None and len(evidence.links & Links.of_lists([[cell]])) > 0

    def positions_fit(self, cell: Cell) -> bool:
        """Return whether a neighbour of one word is linked to a neighbour of the other, or both stand at one end."""
        (i, j), (rows, columns) = cell, self.replay.lengths
        beside = any((i + left, j + right) in self.replay.links for left in (-1, 1) for right in (-1, 1))
        return beside or cell in ((0, 0), (rows - 1, columns - 1))

    def best_pairing(self, cell: Cell) -> Pairing | None:
        """Return the count of the forms, or if that is too small to tell, of the parts of them that carry it."""
        if not self.pairings:
            return None
        form, stem, ending = (self.pairings.at_level(level, *cell) for level in (FORM, STEM, ENDING))
        stem_tells = stem.paired >= max(1, STEM_SHARE * stem.seen)
        if form.paired or stem_tells:
            return stem if stem_tells and form.paired < min(ENOUGH, stem.paired) else form
        return ending if ending.paired >= max(ENOUGH, ENDING_SHARE * ending.seen) else None

    def count_text(self, pairing: Pairing, cell: Cell) -> str:
        side, at = self.replay.facts.bitext.sides[pairing.side], cell[pairing.side]
        word, how = side.tokens(0)[at], ""
        if pairing.level != FORM:
            lemma = side.lemma.names[side.lemma.codes[at]]
            word, how = lemma_affixes(lemma)[pairing.level], f" by {PARTS[pairing.level]}"
            word = lemma if word == fold(lemma) else f"-{word}" if pairing.level == ENDING else f"{word}-"
        other, where = ("other ", "") if self.pairings and self.pairings.left_out else ("", " in the training text")
        if not pairing.seen:
            return f"not paired elsewhere, as “{word}” has no {other}occurrence{where}"
        if pairing.seen == 1:
            return f"{'not ' * (not pairing.paired)}paired{how} in the one {other}occurrence of “{word}”{where}"
        times = f"{pairing.paired:,}" if pairing.paired else "none"
        return f"paired{how} in {times} of {pairing.seen:,} {other}occurrences of “{word}”{where}"


def listing(phrases: Sequence[str]) -> str:
    *first, last = phrases or [""]
    return ", ".join([*first, "and " * bool(first) + last])

"""Anchors from cognates and a lexicon of co-occurrence, as in Ozdowska and Claveau (2010).

Two words are an anchor when they score well, and above every rival of either. A word that is repeated ties with
itself, and so is left to the rules.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

import numpy as np

from ilpalign.corpus import Annotated, Bitext, Bools, Column, Evidence, Floats, Ints, Links, Side, all_word_pairs, find
from ilpalign.evidence.cognates import similarity
from ilpalign.evidence.cooccurrence import associations, is_highest
from ilpalign.evidence.digests import digests_of
from ilpalign.evidence.rarity import COMMON, sentence_counts
from ilpalign.evidence.source import PROBABILITY_LEVELS, EvidenceMethod, Observation
from ilpalign.runtime.workers import Workers

FILE = "cla.json"
COGNATE = 0.6  # the likeness from which two forms are cognates
MIN_LETTERS = 4  # shorter words are often alike by chance; numbers and punctuation count at any length
COGNATE_BONUS = 0.3  # times the likeness: enough for an anchor, but less than a good lexicon entry
ANCHOR_SCORE = 0.1  # weaker pairs are left to the rules, which get more of them right
WEAKEST = min(PROBABILITY_LEVELS.values()) ** 2  # scores are squared probabilities
PAIRS_AT_ONCE = 1_000


@dataclass(frozen=True, eq=False)
class AssociationLexicon:
    """The association score of each pair of lemmas that may translate each other."""

    source: Mapping[str, int]  # each lemma's number
    target: Mapping[str, int]
    keys: Ints  # source number * len(target) + target number, sorted
    scores: Floats

    @classmethod
    def of(cls, entries: Mapping[str, Mapping[str, float]]) -> "AssociationLexicon":
        source = {lemma: number for number, lemma in enumerate(sorted(entries))}
        target = {lemma: number for number, lemma in enumerate(sorted(set().union(*entries.values())))}
        rows = sorted((source[e] * len(target) + target[f], score) for e in source for f, score in entries[e].items())
        return cls(source, target, np.array([key for key, _ in rows], np.int64), np.array([score for _, score in rows]))

    def entries(self) -> dict[str, dict[str, float]]:
        source, target = list(self.source), list(self.target)
        entries: dict[str, dict[str, float]] = {}
        for key, score in zip(self.keys.tolist(), self.scores.tolist(), strict=True):
            entries.setdefault(source[key // len(target)], {})[target[key % len(target)]] = score
        return entries

    def forget_rare(self, bitext: Bitext) -> "AssociationLexicon":
        """Return the same lexicon with digests for the lemmas that are not common in the bitext."""
        source, target = map(uncommon_lemmas, bitext.sides)
        return self.of(
            {
                source.get(e, e): {target.get(f, f): score for f, score in translations.items()}
                for e, translations in self.entries().items()
            }
        )

    def save(self, folder: Path) -> None:
        (folder / FILE).write_bytes(json.dumps(self.entries(), ensure_ascii=False, indent=0).encode())

    def observe(self, bitext: Bitext) -> Observation:
        parts = [self._observe_chunk(chunk) for chunk in (bitext.chunks(PAIRS_AT_ONCE) if len(bitext) else [bitext])]
        anchors, cognates, likely = zip(*parts, strict=True)
        evidence = {"cognate": Evidence(Links.join(cognates)), "likely": Evidence.join(likely)}
        return Observation(Links.join(anchors), Links.join(anchors), evidence)

    def _observe_chunk(self, bitext: Bitext) -> tuple[Links, Links, Evidence]:
        """Return the anchors, the cognates, and the evidence for `likely`."""
        cells = all_word_pairs(bitext)
        e, f = cells.words(bitext)
        source, target = lemma_numbers(bitext.source, self.source)[e], lemma_numbers(bitext.target, self.target)[f]
        keys = np.where((source < 0) | (target < 0), -1, source.astype(np.int64) * len(self.target) + target)
        likeness = similarity(bitext, cells)
        cognate = (likeness >= COGNATE) & may_be_cognate(bitext.source)[e] & may_be_cognate(bitext.target)[f]
        score = np.append(self.scores, 0)[find(self.keys, keys)] + COGNATE_BONUS * likeness * cognate
        # Of two words that it does not know, the lexicon cannot say that they are not translations.
        score = np.maximum(score, WEAKEST * ((source < 0) & (target < 0)))
        kept = score > 0
        scored, e, f, score = cells.where(kept), e[kept], f[kept], score[kept]
        anchors = scored.where(is_sole_best(e, score) & is_sole_best(f, score) & (score >= ANCHOR_SCORE))
        return anchors, cells.where(cognate), Evidence.of_scores(scored, np.sqrt(score), PROBABILITY_LEVELS)


def digest_names(lemmas: Sequence[str]) -> list[str]:
    return [f"#{digest:016x}" for digest in digests_of(lemmas).view(np.uint64).tolist()]


def uncommon_lemmas(side: Side) -> dict[str, str]:
    """Return the name that stands for each lemma which is not to be spelt out."""
    lemmas = list(compress(side.lemma.names, sentence_counts(side.lemma, side) < COMMON))
    return dict(zip(lemmas, digest_names(lemmas), strict=True))


def lemma_numbers(side: Side, numbers: Mapping[str, int]) -> Ints:
    """Return the number of each word's lemma or of its digest, or -1."""
    digests = Column(side.lemma.codes, digest_names(side.lemma.names))
    return np.maximum(side.lemma.codes_in(numbers), digests.codes_in(numbers))


def may_be_cognate(side: Side) -> Bools:
    allowed = [len(form) >= MIN_LETTERS or not any(map(str.isalpha, form)) for form in side.form.names]
    return np.array(allowed, bool)[side.form.codes]


def is_sole_best(words: Ints, scores: Floats) -> Bools:
    best = is_highest(words, scores)
    return best & (np.bincount(words, best)[words] == 1)


def learn(bitext: Bitext, gold: Annotated | None, workers: Workers) -> AssociationLexicon:
    """Count co-occurrences in the bitext and in the gold's text. The gold links are not used."""
    return AssociationLexicon.of(associations(Bitext.join([bitext, gold.bitext]) if gold else bitext, WEAKEST, workers))


def load(folder: Path) -> AssociationLexicon:
    return AssociationLexicon.of(json.loads((folder / FILE).read_bytes()))


PREDICATES = {"cognate": {}, "likely": PROBABILITY_LEVELS}
METHOD = EvidenceMethod(learn, load, PREDICATES, forget_rare=AssociationLexicon.forget_rare)

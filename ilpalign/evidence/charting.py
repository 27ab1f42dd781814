"""What the two chart aligners share: the lexicon that they start from, and the EM loop that re-estimates it.

The lexicon is that of `ibm1` or `hmm`. It says how well two words translate each other, and its own link
probabilities guide the pruning. After each pass its counts are those that the chart expects.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, Self, TypeVar

import numpy as np

from ilpalign.corpus.arrays import Floats, Ints, starts_of
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.facts import Evidence
from ilpalign.corpus.links import Annotated, Links, link_keys
from ilpalign.evidence.fingerprints import fingerprints
from ilpalign.evidence.hmm import storage, train_aligner
from ilpalign.evidence.hmm.model import HMMAligner
from ilpalign.evidence.hmm.training import encode
from ilpalign.evidence.hmm.words import WORD_CLASS
from ilpalign.evidence.segments import restrict_guide, split_pair
from ilpalign.evidence.source import PROBABILITY_LEVELS, Observation
from ilpalign.formats.output import write_text
from ilpalign.formats.text import read_text
from ilpalign.runtime.progress import track
from ilpalign.runtime.workers import Workers

STARTS = ("ibm1", "hmm")
CHUNK_CELLS = 200_000  # word pairs in one piece of work; it does not depend on the workers, so neither do the sums
FAINTEST = 0.02  # a link with less is not counted
ANCHORED = 0.97
RATES = (0.05, 0.95)  # no word is held to be always linked, or never
MOST_ODDS = 1e8  # with the charts' scaling, fifty such factors stay within a float


@dataclass(frozen=True, eq=False)
class Segment:
    """A sentence pair, or part of a long one, as the lexicon sees it."""

    pair: int
    source: slice
    target: slice
    guide: Floats  # the lexicon's own probability of each link
    ratio: Floats  # p(e, f) / (p(e) p(f)) among links
    source_rate: Floats  # how often such a word is linked
    target_rate: Floats


class OrderModel(Protocol):
    """A model of word order."""

    def expect(self, bitext: Bitext, pieces: Sequence[Segment]) -> tuple[list[Floats], Floats]:
        """The posteriors of each piece's links, and the expected counts of the model's own parameters."""
        ...

    def maximised(self, counts: Floats) -> Self: ...


Order = TypeVar("Order", bound=OrderModel)


def first_lexicon(start: str, bitext: Bitext, gold: Annotated | None, workers: Workers) -> HMMAligner:
    if start not in STARTS:
        raise InputError(f"A lexicon cannot start from {start!r}. It starts from {' or '.join(STARTS)}.")
    return train_aligner(bitext, gold, workers, ordered=start == "hmm")


def train(
    lexicon: HMMAligner, structure: Order, bitext: Bitext, gold: Annotated | None, passes: int, workers: Workers
) -> tuple[HMMAligner, Order]:
    """The lexicon has counted the gold pairs' own links, so EM on those pairs trains only the structure."""
    if passes < 0:
        raise InputError(f"There cannot be {passes} passes of EM. Give 0 or more.")
    known = set(fingerprints(*gold.bitext.sides)) if gold else set()
    unknown = np.flatnonzero([key not in known for key in fingerprints(*bitext.sides)])
    chunks, taught = list(chunks_of(bitext)), bitext.take(unknown)
    for number in range(passes if chunks else 0):
        results = workers.map(_expect, (lexicon, structure), chunks)
        links, posteriors, counts = [], [], np.zeros(())
        for found, posterior, own in track(results, f"Parsing, pass {number + 1} of {passes}", len(chunks)):
            links.append(found)
            posteriors.append(posterior)
            counts = counts + own
        cells = Links.join(links)
        lexicon = lexicon.with_counted_links(
            taught, cells.take(unknown), np.concatenate(posteriors)[cells.places(unknown)]
        )
        structure = structure.maximised(counts)
    return lexicon, structure


def _expect(model: tuple[HMMAligner, OrderModel], bitext: Bitext) -> tuple[Links, Floats, Floats]:
    lexicon, structure = model
    parts = segments_of(lexicon, bitext)
    posteriors, counts = structure.expect(bitext, parts)
    return *collect_cells(parts, posteriors, len(bitext)), counts


def chunks_of(bitext: Bitext) -> Iterator[Bitext]:
    work = np.cumsum(bitext.source.lengths * bitext.target.lengths) // CHUNK_CELLS
    return map(bitext.take, filter(len, np.split(np.arange(len(bitext)), np.flatnonzero(np.diff(work)) + 1)))


def segments_of(lexicon: HMMAligner, bitext: Bitext) -> list[Segment]:
    found = lexicon.posteriors(bitext, floor=0)
    guides, ratios = (found.forward + found.reverse) / 2, found.lexical.astype(float)
    source_rates, target_rates = (
        np.split(np.clip(rates[words.numbers[WORD_CLASS]].astype(float), *RATES), words.starts[1:-1])
        for rates, words in zip(lexicon.parameters.link_rate, encode(lexicon.vocabularies, bitext), strict=True)
    )
    starts, parts = starts_of(bitext.source.lengths * bitext.target.lengths), []
    for pair, (source, target) in enumerate(zip(source_rates, target_rates, strict=True)):
        guide, ratio = (
            each[starts[pair] : starts[pair + 1]].reshape(len(source), len(target)) for each in (guides, ratios)
        )
        parts += [
            Segment(pair, i, j, restrict_guide(guide, (i, j)), ratio[i, j], source[i], target[j])
            for i, j in split_pair(guide)
        ]
    return parts


def collect_cells(parts: Sequence[Segment], values: Sequence[Floats | Ints], pairs: int) -> tuple[Links, Floats]:
    """The cells of the pieces that have more than a faint value, and those values."""
    keys, kept = [], []
    for piece, matrix in zip(parts, values, strict=True):
        i, j = np.nonzero(matrix >= FAINTEST)
        keys.append(link_keys(piece.pair, i + piece.source.start, j + piece.target.start))
        kept.append(matrix[i, j])
    return Links(np.concatenate([np.zeros(0, np.int64), *keys]), pairs), np.concatenate([np.zeros(0), *kept])


def observation_of(predicate: str, chunks: Sequence[tuple[Links, Links, Floats]]) -> Observation:
    """From each chunk's best links, and its cells with their posteriors."""
    links, cells = Links.join([chunk[0] for chunk in chunks]), Links.join([chunk[1] for chunk in chunks])
    posterior = np.concatenate([np.zeros(0), *(chunk[2] for chunk in chunks)])
    return Observation(
        links, cells.where(posterior >= ANCHORED), {predicate: Evidence.of_scores(cells, posterior, PROBABILITY_LEVELS)}
    )


def save_parts(stem: Path, lexicon: HMMAligner, structure: Mapping[str, object]) -> None:
    storage.save(stem.with_suffix(".npz"), lexicon.vocabularies, lexicon.counts, lexicon.index)
    write_text(stem.with_suffix(".json"), json.dumps({"ordered": lexicon.ordered, **structure}, separators=(",", ":")))


def load_parts(stem: Path) -> tuple[HMMAligner, dict[str, Any]]:
    structure = json.loads(read_text(stem.with_suffix(".json"), "utf-8"))
    return HMMAligner(*storage.load(stem.with_suffix(".npz")), structure["ordered"]), structure

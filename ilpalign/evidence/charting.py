"""What the two chart aligners share: the lexicon that they start from, and the EM loop that re-estimates it.

The lexicon is that of `ibm1` or `hmm`. It says how well two words translate each other, and its own link
probabilities prune the chart. After each pass its counts are those that the chart expects.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, Self, TypeVar

import numpy as np

from ilpalign.corpus import Annotated, Bitext, Evidence, Floats, InputError, Ints, Links, link_keys, starts_of
from ilpalign.evidence.fingerprints import fingerprints
from ilpalign.evidence.hmm import train_aligner
from ilpalign.evidence.hmm.model import HMMAligner
from ilpalign.evidence.segments import restrict_posteriors, split_pair
from ilpalign.evidence.source import PROBABILITY_LEVELS, Observation
from ilpalign.formats.output import write_text
from ilpalign.formats.text import read_text
from ilpalign.runtime.progress import track
from ilpalign.runtime.workers import Workers

STARTS = ("ibm1", "hmm")
CHUNK_CELLS = 200_000  # word pairs in one chunk; it does not depend on the workers, so neither do the sums
MIN_POSTERIOR = 0.02  # a link with less is not counted
ANCHORED = 0.97
RATES = (0.05, 0.95)  # no word is held to be always linked, or never
MAX_ODDS = 1e8  # with the charts' scaling, fifty such factors stay within a float


@dataclass(frozen=True, eq=False)
class Segment:
    """A sentence pair, or part of a long one, as the lexicon sees it."""

    pair: int
    source: slice
    target: slice
    coarse: Floats  # the lexicon's own posterior of each link, which prunes the chart, as in coarse-to-fine parsing
    ratio: Floats  # p(e, f) / (p(e) p(f)) among links
    source_rate: Floats  # how often such a word is linked
    target_rate: Floats


class OrderModel(Protocol):
    """A model of word order."""

    def e_step(self, bitext: Bitext, segments: Sequence[Segment], /) -> tuple[list[Floats], Floats]:
        """Return the posteriors of each segment's links, and the expected counts of the model's parameters."""

    def m_step(self, counts: Floats) -> Self:
        """Return the model under which these expected counts are likeliest (the M-step)."""


Order = TypeVar("Order", bound=OrderModel)


def first_lexicon(start: str, bitext: Bitext, gold: Annotated | None, workers: Workers) -> HMMAligner:
    if start not in STARTS:
        raise InputError(f"A lexicon cannot start from {start!r}. It starts from {' or '.join(STARTS)}.")
    return train_aligner(bitext, gold, workers, ordered=start == "hmm")


def train(
    lexicon: HMMAligner, order_model: Order, bitext: Bitext, gold: Annotated | None, passes: int, workers: Workers
) -> tuple[HMMAligner, Order]:
    """Run EM on the lexicon and the order model. The lexicon keeps its counts of the gold pairs' own links."""
    if passes < 0:
        raise InputError(f"There cannot be {passes} passes of EM. Give 0 or more.")
    known = set(fingerprints(*gold.bitext.sides)) if gold else set()
    unknown = np.flatnonzero([key not in known for key in fingerprints(*bitext.sides)])
    chunks, without_gold = list(chunks_of(bitext)), bitext.take(unknown)
    for number in range(passes if chunks else 0):
        results = workers.map(_e_step, (lexicon, order_model), chunks)
        links, posteriors, counts = [], [], np.zeros(())
        for found, posterior, own in track(results, f"Parsing, pass {number + 1} of {passes}", len(chunks)):
            links.append(found)
            posteriors.append(posterior)
            counts = counts + own
        cells, posterior = Links.join(links), np.concatenate(posteriors)
        lexicon = lexicon.with_counted_links(without_gold, cells.take(unknown), posterior[cells.places(unknown)])
        order_model = order_model.m_step(counts)
    return lexicon, order_model


def _e_step(model: tuple[HMMAligner, OrderModel], bitext: Bitext) -> tuple[Links, Floats, Floats]:
    lexicon, order_model = model
    segments = segments_of(lexicon, bitext)
    posteriors, counts = order_model.e_step(bitext, segments)
    return *collect_links(segments, posteriors, len(bitext)), counts


def chunks_of(bitext: Bitext) -> Iterator[Bitext]:
    """Cut the bitext into runs of pairs that have about CHUNK_CELLS word pairs each."""
    work = np.cumsum(bitext.source.lengths * bitext.target.lengths) // CHUNK_CELLS
    return map(bitext.take, filter(len, np.split(np.arange(len(bitext)), np.flatnonzero(np.diff(work)) + 1)))


def segments_of(lexicon: HMMAligner, bitext: Bitext) -> list[Segment]:
    """Score each pair's words with the lexicon, and cut the pairs that are too long for a chart."""
    found = lexicon.posteriors(bitext, floor=0)
    all_coarse, all_ratios = (found.forward + found.reverse) / 2, found.lexical.astype(float)
    source_rates, target_rates = (
        np.split(np.clip(rates.astype(float), *RATES), side.starts[1:-1])
        for rates, side in zip(lexicon.link_rates(bitext), bitext.sides, strict=True)
    )
    starts, segments = starts_of(bitext.source.lengths * bitext.target.lengths), []
    for pair, (source, target) in enumerate(zip(source_rates, target_rates, strict=True)):
        cells, shape = slice(starts[pair], starts[pair + 1]), (len(source), len(target))
        coarse, ratio = all_coarse[cells].reshape(shape), all_ratios[cells].reshape(shape)
        segments += [
            Segment(pair, i, j, restrict_posteriors(coarse, (i, j)), ratio[i, j], source[i], target[j])
            for i, j in split_pair(coarse)
        ]
    return segments


def collect_links(segments: Sequence[Segment], values: Sequence[Floats | Ints], pairs: int) -> tuple[Links, Floats]:
    """Return the word pairs of the segments whose values reach MIN_POSTERIOR, and those values."""
    keys, kept = [], []
    for segment, matrix in zip(segments, values, strict=True):
        i, j = np.nonzero(matrix >= MIN_POSTERIOR)
        keys.append(link_keys(segment.pair, i + segment.source.start, j + segment.target.start))
        kept.append(matrix[i, j])
    return Links(np.concatenate([np.zeros(0, np.int64), *keys]), pairs), np.concatenate([np.zeros(0), *kept])


def observation_of(predicate: str, chunks: Sequence[tuple[Links, Links, Floats]]) -> Observation:
    """Join each chunk's best links, candidate links and their posteriors into one observation."""
    links, cells = Links.join([chunk[0] for chunk in chunks]), Links.join([chunk[1] for chunk in chunks])
    posterior = np.concatenate([np.zeros(0), *(chunk[2] for chunk in chunks)])
    evidence = {predicate: Evidence.of_scores(cells, posterior, PROBABILITY_LEVELS)}
    return Observation(links, cells.where(posterior >= ANCHORED), evidence)


def save_parts(stem: Path, lexicon: HMMAligner, fields: Mapping[str, object]) -> None:
    """Write the lexicon to STEM.npz, and the order model's fields to STEM.json."""
    lexicon.save(stem.parent, f"{stem.name}.npz")
    write_text(stem.with_suffix(".json"), json.dumps({"ordered": lexicon.ordered, **fields}, separators=(",", ":")))


def load_parts(stem: Path) -> tuple[HMMAligner, dict[str, Any]]:
    fields = json.loads(read_text(stem.with_suffix(".json"), "utf-8"))
    return HMMAligner.load(stem.with_suffix(".npz"), fields["ordered"]), fields

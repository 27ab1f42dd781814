"""Apply a prepared model, or one of its sources alone, to a corpus: chunk by chunk and in input order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ilpalign.corpus import Bitext, Links, count_noun, find
from ilpalign.evidence.source import EvidenceSource
from ilpalign.formats.chunks import Chunk
from ilpalign.formats.writing import RenderedChunk, Writing, render
from ilpalign.model.model import Model
from ilpalign.propagation.fixpoint import Alignment, propagate
from ilpalign.reading.corrections import CorrectedPairs
from ilpalign.reading.files import CHUNK
from ilpalign.rules.printer import format_clause
from ilpalign.runtime.progress import log, track_sizes
from ilpalign.runtime.workers import Workers

CONFIDENCE_DIGITS = 3
CORRECTION = {"confidence": 1.0, "rule": "correction", "round": 0}  # the details of a corrected pair's links

AnchoredChunk = tuple[Chunk, Links | None]  # some pairs, and their anchors if the user gave any


@dataclass(frozen=True, eq=False)
class AlignmentJob:
    """What every chunk needs. A cluster is sent it once."""

    model: Model
    rounds: int | None = None
    writing: Writing = Writing()  # noqa: RUF009 (frozen)
    scores: bool = False
    corrections: CorrectedPairs | None = None

    @cached_property
    def rule_texts(self) -> list[str]:
        """Each rule's text, by `Alignment.rule`, which is -1 for an anchor."""
        return [*map(format_clause, self.model.rules.rules), "anchor"]


def with_anchors(chunks: Iterable[Chunk], anchors: Links | None, total: int | None = None) -> Iterator[AnchoredChunk]:
    """Yield each chunk with its part of the user's anchors, and report the progress."""
    for chunk in track_sizes(chunks, "Aligning pairs", total):
        yield chunk, None if anchors is None else anchors.take(chunk.first + np.arange(len(chunk)))


def align_chunk(job: AlignmentJob, anchored: AnchoredChunk) -> Alignment:
    chunk, anchors = anchored
    return propagate(job.model.program, job.model.observe(chunk.bitext, anchors), job.rounds)


def render_corpus(job: AlignmentJob, chunks: Iterable[AnchoredChunk], workers: Workers) -> Iterator[RenderedChunk]:
    """Yield each chunk's links as they are written. Say in the end how many of the corrections found their pair."""
    used: set[int] = set()
    for rendered, corrected in workers.map(render_chunk, job, chunks):
        used |= corrected
        yield rendered
    if job.corrections:
        lacking = len(job.corrections.numbers) - len(used)
        others = f" The text lacks {lacking:,} more, or has other tokens for them." if lacking else ""
        log.warning(f"Used the links of {count_noun(len(used), 'corrected pair')}.{others}")


def render_chunk(job: AlignmentJob, anchored: AnchoredChunk) -> tuple[RenderedChunk, set[int]]:
    """Align a chunk. Return its links as they are written, and the numbers of the corrections among them."""
    chunk, alignment = anchored[0], align_chunk(job, anchored)
    details: dict[str, list[Any]] = {}
    if job.scores or job.writing.format == "jsonl":
        details["confidence"] = alignment.confidence.round(CONFIDENCE_DIGITS).tolist()
    if job.writing.format == "jsonl":
        details["rule"] = [job.rule_texts[rule] for rule in alignment.rule.tolist()]
        details["round"] = alignment.round.tolist()
    if job.corrections is None:
        return render(job.writing, chunk, alignment.links, details), set()
    found = job.corrections.find_in(chunk.bitext)
    gold = job.corrections.over(alignment.links, found)
    places = np.where(found[gold.possible.pair] < 0, find(alignment.links.keys, gold.possible.keys), -1).tolist()
    details = {
        name: [CORRECTION[name] if place < 0 else values[place] for place in places] for name, values in details.items()
    }
    return render(job.writing, chunk, gold, details), set(found[found >= 0].tolist())


def source_links(source: EvidenceSource, bitext: Bitext, strict: bool, workers: Workers) -> Links:
    """Return a source's own best alignment or, with `strict`, its anchors."""
    chunks = track_sizes(bitext.chunks(CHUNK), "Aligning pairs", len(bitext))
    return Links.join(list(workers.map(_observe_chunk, (source, strict), chunks)))


def _observe_chunk(shared: tuple[EvidenceSource, bool], bitext: Bitext) -> Links:
    source, strict = shared
    observation = source.observe(bitext)
    return observation.anchors if strict else observation.links

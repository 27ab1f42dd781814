"""The files that one run reads."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from os import PathLike
from typing import cast

from ilpalign.corpus import Annotated, Bitext, Links
from ilpalign.formats.chunks import Chunk
from ilpalign.formats.text import File
from ilpalign.reading.links import read_annotated, read_gold
from ilpalign.reading.merging import merge_gold
from ilpalign.reading.options import NO_PARSE, Reading
from ilpalign.reading.trees import match_annotation
from ilpalign.runtime.workers import Workers

AnnotatedFiles = tuple[File, File, File]  # sentences, translations and links


@dataclass(frozen=True)
class Inputs:
    """The files that `align_files` and `learn_files` read, and how to read them."""

    src: File
    tgt: File | None = None
    gold: AnnotatedFiles | Sequence[AnnotatedFiles] | None = None  # several add up
    anchors: File | None = None  # another aligner's links for the corpus
    rules: File | None = None  # written rules, in place of learned ones
    background: Sequence[File] = ()
    reading: Reading = field(default_factory=Reading)

    @property
    def gold_files(self) -> Sequence[AnnotatedFiles]:
        several = not self.gold or not isinstance(self.gold[0], str | PathLike)
        return cast(Sequence[AnnotatedFiles], (self.gold or ()) if several else [self.gold])

    @property
    def files(self) -> list[File | None]:
        return [self.src, self.tgt, *chain(*self.gold_files), self.anchors, self.rules, *self.background]

    def read_gold(self, workers: Workers) -> list[Annotated]:
        """Return each set of gold pairs as its files have it, without parsing."""
        return [read_annotated(*files, replace(self.reading, parse=NO_PARSE), workers) for files in self.gold_files]

    def bitext_in(self, corpus: Chunk) -> Bitext:
        """Return the corpus without unwanted trees."""
        return match_annotation(corpus.bitext, self.reading.within(None, corpus.bitext.annotated).parse, ())

    def for_learning(self, corpus: Chunk, workers: Workers) -> tuple[Bitext, Annotated | None]:
        """Return the corpus without unwanted trees, and all the gold pairs with trees on the same sides."""
        bitext = self.bitext_in(corpus)
        return bitext, merge_gold(self.read_gold(workers), bitext.annotated, self.reading.langs, workers)

    def read_anchors(self, corpus: Chunk) -> Links | None:
        if self.anchors is None:
            return None
        return read_gold(self.anchors, corpus, self.reading, by_aligner=True).possible

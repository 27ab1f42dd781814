"""The files that one run reads."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ilpalign.corpus import Annotated, Bitext, Links
from ilpalign.formats.chunks import Chunk
from ilpalign.formats.text import File
from ilpalign.reading.links import read_annotated, read_gold
from ilpalign.reading.options import Reading
from ilpalign.reading.trees import annotate_gold, match_annotation
from ilpalign.runtime.workers import Workers


@dataclass(frozen=True)
class Inputs:
    """The files that `align_files` and `learn_files` read, and how to read them."""

    src: File
    tgt: File | None = None
    gold: tuple[File, File, File] | None = None  # sentences, translations and links
    anchors: File | None = None  # another aligner's links for the corpus
    rules: File | None = None  # written rules, in place of learned ones
    background: Sequence[File] = ()
    reading: Reading = field(default_factory=Reading)

    @property
    def files(self) -> list[File | None]:
        return [self.src, self.tgt, *(self.gold or ()), self.anchors, self.rules, *self.background]

    def for_learning(self, corpus: Chunk, workers: Workers) -> tuple[Bitext, Annotated | None]:
        """Return the corpus without unwanted trees, and the gold pairs with trees on the same sides."""
        reading = self.reading.within(None, corpus.bitext.annotated)
        gold = self.gold and read_annotated(*self.gold, reading, workers)
        return match_annotation(corpus.bitext, reading.parse, ()), annotate_gold(
            gold, reading.parse, reading.langs, workers
        )

    def read_anchors(self, corpus: Chunk) -> Links | None:
        if self.anchors is None:
            return None
        return read_gold(self.anchors, corpus, self.reading, by_aligner=True).possible

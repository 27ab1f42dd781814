"""The sentences of one language, as columns over their words. The columns are named here and nowhere else."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

import numpy as np

from ilpalign.corpus.arrays import Ints, ranges, starts_of
from ilpalign.corpus.column import Column

NO_HEAD = -1


@dataclass(frozen=True, eq=False)
class Side:
    """Sentences with their words end to end. Each column has a value for every word, `sent_id` for every sentence.

    Tags and labels are lower case, and "" where there are none. A label keeps its subtype (`nsubj:pass`). A missing
    lemma is the lower-cased form. `xpos` and `feats` are None for text that is neither CoNLL-U nor from spaCy. The
    offsets and `sent_id` are None unless `Reading.extras` names them.
    """

    starts: Ints  # int64; sentence s holds the words starts[s]:starts[s + 1]
    form: Column
    lemma: Column
    pos: Column
    deprel: Column
    head: Ints  # int32; the governor's position in the sentence, from 0; NO_HEAD for a root or an unparsed word
    xpos: Column | None = None  # the treebank's own tag, in its own case
    feats: Column | None = None  # as CoNLL-U writes them: Number=Sing|Person=3
    start_char: Ints | None = None  # int32; the word is sentence[start_char:end_char], in the string as it was given
    end_char: Ints | None = None
    sent_id: Column | None = None

    @staticmethod
    def of_forms(starts: Ints, form: Column) -> "Side":
        """Return unparsed sentences."""
        blank = Column.constant("", len(form))
        return Side(starts, form, form.map(str.lower), blank, blank, np.full(len(form), NO_HEAD, np.int32))

    @staticmethod
    def of_tokens(sentences: Sequence[Sequence[str]]) -> "Side":
        form = Column.of(token for sentence in sentences for token in sentence)
        return Side.of_forms(starts_of([len(sentence) for sentence in sentences]), form)

    @staticmethod
    def join(sides: Iterable["Side"]) -> "Side":
        builder = SideBuilder()
        for side in sides:
            builder.add(side)
        return builder.build()

    def __len__(self) -> int:
        return len(self.starts) - 1

    @property
    def columns(self) -> dict[str, Any]:
        """The columns that this side has, by name."""
        return {name: column for name in COLUMNS if (column := getattr(self, name)) is not None}

    @cached_property
    def lengths(self) -> Ints:
        return np.diff(self.starts)

    @property
    def parsed(self) -> bool:
        return any(self.deprel.names)

    @property
    def annotated(self) -> bool:
        """Whether the side has trees or tags."""
        return self.parsed or any(self.pos.names)

    def tokens(self, sentence: int) -> list[str]:
        return self.form.strings(self.starts[sentence], self.starts[sentence + 1])

    def take(self, sentences: Ints | Sequence[int], lengths: Ints | None = None) -> "Side":
        """Return these sentences, cut to `lengths` words if those are given."""
        chosen = np.asarray(sentences, np.int64)
        lengths = self.lengths[chosen] if lengths is None else lengths
        words = ranges(self.starts[chosen], lengths)
        columns = {name: column.take(chosen if name == "sent_id" else words) for name, column in self.columns.items()}
        return Side(starts_of(lengths), **columns)

    def without_annotation(self) -> "Side":
        """Return the same text without what a parser adds to it."""
        plain = Side.of_forms(self.starts, self.form)
        return replace(self, **{name: getattr(plain, name) for name in ANNOTATION})


COLUMNS = tuple(field.name for field in fields(Side) if field.name != "starts")
MORPHOLOGY = ("xpos", "feats")
ANNOTATION = ("lemma", "pos", "deprel", "head", *MORPHOLOGY)  # what a parser fills; the rest comes with the text
OPTIONAL_COLUMNS = ("start_char", "end_char", "sent_id")  # read only on request
OFFSETS = frozenset({"start_char", "end_char"})


class SideBuilder:
    """Joins sides one at a time, so that each can be freed once it is added."""

    def __init__(self) -> None:
        self.lengths = array("q")
        self.words = 0
        self.values: dict[str, array[int]] = defaultdict(lambda: array("i"))
        self.codes: dict[str, dict[str, int]] = defaultdict(dict)  # for a column of strings, the code of each

    def add(self, side: Side) -> None:
        self.lengths.extend(side.lengths.tolist())
        for name, column in side.columns.items():
            if name in MORPHOLOGY:
                self._pad(name)
            self._append(name, column)
        self.words += len(side.form)

    def _append(self, name: str, column: Column | Ints) -> None:
        if isinstance(column, Column):
            codes = self.codes[name]
            column = np.array([codes.setdefault(text, len(codes)) for text in column.names], np.int32)[column.codes]
        self.values[name].frombytes(column.astype(np.int32, copy=False).tobytes())

    def _pad(self, name: str) -> None:
        """Give "" to the words so far that lack this column."""
        if missing := self.words - len(self.values[name]):
            self._append(name, Column.constant("", missing))

    def build(self) -> Side:
        """Return the joined side. It has `xpos` and `feats` if any side had them, and an optional column if all did."""
        for name in self.values.keys() & MORPHOLOGY:
            self._pad(name)
        starts = starts_of(self.lengths)
        columns: dict[str, Any] = {
            name: Column(np.asarray(values), list(self.codes[name])) if name in self.codes else np.asarray(values)
            for name, values in self.values.items()
            if len(values) == (len(self.lengths) if name == "sent_id" else starts[-1])
        }
        return Side(starts, **columns) if columns else Side.of_tokens([])

"""The pairs that the user has corrected in the open text or in any other, kept in a folder of gold pairs."""

import hashlib
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ilpalign.corpus import Annotated, Bitext, Column, Gold, Ints, Links, Words
from ilpalign.evidence.digests import digests_of
from ilpalign.formats.gold_folder import FILES, LINKS, PairPlace, write_gold_folder
from ilpalign.formats.output import write_bytes
from ilpalign.formats.pharaoh import format_pharaoh
from ilpalign.formats.together import sole_writer
from ilpalign.reading.corrections import CorrectedPairs
from ilpalign.views.picture import Ends
from ilpalign.workbench.rulefile import stamp_of

TEXT_DIGITS = 8


class PairGold(NamedTuple):
    """One pair's gold links. `possible` includes `sure`."""

    sure: frozenset[Ends]
    possible: frozenset[Ends]

    @classmethod
    def of(cls, gold: Gold, pair: int) -> "PairGold":
        return cls(frozenset(gold.sure.of_pair(pair)), frozenset(gold.possible.of_pair(pair)))

    @classmethod
    def from_json(cls, lists: list[list[list[int]]]) -> "PairGold":
        return cls(*(frozenset((source, target) for source, target in links) for links in lists))

    def to_json(self) -> list[list[Ends]]:
        return [sorted(self.sure), sorted(self.possible)]

    def toggle(self, ends: Ends) -> "PairGold":
        """Return the gold without this link if it has it, and otherwise with it as a sure link."""
        if ends in self.possible:
            return PairGold(self.sure - {ends}, self.possible - {ends})
        return PairGold(self.sure | {ends}, self.possible | {ends})

    def without(self, side: int, word: int) -> "PairGold":
        return PairGold(*(frozenset(ends for ends in links if ends[side] != word) for links in self))

    def toggle_possible(self, ends: Ends) -> "PairGold":
        """Return the gold with this link as only possible, or as sure if it was only possible."""
        return PairGold(self.sure ^ {ends} if ends in self.possible else self.sure, self.possible | {ends})


def gold_of(gold: list[PairGold]) -> Gold:
    return Gold(Links.of_lists([each.sure for each in gold]), Links.of_lists([each.possible for each in gold]))


class Corrections:
    """The gold of each corrected pair, by its words, kept in step with the files in `folder`."""

    def __init__(self, folder: Path, corpus: Bitext) -> None:
        self.folder, self.corpus = folder, corpus
        self.codes = [{name: code for code, name in enumerate(side.form.names)} for side in corpus.sides]
        self.sentences = corpus.take([])
        self.gold: dict[Words, PairGold] = {}  # in the order of `sentences`
        self.places: dict[Words, PairPlace | None] = {}
        self.pairs_by_words: dict[Words, Ints] = {}
        self.stamps: object = None
        self.last_stored: int | None = None  # the pair for which the files were last written here
        folder.mkdir(parents=True, exist_ok=True)
        self.refresh()

    def __len__(self) -> int:
        return len(self.gold)

    @property
    def annotated(self) -> Annotated:
        return Annotated(self.sentences, gold_of(list(self.gold.values())))

    def get(self, pair: int) -> PairGold | None:
        return self.gold.get(self.corpus.words_of(pair))

    def pairs(self, words: Words) -> Ints:
        """Return the numbers of the corpus's pairs that have exactly these words."""
        if words not in self.pairs_by_words:
            source, target = self.corpus.sides
            found = np.flatnonzero((source.lengths == len(words[0])) & (target.lengths == len(words[1])))
            for side, codes, tokens in zip(self.corpus.sides, self.codes, words, strict=True):
                for position, token in enumerate(tokens):
                    found = found[side.form.codes[side.starts[found] + position] == codes.get(token, -1)]
            self.pairs_by_words[words] = found
        return self.pairs_by_words[words]

    def refresh(self) -> bool:
        """Read the files again if another program has changed them. Return whether it had."""
        if (stamps := self._stamps()) == self.stamps:
            return False
        stored = CorrectedPairs.read(self.folder)
        self.sentences = stored.pairs.bitext.take(list(stored.numbers.values()))
        self.gold = {words: PairGold.of(stored.pairs.gold, number) for words, number in stored.numbers.items()}
        self.places = {words: stored.places[number] for words, number in stored.numbers.items()}
        self.stamps, self.last_stored = stamps, None
        return True

    def set(self, pair: int, gold: PairGold | None) -> None:
        """Store a pair's links, or with None forget the pair."""
        with sole_writer(self.folder):  # another workbench may use the same folder
            self.refresh()
            words = self.corpus.words_of(pair)
            changed = {other: own for other, own in (self.gold | {words: gold}).items() if own is not None}
            if gold is not None and pair == self.last_stored:  # most clicks: the sentences' files stay as they are
                write_bytes(self.folder / LINKS, format_pharaoh(gold_of(list(changed.values()))))
            else:
                sentences, places = self._arrange(list(changed), pair)
                changed = {other: changed[other] for other in places}
                pairs = Annotated(sentences, gold_of(list(changed.values())))
                write_gold_folder(self.folder, pairs, list(places.values()))
                self.sentences, self.places = sentences, places
            self.gold, self.stamps, self.last_stored = changed, self._stamps(), None if gold is None else pair

    def _arrange(self, wanted: list[Words], pair: int) -> tuple[Bitext, dict[Words, PairPlace | None]]:
        """Return these pairs and their places, in the order of their texts.

        One that has no place yet is taken from the open text, if it is there. So is the `pair` just corrected.
        """
        found = {words: int(at[0]) for words in wanted if not self.places.get(words) and len(at := self.pairs(words))}
        found[self.corpus.words_of(pair)] = pair
        places = self.places | {words: PairPlace(self._text, len(self.corpus), at) for words, at in found.items()}
        rows = {words: row for row, words in enumerate([*self.gold, *found])}
        order = sorted(wanted, key=lambda words: places[words] or ())
        sentences = Bitext.join([self.sentences, self._with_ids(list(found.values()))])
        return sentences.take([rows[words] for words in order]), {words: places[words] for words in order}

    def _with_ids(self, pairs: list[int]) -> Bitext:
        """Return these pairs of the open text. A sentence with no id gets its number as one."""
        sides = []
        for side in self.corpus.take(pairs).sides:
            ids = side.sent_id.strings() if side.sent_id else [""] * len(pairs)
            sides.append(replace(side, sent_id=Column.of(id or str(at + 1) for id, at in zip(ids, pairs, strict=True))))
        return Bitext(*sides)

    @cached_property
    def _text(self) -> str:
        """A checksum of the open text's words."""
        checksum = hashlib.sha256()
        for side in self.corpus.sides:
            checksum.update(side.starts.tobytes() + digests_of(side.form.names)[side.form.codes].tobytes())
        return checksum.hexdigest()[:TEXT_DIGITS]

    def _stamps(self) -> list[tuple[int, ...] | None]:
        return [stamp_of(self.folder / name) for name in FILES]

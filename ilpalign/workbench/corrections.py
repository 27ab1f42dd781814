"""The pairs that the user has corrected, kept as the three files that `learn --gold` takes.

A correction belongs to the words of its pair and not to a line number, so it is found again in another corpus.
"""

import shutil
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ilpalign.corpus import Bitext, Gold, Ints, Links
from ilpalign.formats.conllu import format_conllu
from ilpalign.formats.output import open_output
from ilpalign.formats.pharaoh import format_pharaoh
from ilpalign.reading.links import read_annotated
from ilpalign.reading.options import Reading
from ilpalign.views.picture import Ends
from ilpalign.workbench.rulefile import stamp_of

SOURCE, TARGET, LINKS = FILES = ("source.conllu", "target.conllu", "links.gold")
WRITING, WRITTEN = ".writing", ".written"

Words = tuple[tuple[str, ...], tuple[str, ...]]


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


def words_of(bitext: Bitext, pair: int) -> Words:
    return tuple(bitext.source.tokens(pair)), tuple(bitext.target.tokens(pair))


class Corrections:
    """The gold of each corrected pair, by its words, kept in step with the files in `folder`."""

    def __init__(self, folder: Path, corpus: Bitext) -> None:
        self.folder, self.corpus = folder, corpus
        self.codes = [{name: code for code, name in enumerate(side.form.names)} for side in corpus.sides]
        self.sentences = corpus.take([])
        self.gold: dict[Words, PairGold] = {}  # in the order of `sentences`
        self.pairs_by_words: dict[Words, Ints] = {}
        self.stamp: object = None
        folder.mkdir(parents=True, exist_ok=True)
        self._move_into_place()
        self.refresh()

    def __len__(self) -> int:
        return len(self.gold)

    def get(self, pair: int) -> PairGold | None:
        return self.gold.get(words_of(self.corpus, pair))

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
        stamps = self._stamps()
        if stamps == self.stamp:
            return False
        if not any(stamps):
            self.sentences, self.gold = self.corpus.take([]), {}
        else:
            source, target, links = (self.folder / name for name in FILES)
            read = read_annotated(source, target, links, Reading(one_based=False))
            latest = {words_of(read.bitext, pair): pair for pair in range(len(read))}
            self.sentences = read.bitext.take(list(latest.values()))
            self.gold = {words: PairGold.of(read.gold, pair) for words, pair in latest.items()}
        self.stamp = stamps
        return True

    def set(self, pair: int, gold: PairGold | None) -> None:
        """Store a pair's links, or with None forget the pair."""
        self.refresh()
        words, sentences, changed = words_of(self.corpus, pair), self.sentences, dict(self.gold)
        if gold is None:
            sentences = sentences.take([number for number, other in enumerate(changed) if other != words])
            changed.pop(words, None)
        else:
            sentences = sentences if words in changed else Bitext.join([sentences, self.corpus.take([pair])])
            changed[words] = gold
        contents = {LINKS: format_pharaoh(gold_of(list(changed.values())))}
        if sentences is not self.sentences:
            contents |= {SOURCE: format_conllu(sentences.source), TARGET: format_conllu(sentences.target)}
        self._write(contents)
        self.sentences, self.gold, self.stamp = sentences, changed, self._stamps()

    def _write(self, contents: dict[str, bytes]) -> None:
        """Change the files together: they are written aside, and one renaming commits them all."""
        aside = self.folder / WRITING
        shutil.rmtree(aside, ignore_errors=True)
        aside.mkdir(parents=True)
        for name, content in contents.items():
            with open_output(aside / name) as file:
                file.write(content)
        aside.rename(self.folder / WRITTEN)
        self._move_into_place()

    def _move_into_place(self) -> None:
        if (written := self.folder / WRITTEN).exists():
            for path in written.iterdir():
                path.replace(self.folder / path.name)
            written.rmdir()

    def _stamps(self) -> list[tuple[int, ...] | None]:
        """Return each file's stamp, or None if it is missing or empty, as undoing the only correction leaves it."""
        stamps = [stamp_of(self.folder / name) for name in FILES]
        return [stamp if stamp and stamp[1] else None for stamp in stamps]

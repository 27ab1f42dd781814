"""The one or two words that the user has chosen in a pair, by mouse or by keyboard."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from ilpalign.views.picture import Ends, Place


@dataclass(frozen=True)
class Selection:
    """A position in each sentence, or None where no word is chosen."""

    words: tuple[int | None, int | None] = (None, None)
    row: int = 0  # the side that the arrow keys move in
    waiting: bool = False  # one word has been clicked, and a click in the other sentence will go with it

    @property
    def ends(self) -> Ends | None:
        source, target = self.words
        return None if source is None or target is None else (source, target)

    @property
    def cursor(self) -> Place | None:
        word = self.words[self.row]
        return None if word is None else (self.row, word)

    def word_style(self, side: int, word: int, links: Collection[Ends]) -> str:
        """Return a word's CSS class: "chosen", "partner" if linked to the chosen word, "free" if unlinked, or none."""
        own = [ends for ends in links if ends[side] == word]
        if self.cursor == (side, word):
            return "chosen"
        if side != self.row and any(ends[self.row] == self.words[self.row] for ends in own):
            return "partner"
        return "" if own else "free"

    def completes(self, side: int) -> bool:
        return self.waiting and side != self.row

    def click(self, side: int, word: int, links: Collection[Ends]) -> "Selection":
        """Return the selection after a click on a word. A first word brings its link along, if it has one."""
        if self.completes(side):
            return replace(self._with_word(side, word), waiting=False)
        return Selection(_link_of(side, word, links) or Selection()._with_word(side, word).words, side, waiting=True)

    def move(self, steps: int, lengths: tuple[int, int], links: Collection[Ends]) -> "Selection":
        """Move the cursor along its sentence. A source word takes the target word to its link; not the reverse."""
        if not all(lengths):
            return self
        word = self.words[self.row]
        word = 0 if word is None else (word + steps) % lengths[self.row]
        link = _link_of(0, word, links) if self.row == 0 else None
        return Selection(link or self._with_word(self.row, word).words, self.row)

    def enter_row(self, row: int, lengths: tuple[int, int]) -> "Selection":
        """Move the cursor to a sentence. One with no chosen word is entered opposite the other's."""
        if not all(lengths):
            return self
        word, other = self.words[row], self.words[1 - row] or 0
        opposite = other * lengths[row] // lengths[1 - row]
        return replace(self._with_word(row, opposite if word is None else word), waiting=False)

    def _with_word(self, side: int, word: int) -> "Selection":
        return Selection((self.words[0], word) if side else (word, self.words[1]), side, self.waiting)


def _link_of(side: int, word: int, links: Collection[Ends]) -> Ends | None:
    return min((ends for ends in links if ends[side] == word), default=None)

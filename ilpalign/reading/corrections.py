"""Pairs that a person has corrected, and the pairs of a text that they belong to.

A correction belongs to the words of its pair, so it is found again in any text. Its number serves where there are only
links to go by.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from ilpalign.corpus import MAX_WORDS, Annotated, Bitext, Gold, InputError, Ints, Links, Words, count_noun
from ilpalign.formats.gold_folder import FILES, PairPlace, read_places
from ilpalign.formats.together import reading_together
from ilpalign.reading.links import read_gold_folder
from ilpalign.runtime.progress import log

NO_PAIRS = Annotated(Bitext.of_tokens([], []), Gold(Links.none(0), Links.none(0)))


@dataclass(frozen=True, eq=False)
class CorrectedPairs:
    folder: Path
    pairs: Annotated
    places: Sequence[PairPlace | None]

    @classmethod
    def read(cls, folder: Path) -> "CorrectedPairs":
        """Read a folder whose files may be missing or empty."""
        with reading_together(folder) as whole:
            if not any(path.exists() and path.stat().st_size for path in map(whole.joinpath, FILES)):
                return cls(folder, NO_PAIRS, [])
            return cls(folder, read_gold_folder(whole), read_places(whole))

    @property
    def files(self) -> list[Path]:
        return [self.folder / name for name in FILES]

    @cached_property
    def numbers(self) -> dict[Words, int]:
        """Each correction's number, by its words. Of two with the same words, the later counts."""
        return {words: number for number, words in enumerate(self.pairs.bitext.pair_words())}

    def find_in(self, bitext: Bitext) -> Ints:
        """Return the number of each pair's correction, or -1."""
        own, others = (
            each.source.lengths * (MAX_WORDS + 1) + each.target.lengths for each in (self.pairs.bitext, bitext)
        )
        found, alike = np.full(len(bitext), -1), np.flatnonzero(np.isin(others, own))
        found[alike] = [self.numbers.get(bitext.words_of(pair), -1) for pair in alike.tolist()]
        return found

    def over(self, links: Links, found: Ints) -> Gold:
        """Return the links with the corrected pairs' in their place. `found` is what `find_in` gave for their text."""
        chosen = np.where(found < 0, np.arange(links.pairs), links.pairs + found)
        return Gold.join([Gold(links, links), self.pairs.gold]).take(chosen)

    def match(self, links: Links, bitext: Bitext | None) -> tuple[Links, Annotated]:
        """Return a text's links for the pairs that are corrected, and those pairs. The text, if known, decides."""
        pairs = self._pairs_by_number(links.pairs) if bitext is None else self._pairs_in(bitext.first(links.pairs))
        numbers = sorted(pairs)
        found, corrected = links.take([pairs[number] for number in numbers]), self.pairs.take(numbers)
        try:
            found.check_within(corrected.bitext)
        except InputError:
            raise InputError(f"These links are for other sentences or tokens than those in {self.folder}.") from None
        if (others := len(self.numbers) - len(corrected)) > 0:
            log.warning(f"Left out of the score: {count_noun(others, 'correction')} of other text.")
        return found, corrected

    def _pairs_in(self, bitext: Bitext) -> dict[int, int]:
        """Return the pair of this text for each correction that has one: of several, the one that was corrected."""
        found, pairs = self.find_in(bitext), {}
        for pair in np.flatnonzero(found >= 0).tolist():
            number = int(found[pair])
            if number not in pairs or ((place := self.places[number]) and place.pair == pair):
                pairs[number] = pair
        if not pairs:
            raise InputError(f"None of the corrected pairs in {self.folder} is in this text. Are its tokens the same?")
        return pairs

    def _pairs_by_number(self, pairs: int) -> dict[int, int]:
        """Return the pair for each correction that is from a text of so many pairs."""
        fitting = {number: place for number, place in enumerate(self.places) if place and place.pairs == pairs}
        if len({place.text for place in fitting.values()}) == 1:
            return {number: place.pair for number, place in fitting.items()}
        if pairs == len(self.pairs):  # the links are for the folder's own sentences
            return {number: number for number in range(pairs)}
        sizes = " and ".join(f"{size:,}" for size in sorted({place.pairs for place in self.places if place}))
        cause = "has no record of their numbers" if not sizes else f"is from text of {sizes} pairs"
        raise InputError(
            f"There are links for {count_noun(pairs, 'pair')}, and it is not clear which of them {self.folder} "
            f"corrects: it {'is from several texts of that size' if fitting else cause}. "
            "Give the text with --src and --tgt, so that the pairs are matched by their words."
        )

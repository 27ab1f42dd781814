"""Links as a file lists them, and the checks that they pass to become gold."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ilpalign.corpus import MAX_WORDS, Bitext, Bools, Gold, InputError, Ints, Links
from ilpalign.formats.text import nfc

# With positions from 0, most pairs link one of their first words. So many pairs without one are no accident.
ONE_BASED_EVIDENCE = 6

PairTokens = Sequence[tuple[list[str], list[str]]]


@dataclass(frozen=True, eq=False)
class LinkListing:
    name: str  # of the file
    pairs: int
    pair: Ints  # this array and the next four have an entry for each link
    source: Ints
    target: Ints
    sure: Bools
    line: Ints
    fixed_base: bool = False  # the format says where positions start, and they now start at 0
    open_ended: bool = False  # the format leaves out pairs that have no links, so more may follow
    words: PairTokens | None = None  # the tokens of each pair, where the format holds them

    @classmethod
    def of_rows(
        cls,
        name: str,
        pairs: int,
        rows: list[tuple[int, int, int, bool, int]],
        open_ended: bool = False,
        words: PairTokens | None = None,
    ) -> "LinkListing":
        """Build a listing from rows of pair, source, target, sure and line, with positions from 0."""
        pair, source, target, sure, line = np.array(rows, np.int64).reshape(-1, 5).T
        return cls(name, pairs, pair, source, target, sure.astype(bool), line, True, open_ended, words)

    @cached_property
    def bitext(self) -> Bitext | None:
        if self.words is None:
            return None
        try:
            return Bitext.of_tokens(*([[nfc(token) for token in pair[k]] for pair in self.words] for k in (0, 1)))
        except InputError as error:
            raise InputError(f"{self.name}: {error}") from None

    def without(self, pairs: Sequence[int]) -> "LinkListing":
        keep = ~np.isin(self.pair, pairs)
        kept = {field: getattr(self, field)[keep] for field in ("pair", "source", "target", "sure", "line")}
        return replace(self, **kept)


def gold_of(
    listing: LinkListing, bitext: Bitext | None = None, one_based: bool | None = None, by_aligner: bool = False
) -> Gold:
    """Check the links and return them from 0. If `one_based` is None, links that seem to count from 1 are refused.

    Links `by_aligner` that use word 0 count from 0 in any case, so that they can stand beside gold that counts from 1.
    """
    if by_aligner and not (listing.source.all() and listing.target.all()):
        one_based = False
    bitext = listing.bitext if bitext is None else bitext
    pairs = listing.pairs if bitext is None else len(bitext)
    if listing.pair.max(initial=-1) >= pairs or (listing.pairs < pairs and not listing.open_ended):
        raise InputError(
            f"{listing.name} has links for {listing.pairs:,} sentence pairs and the text has {pairs:,}. "
            "Each pair needs its line, which may be empty."
        )
    if one_based is None and not listing.fixed_base and _looks_one_based(listing, bitext):
        raise InputError(
            f"{listing.name}:{listing.line[0]}: these links seem to count words from 1, as none of them uses word 0. "
            "Give --one-based to read them so, or --zero-based if they do count from 0."
        )
    base = int(bool(one_based) and not listing.fixed_base)
    outside = _is_outside(listing, bitext, base)
    if outside.any():
        raise InputError(_describe_outside(listing, bitext, base, int(outside.argmax())))
    pair, source, target, sure = listing.pair, listing.source - base, listing.target - base, listing.sure
    possible = Links.of_arrays(pair, source, target, pairs)
    return Gold(possible if sure.all() else Links.of_arrays(pair[sure], source[sure], target[sure], pairs), possible)


def _looks_one_based(listing: LinkListing, bitext: Bitext | None) -> bool:
    if not len(listing.pair) or _is_outside(listing, bitext, 1).any():
        return False
    return bool(_is_outside(listing, bitext, 0).any()) or len(np.unique(listing.pair)) >= ONE_BASED_EVIDENCE


def _is_outside(listing: LinkListing, bitext: Bitext | None, base: int) -> Bools:
    sources, targets = (MAX_WORDS if bitext is None else bitext.sides[k].lengths[listing.pair] for k in (0, 1))
    source, target = listing.source - base, listing.target - base
    return (source < 0) | (source >= sources) | (target < 0) | (target >= targets)


def _describe_outside(listing: LinkListing, bitext: Bitext | None, base: int, link: int) -> str:
    pair, source, target = listing.pair[link], listing.source[link], listing.target[link]
    start = f"{listing.name}:{listing.line[link]}: the link {source}-{target}"
    start += " (counted from 0)" if listing.fixed_base else ""
    if min(source, target) < base:
        return f"{start} uses word 0, so the file does not count from 1. Leave out --one-based."
    if bitext is None:
        return f"{start} is past the limit of {MAX_WORDS:,} words in a sentence."
    hint = "Were the links made for other tokens?"
    if not _is_outside(listing, bitext.swap_sides(), base).any():
        hint = "All links fit with the sides exchanged: are source and target in the right order?"
    sources, targets = (side.lengths[pair] for side in bitext.sides)
    return f"{start} is outside pair {pair + 1:,}, which has {sources} source and {targets} target words. {hint}"

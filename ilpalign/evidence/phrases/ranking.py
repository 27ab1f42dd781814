"""How precise a phrase will be on new text.

A phrase is right in the pair that it came from, so its training precision flatters it. Phrases are therefore put
into sets by their shape and their record, and a set's precision is measured with each gold pair held out in turn.
"""

from dataclasses import dataclass

import numpy as np

from ilpalign.corpus.arrays import Bools, Floats, Ints, find
from ilpalign.corpus.links import Annotated, Links, link_keys
from ilpalign.evidence.phrases.matching import Matches, match, matcher_of
from ilpalign.evidence.phrases.position import factors_of, scaled, zones_of
from ilpalign.evidence.phrases.selection import select
from ilpalign.evidence.phrases.table import DECIMALS, LONGEST, NO_WORD, Phrases, PhraseTable

CHUNK = 100  # pairs; unfiltered general phrases make some ten thousand candidates in each
RECORDS = (0.3, 0.45, 0.55, 0.65, 0.7, 0.78, 0.84, 0.9, 0.95)  # bounds on (right + 1) / (matches + 2)
SHAPES = (4, 3, 2, 2)  # sets tell apart 0 to 3 words, 0 to 2 tags, lemmas from forms, and one link a word from more
PRIOR_LINKS = 10  # a set is judged by its own links once it has more than this many
LONGEST_ONE_OFF = 2  # longer phrases that were right only once would be most of the table, and add little


@dataclass(frozen=True)
class Filter:
    precision: float  # the least that is expected on new text
    training_precision: float
    frequency: int  # the fewest matches in the gold pairs

    def passes(self, lengths: Ints, right: Ints, matches: Ints) -> Bools:
        precise = right / np.maximum(matches, 1) >= self.training_precision
        return precise & (matches >= self.frequency) & ((right > 1) | (lengths <= LONGEST_ONE_OFF))


def rank(
    phrases: Phrases, origin: Ints, gold: Annotated, keep: Filter, by_position: bool
) -> tuple[PhraseTable, Links, Floats]:
    """The table, and the links and their precision that each gold pair gets from the phrases of the other pairs."""
    matches = _match_in_chunks(phrases, gold)
    is_right = matches.alone & _all_gold(phrases, matches, gold.gold.possible)
    seen, right = (np.bincount(matches.phrase[mask], minlength=len(phrases)) for mask in (matches.alone, is_right))

    other_seen, other_right = seen[matches.phrase] - matches.alone, right[matches.phrase] - is_right
    usable = (origin[matches.phrase] != matches.pair) & keep.passes(
        phrases.lengths[matches.phrase], other_right, other_seen
    )
    matches, is_right = matches.take(usable), is_right[usable]
    shape = _shapes(phrases)
    sets = _sets(shape[matches.phrase], other_right[usable], other_seen[usable])

    zones = zones_of(matches, gold.bitext) * by_position

    def fitted(rows: Ints | Bools, outcome: Bools, prior: Floats) -> tuple[Floats, Floats]:
        """Each set's precision in the first zone, and each zone's factor."""
        overall = _measured(sets[rows], outcome, prior)
        factors = factors_of(zones[rows], outcome, overall[sets[rows]])
        return scaled(overall, factors[0]), np.round(factors / factors[0], DECIMALS).clip(0, 1)

    record = np.tile(np.convolve((0, *RECORDS, 1), (0.5, 0.5), "valid"), np.prod(SHAPES))
    on_its_own = _measured(sets[matches.alone], is_right[matches.alone], record)
    precision, factors = fitted(matches.alone, is_right[matches.alone], record)
    # What counts in the end is the precision of the links that a set adds to those of the better sets.
    links, behind = select(phrases, matches, scaled(precision[sets], factors[zones]), gold.bitext)
    precision, factors = fitted(behind, links.among(gold.gold.possible), on_its_own)
    factors = factors if by_position else np.ones_like(factors)

    expected = scaled(precision[sets], factors[zones])
    good = expected >= keep.precision
    links, behind = select(phrases, matches.take(good), expected[good], gold.bitext)
    own = precision[_sets(shape, right, seen)]
    kept = np.flatnonzero((own >= keep.precision) & keep.passes(phrases.lengths, right, seen))
    kept = kept[np.lexsort((-right[kept], -own[kept]))]
    table = PhraseTable(phrases.take(kept), own[kept], right[kept], seen[kept], factors, keep.precision)
    return table, links, expected[good][behind]


def _match_in_chunks(phrases: Phrases, gold: Annotated) -> Matches:
    matcher = matcher_of(phrases)
    parts = [match(matcher, chunk) for chunk in gold.bitext.chunks(CHUNK)]
    columns = [
        (part.pair + k * CHUNK, part.phrase, part.source, part.target, part.alone) for k, part in enumerate(parts)
    ]
    return Matches(*map(np.concatenate, zip(*columns, strict=True)))


def _all_gold(phrases: Phrases, matches: Matches, possible: Links) -> Bools:
    bits, right = phrases.links[matches.phrase], np.ones(len(matches.phrase), bool)
    for bit in range(LONGEST * LONGEST):
        rows = np.flatnonzero(bits >> bit & 1)
        keys = link_keys(
            matches.pair[rows], matches.source[rows] + bit // LONGEST, matches.target[rows] + bit % LONGEST
        )
        right[rows] &= find(possible.keys, keys) >= 0
    return right


def _shapes(phrases: Phrases) -> Ints:
    widths = (phrases.target != NO_WORD).sum(axis=1)
    one_to_one = (np.bitwise_count(phrases.links) == phrases.lengths) & (widths == phrases.lengths)
    traits = (phrases.lengths - phrases.tags, phrases.tags, phrases.lemmas, one_to_one.astype(int))
    return np.asarray(np.ravel_multi_index(traits, SHAPES, mode="clip"))


def _sets(shape: Ints, right: Ints, matches: Ints) -> Ints:
    return shape * (len(RECORDS) + 1) + np.searchsorted(RECORDS, (right + 1) / (matches + 2))


def _measured(sets: Ints, is_right: Bools, prior: Floats) -> Floats:
    right, total = np.bincount(sets[is_right], minlength=len(prior)), np.bincount(sets, minlength=len(prior))
    return (right + PRIOR_LINKS * prior) / (total + PRIOR_LINKS)

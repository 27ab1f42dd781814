"""How precise a phrase will be on new text.

A phrase is right in the pair that it came from, so its training precision flatters it. Phrases are therefore put
into sets by their shape and their record, and a set's precision is measured with each gold pair held out in turn.
A match far from the diagonal is usually two unrelated occurrences, so a factor on its odds is learned by distance.
"""

from dataclasses import dataclass

import numpy as np

from ilpalign.corpus import Annotated, Bitext, Bools, Floats, Ints, Links, find, link_keys
from ilpalign.evidence.phrases.matching import Matches, match, matcher_of
from ilpalign.evidence.phrases.selection import select
from ilpalign.evidence.phrases.table import DECIMALS, DISTANCES, LONGEST, NO_WORD, Phrases, PhraseTable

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
    """Return the table, and the links and their precision that each gold pair gets from the other pairs' phrases."""
    matches = _match_in_chunks(phrases, gold)
    is_right = matches.alone & _all_gold(phrases, matches, gold.gold.possible)
    seen, right = (np.bincount(matches.phrase[mask], minlength=len(phrases)) for mask in (matches.alone, is_right))

    other_seen, other_right = seen[matches.phrase] - matches.alone, right[matches.phrase] - is_right
    from_other_pair = origin[matches.phrase] != matches.pair
    usable = from_other_pair & keep.passes(phrases.lengths[matches.phrase], other_right, other_seen)
    matches, is_right = matches.take(usable), is_right[usable]
    shape = _shapes(phrases)
    sets = _sets(shape[matches.phrase], other_right[usable], other_seen[usable])

    zones = zones_of(matches, gold.bitext) * by_position

    def fit(rows: Ints | Bools, outcome: Bools, prior: Floats) -> tuple[Floats, Floats]:
        """Return each set's precision in the first zone, and each zone's factor."""
        overall = _smoothed_precision(sets[rows], outcome, prior)
        factors = _zone_factors(zones[rows], outcome, overall[sets[rows]])
        return scale_odds(overall, factors[0]), np.round(factors / factors[0], DECIMALS).clip(0, 1)

    record = np.tile(np.convolve((0, *RECORDS, 1), (0.5, 0.5), "valid"), np.prod(SHAPES))
    on_its_own = _smoothed_precision(sets[matches.alone], is_right[matches.alone], record)
    precision, factors = fit(matches.alone, is_right[matches.alone], record)
    # What counts in the end is the precision of the links that a set adds to those of the better sets.
    links, match_of_link = select(phrases, matches, scale_odds(precision[sets], factors[zones]), gold.bitext)
    precision, factors = fit(match_of_link, links.among(gold.gold.possible), on_its_own)
    factors = factors if by_position else np.ones_like(factors)

    expected = scale_odds(precision[sets], factors[zones])
    good = expected >= keep.precision
    links, match_of_link = select(phrases, matches.take(good), expected[good], gold.bitext)
    own = precision[_sets(shape, right, seen)]
    kept = np.flatnonzero((own >= keep.precision) & keep.passes(phrases.lengths, right, seen))
    kept = kept[np.lexsort((-right[kept], -own[kept]))]
    table = PhraseTable(phrases.take(kept), own[kept], right[kept], seen[kept], factors, keep.precision)
    return table, links, expected[good][match_of_link]


def _match_in_chunks(phrases: Phrases, gold: Annotated) -> Matches:
    matcher = matcher_of(phrases)
    parts = [match(matcher, chunk) for chunk in gold.bitext.chunks(CHUNK)]
    parts = [part._replace(pair=part.pair + k * CHUNK) for k, part in enumerate(parts)]
    return Matches(*map(np.concatenate, zip(*parts, strict=True)))


def _all_gold(phrases: Phrases, matches: Matches, possible: Links) -> Bools:
    bits, right = phrases.links[matches.phrase], np.ones(len(matches.phrase), bool)
    for bit in range(LONGEST * LONGEST):
        rows = np.flatnonzero(bits >> bit & 1)
        i, j = divmod(bit, LONGEST)
        keys = link_keys(matches.pair[rows], matches.source[rows] + i, matches.target[rows] + j)
        right[rows] &= find(possible.keys, keys) >= 0
    return right


def _shapes(phrases: Phrases) -> Ints:
    """Number each phrase by the traits that SHAPES tells apart."""
    widths = (phrases.target != NO_WORD).sum(axis=1)
    one_to_one = (np.bitwise_count(phrases.links) == phrases.lengths) & (widths == phrases.lengths)
    traits = (phrases.lengths - phrases.tags, phrases.tags, phrases.lemmas, one_to_one.astype(int))
    return np.asarray(np.ravel_multi_index(traits, SHAPES, mode="clip"))


def _sets(shape: Ints, right: Ints, matches: Ints) -> Ints:
    """Number each phrase's set, by its shape and by which of RECORDS its smoothed precision reaches."""
    return shape * (len(RECORDS) + 1) + np.searchsorted(RECORDS, (right + 1) / (matches + 2))


def _smoothed_precision(sets: Ints, is_right: Bools, prior: Floats) -> Floats:
    right, total = np.bincount(sets[is_right], minlength=len(prior)), np.bincount(sets, minlength=len(prior))
    return (right + PRIOR_LINKS * prior) / (total + PRIOR_LINKS)


def zones_of(matches: Matches, bitext: Bitext) -> Ints:
    """Return for each match the last of DISTANCES that the gap between its two relative positions reaches."""
    n, m = bitext.source.lengths[matches.pair], bitext.target.lengths[matches.pair]
    gap = np.abs((matches.source + 0.5) / n - (matches.target + 0.5) / m) * (n + m) / 2
    return np.searchsorted(DISTANCES, gap, side="right") - 1


def scale_odds(precision: Floats, factor: Floats) -> Floats:
    """Return the precision whose odds are `factor` times these. 1 stays 1, unless the factor is 0."""
    return np.round(precision * factor / np.maximum(precision * factor + 1 - precision, 1e-9), DECIMALS)


def _zone_factors(zones: Ints, is_right: Bools, expected: Floats) -> Floats:
    """Return each zone's odds of being right over those expected: Mantel and Haenszel's estimate, drawn towards 1."""
    better = np.bincount(zones, is_right * (1 - expected), len(DISTANCES))
    worse = np.bincount(zones, ~is_right * expected, len(DISTANCES))
    return (better + 1) / (worse + 1)

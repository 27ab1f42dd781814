"""Confidence intervals and significance tests. Pairs are resampled whole, since their links are not independent."""

from dataclasses import dataclass

import numpy as np

from ilpalign.corpus import Floats, Gold, Ints, Links
from ilpalign.evaluation.scores import MEASURES, count_links, measure

RESAMPLES = 2000  # enough for the ends of a 95 % interval to be steady in the first decimal
PERCENTILES = (2.5, 97.5)
ROUNDING = 1e-9  # differences that are equal on paper may not be so in floating point

Interval = tuple[float, float]


@dataclass(frozen=True)
class Difference:
    """The second output's score minus the first's."""

    value: float
    interval: Interval
    p: float  # two-sided: how often chance alone gives a difference this large


def intervals(links: Links, gold: Gold, seed: int = 0) -> dict[str, Interval]:
    """Return the 95 % percentile bootstrap interval of each measure."""
    sums = _bootstrap(count_links(links, gold), seed)
    return {name: _interval(values) for name, values in measure(sums).items()}


def compare(first: Links, second: Links, gold: Gold, seed: int = 0) -> dict[str, Difference]:
    """Return each measure's difference, by a paired bootstrap and approximate randomisation (Noreen 1989) for p."""
    both = np.stack([count_links(first, gold), count_links(second, gold)], axis=1)
    observed = _differences(both.sum(axis=0))
    resampled = _differences(_bootstrap(both, seed))
    by_chance = _differences(_shuffle(both, seed))
    as_large = {name: np.sum(abs(by_chance[name]) >= abs(observed[name]) - ROUNDING) for name in MEASURES}
    return {
        name: Difference(float(observed[name]), _interval(resampled[name]), float(as_large[name] + 1) / (RESAMPLES + 1))
        for name in MEASURES
    }


def _bootstrap(counts: Ints, seed: int) -> Ints:
    """Return the summed counts of each resample: as many pairs as there are, drawn with replacement."""
    random, pairs = np.random.default_rng(seed), len(counts)
    times = (np.bincount(random.integers(pairs, size=pairs), minlength=pairs) for _ in range(RESAMPLES))
    return np.array([np.tensordot(drawn, counts, 1) for drawn in times])


def _shuffle(both: Ints, seed: int) -> Ints:
    """Return the summed counts of each resample, in which the two outputs of each pair are swapped at random."""
    random, total, swap = np.random.default_rng(seed), both.sum(axis=0), both[:, ::-1] - both
    return np.array([total + np.tensordot(random.integers(2, size=len(both)), swap, 1) for _ in range(RESAMPLES)])


def _differences(sums: Ints) -> dict[str, Floats]:
    return {name: values[..., 1] - values[..., 0] for name, values in measure(sums).items()}


def _interval(values: Floats) -> Interval:
    low, high = np.percentile(values, PERCENTILES)
    return float(low), float(high)

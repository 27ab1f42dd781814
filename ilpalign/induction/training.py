"""What a recipe learns from, how it samples that, and what it returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ilpalign.corpus import Annotated, Bitext, InputError, Ints, Links
from ilpalign.evidence.source import EvidenceSource
from ilpalign.rules.syntax import RuleSet

LONG = 100  # words: a longer sentence is badly parsed and has many times the word pairs, so it is a last resort
MAX_SAMPLE = 12_000  # takes a few GB, and the rules stop changing long before
CELLS = 2500  # word pairs for each sentence pair that is asked for, beyond which the sample is cut short


@dataclass(frozen=True, eq=False)
class TrainingData:
    bitext: Bitext
    background: RuleSet  # the relations that ship and the user's own, with their modes
    schemes: tuple[str, str]
    gold: Annotated | None = None
    anchors: Links | None = None  # another aligner's links for `bitext`, in place of a method's anchors
    sources: Mapping[str, EvidenceSource] = field(default_factory=dict)  # of every method but the recipe's own


@dataclass(frozen=True, eq=False)
class RecipeResult:
    rules: RuleSet  # in the order of the file, with their comments
    sources: Mapping[str, EvidenceSource]  # by method
    anchors: str  # the method whose anchors the rules start from
    statistics: Mapping[str, float] = field(default_factory=dict)  # the weight of each measure in statistics/3


def sample_pairs(bitext: Bitext, size: int, random: np.random.Generator) -> Ints:
    """Return up to `size` random pairs that have words on both sides, short ones if there are any."""
    source, target = bitext.source.lengths, bitext.target.lengths
    usable = random.permutation(np.flatnonzero((source > 0) & (target > 0)))
    short = usable[np.maximum(source, target)[usable] <= LONG]
    chosen = (short if len(short) else usable)[:size]
    if len(chosen) > MAX_SAMPLE:
        raise InputError(f"Rules are searched on {MAX_SAMPLE:,} pairs at most. Give --sample a smaller number.")
    cells = (source * target)[chosen]
    return np.sort(chosen[np.cumsum(cells) - cells < size * CELLS])

"""What a recipe learns from, how it samples that, and what it returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ilpalign.corpus import Annotated, Bitext, InputError, Ints, Links
from ilpalign.evidence.hmm import with_gold
from ilpalign.evidence.hmm.model import HMMAligner
from ilpalign.evidence.methods import learn_source
from ilpalign.evidence.source import EvidenceSource
from ilpalign.rules.syntax import Clause, RuleSet
from ilpalign.runtime.workers import Workers

LONG = 100  # words: a longer sentence is badly parsed and has many times the word pairs, so it is a last resort
MAX_SAMPLE = 12_000  # takes a few GB, and the rules stop changing long before
CELLS = 2500  # word pairs for each sentence pair that is asked for, beyond which the sample is cut short


@dataclass(frozen=True, eq=False)
class EarlierRules:
    """The rules of a model as they were learned, without the user's edits."""

    rules: RuleSet
    statistics: Mapping[str, float]
    questions: Sequence[Clause]


@dataclass(frozen=True, eq=False)
class EarlierModel:
    """What learning goes on from, since the text and the gold at hand could not give it again."""

    sources: Mapping[str, EvidenceSource]
    rules: EarlierRules | None
    new_pairs: Ints  # those of the text that it was not learned from
    absent_gold: int  # the number of gold pairs that it was taught and that are not at hand


@dataclass(frozen=True, eq=False)
class TrainingData:
    bitext: Bitext
    background: RuleSet  # the relations that ship and the user's own, with their modes
    schemes: tuple[str, str]
    gold: Annotated | None = None
    anchors: Links | None = None  # another aligner's links for `bitext`, in place of a method's anchors
    sources: Mapping[str, EvidenceSource] = field(default_factory=dict)  # of every method but the recipe's own
    earlier: EarlierModel | None = None

    def learn_source(self, method: str, workers: Workers, options: Mapping[str, object]) -> EvidenceSource:
        """Learn a method's source, or go on from the earlier model's. Only the HMMs can add to what they know."""
        source = self.earlier.sources.get(method) if self.earlier else None
        if isinstance(source, HMMAligner):
            taught = with_gold(source.with_vocabulary_of(self.gold.bitext), self.gold) if self.gold else source
            return taught.adapt(self.bitext, workers)
        return source or learn_source(method, self.bitext, self.gold, workers, options)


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

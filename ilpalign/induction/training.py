"""What a recipe learns from, and what it returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Annotated, Links
from ilpalign.evidence.source import EvidenceSource
from ilpalign.rules.syntax import RuleSet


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

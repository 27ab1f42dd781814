"""The options of learning."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ilpalign.evidence.methods import CLA, HMM

RECIPES = {"weighted": HMM, "paper": CLA}  # each recipe, and the method of evidence that it trains itself


@dataclass(frozen=True)
class LearningOptions:
    """The options of `learn`. A model keeps them, and learning again takes over those not given anew."""

    recipe: str = "weighted"
    anchors: str | None = None  # the method that gives the anchors; None for the recipe's own
    evidence: Sequence[str] = ()  # further methods, whose predicates rules may then use
    options: Mapping[str, Mapping[str, object]] = field(default_factory=dict)  # each method's own, by method
    sample: int | None = None  # how many pairs rules are searched on; None here and below leaves it to the recipe
    max_rules: int | None = None
    evalfn: str | None = None
    schemes: tuple[str, str] | None = None  # of the source's labels and the target's; None to tell them from the labels
    examples: bool = True  # whether the comments in the rule file quote the corpus
    seed: int = 0
    keep_rare: bool = False  # whether the statistics and the quotations may hold rare words

    @property
    def methods(self) -> list[str]:
        """The anchors' method, then the further ones."""
        return list(dict.fromkeys([self.anchors or RECIPES[self.recipe], *self.evidence]))

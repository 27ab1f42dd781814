"""The general rules that ship in rules_out/, with the weights that were fitted beside them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import msgspec
import numpy as np

from ilpalign.corpus import Bitext
from ilpalign.induction.vote import Vote
from ilpalign.rules.compare import canonical
from ilpalign.rules.parser import parse_unchecked
from ilpalign.rules.syntax import WEIGHT_UNIT

WITH_TREES, PLAIN = "general", "general-plain"  # each is a rule file and a JSON file of this name
LEAST_WEIGHT = 0.1  # of a rule of the grammar


@dataclass(frozen=True)
class Weighting:
    """The weight of a rule of the grammar when there is no gold.

    One that carries a link to two other words gets `carrying`, plus `slope` times the log odds of its precision. A
    one-to-many rule gets `joining`: the more of its cases are links already, the less it has left to add.
    """

    carrying: float
    joining: float
    slope: float

    def weight(self, links: int, holds: int, one_to_many: bool) -> float:
        if one_to_many:
            return self.joining
        return max(LEAST_WEIGHT, self.carrying + self.slope * precision_log_odds(links, holds))


def precision_log_odds(links: int, holds: int) -> float:
    return float(np.log((links + 1) / (holds - links + 1)))


@dataclass(frozen=True)
class SmallerVote:
    """The best vote that has no grammar, and only some or all of the general rules.

    One that does worse than the statistics alone on any dev set is not kept.
    """

    bias: float
    statistics: Mapping[str, float]
    weights: Sequence[float]  # of each general rule, in the order of the file; 0 for one that is left out


@dataclass(frozen=True)
class GeneralWeights:
    """What the JSON file holds."""

    statistics: Mapping[str, float]
    grammar: Weighting
    smaller: Sequence[SmallerVote]  # the largest first


@dataclass(frozen=True, eq=False)
class GeneralRules:
    vote: Vote
    grammar: Weighting
    smaller: Sequence[Vote]

    def best_within(self, rules: int) -> Vote:
        """Return the vote for a file of so many rules, the statistics' included: the usual one if that leaves room."""
        if rules > 1 + len(self.vote.weights):
            return self.vote
        return next(vote for vote in self.smaller if len(vote.weights) < rules)


def load_general(bitext: Bitext) -> GeneralRules:
    """Return the general rules for text like this: with trees on some side, or plain."""
    return read_general(WITH_TREES if any(side.parsed for side in bitext.sides) else PLAIN)


@cache
def read_general(name: str) -> GeneralRules:
    folder = files("ilpalign.rules_out")
    rules = parse_unchecked((folder / f"{name}.pl").read_text("utf-8"), f"{name}.pl")
    fitted = msgspec.json.decode((folder / f"{name}.json").read_bytes(), type=GeneralWeights)
    weights = {canonical(rule): (rule.weight or 0) / WEIGHT_UNIT for rule in rules.rules if not rule.computed_weight}
    vote = Vote(-dict(rules.settings)["even"] / WEIGHT_UNIT, weights, statistics=fitted.statistics)
    smaller = [
        Vote(
            each.bias,
            {rule: own for rule, own in zip(weights, each.weights, strict=True) if own},
            statistics=each.statistics,
        )
        for each in fitted.smaller
    ]
    return GeneralRules(vote, fitted.grammar, smaller)

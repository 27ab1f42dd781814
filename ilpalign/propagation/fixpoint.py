"""Apply rules to a bitext until a round adds no link."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ilpalign.corpus import Bools, Facts, Floats, Ints, Links
from ilpalign.propagation.loop import run_program
from ilpalign.propagation.program import Program
from ilpalign.propagation.tables import tabulate
from ilpalign.propagation.voting import ANCHOR, Voting
from ilpalign.rules.syntax import WEIGHT_UNIT

# For a file that does not say how often its anchors and plain rules are right: about what the paper found.
DEFAULT_CONFIDENCE = {"anchor_confidence": 950, "plain_confidence": 750}


@dataclass(frozen=True, eq=False)
class Alignment:
    """The `links` of a text, and for each of them its `confidence`, `vote`, `round` and `rule`."""

    links: Links
    round: Ints  # 0 for an anchor
    rule: Ints  # by number in the file: a plain rule, else the statistics' if it suffices, else the heaviest other
    vote: Ints  # the sum of the weights, in thousandths; for an anchor, the statistics' vote
    confidence: Floats

    def before(self, round: int) -> Links:
        """Return the links that the rules saw in this round."""
        return self.links.where(self.round < round)

    def where(self, keep: Bools) -> "Alignment":
        return Alignment(
            self.links.where(keep), self.round[keep], self.rule[keep], self.vote[keep], self.confidence[keep]
        )

    @staticmethod
    def join(parts: Sequence["Alignment"]) -> "Alignment":
        columns = zip(*((part.round, part.rule, part.vote, part.confidence) for part in parts), strict=True)
        return Alignment(Links.join([part.links for part in parts]), *map(np.concatenate, columns))


def propagate(program: Program, facts: Facts, rounds: int | None = None) -> Alignment:
    """Start from the anchors, and apply the rules until a round adds no link or `rounds` have been run."""
    tables, _ = tabulate(program, facts)
    settings = {"threshold": 0, **DEFAULT_CONFIDENCE, **program.settings}
    words = len(facts.bitext.source.form) + len(facts.bitext.target.form)
    found = run_program(program, tables, facts.anchors, words, Voting.of(tables, settings["threshold"], rounds), None)
    keys, round, rank, vote = found[:, np.argsort(found[0], kind="stable")]

    links, numbers = Links(keys, len(facts)), np.append(program.rules.numbers, ANCHOR)
    is_anchor, is_plain = rank == ANCHOR, (rank != ANCHOR) & (rank < program.rules.sections[2])
    even = settings.get("even", settings["threshold"])
    if facts.statistics and len(computed := np.flatnonzero(program.rules.computed)):
        own = np.rint(facts.statistics.scores_of(links) * WEIGHT_UNIT).astype(np.int64)
        vote = np.where(is_anchor, own, vote)
        rank = np.where(~is_anchor & ~is_plain & (own > settings["threshold"]), computed[0], rank)
        confidence = probability(vote - even)
    else:
        confidence = np.where(is_anchor, settings["anchor_confidence"] / WEIGHT_UNIT, probability(vote - even))
    voted = np.where(vote > settings["threshold"], confidence, 0)
    confidence = np.where(is_plain, np.maximum(voted, settings["plain_confidence"] / WEIGHT_UNIT), confidence)
    alignment = Alignment(links, round, numbers[rank], vote, confidence)
    least = settings.get("min_confidence")
    return alignment.where(confidence >= least / WEIGHT_UNIT) if least else alignment


def probability(log_odds: ArrayLike) -> Floats:
    """Return the probability for log odds in thousandths."""
    return (1 + np.tanh(np.asarray(log_odds) / WEIGHT_UNIT / 2)) / 2

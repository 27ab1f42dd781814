"""Apply rules to a bitext until a round adds no link."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ilpalign.corpus import Facts, Floats, Ints, Links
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
    rule: Ints  # the first plain rule that holds, else the heaviest weighted one, by its number in the file
    vote: Ints  # the sum of the weights, in thousandths
    confidence: Floats

    def before(self, round: int) -> Links:
        """Return the links that the rules saw in this round."""
        return self.links.where(self.round < round)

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

    odds = (vote - settings.get("even", settings["threshold"])) / WEIGHT_UNIT
    confidence = (1 + np.tanh(odds / 2)) / 2
    confidence[rank < program.rules.sections[2]] = settings["plain_confidence"] / WEIGHT_UNIT
    confidence[rank == ANCHOR] = settings["anchor_confidence"] / WEIGHT_UNIT
    return Alignment(Links(keys, len(facts)), round, np.append(program.rules.numbers, ANCHOR)[rank], vote, confidence)

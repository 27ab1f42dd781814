"""Put the outcome for two words into one sentence and a few more lines."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ilpalign.explanation.decisions import Basis, Decision, chain, statistics_vote, supporters
from ilpalign.explanation.grounds import Grounds
from ilpalign.explanation.kinds import is_statistical, names_a_relation
from ilpalign.explanation.naming import Wording, format_weight
from ilpalign.explanation.reasons import Firing, Reason
from ilpalign.explanation.replay import Cell, Replay
from ilpalign.explanation.why_not import Cause, WhyNot
from ilpalign.propagation.tally import opposes
from ilpalign.rules.syntax import BLOCK

LONGEST_CHAIN = 3  # links that the text names; JSON has them all
MOST_DECIMALS = 6


@dataclass(frozen=True)
class CastVote:
    firing: Firing
    name: str


@dataclass(frozen=True)
class Account:
    """Why two words are linked, or why they are not, in words."""

    cell: Cell
    heading: str  # the two words, and their confidence or "not linked"
    verdict: str  # what decided
    notes: Sequence[str]
    votes: Sequence[CastVote]
    total: str  # the sum of the votes, in a sentence
    chain: Sequence[tuple[Cell, str]] = ()  # the links that it rests on, each on the next, with their names

    @property
    def sentence(self) -> str:
        return f"{self.heading}. {self.verdict}"

    @property
    def details(self) -> list[str]:
        """The lines under the sentence: four at most."""
        names = [name for _, name in self.chain[:LONGEST_CHAIN]]
        more = ", and so on" * (len(self.chain) > LONGEST_CHAIN)
        return [*self.notes, *[f"It rests on {', which rests on '.join(names)}{more}."] * bool(names)]


@dataclass(frozen=True)
class Narrator:
    """Writes the accounts of one sentence pair."""

    replay: Replay
    wording: Wording
    grounds: Grounds

    def of_link(self, cell: Cell, decisions: Mapping[Cell, Decision]) -> Account:
        reason = decisions[cell].reason
        verdict, *notes = self.link_lines(decisions[cell])
        names = [
            (link, "the anchor " * (not decisions[link].reason.round) + self.wording.link(link))
            for link in chain(decisions, cell)
        ]
        heading = f"{self.wording.link(cell)}, {reason.confidence:.2f}"
        total = self.total(reason.round, reason.vote, reason.firings)
        return Account(cell, heading, verdict, notes, self.votes(reason.firings), total, names)

    def link_lines(self, decision: Decision) -> Iterator[str]:
        reason, firing = decision.reason, decision.firing
        if decision.basis in (Basis.ANCHOR, Basis.STATISTICS) or not firing:
            suffice = f"The word statistics suffice{self.grounds.reasons(reason.cell)}."
            yield suffice if reason.round else self.grounds.of_anchor(reason.cell)
            if firing:
                yield f"It is also {self.wording.citation(firing, 'true that ', weighed=False)}."
            return
        rule, alone = self.wording.citation(firing, "the rule that "), statistics_vote(reason.firings)
        given = "" if alone is None else f"; the statistics alone give {self.replay.confidence_of(alone):.2f}"
        several = decision.basis is Basis.SEVERAL and len(supporters(reason.firings)) > 1
        if decision.basis is Basis.PLAIN:
            yield f"Linked by a plain rule, which needs no vote: {self.wording.citation(firing)}."
        elif several:
            yield f"Several rules together decided, and the weightiest is {rule}{given}."
        else:
            yield f"{'Decided' if decision.needed else 'Linked'} by {rule}{given}."
        if not (decision.needed or several):
            yield "It would be linked without that rule too."
        if decision.basis is not Basis.PLAIN:
            yield from self.vote_notes(reason, alone)

    def vote_notes(self, reason: Reason, alone: int | None) -> Iterator[str]:
        """Yield what the corpus says, and why that was not enough."""
        if alone is not None and (findings := self.grounds.findings(reason.cell)):
            yield f"The two are {findings}."
        if against := opponents(reason.firings):
            yield from self.weightiest("Against it", against)
        elif alone is not None and alone > self.replay.threshold:
            yield "With less support, it loses to a rival."

    def of_non_link(self, why_not: WhyNot) -> Account:
        verdict, *notes = self.non_link_lines(why_not)
        heading = f"{self.wording.link(why_not.cell)}, not linked"
        total = self.total(why_not.round, why_not.vote, why_not.firings)
        return Account(why_not.cell, heading, verdict, notes, self.votes(why_not.firings), total)

    def non_link_lines(self, why_not: WhyNot) -> Iterator[str]:
        yield self.cause_text(why_not)
        if why_not.cause is Cause.VETO:
            return
        alone, findings = statistics_vote(why_not.firings), self.grounds.findings(why_not.cell)
        if alone is not None and alone != why_not.vote:
            yield f"The statistics alone give {self.replay.confidence_of(alone):.2f}{findings and ': '}{findings}."
        elif findings:
            yield f"The two are {findings}."
        yield from self.weightiest("For it", supporters(why_not.firings))
        yield from self.weightiest("Against it", opponents(why_not.firings))
        miss = why_not.nearest
        if miss and (not why_not.firings or (miss.held and names_a_relation(miss.rule))):
            yield f"The nearest rule is {self.wording.miss(miss)}."

    def cause_text(self, why_not: WhyNot) -> str:
        replay, own = self.replay, self.replay.confidence_of(why_not.vote)
        if why_not.rival:
            less, more = tell_apart(own, replay.confidence_of(why_not.rival[1]))
            fell = why_not.final_vote <= replay.threshold
            after = f"; in the end it has {replay.confidence_of(why_not.final_vote):.2f}" * fell
            return f"With {less} it lost to {self.wording.link(why_not.rival[0])}, which had {more}{after}."
        match why_not.cause:
            case Cause.VETO:
                veto = next(firing for firing in why_not.firings if firing.rule.head.name == BLOCK)
                return f"A veto forbids it: {self.wording.citation(veto)}."
            case Cause.CONFIDENCE:
                less, more = tell_apart(replay.confidence[why_not.cell], replay.min_confidence)
                return f"The link was made with {less}, and the least confidence that is kept is {more}."
            case Cause.ROUNDS:
                return f"Rules support it, but the run stopped before round {why_not.round}."
            case Cause.THRESHOLD:
                less, more = tell_apart(own, replay.confidence_of(replay.threshold))
                return f"It reaches only {less}, and a link needs more than {more}."
        if any(map(is_statistical, replay.rules)):
            return "Neither the word statistics nor any rule speaks for it."
        return "No rule speaks for it."

    def weightiest(self, label: str, firings: Sequence[Firing]) -> Iterator[str]:
        if firings:
            first = max(firings, key=lambda firing: (firing.weight is None, abs(firing.weight or 0)))
            more = f", and {len(firings) - 1} more" * (len(firings) > 1)
            yield f"{label}: {self.wording.citation(first)}{more}."

    def votes(self, firings: Sequence[Firing]) -> list[CastVote]:
        return [CastVote(firing, self.wording.name(firing)) for firing in firings]

    def total(self, round: int, vote: int, firings: Sequence[Firing]) -> str:
        if not round:
            own = f" Its confidence is that of the word statistics, {format_weight(vote)}." * bool(vote)
            return f"An anchor is linked before any rule votes.{own}"
        if any(firing.weight is None for firing in firings):
            return f"This is round {round}. Where a plain rule or a veto holds, the sum does not decide."
        threshold = format_weight(self.replay.threshold)
        return f"The sum in round {round} is {format_weight(vote)}, and the threshold is {threshold}."


def opponents(firings: Sequence[Firing]) -> list[Firing]:
    return [firing for firing in firings if opposes(firing.rule) and not is_statistical(firing.rule)]


def tell_apart(less: float, more: float) -> tuple[str, str]:
    """Format two confidences with two decimals, or with as many as it takes to show that they differ."""
    texts = [(f"{less:.{decimals}f}", f"{more:.{decimals}f}") for decimals in range(2, MOST_DECIMALS + 1)]
    return next((pair for pair in texts if pair[0] != pair[1]), texts[0])

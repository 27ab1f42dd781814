"""Explain one sentence pair: its links and the links that it lacks, in words and as JSON."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ilpalign.corpus import SIDES, InputError
from ilpalign.explanation.accounts import Account, Narrator
from ilpalign.explanation.decisions import Decision, decide_links
from ilpalign.explanation.grounds import Grounds, Origins
from ilpalign.explanation.naming import Wording, place_of, weight_label
from ilpalign.explanation.reasons import Reason
from ilpalign.explanation.records import link_json, why_not_json
from ilpalign.explanation.replay import Cell, Replay
from ilpalign.explanation.why_not import WhyNot, best_partners, explain_non_links, unlinked_words
from ilpalign.rules.errors import printable
from ilpalign.rules.syntax import WEIGHT_UNIT
from ilpalign.runtime.progress import log

MAX_UNLINKED = 50  # more than an ordinary pair has, and as many as anyone reads


@dataclass(frozen=True)
class Explanation:
    """Why one sentence pair has the links that it has. `str()` gives the text, and `as_json()` the data."""

    pair: int  # from 1, as it is shown
    tokens: tuple[Sequence[str], Sequence[str]]
    threshold: int
    decisions: Mapping[Cell, Decision]  # of `links`, and of the links that they rest on
    links: Sequence[Cell]  # the links that were asked about
    not_linked: Sequence[WhyNot]
    accounts: Mapping[Cell, Account]  # of `links` and then of `not_linked`
    votes: bool = False  # whether the text lists every vote

    @property
    def reasons(self) -> dict[Cell, Reason]:
        return {cell: decision.reason for cell, decision in self.decisions.items()}

    def __str__(self) -> str:
        return "\n".join(map(printable, self.lines()))

    def lines(self) -> Iterator[str]:
        yield f"Pair {self.pair}"
        for tokens in self.tokens:
            yield "  " + " ".join(f"{position}:{token}" for position, token in enumerate(tokens))
        if not all(self.tokens):
            yield from ("", "A side is empty, so there is nothing to link.")
        for (source, target), account in self.accounts.items():
            yield from ("", f"{source}-{target} {account.sentence}")
            yield from (f"  {line}" for line in (*account.details, *(vote_lines(account) if self.votes else ())))

    def as_json(self) -> dict[str, Any]:
        wording = Wording(self.tokens)
        return {
            "pair": self.pair,
            **{side: list(tokens) for side, tokens in zip(SIDES, self.tokens, strict=True)},
            "threshold": self.threshold / WEIGHT_UNIT,
            "links": [link_json(self.decisions[cell], self.accounts[cell], wording) for cell in self.links],
            "not_linked": [why_not_json(each, self.accounts[each.cell], wording) for each in self.not_linked],
        }


def vote_lines(account: Account) -> Iterator[str]:
    """Yield a line for each vote, in columns, and then their sum."""
    for vote in account.votes:
        rule, weight = vote.firing.rule, vote.firing.weight
        yield f"{weight_label(rule, weight):>7}  {place_of(rule, vote.firing.number):<9} {vote.name}"
    yield account.total


def explain_pair(
    replay: Replay, origins: Origins, number: int, words: Sequence[Cell] = (), votes: bool = False
) -> Explanation:
    """Explain the replayed pair, or only these (source, target) `words` of it. `number` is what the text calls it."""
    source, target = (side.tokens(0) for side in replay.facts.bitext.sides)
    for i, j in words:
        if not (0 <= i < len(source) and 0 <= j < len(target)):
            lengths = f"its source has {len(source)} words and its target {len(target)}"
            raise InputError(f"Pair {number} has no words {i}-{j}: {lengths}, counted from 0.")
    unlinked = [] if words else unlinked_words(replay)
    if len(unlinked) > MAX_UNLINKED:
        advice = "Ask for others with --words."
        log.warning(f"Of {len(unlinked):,} words with no link, {MAX_UNLINKED} are explained. {advice}")
    cells = list(dict.fromkeys(words)) or [*sorted(replay.links), *best_partners(replay, unlinked[:MAX_UNLINKED])]
    linked = [cell for cell in cells if cell in replay.links]
    decisions = decide_links(replay, linked)
    not_linked = explain_non_links(replay, [cell for cell in cells if cell not in replay.links])
    narrator = Narrator(replay, Wording((source, target)), Grounds(replay, origins))
    accounts = {cell: narrator.of_link(cell, decisions) for cell in linked}
    accounts |= {why_not.cell: narrator.of_non_link(why_not) for why_not in not_linked}
    return Explanation(number, (source, target), replay.threshold, decisions, linked, not_linked, accounts, votes)

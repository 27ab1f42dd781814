"""What decided each link: the word statistics, one rule, or several. Each claim is checked by aligning again."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from ilpalign.explanation.kinds import is_statistical, names_a_relation, paths_only
from ilpalign.explanation.reasons import Firing, Reason, firings_at, reasons_for_links
from ilpalign.explanation.replay import CandidateLink, Cell, Replay
from ilpalign.explanation.reruns import Reruns
from ilpalign.propagation.tally import opposes
from ilpalign.rules.structure import paths_to_link


class Basis(StrEnum):
    ANCHOR = "anchor"
    STATISTICS = "statistics"  # the link is made even without the other rules that voted for it
    PLAIN = "plain rule"
    RULE = "rule"  # it is not made without this one
    SEVERAL = "several rules"  # it needs rules, but no one of them


@dataclass(frozen=True)
class Decision:
    """What decided one link."""

    reason: Reason
    basis: Basis
    firing: Firing | None = None  # the rule to name: one that decided, or for the first two bases one that also holds
    needed: bool = False  # whether the link falls without that rule
    rests_on: Cell | None = None  # an earlier link without which it falls


def decide_links(replay: Replay, cells: Sequence[Cell]) -> dict[Cell, Decision]:
    """Return the decision of each of these links, and of the links that they rest on."""
    reruns, waiting = Reruns(replay), set(cells)
    found: dict[Cell, Decision] = {}
    while waiting:
        found |= {cell: decide(reason, reruns) for cell, reason in reasons_for_links(replay, waiting).items()}
        waiting = {each.rests_on for each in found.values() if each.rests_on} - found.keys()
    also = grammar_of(replay, [cell for cell in cells if not found[cell].firing])
    return found | {cell: replace(found[cell], firing=firing) for cell, firing in also.items()}


def decide(reason: Reason, reruns: Reruns) -> Decision:
    if not reason.round:
        return Decision(reason, Basis.ANCHOR)
    support = supporters(reason.firings)
    plain = [firing for firing in support if firing.weight is None]
    unaided = reason.vote - sum(firing.weight or 0 for firing in support)
    if not support or (
        not plain
        and unaided > reruns.replay.threshold
        and reason.cell in reruns.without_rules(*sorted(firing.number for firing in support))
    ):
        return Decision(reason, Basis.STATISTICS)
    named_first = sorted(plain or support, key=lambda firing: not names_a_relation(firing.rule))
    needed = next((firing for firing in named_first if reason.cell not in reruns.without_rules(firing.number)), None)
    named = needed or (named_first if plain else support)[0]
    premises = (cell for firing in (named, *support) for cell in firing.premises)
    rests_on = next((cell for cell in premises if reason.cell not in reruns.without_link(cell)), None)
    basis = Basis.PLAIN if plain else Basis.RULE if needed else Basis.SEVERAL
    return Decision(reason, basis, named, needed is not None, rests_on)


def supporters(firings: Iterable[Firing]) -> list[Firing]:
    """Return the rules that vote for a link, other than the statistics."""
    return [each for each in firings if not (opposes(each.rule) or is_statistical(each.rule) or each.weight == 0)]


def statistics_vote(firings: Iterable[Firing]) -> int | None:
    """Return the sum of the statistics' weights, or None if they did not vote."""
    weights = [firing.weight or 0 for firing in firings if is_statistical(firing.rule)]
    return sum(weights) if weights else None


def grammar_of(replay: Replay, cells: Sequence[Cell]) -> dict[Cell, Firing]:
    """Return for each link the most telling rule that leads to it from other finished links, if one does."""
    found = {}
    for link, firings in firings_at(replay, [CandidateLink(replay.last, *cell) for cell in cells]).items():
        others = replay.links - {link[1:]}
        if usable := [each for each in supporters(firings) if each.premises and others.issuperset(each.premises)]:
            found[link[1:]] = max(usable, key=informativeness)
    return found


def informativeness(firing: Firing) -> tuple[bool, bool, int]:
    """Rank named relations first, then the words' own roles over their dependents', then the more specific rule."""
    paths = paths_to_link(paths_only(firing.rule)) or ()
    own_roles = not any(step.down for path in paths for step in path)
    return names_a_relation(firing.rule), own_roles, len(firing.rule.body)


def chain(decisions: Mapping[Cell, Decision], cell: Cell) -> list[Cell]:
    """Return the link that this one rests on, the one that that rests on, and so on."""
    cells = [cell]
    while (support := decisions[cells[-1]].rests_on) is not None:
        cells.append(support)
    return cells[1:]

"""Whether a grammar can derive one alignment, and the translation units that stop it.

An alignment is given as two orders: the unit of each linked source word, and of each linked target word.
Unlinked words are left out, since each of the grammars can insert them anywhere.
"""

from collections import Counter
from collections.abc import Callable, Collection
from itertools import combinations, groupby
from typing import NamedTuple

INSIDE_OUT, CROSS_SERIAL, DISCONTINUOUS, DISTANT = "inside-out", "cross-serial", "discontinuous unit", "distant move"


class Orders(NamedTuple):
    """Each side's units in order. Adjacent words of a unit count once, so one that recurs is discontinuous."""

    source: list[int]
    target: list[int]

    def restrict(self, units: Collection[int]) -> "Orders":
        kept = set(units)
        return Orders(*([unit for unit, _ in groupby(filter(kept.__contains__, order))] for order in self))

    def units(self) -> list[int]:
        return list(dict.fromkeys(self.source))

    def discontinuous_units(self) -> list[int]:
        return [unit for unit, runs in Counter(self.source + self.target).items() if runs > 2]

    def is_continuous(self) -> bool:
        return len(self.source) == len(self.target) == len(set(self.source))


class _StackItem(NamedTuple):
    """A run of one unit's source words, or a whole constituent, which one of its units stands for."""

    unit: int
    whole: bool  # whether it is a constituent
    start: int  # where the item starts in the source
    first: int  # the source span of its units
    last: int
    low: int  # their target span
    high: int
    filled: int  # how many target places they fill, counted at each unit's first run


def itg_derives(orders: Orders) -> bool:
    """Return whether an inversion transduction grammar (ITG) derives the alignment.

    A production has at most one unit, and any number of constituents, all in straight or all in inverted order.
    In normal form it has one continuous unit or two constituents, which derives the same if every unit is continuous.
    """
    return not _underivable_units(orders)


def local_derives(orders: Orders, window: int) -> bool:
    """Return whether all units are continuous, and move only within separate stretches of at most `window` units."""
    if not orders.is_continuous():
        return False
    place = {unit: j for j, unit in enumerate(orders.target)}
    start = reach = 0
    for i, unit in enumerate(orders.source):
        reach = max(reach, place[unit])
        if reach - start >= window:
            return False
        if reach == i:
            start = i + 1
    return True


def itg_obstacle(orders: Orders) -> tuple[str, list[int]]:
    """Return the configuration that keeps an ITG from deriving this alignment, and its units."""
    for two in combinations(orders.discontinuous_units(), 2):
        if not itg_derives(orders.restrict(two)):
            return CROSS_SERIAL, list(two)
    core = minimal_failure(orders.restrict(_underivable_units(orders)), itg_derives)
    if not itg_derives(Orders(core.units(), list(dict.fromkeys(core.target)))):
        return INSIDE_OUT, core.units()
    return CROSS_SERIAL if len(core.discontinuous_units()) > 1 else DISCONTINUOUS, core.units()


def gap_obstacle(orders: Orders) -> tuple[str, list[int]]:
    """Return the discontinuous unit with the narrowest gap, and a unit that stands in that gap."""
    gaps = []
    for order in orders:
        seen: dict[int, int] = {}
        for place, unit in enumerate(order):
            if unit in seen:
                gaps.append((place - seen[unit], unit, order[place - 1]))
            seen[unit] = place
    return DISCONTINUOUS, list(min(gaps)[1:])


def local_obstacle(orders: Orders, window: int) -> tuple[str, list[int]]:
    return DISTANT, minimal_failure(orders, lambda rest: local_derives(rest, window)).units()


def minimal_failure(orders: Orders, derivable: Callable[[Orders], bool]) -> Orders:
    """Return a part of the alignment that is still not derivable, but would be without any one of its units.

    Dropping a unit never makes derivation harder, so each needs to be tried only once; whole stretches go first.
    """
    units = orders.units()
    stretch = len(units)
    while stretch > 1:
        stretch //= 2
        start = 0
        while start < len(units):
            others = units[:start] + units[start + stretch :]
            if derivable(rest := orders.restrict(others)):
                start += stretch
            else:
                orders, units = rest, others
    return orders


def _underivable_units(orders: Orders) -> set[int]:
    """Parse by shift and reduce, and return the units of the first constituent that no production builds, if any.

    Each step reduces the shortest stretch that is contiguous on both sides and shares no unit with the rest.
    Every derivation has to build such a stretch with one production.
    """
    stack: list[_StackItem] = []
    for place, item in enumerate(_stack_items(orders)):
        stack.append(item)
        while found := _constituent(stack, place):
            size, whole = found
            if not _is_one_production(stack[-size:]):
                return {part.unit for part in stack[-size:]}
            stack[-size:] = [whole]
    return set()


def _stack_items(orders: Orders) -> list[_StackItem]:
    first: dict[int, int] = {}
    last = {unit: i for i, unit in enumerate(orders.source)}
    places: dict[int, list[int]] = {unit: [] for unit in last}
    for j, unit in enumerate(orders.target):
        places[unit].append(j)
    items = []
    for i, unit in enumerate(orders.source):
        start, own = first.setdefault(unit, i), places[unit]
        whole = start == last[unit] and len(own) == 1
        items.append(_StackItem(unit, whole, i, start, last[unit], own[0], own[-1], len(own) if start == i else 0))
    return items


def _constituent(stack: list[_StackItem], place: int) -> tuple[int, _StackItem] | None:
    """Return how many items on top of the stack, at least two, make the shortest constituent; and that constituent."""
    unit, _, _, first, last, low, high, filled = stack[-1]
    for size in range(2, len(stack) + 1):
        item = stack[-size]
        if last > place or item.last > place:
            return None
        first, low, high = min(first, item.first), min(low, item.low), max(high, item.high)
        filled += item.filled
        if first == item.start and high - low + 1 == filled:
            return size, _StackItem(unit, True, first, first, place, low, high, filled)
    return None


def _is_one_production(items: list[_StackItem]) -> bool:
    own = {item.unit for item in items if not item.whole}
    order = [item.low for item in items if item.whole]
    return len(own) <= 1 and sorted(order) in (order, order[::-1])

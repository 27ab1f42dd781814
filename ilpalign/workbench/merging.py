"""Merge two edits of a text, and find the changes that lead from one text to another."""

import re
from difflib import SequenceMatcher
from itertools import accumulate

MINE, BETWEEN, THEIRS = "<<<<<<< typed here\n", "=======\n", ">>>>>>> changed elsewhere\n"

Change = dict[str, int | str]  # as CodeMirror takes it: `insert` replaces the text `from` one offset `to` another


def merge(earlier: str, mine: str, theirs: str) -> tuple[str, bool]:
    """Return the three-way merge of two edits of a text, and whether it is free of conflict markers."""
    from merge3 import Merge3  # of the workbench extra, which `serve` checks for after importing this module

    if earlier in (mine, theirs) or mine == theirs:
        return theirs if mine == earlier else mine, True
    base, ours, other = (_with_boundaries(text, earlier) for text in (earlier, mine, theirs))
    merged, clean = "", True
    for kind, *versions in Merge3(base, ours, other).merge_groups():
        lines = [[line for line in version if line.endswith("\n")] for version in versions]
        if (settled := _settle(*lines) if kind == "conflict" else lines[-1]) is None:
            settled, clean = [MINE, *lines[1], BETWEEN, *lines[2], THEIRS], False
        merged += "".join(settled)
    return merged, clean


def _settle(base: list[str], *sides: list[str]) -> list[str] | None:
    """Return the lines for a place that both sides changed, or None if the user has to choose.

    Blank lines mean nothing, and nor does the order of rules.
    """
    earlier, shorter, longer = _content(base), *sorted(sides, key=lambda side: (len(_content(side)), side))
    if _content(shorter) == _content(longer) or (not earlier and set(shorter) <= set(longer)):
        return longer
    if not earlier:
        return [line for side in sorted(sides) for line in side]
    for deleting, other in (sides, sides[::-1]):
        if _content(deleting) <= earlier and (earlier <= _content(other) or _content(other) <= earlier):
            gone = earlier - _content(deleting)
            return [line for line in other if line not in gone]
    return None


def _content(lines: list[str]) -> set[str]:
    return {line for line in lines if line.strip()}


def _with_boundaries(text: str, earlier: str) -> list[str]:
    """Return the text's lines, with a marker that has no line end on each side of what stands for an earlier line.

    merge3 takes changes to neighbouring lines for a conflict, but each line is a rule. The markers keep them apart.
    """
    old, new, marked = _lines(earlier), _lines(text), []
    for kind, start, stop, new_start, new_stop in SequenceMatcher(None, old, new).get_opcodes():
        if kind == "equal":
            for number in range(start, stop):
                marked += [f"before {number}", old[number], f"after {number}"]
        elif kind == "insert":
            marked += new[new_start:new_stop]
        else:
            marked += [f"before {start}", *new[new_start:new_stop], f"after {stop - 1}"]
    return marked


def _lines(text: str) -> list[str]:
    return re.findall(".*\n", with_final_newline(text))


def with_final_newline(text: str) -> str:
    return text if text.endswith("\n") or not text else text + "\n"


def changes_between(old: str, new: str) -> list[Change]:
    """Return small changes that turn `old` into `new`.

    New lines go at the end of the line before them. A cursor then stays in its own line, at either end of it.
    """
    if old == new:
        return []
    before, after = ([f"\n{line}" for line in text.split("\n")] for text in (old, new))
    offsets, changes = list(accumulate(map(browser_length, before), initial=-1)), list[Change]()
    for kind, start, stop, new_start, new_stop in SequenceMatcher(None, before, after).get_opcodes():
        if kind != "equal":
            removed, added = "".join(before[start:stop]), "".join(after[new_start:new_stop])
            head = _common_start(removed, added)
            tail = _common_start(removed[len(head) :][::-1], added[len(head) :][::-1])
            at, to = offsets[start] + browser_length(head), offsets[stop] - browser_length(tail)
            insert = added[len(head) : len(added) - len(tail)]
            if at < 0:  # the first line has no line before it
                at, to, insert = 0, to + 1, insert and f"{insert[1:]}\n"
            changes.append({"from": at, "to": to, "insert": insert})
    return changes


def _common_start(one: str, other: str) -> str:
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return one[: next(differing, len(other))]


def browser_length(text: str) -> int:
    """Return the length in UTF-16, which is how JavaScript counts."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2

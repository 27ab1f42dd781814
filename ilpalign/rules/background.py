"""Load the background: the relations that ship in background/, and a user's own."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files

from ilpalign.formats.text import File
from ilpalign.rules.checks import check_background
from ilpalign.rules.parser import parse_unchecked, read_unchecked
from ilpalign.rules.syntax import RuleSet

RELATIONS = ("syntax", "general", "heads", "tags")


@cache
def shipped_background(name: str) -> RuleSet:
    """Parse one file of background/, such as "modes_paper". The tests check these files, so no run has to."""
    text = (files("ilpalign.background") / f"{name}.pl").read_text(encoding="utf-8")
    return parse_unchecked(text, f"background/{name}.pl")


def load_background(user_files: Iterable[File] = ()) -> RuleSet:
    """Return the relations that ship, then the relations and modes of the user's files, which are checked."""
    return add_to_shipped(sum(map(read_unchecked, user_files), RuleSet()))


def background_of(texts: Mapping[str, str], shipped: Sequence[str] = RELATIONS) -> RuleSet:
    """Do as `load_background` does, given the text of each file under its name."""
    return add_to_shipped(sum((parse_unchecked(text, name) for name, text in texts.items()), RuleSet()), shipped)


def add_to_shipped(own: RuleSet, shipped: Sequence[str] = RELATIONS) -> RuleSet:
    standard = sum(map(shipped_background, shipped), RuleSet())
    if own != RuleSet():
        check_background(own, standard)
    return standard + own

"""A folder of gold pairs, as the three files that `learn --gold` takes. Corrections and a model's gold are kept so."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ilpalign.corpus import Annotated
from ilpalign.formats.conllu import format_conllu, read_comments
from ilpalign.formats.pharaoh import format_pharaoh
from ilpalign.formats.text import File
from ilpalign.formats.together import writing_together

SOURCE, TARGET, LINKS = FILES = ("source.conllu", "target.conllu", "links.gold")
PLACE = re.compile(r"([0-9]{1,12}) of ([0-9]{1,12}) in text (\w+)")


class PairPlace(NamedTuple):
    """Where a pair stands in the text that it was taken from. It is written as the comment `# pair = …`."""

    text: str  # a checksum of that text's words
    pairs: int  # in that text
    pair: int  # from 0

    def comment(self) -> str:
        return f"# pair = {self.pair + 1} of {self.pairs} in text {self.text}\n"


def format_gold_folder(pairs: Annotated, places: Sequence[PairPlace | None] = ()) -> dict[str, bytes]:
    """Return the content of each file."""
    comments = [place.comment() if place else "" for place in places]
    source, target = (format_conllu(side, comments=comments) for side in pairs.bitext.sides)
    return {SOURCE: source, TARGET: target, LINKS: format_pharaoh(pairs.gold)}


def write_gold_folder(folder: Path, pairs: Annotated, places: Sequence[PairPlace | None] = ()) -> None:
    with writing_together(folder) as staging:
        for name, content in format_gold_folder(pairs, places).items():
            (staging / name).write_bytes(content)


def read_places(folder: Path) -> list[PairPlace | None]:
    """Return the place of each pair, or None for one that has none on record."""
    found = (PLACE.fullmatch(comment) for comment in read_comments(folder / SOURCE, "pair"))
    return [
        PairPlace(each[3], int(each[2]), int(each[1]) - 1) if each and 0 < int(each[1]) <= int(each[2]) else None
        for each in found
    ]


def folder_of(links: File) -> Path | None:
    """Return the gold folder that this file holds the links of, if it does."""
    path = Path(links).resolve()
    return path.parent if path.name == LINKS and all(path.with_name(name).is_file() for name in FILES) else None

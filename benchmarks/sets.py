"""The six benchmark sets, each a folder of `test`, `dev` and perhaps `train` files."""

from pathlib import Path

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Annotated
from ilpalign.reading.files import read_bitext
from ilpalign.reading.links import read_annotated

SETS = ("en-fr", "en-sv", "en-es", "en-nl", "da-en", "ja-en")
PARTS = ("test", "dev", "train")


def files(data: Path, name: str, part: str, parsed: bool = True) -> list[Path]:
    """The source and the target: as CoNLL-U where there is a parse and it is wanted."""
    texts = [data / "bench" / name / f"{part}.{side}" for side in ("src", "tgt")]
    trees = [text.with_name(f"{text.name}.conllu") for text in texts]
    return [tree if parsed and tree.exists() else text for text, tree in zip(texts, trees, strict=True)]


def parts_of(data: Path, name: str, wanted: tuple[str, ...] = PARTS) -> list[str]:
    return [part for part in wanted if files(data, name, part)[0].exists()]


def text_of(data: Path, name: str, parsed: bool = True, wanted: tuple[str, ...] = PARTS) -> Bitext:
    return Bitext.join([read_bitext(*files(data, name, part, parsed)) for part in parts_of(data, name, wanted)])


def gold_of(data: Path, name: str, part: str, parsed: bool = True) -> Annotated:
    return read_annotated(*files(data, name, part, parsed), data / "bench" / name / f"{part}.gold")

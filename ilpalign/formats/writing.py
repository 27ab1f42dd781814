"""Links written chunk by chunk, in the user's format and with the tokens that they count."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import BinaryIO

from ilpalign.corpus import Bitext, Gold, InputError, Ints, Links
from ilpalign.formats.chunks import Chunk
from ilpalign.formats.jsonl import Details
from ilpalign.formats.links import format_links
from ilpalign.formats.output import is_stream, open_output, refuse_overwriting
from ilpalign.formats.plain import format_plain
from ilpalign.formats.text import File
from ilpalign.runtime.progress import log

WITH_WORDS = ("jsonl", "a3")
TOKENS_LOST = "The links count tokens that ilpalign made. To keep those, give -o FILE, --tokens NAME or --format jsonl."


@dataclass(frozen=True)
class Writing:
    """How links are written: as "pharaoh", "naacl", "a3" or "jsonl", and which tokens they count."""

    format: str = "pharaoh"
    surface: bool = False  # count the tokens of the text (du), not the words of the tree (de, le)
    tokens: Path | None = None  # write the tokens to this name with .src and .tgt added


@dataclass(frozen=True)
class RenderedChunk:
    links: bytes
    tokens: tuple[bytes, ...] = ()  # of the source and the target, if they are to be written


def render(writing: Writing, chunk: Chunk, links: Links | Gold, details: Details | None = None) -> RenderedChunk:
    """Format a chunk's links, and its tokens if they are wanted. `details` are as for `format_links`."""
    bitext = chunk.bitext
    if writing.surface:
        bitext, links, first_links = on_surface(chunk, links)
        details = {field: [values[link] for link in first_links.tolist()] for field, values in (details or {}).items()}
    wanted = writing.tokens or (chunk.tokenized and writing.format not in WITH_WORDS)
    tokens = tuple(map(format_plain, bitext.sides)) if wanted else ()
    return RenderedChunk(format_links(links, writing.format, bitext, chunk.first, details), tokens)


def on_surface(chunk: Chunk, links: Links | Gold) -> tuple[Bitext, Gold, Ints]:
    """Return what `Chunk.on_surface` does. A link of two tokens is sure if any link of their words is."""
    bitext, possible, first_links = chunk.on_surface(links.possible if isinstance(links, Gold) else links)
    return bitext, Gold(chunk.on_surface(links.sure)[1] if isinstance(links, Gold) else possible, possible), first_links


@contextmanager
def link_writer(
    output: File | None, writing: Writing, inputs: Sequence[File | None] = ()
) -> Iterator[Callable[[RenderedChunk], None]]:
    """Yield a function that writes a chunk. Files appear when the block ends, and none may be one of the `inputs`.

    Tokens that ilpalign made go beside the output, as OUTPUT.tok.src and OUTPUT.tok.tgt, unless `writing` says where.
    """
    prefix = writing.tokens or (None if is_stream(output) else f"{output}.tok")
    paths = [Path(f"{prefix}.src"), Path(f"{prefix}.tgt")] if prefix else []
    refuse_overwriting([output, *(paths if writing.tokens else ())], inputs)
    with ExitStack() as files:
        links = files.enter_context(open_output(output))

        @cache
        def token_files() -> list[BinaryIO]:
            refuse_overwriting(paths, inputs)
            opened = [files.enter_context(open_output(path)) for path in paths]
            log.warning(f"The tokens that the links count go to {paths[0]} and {paths[1]}." if paths else TOKENS_LOST)
            return opened

        def write(chunk: RenderedChunk) -> None:
            tokens = token_files() if chunk.tokens else []
            for file, data in zip([links, *tokens], [chunk.links, *chunk.tokens], strict=False):
                file.write(data)

        yield write
        links.flush()


def convert(
    gold: Gold, corpus: Chunk | None, format: str, swap: bool = False, sure_only: bool = False, surface: bool = False
) -> bytes:
    """Write links in another format, as `ilpalign convert` does.

    :param gold: the sure and the possible links, as `read_linked` returns them
    :param corpus: their sentences, from `read_linked` too; "a3" and `surface` need them
    :param format: "pharaoh", "naacl", "a3" or "jsonl"
    :param swap: exchange source and target
    :param sure_only: drop the links that are only possible
    :param surface: count multiword tokens (du), not their words (de, le)
    :return: the text, in UTF-8
    >>> ilpalign.convert(*ilpalign.read_linked("examples/unseen.gold"), "naacl").splitlines()[:3]
    [b'0001 1 1 S', b'0001 2 2 S', b'0001 3 3 P']
    """
    sure, possible = gold.sure, gold.sure if sure_only else gold.possible
    bitext = None if corpus is None else corpus.bitext
    if surface:
        if corpus is None:
            raise InputError("--surface needs the CoNLL-U files that these links are for.")
        bitext, gold, _ = on_surface(corpus, Gold(sure, possible))
        sure, possible = gold.sure, gold.possible
    if swap:
        sure, possible, bitext = (
            sure.swap_sides(),
            possible.swap_sides(),
            None if bitext is None else bitext.swap_sides(),
        )
    if format == "a3" and sure != possible:
        log.warning("A3 cannot mark a link as possible, so those are written as sure. --sure-only leaves them out.")
    return format_links(Gold(sure, possible), format, bitext)

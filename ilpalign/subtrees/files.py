"""Parallel treebanks from files, with their node links and their word links; and node links to a file."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path, PureWindowsPath

from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Gold
from ilpalign.corpus.trees import TreePairs, Trees
from ilpalign.formats import treealigner
from ilpalign.formats.conllu import read_conllu
from ilpalign.formats.output import refuse_overwriting, replacing
from ilpalign.formats.penn import read_penn
from ilpalign.formats.text import STANDARD_STREAM, File, open_bytes
from ilpalign.formats.tiger import format_tiger, read_tiger
from ilpalign.formats.treealigner import TreeAlignment, TreebankHeader

AUTHOR = "ilpalign"
BEFORE_TEXT = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # byte-order marks, UTF-16's zeros, and white space


@dataclass(frozen=True, eq=False)
class TreeFiles:
    trees: TreePairs
    links: Sequence[Gold]  # of each TreeAligner file that was read, by node number
    paths: tuple[Path, Path]
    treebanks: tuple[TreebankHeader, TreebankHeader]  # what a TreeAligner file calls them
    unpaired: tuple[Trees, Trees]  # as the files have them
    inputs: Sequence[File]


def read_trees(path: File, encoding: str | None = None) -> Trees:
    """Tiger-XML, Penn brackets or CoNLL-U, told apart by their first character."""
    if str(path) == STANDARD_STREAM or Path(path).is_fifo():
        raise InputError("A treebank cannot come from a pipe, since the links name its file.")
    match first_character(path):
        case b"<":
            return read_tiger(path)
        case b"(":
            return read_penn(Path(path), encoding)
    return Trees.of_dependencies(read_conllu(path, encoding))


def first_character(path: File) -> bytes:
    with open_bytes(path) as stream:
        return stream.peek().lstrip(BEFORE_TEXT)[:1]


def read_tree_files(
    src: File, tgt: File | None = None, links: Sequence[File] = (), encoding: str | None = None
) -> TreeFiles:
    """Two treebanks, or one TreeAligner file, which names them and whose own links then come first."""
    if tgt is None and Path(src).is_file() and first_character(src) != b"<":
        raise InputError(f"{src} is not a TreeAligner file. Give such a file, or two treebanks: SRC TGT.")
    files = [src, *links] if tgt is None else list(links)
    alignments = [treealigner.read_treealigner(file) for file in files]
    if tgt is None:
        source, target = (_named(Path(src), treebank) for treebank in alignments[0].treebanks)
    else:
        source, target = Path(src), Path(tgt)
    alignments = [_oriented(alignment, source, target) for alignment in alignments]
    sides = read_trees(source, encoding), read_trees(target, encoding)
    trees = (
        treealigner.pair_trees(list(chain(*(each.links for each in alignments))), *sides)
        if files
        else TreePairs(*sides)
    )
    if not len(trees):
        raise InputError(f"There are no tree pairs in {source} and {target}.")
    names = (
        alignments[0].treebanks
        if files
        else (TreebankHeader("source", source.name), TreebankHeader("target", target.name))
    )
    numbered = [treealigner.links_by_number(alignment, trees) for alignment in alignments]
    return TreeFiles(trees, numbered, (source, target), names, sides, [source, target, *files])


def write_node_links(output: File | None, links: Gold, files: TreeFiles, tiger: bool = False) -> None:
    """TreeAligner XML. With `tiger` the trees are written beside it as Tiger-XML, the one format that editor opens."""
    check_outputs(output, files, tiger)
    place, paths = _file(output), files.paths
    if place and tiger:
        paths = _tiger_copies(place)
        for path, trees, treebank in zip(paths, files.unpaired, files.treebanks, strict=True):
            with replacing(path) as file:
                file.write(format_tiger(trees, treebank.id))
    names = [os.path.relpath(path.resolve(), place.resolve().parent) if place else path.resolve() for path in paths]
    source, target = (replace(each, filename=str(name)) for each, name in zip(files.treebanks, names, strict=True))
    with replacing(output) as file:
        file.write(
            treealigner.format_treealigner(treealigner.links_by_id(links, files.trees, (source, target), AUTHOR))
        )


def check_outputs(
    output: File | None,
    files: TreeFiles,
    tiger: bool = False,
    others: Sequence[File | None] = (),
    inputs: Sequence[File | None] = (),
) -> None:
    """Stop if the links, or the other outputs, would take the place of an input or of somebody's annotation."""
    place = _file(output)
    if tiger and not place:
        raise InputError("--tiger writes the trees beside the links. Name their file with -o.")
    refuse_overwriting([output, *others, *(_tiger_copies(place) if place and tiger else ())], [*files.inputs, *inputs])
    if place and place.is_file() and _annotated(place):
        raise InputError(f"{place} holds links that ilpalign did not make. Choose another name.")


def _annotated(path: Path) -> bool:
    try:
        return any(link.attributes != {"author": AUTHOR} for link in treealigner.read_treealigner(path).links)
    except InputError:
        return False


def _file(output: File | None) -> Path | None:
    return None if output is None or str(output) == STANDARD_STREAM else Path(output)


def _tiger_copies(output: Path) -> tuple[Path, Path]:
    return output.parent / f"{output.stem}.source.tiger", output.parent / f"{output.stem}.target.tiger"


def _named(links: Path, treebank: TreebankHeader) -> Path:
    """A path from another computer is tried by its last part."""
    for path in (links.parent / treebank.filename, links.parent / PureWindowsPath(treebank.filename).name):
        if path.is_file():
            return path
    raise InputError(
        f"{links} names the treebank {treebank.filename}, which is not there. "
        "Put it beside that file, or give both treebanks as SRC TGT and the links as --gold."
    )


def _oriented(alignment: TreeAlignment, source: Path, target: Path) -> TreeAlignment:
    """A file may name the target first."""
    names = [PureWindowsPath(treebank.filename).name for treebank in alignment.treebanks]
    if source.name == target.name or names != [target.name, source.name]:
        return alignment
    links = (replace(link, nodes=link.nodes[::-1], positions=link.positions[::-1]) for link in alignment.links)
    return TreeAlignment(alignment.treebanks[::-1], tuple(links))

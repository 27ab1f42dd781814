"""Parallel treebanks from files, with their node links and their word links; and node links to a file."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath

from ilpalign.corpus import Gold, InputError, TreePairs, Trees
from ilpalign.formats import treealigner
from ilpalign.formats.conllu import read_conllu
from ilpalign.formats.output import check_outputs, open_output
from ilpalign.formats.penn import read_penn
from ilpalign.formats.text import STANDARD_STREAM, File, open_bytes
from ilpalign.formats.tiger import format_tiger, read_tiger
from ilpalign.formats.treealigner import TreeAlignment, TreebankHeader

AUTHOR = "ilpalign"
BEFORE_TEXT = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # byte-order marks, UTF-16's zeros, and white space


@dataclass(frozen=True, eq=False)
class TreeFiles:
    """A parallel treebank as it was read, with its node links."""

    trees: TreePairs
    links: Sequence[Gold]  # of each TreeAligner file that was read, by node number
    paths: tuple[Path, Path]
    treebanks: tuple[TreebankHeader, TreebankHeader]  # what a TreeAligner file calls them
    unpaired: tuple[Trees, Trees]  # as the files have them
    inputs: Sequence[File]  # every file that was read

    def gold(self) -> Gold:
        if not self.links:
            raise InputError("Learning needs gold links. Give a TreeAligner file, in place of SRC TGT or as --gold.")
        return self.links[-1]


def read_trees(path: File, encoding: str | None = None) -> Trees:
    """Read Tiger-XML, Penn brackets or CoNLL-U, which are told apart by their first character."""
    if str(path) == STANDARD_STREAM or Path(path).is_fifo():
        raise InputError("A treebank cannot come from a pipe, since the links name its file.")
    match _first_character(path):
        case b"<":
            return read_tiger(path)
        case b"(":
            return read_penn(Path(path), encoding)
    return Trees.of_dependencies(read_conllu(path, encoding))


def is_xml(path: File) -> bool:
    """Say whether the file starts as XML. A pipe is not looked into, since that would use up its start."""
    return str(path) != STANDARD_STREAM and not Path(path).is_fifo() and _first_character(path) == b"<"


def _first_character(path: File) -> bytes:
    with open_bytes(path) as stream:
        return stream.peek().lstrip(BEFORE_TEXT)[:1]


def read_tree_files(
    src: File, tgt: File | None = None, links: Sequence[File] = (), encoding: str | None = None
) -> TreeFiles:
    """Read a parallel treebank, and any links between its nodes.

    :param src: the source treebank; or, alone, a TreeAligner file, which names both treebanks
    :param tgt: the target treebank: Tiger-XML, Penn brackets or CoNLL-U, like the source
    :param links: TreeAligner files with links between these trees
    :param encoding: that of Penn or CoNLL-U files; by default it is detected
    :return: the pairs as `trees`, and as `links` those of each TreeAligner file, `src` first
    >>> len(ilpalign.read_tree_files("examples/trees/en.penn", "examples/trees/fr.penn").trees)
    6
    """
    if tgt is None and Path(src).is_file() and _first_character(src) != b"<":
        raise InputError(f"{src} is not a TreeAligner file. Give such a file, or two treebanks: SRC TGT.")
    files = [src, *links] if tgt is None else list(links)
    alignments = [treealigner.read_treealigner(file) for file in files]
    if tgt is None:
        source, target = (_find_treebank(Path(src), treebank) for treebank in alignments[0].treebanks)
    else:
        source, target = Path(src), Path(tgt)
    alignments = [_source_first(alignment, source, target) for alignment in alignments]
    sides = read_trees(source, encoding), read_trees(target, encoding)
    if alignments:
        trees = treealigner.pair_trees([link for each in alignments for link in each.links], *sides)
        headers = alignments[0].treebanks
    else:
        trees = TreePairs(*sides)
        headers = TreebankHeader("source", source.name), TreebankHeader("target", target.name)
    if not len(trees):
        raise InputError(f"There are no tree pairs in {source} and {target}.")
    by_number = [treealigner.links_by_number(alignment, trees) for alignment in alignments]
    return TreeFiles(trees, by_number, (source, target), headers, sides, [source, target, *files])


def write_node_links(output: File | None, links: Gold, files: TreeFiles, tiger: bool = False) -> None:
    """Write node links as Stockholm TreeAligner XML. A file with someone else's links is never replaced.

    :param output: the file; None or "-" for standard output
    :param links: from `align_subtrees`; the sure ones are written as good, and the others as fuzzy
    :param files: the treebank that they link
    :param tiger: also write the trees beside the file as Tiger-XML, the one format that the TreeAligner opens
    >>> files = ilpalign.read_tree_files("examples/trees/gold.xml")
    >>> ilpalign.write_node_links("links.xml", files.links[0], files)
    >>> ilpalign.read_tree_files("links.xml").links == files.links
    True
    """
    check_link_outputs(output, files, tiger)
    file_path, paths = _file(output), files.paths
    if file_path and tiger:
        paths = _tiger_copies(file_path)
        for path, trees, treebank in zip(paths, files.unpaired, files.treebanks, strict=True):
            with open_output(path) as file:
                file.write(format_tiger(trees, treebank.id))
    folder = file_path and file_path.resolve().parent
    names = [os.path.relpath(path.resolve(), folder) if folder else path.resolve() for path in paths]
    source, target = (replace(each, filename=str(name)) for each, name in zip(files.treebanks, names, strict=True))
    alignment = treealigner.links_by_id(links, files.trees, (source, target), AUTHOR)
    with open_output(output) as file:
        file.write(treealigner.format_treealigner(alignment))


def check_link_outputs(
    output: File | None,
    files: TreeFiles,
    tiger: bool = False,
    others: Sequence[File | None] = (),
    inputs: Sequence[File | None] = (),
) -> None:
    """Stop if the links, or the other outputs, cannot be written or would replace an input or an annotation."""
    file_path = _file(output)
    if tiger and not file_path:
        raise InputError("--tiger writes the trees beside the links. Name their file with -o.")
    copies = _tiger_copies(file_path) if file_path and tiger else ()
    check_outputs([output, *others, *copies], [*files.inputs, *inputs])
    if file_path and file_path.is_file() and _has_foreign_links(file_path):
        raise InputError(f"{file_path} holds links that ilpalign did not make. Choose another name.")


def _has_foreign_links(path: Path) -> bool:
    try:
        return any(link.attributes != {"author": AUTHOR} for link in treealigner.read_treealigner(path).links)
    except InputError:
        return False


def _file(output: File | None) -> Path | None:
    return None if output is None or str(output) == STANDARD_STREAM else Path(output)


def _tiger_copies(output: Path) -> tuple[Path, Path]:
    return output.parent / f"{output.stem}.source.tiger", output.parent / f"{output.stem}.target.tiger"


def _find_treebank(links: Path, treebank: TreebankHeader) -> Path:
    """Return the file that the header names. A path from another computer is tried by its last part."""
    for path in (links.parent / treebank.filename, links.parent / PureWindowsPath(treebank.filename).name):
        if path.is_file():
            return path
    raise InputError(
        f"{links} names the treebank {treebank.filename}, which is not there. "
        "Put it beside that file, or give both treebanks as SRC TGT and the links as --gold."
    )


def _source_first(alignment: TreeAlignment, source: Path, target: Path) -> TreeAlignment:
    """Return the alignment with its sides swapped if its file names the target first."""
    names = [PureWindowsPath(treebank.filename).name for treebank in alignment.treebanks]
    if source.name == target.name or names != [target.name, source.name]:
        return alignment
    links = (replace(link, nodes=link.nodes[::-1], positions=link.positions[::-1]) for link in alignment.links)
    return TreeAlignment(alignment.treebanks[::-1], tuple(links))

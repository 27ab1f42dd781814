"""Where a source sentence's tree comes from: a file of Penn brackets, or its dependency parse."""

from collections.abc import Mapping
from pathlib import Path

from ilpalign.corpus.errors import InputError
from ilpalign.corpus.side import NO_HEAD, Side
from ilpalign.corpus.trees import Trees
from ilpalign.evidence.fingerprints import fingerprints
from ilpalign.evidence.tree_to_string.shapes import Parse, parses_of
from ilpalign.formats.penn import read_penn

TreesByFingerprint = Mapping[str, Parse]  # by the sentence's fingerprint


def read_treebank(path: Path, side: Side) -> TreesByFingerprint:
    """Leaves are matched to words by position, since parsers respell some. `()` is a sentence that has no tree."""
    trees = read_penn(path)
    if len(trees) != len(side):
        raise InputError(
            f"{path} has {len(trees):,} trees and the source has {len(side):,} sentences. "
            "Each sentence needs its tree, or () if it has none."
        )
    treebank: dict[str, Parse] = {}
    rows = zip(fingerprints(side), parses_of(trees, by_role=False), trees.words.lengths, side.lengths, strict=True)
    for number, (key, parse, leaves, words) in enumerate(rows, 1):
        if leaves and leaves != words:
            raise InputError(
                f"{path}: tree {number:,} has {leaves:,} leaves and sentence {number:,} has {words:,} words. "
                "Parse the same tokens that are aligned."
            )
        if leaves:
            treebank.setdefault(key, parse)
    if not treebank:
        raise InputError(f"{path} holds no tree with a word in it.")
    return treebank


def parses_for(side: Side, treebank: TreesByFingerprint | None) -> list[Parse]:
    """A sentence that the treebank lacks gets a flat tree."""
    if treebank is not None:
        found = zip(fingerprints(side), side.lengths.tolist(), strict=True)
        return [treebank.get(key) or Parse([""] * words, [NO_HEAD] * words) for key, words in found]
    return parses_of(Trees.of_dependencies(side), by_role=True)


def require_parse(side: Side) -> None:
    if len(side.form) and not side.parsed:
        raise InputError(
            "Tree-to-string needs a tree for each source sentence. Give the source as CoNLL-U, parse it with --langs, "
            "or give Penn brackets with --set tree-to-string.trees=FILE."
        )

"""The source trees: where they come from, and how they are reshaped for the model to reorder."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path

from ilpalign.corpus import NO_HEAD, InputError, Side, Tree, project_dependencies
from ilpalign.evidence.fingerprints import fingerprints
from ilpalign.formats.penn import read_penn

MAX_CHILDREN = 4  # 24 orders; five children would have 120, each seen too rarely to be learned
TOP = "top"  # the label of a node that joins several roots

TreesByFingerprint = Mapping[str, Tree]  # only labels and parents are kept: the words are those of the sentence


def read_treebank(path: Path, side: Side) -> TreesByFingerprint:
    """Read a Penn tree, or `()`, for each sentence. Leaves match words by position, since parsers respell some."""
    trees = read_penn(path)
    if len(trees) != len(side):
        raise InputError(
            f"{path} has {len(trees):,} trees and the source has {len(side):,} sentences. "
            "Each sentence needs its tree, or () if it has none."
        )
    treebank: dict[str, Tree] = {}
    rows = zip(fingerprints(side), trees.words.lengths, side.lengths, strict=True)
    for number, (key, leaves, words) in enumerate(rows, 1):
        if leaves and leaves != words:
            raise InputError(
                f"{path}: tree {number:,} has {leaves:,} leaves and sentence {number:,} has {words:,} words. "
                "Parse the same tokens that are aligned."
            )
        if leaves:
            tree = trees.tree(number - 1)
            treebank.setdefault(key, Tree(tree.labels, tree.parents))
    if not treebank:
        raise InputError(f"{path} holds no tree with a word in it.")
    return treebank


def trees_of(side: Side, treebank: TreesByFingerprint | None) -> list[Tree]:
    """Return each sentence's tree from the treebank, or a flat one if it is not there; with none, from its parse."""
    if treebank is None:  # a phrase from a dependency parse is best told by its role, such as `nsubj`
        trees = (project_dependencies(side, sentence) for sentence in range(len(side)))
        return [Tree([role.lower() for role in tree.roles], tree.parents, tree.forms) for tree in trees]
    found = []
    for sentence, key in enumerate(fingerprints(side)):
        forms = side.tokens(sentence)
        tree = treebank.get(key) or Tree([""] * len(forms), [NO_HEAD] * len(forms))
        found.append(Tree(tree.labels, tree.parents, forms))
    return found


def require_parse(side: Side) -> None:
    if len(side.form) and not side.parsed:
        raise InputError(
            "Tree-to-string needs a tree for each source sentence. Give the source as CoNLL-U, parse it with --langs, "
            "or give Penn brackets with --set tree-to-string.trees=FILE."
        )


def is_punctuation(form: str) -> bool:
    return all(unicodedata.category(character).startswith("P") or character == "`" for character in form)


def reshape(tree: Tree, words: slice, raising: bool) -> Tree:
    """Return the tree over some of the words, with one root, no unary chain, and at most MAX_CHILDREN to a node.

    With `raising`, a punctuation mark moves up for as long as it starts or ends its phrase.
    """
    forms, labels = tree.forms[words], list(tree.labels[words])
    parents, sizes, first_words = [NO_HEAD] * len(forms), [1] * len(forms), list(range(len(forms)))
    raised = {word for word, form in enumerate(forms) if raising and is_punctuation(form)}

    def add_phrase(label: str, children: list[int]) -> int:
        while len(children) > MAX_CHILDREN:  # the two neighbours with the fewest words become one
            k = min(range(len(children) - 1), key=lambda k: sizes[children[k]] + sizes[children[k + 1]])
            children[k : k + 2] = [add_phrase(f"{label}+", children[k : k + 2])]
        if len(children) == 1:
            if label != TOP:
                labels[children[0]] = label
            return children[0]
        for child in children:
            parents[child] = len(parents)
        labels.append(label)
        parents.append(NO_HEAD)
        sizes.append(sum(sizes[child] for child in children))
        first_words.append(first_words[children[0]])
        return len(parents) - 1

    below: list[list[int]] = [[] for _ in range(len(tree) + 1)]  # each old node's new children; [NO_HEAD] has the roots
    for node, (label, parent) in enumerate(zip(tree.labels, tree.parents, strict=True)):
        is_word = words.start <= node < words.stop
        children = [node - words.start] if is_word else sorted(below[node], key=first_words.__getitem__)
        for end in (0, -1):
            while children and children[end] in raised:
                below[parent].append(children.pop(end))
        if children:
            below[parent].append(add_phrase(label, children))
    add_phrase(TOP, sorted(below[NO_HEAD], key=first_words.__getitem__))
    return Tree(labels, parents, forms)

"""A small parallel treebank. Its convention is one that has to be learned: verb phrases are never linked."""

import random

from ilpalign.corpus.links import Gold, Links
from ilpalign.formats.pharaoh import format_pharaoh
from ilpalign.formats.treealigner import TreebankHeader, format_treealigner, links_by_id
from ilpalign.subtrees.files import read_tree_files
from ilpalign.subtrees.treebank import Treebank

NOUNS = {"cat": "kat", "dog": "hond", "bird": "vogel", "child": "kind", "horse": "paard", "fish": "vis"}
VERBS = {"sees": "ziet", "hears": "hoort", "follows": "volgt", "finds": "vindt"}
SOURCE = "(S (NP (DT the) (NN {})) (VP (VB {}) (NP (DT a) (NN {}))))\n"
TARGET = "(S (NP (LID de) (N {})) (VP (NP (LID een) (N {})) (WW {})))\n"
WORD_LINKS = [(0, 0), (1, 1), (2, 4), (3, 2), (4, 3)]
PHRASE_LINKS = [(5, 5), (6, 6), (8, 8)]  # the subjects, the objects and the sentences
VERB_PHRASES = (7, 7)


def write_treebank(folder, pairs=24):
    """Write en.penn, nl.penn, words.txt and gold.xml. Return the last."""
    chosen = random.Random(0)
    choices = [(*chosen.sample(sorted(NOUNS), 2), chosen.choice(sorted(VERBS))) for _ in range(pairs)]
    (folder / "en.penn").write_text("".join(SOURCE.format(a, verb, b) for a, b, verb in choices))
    (folder / "nl.penn").write_text("".join(TARGET.format(NOUNS[a], NOUNS[b], VERBS[verb]) for a, b, verb in choices))
    (folder / "words.txt").write_bytes(format_pharaoh(Links.of_lists([WORD_LINKS] * pairs)))
    trees = read_tree_files(folder / "en.penn", folder / "nl.penn").trees
    links = Links.of_lists([WORD_LINKS + PHRASE_LINKS] * pairs)
    gold = links_by_id(
        Gold(links, links), trees, (TreebankHeader("en", "en.penn"), TreebankHeader("nl", "nl.penn")), "test"
    )
    (folder / "gold.xml").write_bytes(format_treealigner(gold))
    return folder / "gold.xml"


def linked_treebank(folder, pairs=24):
    """Return the trees with their word links, and the gold."""
    files = read_tree_files(write_treebank(folder, pairs))
    words = files.trees.word_links(files.links[0].sure)
    return Treebank(files.trees, Gold(words, words)), files.links[0].sure

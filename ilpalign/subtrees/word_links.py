"""The word links under a parallel treebank: from a file, from the treebank, or from the word aligner."""

import re
from dataclasses import dataclass, replace

import numpy as np

from ilpalign.corpus import Annotated, Bools, Gold, InputError, Ints, Links, TreePairs
from ilpalign.evidence.methods import learn_source
from ilpalign.formats.links import read_listing
from ilpalign.formats.listing import LinkListing, gold_of
from ilpalign.formats.text import File, read_text, split_lines
from ilpalign.model.model import Model
from ilpalign.propagation.fixpoint import propagate
from ilpalign.reading.options import Reading
from ilpalign.runtime.progress import log
from ilpalign.runtime.workers import Threads, Workers
from ilpalign.subtrees.files import TreeFiles
from ilpalign.subtrees.treebank import WORD_EVIDENCE, Treebank

TREEBANK = "treebank"
ID_PREFIX = re.compile(r"^\D+(?=\d+$)")  # Moses lists the sentence s12 as 12
MAX_NAMED = 8  # pairs that a warning names


@dataclass(frozen=True)
class WordLinks:
    """Where the word links under a treebank come from.

    By default an HMM is learned from the treebank's own text. It gives evidence even where the links are given.
    """

    links: File | Links | None = None  # a file in any link format, or TREEBANK for those of the TreeAligner file
    ids: File | None = None  # for each pair of that file, the ids of its two sentences
    model: File | None = None  # a stored word model, in place of the HMM
    reading: Reading = Reading()  # noqa: RUF009 (frozen)

    @property
    def files(self) -> list[File | None]:
        return [None if isinstance(self.links, Links) else self.links, self.ids]


def with_word_links(files: TreeFiles, words: WordLinks, workers: Workers | None = None) -> Treebank:
    """Return the trees with the given word links, and those of the word aligner for pairs that have none given."""
    trees = files.trees
    given, missing = _given_links(files, words)
    if words.model is None:
        annotated = Annotated(trees.bitext, given).take(np.flatnonzero(np.diff(given.sure.starts)))
        found = learn_source("hmm", trees.bitext, annotated or None, workers or Threads(), {}).observe(trees.bitext)
        own, evidence = found.links, found.evidence
    else:
        model = Model.load(words.model)
        facts = model.observe(trees.bitext)
        own, evidence = propagate(model.program, facts).links, facts.evidence
    own = own.where(missing[own.pair])
    kept = {name: evidence[name] for name in WORD_EVIDENCE if name in evidence}
    return Treebank(trees, Gold(given.sure | own, given.possible | own), kept)


def _given_links(files: TreeFiles, words: WordLinks) -> tuple[Gold, Bools]:
    """Return the links that are given, and for each pair whether the word aligner has to supply them."""
    trees, links = files.trees, words.links
    none, missing = Links.none(len(trees)), np.zeros(len(trees), bool)
    if words.ids and (links is None or isinstance(links, Links) or str(links) == TREEBANK):
        raise InputError("--word-ids says which pairs a file of word links is for. Give that file with --words.")
    if links is None:
        return Gold(none, none), ~missing
    if isinstance(links, Links):
        if links.pairs != len(trees) or len(trees.phrase_links(links)):
            raise InputError(f"The word links do not fit the words of these {len(trees):,} tree pairs.")
        return Gold(links, links), missing
    if str(links) == TREEBANK:
        if not files.links or not len(possible := trees.word_links(files.links[0].possible)):
            raise InputError("--words treebank needs a TreeAligner file that has links between words.")
        missing = np.diff(possible.starts) == 0
        _warn(missing, "The treebank has no word links for")
        return Gold(trees.word_links(files.links[0].sure), possible), missing
    listing = read_listing(links, words.reading.encoding)
    if words.ids:
        listing, missing = _join_by_ids(listing, words.ids, trees)
        _warn(missing, f"{words.ids} does not list")
    bad = _out_of_range(listing, trees, int(bool(words.reading.one_based) and not listing.fixed_base))
    if words.reading.skip_bad:
        _warn(bad, f"{links} has links past the end of a sentence in")
        listing, missing = listing.without(np.flatnonzero(bad).tolist()), missing | bad
    try:
        return gold_of(listing, trees.bitext, words.reading.one_based), missing
    except InputError as error:
        if 0 < bad.sum() < len(trees) / 2 and not words.reading.skip_bad:
            raise InputError(f"{error} With --skip-bad the {bad.sum():,} such pairs are aligned afresh.") from None
        raise


def _join_by_ids(listing: LinkListing, ids: File, trees: TreePairs) -> tuple[LinkListing, Bools]:
    """Return the listing in the order of the tree pairs, and for each pair whether the listing lacks it."""
    rows = [tuple(ID_PREFIX.sub("", name) for name in line.split()) for line in split_lines(read_text(ids))]
    for line, row in enumerate(rows, 1):
        if len(row) != 2:
            raise InputError(f"{ids}:{line}: each line needs the id of a source sentence and of a target sentence.")
    if listing.pairs > len(rows) or (listing.pairs < len(rows) and not listing.open_ended):
        raise InputError(f"{listing.name} has links for {listing.pairs:,} pairs, and {ids} has {len(rows):,} lines.")
    names = zip(*([ID_PREFIX.sub("", name) for name in side.sentence_id] for side in trees.sides), strict=True)
    number = {row: pair for pair, row in enumerate(names)}
    pair: Ints = np.array([number.get(row, -1) for row in rows], np.int64)
    if not (pair >= 0).any():
        raise InputError(f"No line of {ids} names a pair of these trees. Are the source's ids in its first column?")
    joined = replace(listing, pairs=len(trees), pair=pair[listing.pair], words=None).without([-1])
    return joined, ~np.isin(np.arange(len(trees)), pair)


def _out_of_range(listing: LinkListing, trees: TreePairs, base: int) -> Bools:
    if listing.pairs > len(trees):
        return np.zeros(len(trees), bool)
    sources, targets = (side.words.lengths[listing.pair] + base for side in trees.sides)
    return np.isin(np.arange(len(trees)), listing.pair[(listing.source >= sources) | (listing.target >= targets)])


def _warn(pairs: Bools, what: str) -> None:
    if len(numbers := np.flatnonzero(pairs) + 1):
        names = ", ".join(map(str, numbers[:MAX_NAMED])) + ", …" * (len(numbers) > MAX_NAMED)
        log.warning(f"{what} {len(numbers):,} of the tree pairs ({names}). The word aligner links their words.")

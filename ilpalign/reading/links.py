"""Links from files, checked against the sentences that they are for."""

from dataclasses import replace
from pathlib import Path

from ilpalign.corpus import Annotated, Bitext, Gold, InputError, Links
from ilpalign.formats import gold_folder
from ilpalign.formats.chunks import Chunk
from ilpalign.formats.links import read_listing
from ilpalign.formats.listing import LinkListing, gold_of
from ilpalign.formats.text import File
from ilpalign.reading.files import read_corpus
from ilpalign.reading.options import DEFAULTS, NO_PARSE, Reading
from ilpalign.runtime.workers import Workers


def read_annotated(
    src: File, tgt: File | None, links: File, reading: Reading = DEFAULTS, workers: Workers | None = None
) -> Annotated:
    """Read sentence pairs with their gold links. The text is never tokenised, because the links count its tokens.

    :param src: As for `read_bitext`.
    :param tgt: The translations of `src`, or None if that holds both sides.
    :param links: A file in any link format, which is checked against the sentences.
    :param reading: How to decode and parse the files, and how the links count.
    :param workers: The cores or the cluster to use; by default all cores.
    :return: The pairs as `bitext`, and their links as `gold`.
    >>> ilpalign.read_annotated("examples/unseen.en", "examples/unseen.fr", "examples/unseen.gold").gold.sure.pairs
    24
    """
    corpus = read_corpus(src, tgt, replace(reading, tokenize=False), workers)
    return Annotated(corpus.bitext, read_gold(links, corpus, reading))


def read_gold_folder(folder: Path) -> Annotated:
    source, target, links = (folder / name for name in gold_folder.FILES)
    return read_annotated(source, target, links, Reading(one_based=False, extras=("sent_id",)))


def read_gold(links: File, corpus: Chunk, reading: Reading = DEFAULTS, by_aligner: bool = False) -> Gold:
    """Read the links of a whole corpus, in any format, without those of its skipped pairs."""
    listing = read_listing(links, reading.encoding, reading.header).without(list(corpus.skipped))
    return gold_of(listing, corpus.bitext, reading.one_based, by_aligner)


def read_partial_gold(
    links: Gold | File, bitext: Bitext | None, reading: Reading = DEFAULTS, by_aligner: bool = False
) -> Gold:
    """Read links that may cover only the first pairs of a bitext, and check them against those pairs."""
    if isinstance(links, Gold):
        return links
    if bitext is not None and (folder := gold_folder.folder_of(links)):
        own = read_gold_folder(folder)
        if own.bitext.pair_words() != bitext.first(len(own)).pair_words():
            raise InputError(
                f"{links} is for the pairs in {gold_folder.SOURCE} and {gold_folder.TARGET} beside it, which are not "
                "the first pairs of this text. Give those two files as the text."
            )
    listing = read_listing(links, reading.encoding, reading.header)
    if reading.skip_bad and bitext is not None:  # a skipped pair is left empty
        listing = listing.without((bitext.source.lengths + bitext.target.lengths == 0).nonzero()[0].tolist())
    return gold_for_first_pairs(listing, bitext, reading.one_based, by_aligner)


def gold_for_first_pairs(listing: LinkListing, bitext: Bitext | None, one_based: bool | None, by_aligner: bool) -> Gold:
    if bitext is not None and listing.pairs < len(bitext):
        bitext = bitext.take(range(listing.pairs))
    return gold_of(listing, bitext, one_based, by_aligner)


def read_linked(
    links: File, src: File | None = None, tgt: File | None = None, reading: Reading = DEFAULTS
) -> tuple[Gold, Chunk | None]:
    """Read links and their sentences, as `convert` takes them.

    :param links: A file in any link format.
    :param src: The sentences, as for `read_bitext`. A3 and JSON Lines hold their own, and need none.
    :param tgt: The translations of `src`.
    :param reading: How to decode the files, and how the links count.
    :return: The links, and the sentences or None.
    >>> gold, corpus = ilpalign.read_linked("examples/unseen.gold", "examples/unseen.en", "examples/unseen.fr")
    >>> gold.sure.pairs, len(corpus.bitext)
    (24, 24)
    """
    if src is not None:
        corpus = read_corpus(src, tgt, replace(reading, parse=NO_PARSE))
        return read_gold(links, corpus, reading), corpus
    listing = read_listing(links, reading.encoding, reading.header)
    return gold_of(listing, None, reading.one_based), None if listing.bitext is None else Chunk(listing.bitext)


def read_directions(
    forward: File, reverse: File, one_based: bool | None = None, encoding: str | None = None
) -> tuple[Links, Links]:
    """Read both directions' links, source first. A reverse A3 file is turned if its words show the need."""
    ahead, back = read_listing(forward, encoding), read_listing(reverse, encoding)
    first, second = (gold_of(listing, None, one_based).possible for listing in (ahead, back))
    if first.pairs != second.pairs:
        raise InputError(f"{ahead.name} has links for {first.pairs:,} pairs and {back.name} for {second.pairs:,}.")
    if ahead.words and back.words:
        pairs = list(zip(ahead.words, back.words, strict=True))
        if sum(one == other[::-1] for one, other in pairs) > sum(one == other for one, other in pairs):
            second = second.swap_sides()
    return first, second

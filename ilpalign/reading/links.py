"""Links from files, checked against the sentences that they are for."""

from dataclasses import replace

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Annotated, Gold, Links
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
    """Sentence pairs and their links. The text is taken as tokenised, because the links count its tokens."""
    corpus = read_corpus(src, tgt, replace(reading, tokenize=False), workers)
    return Annotated(corpus.bitext, read_gold(links, corpus, reading))


def read_gold(links: File, corpus: Chunk, reading: Reading = DEFAULTS, by_aligner: bool = False) -> Gold:
    """The links of a whole corpus, in any format, without those of its skipped pairs."""
    listing = read_listing(links, reading.encoding, reading.header).without(list(corpus.skipped))
    return gold_of(listing, corpus.bitext, reading.one_based, by_aligner)


def read_partial_gold(
    links: Gold | File, bitext: Bitext | None, reading: Reading = DEFAULTS, by_aligner: bool = False
) -> Gold:
    """Links for a bitext or for its first pairs, which they are checked against."""
    if isinstance(links, Gold):
        return links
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
    """Links, and their sentences: from SRC and TGT, or else from the links' own file if its format holds words."""
    if src is not None:
        corpus = read_corpus(src, tgt, replace(reading, parse=NO_PARSE))
        return read_gold(links, corpus, reading), corpus
    listing = read_listing(links, reading.encoding, reading.header)
    return gold_of(listing, None, reading.one_based), None if listing.bitext is None else Chunk(listing.bitext)


def read_directions(
    forward: File, reverse: File, one_based: bool | None = None, encoding: str | None = None
) -> tuple[Links, Links]:
    """Both source first. A reverse A3 file is target first, which its words show."""
    ahead, back = read_listing(forward, encoding), read_listing(reverse, encoding)
    first, second = (gold_of(listing, None, one_based).possible for listing in (ahead, back))
    if first.pairs != second.pairs:
        raise InputError(f"{ahead.name} has links for {first.pairs:,} pairs and {back.name} for {second.pairs:,}.")
    if ahead.words and back.words:
        pairs = list(zip(ahead.words, back.words, strict=True))
        if sum(one == other[::-1] for one, other in pairs) > sum(one == other for one, other in pairs):
            second = second.swapped()
    return first, second

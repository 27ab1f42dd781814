"""Recognise a sentence that was seen in training, without keeping its text."""

from hashlib import blake2b

from ilpalign.corpus import Side

DIGEST_BYTES = 8  # two of a million sentences collide once in 40 million corpora


def fingerprints(*sides: Side) -> list[str]:
    """Return a hash of the word forms of each sentence of one side, or of each pair of two sides."""
    texts = ("\n".join("\t".join(side.tokens(sentence)) for side in sides) for sentence in range(len(sides[0])))
    return [blake2b(text.encode(errors="replace"), digest_size=DIGEST_BYTES).hexdigest() for text in texts]

"""A run of decoded sentence pairs, with what is needed to write their links in the user's terms."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ilpalign.corpus import Bitext, Ints, Links, SideBuilder, link_keys
from ilpalign.formats.batches import BadSentence
from ilpalign.formats.sentences import DecodedSide, Multiword, empty_sentences, surface_of


@dataclass(frozen=True, eq=False)
class Chunk:
    """Consecutive sentence pairs of the input. Pairs are numbered from 0 in the whole input, except in `bitext`."""

    bitext: Bitext
    first: int = 0  # how many pairs came before
    skipped: Mapping[int, str] = field(default_factory=dict)  # the bad pairs, which are empty here, and why
    multiwords: tuple[Sequence[Multiword], Sequence[Multiword]] = ((), ())
    tokenized: bool = False  # the tokens are ours, so the user needs a copy

    @classmethod
    def of_sentences(cls, sides: Sequence[DecodedSide], first: int, bad_sentences: Sequence[BadSentence]) -> "Chunk":
        skipped = {first + each.sentence: each.message for each in reversed(bad_sentences)}
        bad = {each.sentence for each in bad_sentences}
        source, target = (empty_sentences(decoded.side, bad) if bad else decoded.side for decoded in sides)
        sources, targets = (
            [
                replace(token, sentence=first + token.sentence)
                for token in decoded.multiwords
                if token.sentence not in bad
            ]
            for decoded in sides
        )
        return cls(Bitext(source, target), first, dict(sorted(skipped.items())), (sources, targets))

    @classmethod
    def join(cls, chunks: Iterable["Chunk"]) -> "Chunk":
        """Join consecutive chunks. Each is let go once it is copied, so a corpus is in memory once."""
        source, target = SideBuilder(), SideBuilder()
        notes = []
        for chunk in chunks:
            source.add(chunk.bitext.source)
            target.add(chunk.bitext.target)
            notes.append((chunk.first, chunk.skipped, chunk.multiwords, chunk.tokenized))
        if not notes:
            return cls(Bitext.of_tokens([], []))
        firsts, skipped, multiwords, tokenized = zip(*notes, strict=True)
        sources, targets = ([token for both in multiwords for token in both[k]] for k in (0, 1))
        reasons = {pair: why for own in skipped for pair, why in own.items()}
        return cls(Bitext(source.build(), target.build()), firsts[0], reasons, (sources, targets), any(tokenized))

    def __len__(self) -> int:
        return len(self.bitext)

    def split(self, size: int) -> Iterator["Chunk"]:
        for number, bitext in enumerate([self.bitext] if 0 < len(self) <= size else self.bitext.chunks(size)):
            own = range(self.first + number * size, self.first + number * size + len(bitext))
            skipped = {pair: why for pair, why in self.skipped.items() if pair in own}
            sources, targets = ([token for token in side if token.sentence in own] for side in self.multiwords)
            yield Chunk(bitext, own.start, skipped, (sources, targets), self.tokenized)

    def on_surface(self, links: Links) -> tuple[Bitext, Links, Ints]:
        """Return the tokens of the text, the links between them, and for each the index of its first word link."""
        (source, source_token), (target, target_token) = (
            surface_of(side, [replace(token, sentence=token.sentence - self.first) for token in tokens])
            for side, tokens in zip(self.bitext.sides, self.multiwords, strict=True)
        )
        sources, targets = links.words(self.bitext)
        keys, first_link = np.unique(
            link_keys(links.pair, source_token[sources], target_token[targets]), return_index=True
        )
        return Bitext(source, target), Links(keys, links.pairs), first_link

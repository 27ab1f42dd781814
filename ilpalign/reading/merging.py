"""Several sets of gold pairs as one."""

from collections.abc import Sequence

from ilpalign.corpus import Annotated, Words, count_noun
from ilpalign.reading.trees import annotate_gold
from ilpalign.runtime.progress import log
from ilpalign.runtime.workers import Workers


def merge_gold(
    sets: Sequence[Annotated], wanted: Sequence[bool], langs: Sequence[str] | None, workers: Workers
) -> Annotated | None:
    """Return the pairs with trees on the wanted sides. A pair that several sets have is taken from the last of them."""
    kept, differing = [], 0
    later: dict[Words, object] = {}
    for each in reversed(sets):
        words = each.bitext.pair_words()
        links = list(zip(each.gold.sure.lists(), each.gold.possible.lists(), strict=True))
        if own := [pair for pair in range(len(each)) if words[pair] not in later]:
            kept.append(annotate_gold(each.take(own), wanted, langs, workers))
        differing += sum(later.get(pair, marks) != marks for pair, marks in zip(words, links, strict=True))
        later = dict(zip(words, links, strict=True)) | later
    if differing:
        log.warning(
            f"The gold has two versions of {count_noun(differing, 'pair')}. "
            "A correction counts before any other, and otherwise the one that was given last."
        )
    return Annotated.join(kept[::-1]) if kept else None

"""Explain one sentence pair: each of its links, and each word that has none."""

from collections.abc import Sequence

from ilpalign.corpus.errors import InputError
from ilpalign.explanation.reasons import reasons_for_links
from ilpalign.explanation.replay import Cell, Replay
from ilpalign.explanation.text import Explanation
from ilpalign.explanation.why_not import best_partners, explain_non_links, unlinked_words
from ilpalign.runtime.progress import log

MAX_UNLINKED = 50  # more than an ordinary pair has, and as many as anyone reads


def explain_pair(replay: Replay, number: int, words: Sequence[Cell] = ()) -> Explanation:
    """Explain the replayed pair, or only these (source, target) `words` of it. `number` is what the text calls it."""
    source, target = (side.tokens(0) for side in replay.facts.bitext.sides)
    for i, j in words:
        if not (0 <= i < len(source) and 0 <= j < len(target)):
            lengths = f"its source has {len(source)} words and its target {len(target)}"
            raise InputError(f"Pair {number} has no words {i}-{j}: {lengths}, counted from 0.")
    reasons = reasons_for_links(replay)
    unlinked = [] if words else unlinked_words(replay)
    if len(unlinked) > MAX_UNLINKED:
        advice = "Ask for others with --words."
        log.warning(f"Of {len(unlinked):,} words with no link, {MAX_UNLINKED} are explained. {advice}")
    cells = list(dict.fromkeys(words)) or [*reasons, *best_partners(replay, unlinked[:MAX_UNLINKED])]
    not_linked = explain_non_links(replay, [cell for cell in cells if cell not in reasons])
    linked = [cell for cell in cells if cell in reasons]
    return Explanation(number, (source, target), replay.threshold, reasons, linked, not_linked)

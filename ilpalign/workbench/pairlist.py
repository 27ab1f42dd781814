"""What the list of pairs says: a pair's id, and why no pair is listed."""

from ilpalign.corpus import Bitext
from ilpalign.workbench.search import MISTAKES, PairFilter
from ilpalign.workbench.view_state import ViewState
from ilpalign.workbench.words import NUMBER, pairs_with_words, search_terms

CONDITIONS = {  # each finishes "No pair …"
    PairFilter.WRONG: "has a wrong link",
    PairFilter.MISSED: "has a missed link",
    PairFilter.CHANGED: "has changed",
    PairFilter.CORRECTED: "has been corrected",
}


def id_of(corpus: Bitext, pair: int) -> str:
    """Return the pair's `sent_id`, or "" if it has none or that is only its number."""
    ids = (side.sent_id[pair] for side in corpus.sides if side.sent_id)
    return next((name for name in ids if name not in ("", str(pair + 1))), "")


def why_empty(state: ViewState) -> str:
    """Return the first part of the query that leaves no pair, as a sentence."""
    query, session = state.query, state.session
    if not state.search.finished:
        return "Searching…"
    if not pairs_with_words(session.corpus, query.words).any():
        return _why_not_found(session.corpus, query.words)
    if query.show in MISTAKES and not (session.gold_pairs or len(session.corrections)):
        return "There is no gold to compare with. Correct some pairs first, or start with --gold."
    subject = "No pair that this search finds" if query.words.strip() else "No pair"
    if query.show in MISTAKES and not len(state.search.candidates):
        return f"{subject} has gold to compare with."
    if query.show is PairFilter.ALL:
        return f"{subject} has a link that this rule acts on." if query.rule else f"{subject} could be aligned."
    return f"{subject} {CONDITIONS[query.show]}{' where this rule acts' if query.rule else ''}."


def _why_not_found(corpus: Bitext, words: str) -> str:
    absent = next((word for word in search_terms(words) if not pairs_with_words(corpus, word).any()), None)
    if absent is None:
        return "Each of these is in the text, but no pair has them all."
    if absent == "#" or NUMBER.fullmatch(absent):
        return f"The pairs are numbered from #1 to #{len(corpus)}."
    if "*" not in absent and pairs_with_words(corpus, f"*{absent}*").any():
        return f"“{absent}” is only part of a word. A star stands for any letters: try *{absent}*"
    return f"No pair has “{absent}”."

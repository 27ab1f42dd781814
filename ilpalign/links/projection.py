"""Labels carried from the source words to the target words that they are linked with."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ilpalign.corpus import Bitext, InputError, Links
from ilpalign.formats.labels import TokenLabels

OUTSIDE, UNLABELLED = "O", "_"
SPAN_LABEL = re.compile(r"O|[BIESLU](-.+)?")
MAX_GAP = 3  # unlinked words that a span may bridge: enough for "de la" in a name, too few for a stray link


class Span(NamedTuple):
    category: str  # with its hyphen, as in -PER
    words: list[int]


def project(bitext: Bitext, links: Links, labels: TokenLabels, spans: bool | None = None) -> list[list[str]]:
    """Carry labels from the source words to the target words that they are linked with.

    :param bitext: the sentence pairs
    :param links: their links
    :param labels: for each sentence, a label for each source word
    :param spans: whether labels move as spans; with None they do if all are like B-PER, I-PER and O
    :return: for each sentence, a label for each target word
    >>> bitext = ilpalign.Bitext.of_tokens([["United", "Nations"]], [["Nations", "unies"]])
    >>> ilpalign.project(bitext, ilpalign.Links.of_lists([[(0, 1), (1, 0)]]), [["B-ORG", "I-ORG"]])
    [['B-ORG', 'I-ORG']]
    """
    if [len(own) for own in labels] != bitext.source.lengths.tolist():
        raise InputError("Give one list of labels for each sentence, with one label for each source word.")
    names = {label for own in labels for label in own}
    others = sorted(name for name in names if not SPAN_LABEL.fullmatch(name))
    if spans and others:
        raise InputError(f"{others[0]!r} does not mark a span. Span labels are like B-PER, I-PER and O.")
    pairs = zip(labels, links.lists(), bitext.target.lengths.tolist(), strict=True)
    if spans is False or others:
        return [_project_by_vote(*pair, OUTSIDE if OUTSIDE in names else UNLABELLED) for pair in pairs]
    marks = {name[0] for name in names}
    # The marks of a span's last word and of a span of one word, in the scheme of the input.
    last, only = ("E", "S") if marks & {"E", "S"} else ("L", "U") if marks & {"L", "U"} else ("I", "B")
    return [_span_labels(_project_spans(spans_of(own), linked), length, last, only) for own, linked, length in pairs]


def spans_of(labels: Sequence[str]) -> list[Span]:
    """Return the spans that the labels mark, in IOB1, IOB2, BIOES or BILOU."""
    spans: list[Span] = []
    before = OUTSIDE
    for word, label in enumerate(labels):
        if label[0] in "IEL" and before[0] in "BI" and before[1:] == label[1:]:
            spans[-1].words.append(word)
        elif label != OUTSIDE:
            spans.append(Span(label[1:], [word]))
        before = label
    return spans


def _project_by_vote(labels: Sequence[str], links: list[tuple[int, int]], length: int, blank: str) -> list[str]:
    """Give each target word the commonest label among its partners; in a tie, that of the first."""
    votes: list[Counter[str]] = [Counter() for _ in range(length)]
    for i, j in links:
        if labels[i] != blank:
            votes[j][labels[i]] += 1
    return [max(own, key=own.__getitem__, default=blank) for own in votes]


def _project_spans(spans: list[Span], links: list[tuple[int, int]]) -> list[Span]:
    """Map each span to its longest run of linked target words. Of two that overlap, the longer goes first."""
    linked = {j for _, j in links}
    taken: set[int] = set()
    moved = []
    for span in sorted(spans, key=lambda span: -len(span.words)):
        own = sorted({j for i, j in links if i in span.words} - taken)
        runs: list[list[int]] = []
        for word in own:
            gap = range(runs[-1][-1] + 1, word) if runs else ()
            if runs and len(gap) <= MAX_GAP and linked.isdisjoint(gap):
                runs[-1].append(word)
            else:
                runs.append([word])
        if best := max(runs, key=len, default=None):
            moved.append(Span(span.category, list(range(best[0], best[-1] + 1))))
            taken.update(moved[-1].words)
    return moved


def _span_labels(spans: list[Span], length: int, last: str, only: str) -> list[str]:
    labels = [OUTSIDE] * length
    for category, words in spans:
        marks = only if len(words) == 1 else "B" + "I" * (len(words) - 2) + last
        labels[words[0] : words[-1] + 1] = (mark + category for mark in marks)
    return labels

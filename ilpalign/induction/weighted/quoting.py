"""Choose the example and the exception that a rule's comment quotes."""

import numpy as np

from ilpalign.corpus import Floats, Ints, find
from ilpalign.induction.discretion import rare_words, with_rare_words_hidden
from ilpalign.induction.weighted.cases import AlignedText, Cases
from ilpalign.propagation.tally import CONTEXT, EXAMPLE_WORDS, Example, quotation
from ilpalign.propagation.uncertainty import expected_error

# What each flaw of a quotation costs, in words of distance between the rule's words. Set by reading what they choose.
PER_WORD, PER_QUOTATION, ODD_TAGS, ODD_WORDS, DOUBT = 0.25, 8, 10, 6, 20
HIDDEN_WORD, HIDDEN_NEIGHBOUR = 30, 3
MIXER = 1_000_003  # turns a row of numbers into one


class Quoter:
    """Chooses the cases that the comments quote: typical, close together, surely linked, and each from a new pair."""

    def __init__(self, text: AlignedText, numbers: Ints, keep_rare: bool) -> None:
        self.text, self.numbers = text, numbers  # of the pairs in the corpus, from 0
        self.quoted = np.zeros(len(text.facts), np.int64)
        sides = text.facts.bitext.sides
        self.tags = np.concatenate([side.pos.codes for side in sides])
        self.size = sides[0].lengths + sides[1].lengths
        self.doubt = expected_error(text.facts.bitext, text.alignment)
        self.quotable = text.facts.bitext if keep_rare else with_rare_words_hidden(text.facts.bitext)
        self.hidden = np.concatenate([rare_words(side) for side in sides]) & (not keep_rare)
        self.hidden_near = np.convolve(self.hidden, np.ones(2 * CONTEXT + 1))[CONTEXT:]

    def quote(self, cases: Cases) -> str | None:
        """Return the best of the cases, with the number of its pair."""
        if not len(cases):
            return None
        text, rows = self.text, np.column_stack(list(cases.words.values()))
        sources = len(text.facts.bitext.source.form)
        pair, is_source = text.pair_of[rows[:, 0]], rows[0] < sources
        span = sum(np.ptp(rows[:, own], axis=1) for own in (is_source, ~is_source))
        confidence = np.append(text.alignment.confidence, 1)[find(text.links.keys, cases.keys)]
        cost = span + np.abs(self.size[pair] - EXAMPLE_WORDS) * PER_WORD + self.quoted[pair] * PER_QUOTATION
        cost += rarity(self.tags[rows]) * ODD_TAGS + rarity(text.lemmas[rows[:, :2]]) * ODD_WORDS
        cost += (self.doubt[pair] + 1 - confidence) * DOUBT
        cost += (
            self.hidden[rows].sum(axis=1) * HIDDEN_WORD + self.hidden_near[rows[:, :2]].sum(axis=1) * HIDDEN_NEIGHBOUR
        )
        best = rows[cost.argmin()]
        number = int(text.pair_of[best[0]])
        self.quoted[number] += 1
        starts = [int(side.starts[number]) for side in text.facts.bitext.sides]
        source, target = (best[is_source] - starts[0]).tolist(), (best[~is_source] - sources - starts[1]).tolist()
        words = quotation(self.quotable, Example(number, source[0], target[0]), (source, target))
        return f"#{self.numbers[number] + 1} {words}"


def rarity(rows: Ints) -> Floats:
    """Return for each row 0 if it is the commonest, and up to 1 the less often it occurs."""
    _, kind, times = np.unique(rows @ MIXER ** np.arange(rows.shape[1]), return_inverse=True, return_counts=True)
    return 1 - (times[kind] - 1) / max(times.max() - 1, 1)

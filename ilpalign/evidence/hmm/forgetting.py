"""Forget the words that only one training pair has, so that they cannot be read from a model.

That pair is judged without its own counts, and so keeps its links. Only new text that has the word again loses by it.
Each back-off level forgets on its own: of "hunter2", the onset stays if another pair has "hundred". So does that
of any long word of letters, which helps with its other forms and gives little away.
"""

from dataclasses import replace

import numpy as np

from ilpalign.corpus import Bitext, Bools, Column, Ints, Links, distinct, link_keys
from ilpalign.evidence.hmm.counts import Counts
from ilpalign.evidence.hmm.leave_one_out import LeaveOneOutIndex, word_slot
from ilpalign.evidence.hmm.training import ENCODED_PAIRS, Vocabularies, encode
from ilpalign.evidence.hmm.words import (
    BACKOFF_LEVELS,
    ONSET,
    ONSET_LETTERS,
    UNKNOWN,
    EncodedSide,
    WordIndex,
    first_letters,
)
from ilpalign.evidence.rarity import sentence_counts


def forget_rare_words(
    vocabularies: Vocabularies, counts: Counts, index: LeaveOneOutIndex, bitext: Bitext
) -> tuple[Vocabularies, Counts, LeaveOneOutIndex]:
    """Return the three parts of an aligner without the names that it has counted in only one pair of the bitext."""
    seen = counts.tables["seen"][:, :BACKOFF_LEVELS]
    # An index that knows its pairs by their words' numbers is from before names were forgotten. It cannot outlast
    # those numbers, so it keeps only the pairs that are at hand, and no record then needs a name that was seen once.
    kept = seen > index.by_number
    forgotten, met_rows, met_fingerprints = [index.forgotten.keys], [], []
    for chunk in (bitext if index.by_number else pairs_with_lone_words(bitext)).chunks(ENCODED_PAIRS):
        encoded = encode(vocabularies, chunk)
        rows = index.rows_of(encoded)
        met_rows.append(rows[rows >= 0])
        met_fingerprints.append(encoded.fingerprints()[rows >= 0])
        for side, words in enumerate(index.as_counted(encoded, rows)):
            pair = np.repeat(np.arange(len(rows)), np.diff(words.starts))
            for level in range(BACKOFF_LEVELS):
                alone = words_of_one_pair(words, level, pair, rows >= 0, seen[side, level])
                if level == ONSET:
                    alone = alone[~is_long_word(chunk.sides[side].lemma)[alone]]
                kept[side, level, words.numbers[level, alone]] = False
                position = alone - words.starts[pair[alone]]
                forgotten.append(link_keys(rows[pair[alone]], word_slot(side, level), position))
    index = replace(index, forgotten=Links(distinct(np.concatenate(forgotten)), index.forgotten.pairs))
    if index.by_number:
        fingerprints, first = np.unique(np.concatenate(met_fingerprints), return_index=True)
        index = replace(index, fingerprints=fingerprints, rows=np.concatenate(met_rows)[first], by_number=False)
    (source, source_numbers), (target, target_numbers) = map(WordIndex.keep, vocabularies, kept)
    counts = counts.renumber((source, target), np.stack([source_numbers, target_numbers]))
    return (source, target), counts, index.compact()


def pairs_with_lone_words(bitext: Bitext) -> Bitext:
    """Return the pairs with a form or a lemma that no other sentence has. Only they can have a name to forget."""
    pairs = []
    for side in bitext.sides:
        for column in (side.form, side.lemma):
            lone = np.flatnonzero((sentence_counts(column, side) == 1)[column.codes])
            pairs.append(np.searchsorted(side.starts, lone, "right") - 1)
    return bitext.take(distinct(np.concatenate(pairs)))


def is_long_word(lemmas: Column) -> Bools:
    """Return for each word whether it is all letters, and its onset at most half of them."""
    long = [name.isalpha() and len(name) >= 2 * len(first_letters(name, ONSET_LETTERS)) for name in lemmas.names]
    return np.array(long, bool)[lemmas.codes]


def words_of_one_pair(words: EncodedSide, level: int, pair: Ints, counted: Bools, seen: Ints) -> Ints:
    """Return the words whose name at this level has all its `seen` occurrences in their own, counted, pair."""
    numbers = words.numbers[level]
    times = seen[numbers]
    few = np.flatnonzero(times <= np.diff(words.starts).max(initial=0))
    few = few[counted[pair[few]] & (numbers[few] != UNKNOWN)]
    _, kind, here = np.unique(pair[few] * len(seen) + numbers[few], return_inverse=True, return_counts=True)
    return few[here[kind] == times[few]]

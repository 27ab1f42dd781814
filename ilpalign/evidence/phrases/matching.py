"""Find where phrases match: each side's patterns are a trie, which all the words of a bitext walk at once."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ilpalign.corpus import Bitext, Bools, Ints, Side, distinct, find, ranges
from ilpalign.evidence.phrases.table import LONGEST, NO_WORD, Phrases, symbol_columns

MOST_REPEATS = 6  # a pattern that a sentence holds more often is too ambiguous to place; this also bounds the work


@dataclass(frozen=True, eq=False)
class Trie:
    """The patterns of one side. A node is a prefix of some pattern, and node 0 is the empty prefix."""

    edges: list[Ints]  # for each depth, the sorted `parent * width + symbol`; nodes are numbered in this order
    width: int
    ends: Ints  # the node of each pattern

    @property
    def size(self) -> int:
        return 1 + sum(map(len, self.edges))


class Matches(NamedTuple):
    """Every placement of every phrase, with those of one phrase in one pair next to each other."""

    pair: Ints
    phrase: Ints
    source: Ints  # the position of the phrase's first word
    target: Ints
    alone: Bools  # whether the phrase has no other placement in the pair

    def take(self, rows: Ints | Bools) -> "Matches":
        return Matches._make(column[rows] for column in self)


@dataclass(frozen=True, eq=False)
class Matcher:
    numbers: dict[str, int]
    source: Trie
    target: Trie
    by_source: Ints  # the phrases in the order of their source nodes
    firsts: Ints  # source node n has the phrases by_source[firsts[n]:firsts[n + 1]]


def matcher_of(phrases: Phrases) -> Matcher:
    source, target = (trie_of(patterns, len(phrases.symbols)) for patterns in (phrases.source, phrases.target))
    by_source = np.argsort(source.ends, kind="stable")
    firsts = np.searchsorted(source.ends[by_source], np.arange(source.size + 1))
    return Matcher({symbol: k for k, symbol in enumerate(phrases.symbols)}, source, target, by_source, firsts)


def trie_of(patterns: Ints, width: int) -> Trie:
    ends, edges, size = np.zeros(len(patterns), np.int64), [], 1
    for symbols in patterns.T:
        longer = symbols != NO_WORD
        keys, places = np.unique(ends[longer] * width + symbols[longer], return_inverse=True)
        ends[longer] = size + places
        edges.append(keys)
        size += len(keys)
    return Trie(edges, width, ends)


def match(matcher: Matcher, bitext: Bitext) -> Matches:
    source_keys, source_firsts, source_counts, sources = _occurrences(matcher.source, matcher.numbers, bitext.source)
    target_keys, target_firsts, target_counts, targets = _occurrences(matcher.target, matcher.numbers, bitext.target)

    pair, node = np.divmod(source_keys, matcher.source.size)
    choices = matcher.firsts[node + 1] - matcher.firsts[node]
    phrase = matcher.by_source[ranges(matcher.firsts[node], choices)]
    here = np.repeat(np.arange(len(node)), choices)
    there = find(target_keys, pair[here] * matcher.target.size + matcher.target.ends[phrase])
    phrase, here, there = phrase[there >= 0], here[there >= 0], there[there >= 0]

    placements = source_counts[here] * target_counts[there]
    phrase, here, there, alone = (np.repeat(each, placements) for each in (phrase, here, there, placements == 1))
    i, j = np.divmod(ranges(np.zeros_like(placements), placements), target_counts[there])
    return Matches(pair[here], phrase, sources[source_firsts[here] + i], targets[target_firsts[there] + j], alone)


def _occurrences(trie: Trie, numbers: dict[str, int], side: Side) -> tuple[Ints, Ints, Ints, Ints]:
    """Return the distinct `sentence * trie.size + node`, each one's first row and number of rows, and the positions."""
    symbols = np.stack([column.codes_in(numbers, NO_WORD) for column in symbol_columns(side)], axis=1)
    sentence = np.repeat(np.arange(len(side)), side.lengths)
    word: Ints = np.arange(len(sentence))
    node = np.zeros_like(word)
    found, size = [], 1
    for depth in range(LONGEST):
        going_on = word + depth < side.starts[sentence[word] + 1]
        word, node = word[going_on], node[going_on]
        walk, column = np.nonzero(symbols[word + depth] != NO_WORD)
        place = find(trie.edges[depth], node[walk] * trie.width + symbols[word[walk] + depth, column])
        word, node = word[walk[place >= 0]], size + place[place >= 0]
        found.append((sentence[word] * trie.size + node) * len(sentence) + word)
        size += len(trie.edges[depth])
    key, word = np.divmod(distinct(np.concatenate(found)), max(len(sentence), 1))
    keys, firsts, counts = np.unique(key, return_index=True, return_counts=True)
    few = counts <= MOST_REPEATS
    return keys[few], firsts[few], counts[few], word - side.starts[sentence[word]]

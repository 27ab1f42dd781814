"""A bitext's facts as integer tables, from which the join machine loads one pair at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ilpalign.corpus import NO_HEAD, Column, Facts, Ints, Links, ranges, shape, starts_of
from ilpalign.corpus.morphology import feat_values, xpos_values
from ilpalign.propagation.levels import GRADE, LEVEL
from ilpalign.propagation.program import Program
from ilpalign.rules.syntax import STATISTICS, WEIGHT_UNIT
from ilpalign.rules.vocabulary import LEVELS

MAX_ARITY = 3  # of the relations that are supplied, not defined
Tuples = tuple[Ints, ...]  # the pair of each tuple, in order, and then the tuples' arguments, column by column
Values = Sequence[tuple[str, ...]]


class Tables(NamedTuple):
    """The tuples of the relations that a bitext supplies, ordered by sentence pair."""

    relations: Ints  # by table
    starts: Ints  # table t has the rows starts[t, p]:starts[t, p + 1] for pair p
    rows: Ints
    source_lengths: Ints
    target_lengths: Ints
    statistics: int  # the table of statistics/3, whose third column is a weight in thousandths, or -1

    @property
    def max_words(self) -> int:
        return int((self.source_lengths + self.target_lengths).max(initial=0))

    @property
    def max_cells(self) -> int:
        return int((self.source_lengths * self.target_lengths).max(initial=0))


def tabulate(program: Program, facts: Facts) -> tuple[Tables, dict[str, int]]:
    """Return the tables that the program reads, and the number of every symbol in them."""
    symbols = dict(program.symbols)
    builder = TableBuilder(facts, symbols)
    parts = [
        (program.relations[signature], part) for signature in program.inputs for part in builder.parts(signature[0])
    ]
    rows = np.empty((sum(len(part[0]) for _, part in parts), MAX_ARITY), np.int32)
    starts = np.empty((len(parts), len(facts) + 1), np.int64)
    top, every_pair = 0, np.arange(len(facts) + 1)
    for table, (_, (pair, *columns)) in enumerate(parts):
        starts[table] = top + np.searchsorted(pair, every_pair)
        for place, column in enumerate(columns):
            rows[top : top + len(pair), place] = column
        top += len(pair)
    relations = np.array([relation for relation, _ in parts], np.int64)
    statistics = int(np.append(np.flatnonzero(relations == program.relations.get(STATISTICS)), -1)[0])
    lengths = facts.bitext.source.lengths, facts.bitext.target.lengths
    return Tables(relations, starts, rows, *lengths, statistics), symbols


class TableBuilder:
    """Builds the tuples of each relation that is supplied by the words, the trees or the evidence."""

    def __init__(self, facts: Facts, symbols: dict[str, int]) -> None:
        self.facts, self.symbols = facts, symbols
        self.pairs = [np.repeat(np.arange(len(facts)), side.lengths) for side in facts.bitext.sides]
        self.offsets = [np.zeros(len(self.pairs[0]), np.int64), facts.bitext.source.lengths[self.pairs[1]]]
        self.words = [
            np.arange(len(pair)) - side.starts[pair] + offset
            for side, pair, offset in zip(facts.bitext.sides, self.pairs, self.offsets, strict=True)
        ]

    def symbol_codes(self, column: Column) -> Ints:
        numbers = [self.symbols.setdefault(name, -1 - len(self.symbols)) for name in column.names]
        return np.array(numbers, np.int32)[column.codes]

    def parts(self, name: str) -> list[Tuples]:
        if name == STATISTICS[0] and (votes := self.facts.statistics):
            return [(*self.of_links(votes.links), np.rint(votes.scores * WEIGHT_UNIT))]
        evidence = self.facts.evidence.get(name.removeprefix(GRADE).removeprefix(LEVEL))
        if evidence is None:
            return [part for side in range(2) for part in self.of_side(name, side)]
        if name.startswith(LEVEL):
            levels = self.symbol_codes(Column.of(evidence.levels))
            return [(np.repeat(np.arange(len(self.facts)), len(levels)), np.tile(levels, len(self.facts)))]
        if name.startswith(GRADE):
            ranks = np.array([LEVELS.index(level) for level in evidence.levels], np.int8)
            return [(*self.of_links(evidence.links), ranks[evidence.grades()])]
        return [self.of_links(evidence.links)]

    def of_links(self, links: Links) -> Tuples:
        pair = links.pair
        return pair, links.source, links.target + self.facts.bitext.source.lengths[pair]

    def of_values(self, side: int, column: Column, values_of: Callable[[str], Values], arity: int) -> Tuples:
        """Return a tuple for each of the values that a word's string in the column stands for."""
        values = [values_of(name) for name in column.names]
        symbols = self.symbol_codes(Column.of(symbol for own in values for row in own for symbol in row))
        starts = starts_of([len(own) for own in values])
        counts = np.diff(starts)[column.codes]
        rows = symbols.reshape(-1, arity)[ranges(starts[column.codes], counts)]
        return np.repeat(self.pairs[side], counts), np.repeat(self.words[side], counts), *rows.T

    def of_side(self, name: str, number: int) -> list[Tuples]:
        side, pair, word = self.facts.bitext.sides[number], self.pairs[number], self.words[number]
        match name:
            case "form" | "lemma":
                return [(pair, word, self.symbol_codes(getattr(side, name)))]
            case "shape":
                return [(pair, word, self.symbol_codes(side.form.map(shape)))]
            case "pos":
                tagged = side.pos.codes_in({"": 0}) != 0
                return [(pair[tagged], word[tagged], self.symbol_codes(side.pos)[tagged])]
            case "xpos" if side.xpos:
                return [self.of_values(number, side.xpos, xpos_values, 1)]
            case "feat" if side.feats:
                return [self.of_values(number, side.feats, feat_values, 2)]
            case "scheme":
                return [(pair, word, self.symbol_codes(Column.constant(self.facts.schemes[number], len(word))))]
            case "next":
                inner = np.flatnonzero(pair[:-1] == pair[1:])
                return [(pair[inner], word[inner], word[inner] + 1)]
            case "dep":
                head, full = side.head + self.offsets[number], self.symbol_codes(side.deprel)
                plain = self.symbol_codes(side.deprel.map(lambda label: label.partition(":")[0]))
                attached = side.head != NO_HEAD
                kinds = (attached, plain), (attached & (full != plain), full)
                return [(pair[kept], head[kept], word[kept], label[kept]) for kept, label in kinds]
        return [(pair, word)] if name == ("source", "target")[number] else []

"""The cases of a construction in aligned text: every binding of a rule's words, and which of them are links."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ilpalign.corpus import PAIR_SHIFT, Bools, Facts, Ints, Links, find, link_keys
from ilpalign.propagation.factors import E, F
from ilpalign.propagation.fixpoint import Alignment
from ilpalign.propagation.query import solve
from ilpalign.rules.structure import PathStep, paths_to_link
from ilpalign.rules.syntax import Clause, Literal, RuleSet, Term


@dataclass(frozen=True, eq=False)
class AlignedText:
    """Sentence pairs with their finished links. Words are numbered as in `query.Solutions`."""

    facts: Facts
    alignment: Alignment
    background: RuleSet

    @property
    def links(self) -> Links:
        return self.alignment.links

    @cached_property
    def pair_of(self) -> Ints:
        return np.concatenate([np.repeat(np.arange(len(side)), side.lengths) for side in self.facts.bitext.sides])

    @cached_property
    def lemmas(self) -> Ints:
        return np.concatenate([side.lemma.codes for side in self.facts.bitext.sides])

    @cached_property
    def fertility(self) -> Ints:
        """The number of links of each word."""
        source, target = self.links.words(self.facts.bitext)
        return np.bincount(np.append(source, target + len(self.facts.bitext.source.form)), minlength=len(self.pair_of))

    @cached_property
    def guesses(self) -> Links:
        """For each word with no link, the word pair that the statistics like best."""
        assert self.facts.statistics
        cells, order = self.facts.statistics.links, np.argsort(-self.facts.statistics.scores, kind="stable")
        best = np.zeros(len(cells), bool)
        for words, first in zip(cells.words(self.facts.bitext), (0, len(self.facts.bitext.source.form)), strict=True):
            word, place = np.unique(words[order], return_index=True)
            best[order[place[self.fertility[first + word] == 0]]] = True
        return cells.where(best)

    def keys(self, e: Ints, f: Ints) -> Ints:
        """Return the link keys of these source and target words."""
        (source, target), pair = self.facts.bitext.sides, self.pair_of[e]
        return link_keys(pair, e - source.starts[pair], f - len(source.form) - target.starts[pair])

    def round_of(self, e: Ints, f: Ints) -> Ints:
        """Return the round in which each pair of words was linked, or -1."""
        return np.append(self.alignment.round, -1)[find(self.links.keys, self.keys(e, f))]

    def cases(self, rules: Sequence[Clause]) -> list["Cases"]:
        """Return the cases of each rule, whose body must bind E and F and have no variables but words."""
        words = [
            tuple(dict.fromkeys((E, F, *(word for word in rule.variables if not word.anonymous)))) for rule in rules
        ]
        queries = [Clause(Literal("case", own), rule.body) for rule, own in zip(rules, words, strict=True)]
        found = solve(self.background, queries, self.facts, self.links) if rules else ()
        return [
            Cases(self, rule, dict(zip(own, table.rows.T, strict=True)))
            for rule, own, table in zip(rules, words, found, strict=True)
        ]


@dataclass(frozen=True, eq=False)
class Cases:
    """The bindings of a rule's words. The rule reaches one link, its premise, by a path from E and one from F."""

    text: AlignedText
    rule: Clause
    words: Mapping[Term, Ints]

    def __len__(self) -> int:
        return len(self.words[E])

    @cached_property
    def premise(self) -> tuple[Term, ...]:
        return next(literal.args for literal in self.rule.body if literal.name == "aw")

    @property
    def paths(self) -> tuple[list[PathStep], list[PathStep]]:
        return paths_to_link(self.rule) or ([], [])

    @cached_property
    def joiner(self) -> Term | None:
        """The word that joins a link of the other, if the rule is one-to-many."""
        return F if self.premise[0] == E else E if self.premise[1] == F else None

    @property
    def joiners(self) -> Ints:
        assert self.joiner
        return self.words[self.joiner]

    @cached_property
    def linked(self) -> Bools:
        return self.text.round_of(self.words[E], self.words[F]) >= 0

    @cached_property
    def keys(self) -> Ints:
        return self.text.keys(self.words[E], self.words[F])

    @cached_property
    def routes(self) -> Ints:
        """A number for each case, which is equal in all rules that lead from the same words to the same premise."""
        premise = self.text.keys(*(self.words[word] for word in self.premise))
        return self.keys << PAIR_SHIFT | premise & (1 << PAIR_SHIFT) - 1

    @cached_property
    def right(self) -> Bools:
        """Whether each case bears the construction out: it is a link or, for a joiner, it has no link but this one."""
        return self.text.fertility[self.joiners] == self.linked if self.joiner else self.linked

    def where(self, keep: Bools) -> "Cases":
        return replace(self, words={word: values[keep] for word, values in self.words.items()})

    def count(self, among: Bools | None = None) -> int:
        """Count the word pairs, since one may have several bindings."""
        return len(np.unique(self.keys if among is None else self.keys[among]))

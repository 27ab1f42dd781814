"""Keep a corpus's rare words, which may be names or passwords, out of the rules and of their quotations."""

from collections.abc import Callable
from dataclasses import replace
from itertools import compress

import numpy as np

from ilpalign.corpus import Bitext, Bools, Column, Links, Side, all_word_pairs
from ilpalign.evidence.rarity import is_rare
from ilpalign.rules.syntax import Clause

WORD_TESTS = ("form", "lemma")


def rare_words(side: Side) -> Bools:
    """Return whether each word's form is rare, in whatever case."""
    forms = side.form.map(str.lower)
    return is_rare(forms, side)[forms.codes]


def cells_of_rare_words(bitext: Bitext) -> Links:
    cells = all_word_pairs(bitext)
    (e, f), (source, target) = cells.words(bitext), map(rare_words, bitext.sides)
    return cells.where(source[e] | target[f])


def with_rare_words_hidden(bitext: Bitext) -> Bitext:
    """Return the text to quote from, in which a rare word's tag stands for it, as in `the ‹noun› of`."""
    sides = []
    for side in bitext.sides:
        names = [*side.form.names, *(f"‹{tag or 'word'}›" for tag in side.pos.names)]
        codes = np.where(rare_words(side), len(side.form.names) + side.pos.codes, side.form.codes)
        sides.append(replace(side, form=Column(codes, names)))
    return Bitext(*sides)


def discreet_in(bitext: Bitext) -> Callable[[Clause], bool]:
    """Return the test that a clause names no form or lemma that is rare wherever the bitext has it."""
    rare, others = set[str](), set[str]()
    for side in bitext.sides:
        for column in (side.form.map(str.lower), side.lemma.map(str.lower)):
            own = is_rare(column, side)
            rare.update(compress(column.names, own))
            others.update(compress(column.names, ~own))
    rare -= others

    def is_discreet(clause: Clause) -> bool:
        named = (arg for part in clause.body if part.name in WORD_TESTS for arg in part.args if isinstance(arg, str))
        return rare.isdisjoint(map(str.lower, named))

    return is_discreet

import itertools
import math

import numpy as np
import pytest
from hypothesis import given, strategies as st

from ilpalign.evidence.itg import AMBIGUOUS, UNAMBIGUOUS, first_grammar
from ilpalign.evidence.itg.chart import expectations, viterbi
from ilpalign.evidence.itg.forest import INVERTED, LEAF, ROOT, STRAIGHT, Beam, forest_of

EVERYTHING = Beam(items=30, width=math.inf)
GRAMMARS = st.sampled_from([UNAMBIGUOUS, AMBIGUOUS])


def bracketings(targets):
    """Every binary tree over a permutation, as how its top was made and the rules that it uses."""
    if len(targets) == 1:
        yield LEAF, []
    for split in range(1, len(targets)):
        left, right = targets[:split], targets[split:]
        if max(left) < min(right) or max(right) < min(left):
            order = STRAIGHT if left[0] < right[0] else INVERTED
            for (a, first), (b, second) in itertools.product(bracketings(left), bracketings(right)):
                yield order, [(order, a, b), *first, *second]


def derivations(odds, rules):
    """(weight, links, rules used), by trying every one-to-one alignment."""
    n, m = odds.shape
    yield 1.0, [], []
    for size in range(1, min(n, m) + 1):
        for sources, targets in itertools.product(
            itertools.combinations(range(n), size), itertools.permutations(range(m), size)
        ):
            for made_by, used in bracketings(targets):
                used, links = [(ROOT, made_by, 0), *used], list(zip(sources, targets, strict=True))
                yield math.prod(rules[rule] for rule in used) * math.prod(odds[link] for link in links), links, used


@given(st.integers(1, 4), st.integers(1, 4), GRAMMARS, st.integers(0, 1000))
def test_the_chart_agrees_with_enumeration(n, m, name, seed):
    random = np.random.default_rng(seed)
    odds = np.exp(random.normal(1, 3, (n, m)))
    rules = first_grammar(name).m_step(random.uniform(0, 9, (3, 3, 3))).rules
    every = list(derivations(odds, rules))
    total, posterior, counts = sum(weight for weight, _, _ in every), np.zeros((n, m)), np.zeros((3, 3, 3))
    for weight, links, used in every:
        for link in links:
            posterior[link] += weight / total
        for rule in used:
            counts[rule] += weight / total

    forest = forest_of(np.full((n, m), 0.1), EVERYTHING)
    found = expectations(forest, odds, rules)
    assert found[0] == pytest.approx(math.log(total))
    assert found[1] == pytest.approx(posterior)
    assert found[2] == pytest.approx(counts)
    assert list(zip(*viterbi(forest, odds, rules).nonzero(), strict=True)) == max(every)[1]


def count_derivations(targets, name):
    """Of the whole permutation: the odds are so high that derivations with fewer links vanish beside it."""
    links, high = np.eye(len(targets))[list(targets)], 1e12
    rules = (first_grammar(name).rules > 0).astype(float)
    weight, _, _ = expectations(forest_of(links, EVERYTHING), links * high, rules)
    return round(math.exp(weight - len(targets) * math.log(high)))


@pytest.mark.parametrize(("size", "schroeder_number"), [(1, 1), (2, 2), (3, 6), (4, 22), (5, 90), (6, 394)])
def test_the_unambiguous_grammar_derives_each_permutation_once(size, schroeder_number):
    counts = {targets: count_derivations(targets, UNAMBIGUOUS) for targets in itertools.permutations(range(size))}
    assert counts == {targets: int(any(True for _ in bracketings(targets))) for targets in counts}
    assert sum(counts.values()) == schroeder_number


def test_the_ambiguous_grammar_derives_every_bracketing():
    assert [count_derivations(range(size), AMBIGUOUS) for size in range(1, 7)] == [1, 1, 2, 5, 14, 42]


def test_pruning_keeps_the_alignment_that_the_lexicon_is_sure_of():
    links = np.eye(30)[[1, 0, *range(5, 12), *range(29, 14, -1)]]
    forest = forest_of(links * 0.6 + 0.031 * (np.arange(30) % 3 == 0), Beam())
    assert len(forest.items) <= 24 * 25 // 2 * Beam().items
    assert (viterbi(forest, links * 1e4 + 0.1, first_grammar(UNAMBIGUOUS).rules) == links).all()


@given(GRAMMARS, st.integers(0, 1000))
def test_em_on_the_rules_raises_the_likelihood(name, seed):
    odds = np.exp(np.random.default_rng(seed).normal(3, 2, (6, 6)))
    forest, rules = forest_of(odds / odds.sum(axis=0), Beam()), first_grammar(name).rules
    before, _, counts = expectations(forest, odds, rules)
    assert expectations(forest, odds, first_grammar(name).m_step(counts * 1000).rules)[0] > before

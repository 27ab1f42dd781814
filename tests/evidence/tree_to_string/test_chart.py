import itertools
import math

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from ilpalign.evidence.tree_to_string.chart import CLONE, LEFT, NOTHING, ONE_MORE, RIGHT, WORDS, expectations
from ilpalign.evidence.tree_to_string.operations import first_operations, insert_choice, order_choice, reestimate
from ilpalign.evidence.tree_to_string.trees import reshape, trees_of
from ilpalign.formats.penn import parse_penn
from tests.sentences import parsed

INSERTED = -1


def tree_of(brackets, raising=False, words=None):
    tree = parse_penn(brackets).tree(0)
    return reshape(tree, words or slice(0, len(tree.forms)), raising)


def brackets_of(tree, node=-1):
    children = [brackets_of(tree, child) for child in tree.children[node]]
    return f"({tree.labels[node]} {' '.join(children)})" if children else str(node)


def concatenate(firsts, seconds, most):
    both = {}
    for (a, p), (b, q) in itertools.product(firsts.items(), seconds.items()):
        if len(a + b) <= most:
            both[a + b] = both.get(a + b, 0) + p * q
    return both


def mix(*weighted):
    strings = {string for _, each in weighted for string in each}
    return {string: sum(p * each.get(string, 0) for p, each in weighted) for string in strings}


def strings(tree, node, operations, null, insertions, most):
    """Tell the generative story forwards: every string of source positions that the node yields, with its weight."""
    p = operations.probabilities.ravel()
    own = {(): null[node], (node,): 1.0} if node < len(tree.forms) else {}
    if tree.children[node]:
        parts = [strings(tree, child, operations, null, insertions, most) for child in tree.children[node]]
        orders = []
        for number, order in enumerate(itertools.permutations(parts)):
            whole = {(): 1.0}
            for part in order:
                whole = concatenate(whole, part, most)
            orders.append((p[operations.offset(order_choice(tree, node)) + number], whole))
        own = mix(*orders)
    k = operations.offset(insert_choice(tree, node))
    left, right = concatenate(insertions, own, most), concatenate(own, insertions, most)
    return mix((p[k + NOTHING], own), (p[k + LEFT], left), (p[k + RIGHT], right))


def alignments(tree, operations, cloning, odds, null):
    m = odds.shape[1]
    insertions = {(INSERTED,) * k: (1 - ONE_MORE) * ONE_MORE ** (k - 1) for k in range(1, m + 1)}
    if cloning:
        p, nodes = operations.probabilities[operations.rows["inserted"]], range(len(tree))
        clones = [(p[CLONE] / len(nodes), strings(tree, node, operations, null, insertions, m)) for node in nodes]
        insertions = mix((p[WORDS], insertions), *clones)
    return {
        string: p * math.prod(odds[i, j] for j, i in enumerate(string) if i != INSERTED)
        for string, p in strings(tree, len(tree) - 1, operations, null, insertions, m).items()
        if len(string) == m
    }


TREES = ["(A a)", "(S (A a) (P (B b) (C c)))", "(S (A a) (B b) (C c))", "(S (A a) (B b) (C c) (D d))"]


@settings(max_examples=20)
@given(st.sampled_from(TREES), st.integers(1, 3), st.booleans(), st.integers(0, 1000))
def test_the_chart_agrees_with_enumeration(brackets, m, cloning, seed):
    random, tree = np.random.default_rng(seed), tree_of(brackets)
    n = len(tree.forms)
    first = first_operations([tree])
    operations = reestimate(first, random.uniform(0, 9, first.probabilities.shape) * (first.probabilities > 0))
    odds, null = np.exp(random.normal(0, 2, (n, m))), random.uniform(0.05, 0.5, n)
    every = alignments(tree, operations, cloning, odds, null)
    total = sum(every.values())
    posterior = [[sum(p for s, p in every.items() if s[j] == i) / total for j in range(m)] for i in range(n)]

    counts = np.zeros_like(operations.probabilities)
    weight, found = expectations(tree, operations, cloning, odds, null, counts)
    assert weight == pytest.approx(math.log(total))
    assert found == pytest.approx(np.array(posterior))

    # An expected count is the slope of the log weight in the parameter's logarithm.
    step, row = 1e-6, int(random.integers(1, len(counts)))
    operations.probabilities[row, 1] *= 1 + step
    slope = math.log(sum(alignments(tree, operations, cloning, odds, null).values()) / total) / step
    assert counts[row, 1] == pytest.approx(slope, abs=1e-4)


@pytest.mark.parametrize(("cloning", "links"), [(True, 3), (False, 2)])
def test_only_cloning_lets_a_word_come_between_two_that_form_a_phrase(cloning, links):
    tree = tree_of("(S (A a) (P (B b) (C c)))")
    operations, wanted = first_operations([tree]), np.eye(3)[[1, 0, 2]]
    counts = np.zeros_like(operations.probabilities)
    _, posterior = expectations(tree, operations, cloning, wanted * 1e8, np.full(3, 0.1), counts)
    assert posterior.sum() == pytest.approx(links, abs=0.01)


@pytest.mark.parametrize(
    ("raising", "expected"), [(False, "(s (np 0 1 2) (vp 3 (np 4 5)))"), (True, "(top (s (np 0 1 2) (vp 3 4)) 5)")]
)
def test_raising_lifts_punctuation_from_the_ends_of_phrases(raising, expected):
    assert brackets_of(tree_of("(S (NP (N yes) (, ,) (N we)) (VP (V see) (NP (N it) (. .))))", raising)) == expected


def test_wide_nodes_are_grouped_and_a_segment_keeps_its_part_of_the_tree():
    brackets = "(S (P (A a) (B b)) (C c) (D d) (E e) (Q (R (F f) (G g))))"
    assert brackets_of(tree_of(brackets)) == "(s (p 0 1) (s+ 2 3) 4 (q 5 6))"
    assert brackets_of(tree_of(brackets, words=slice(4, 7))) == "(s 0 (q 1 2))"


def test_a_dependency_parse_with_two_roots_becomes_one_tree():
    side = parsed("the/det/2/det cat/noun/3/nsubj sleeps/verb/0/root yes/intj/0/root")
    (tree,) = trees_of(side, None)
    assert brackets_of(reshape(tree, slice(0, 4), raising=False)) == "(top (root (nsubj 0 1) 2) 3)"

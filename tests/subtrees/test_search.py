from itertools import permutations, product

import numpy as np
from hypothesis import given, strategies as st

from ilpalign.corpus.links import Gold, Links
from ilpalign.corpus.trees import TreePairs
from ilpalign.formats.penn import parse_penn
from ilpalign.subtrees.search import Proposals, search
from ilpalign.subtrees.treebank import Treebank

TREE = parse_penn("(S (X (A a) (B b)) (Y (Z (C c)) (D d)))")
X, Z, Y, S = 4, 5, 6, 7
BELOW = TREE.tree(0).dominance
PHRASE_PAIRS = [(a, b) for a, b in product(range(8), repeat=2) if max(a, b) >= X]


def search_links(proposed, words=(), loose=False):
    word_links, links = Links.of_lists([words]), Links.of_lists([proposed])
    proposals = Proposals(links, np.array([proposed[link] for link in links.of_pair(0)]))
    result = search(Treebank(TreePairs(TREE, TREE), Gold(word_links, word_links)), proposals, loose)
    return result.sure.of_pair(0), result.possible.of_pair(0)


def test_a_link_that_leaves_a_likelier_linked_subtree_loses():
    assert search_links({(Y, Y): 0.9, (Z, X): 0.8})[1] == [(Y, Y)]
    assert search_links({(Y, Y): 0.9, (Z, X): 0.8}, loose=True)[1] == [(Z, X), (Y, Y)]


def test_links_that_turn_the_tree_upside_down_lose_even_in_a_loose_search():
    assert search_links({(Y, Z): 0.9, (Z, Y): 0.8}, loose=True)[1] == [(Y, Z)]


def test_one_link_gives_way_to_two_that_are_worth_more():
    assert search_links({(Z, X): 0.9, (Y, Y): 0.8, (X, S): 0.2, (2, Z): 0.8})[1] == [(2, Z), (Y, Y)]


def test_a_second_or_unlikely_link_is_fuzzy():
    assert search_links({(Y, Y): 0.9, (Y, Z): 0.8, (X, X): 0.5}) == ([(Y, Y)], [(X, X), (Y, Z), (Y, Y)])


def test_a_word_link_that_crosses_a_phrase_link_is_dropped():
    assert search_links({(X, X): 0.9}, [(0, 0), (1, 3), (2, 2)])[1] == [(0, 0), (2, 2), (X, X)]


@given(
    st.dictionaries(st.sampled_from(PHRASE_PAIRS), st.floats(0.36, 1)),
    st.sets(st.tuples(st.integers(0, 3), st.integers(0, 3))),
)
def test_what_is_linked_below_a_node_is_linked_at_or_below_its_partner(proposed, words):
    links = search_links(proposed, words)[1]
    assert set(links) <= {*proposed, *words}
    assert bool(proposed) == any(link in proposed for link in links)
    for (a, b), (c, d) in permutations(links, 2):
        assert BELOW[b, d] or not (BELOW[a, c] and a != c)
        assert BELOW[a, c] or not (BELOW[b, d] and b != d)

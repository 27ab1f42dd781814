import pytest
from hypothesis import given, strategies as st

from ilpalign.corpus.errors import InputError
from ilpalign.corpus.side import Side
from ilpalign.corpus.trees import Trees
from tests.sentences import parsed


def phrases(trees, sentence=0):
    words = trees.words.tokens(sentence)
    below = trees.tree(sentence).dominance[len(words) :, : len(words)]
    return [" ".join(word for word, inside in zip(words, row, strict=True) if inside) for row in below]


def test_a_word_with_dependents_heads_a_phrase():
    trees = Trees.of_dependencies(parsed("the/det/2/det cat/noun/3/nsubj sleeps/verb/0/root"))
    assert phrases(trees) == ["the cat", "the cat sleeps"]
    assert trees.label.strings() == ["det", "noun", "verb", "noun", "verb"]
    assert trees.role.strings() == ["det", "hd", "hd", "nsubj", "root"]
    assert trees.node_id.strings() == ["s1_1", "s1_2", "s1_3", "s1_502", "s1_503"]
    assert trees.tree(0).children == [[], [], [], [0, 1], [3, 2]]


def test_unparsed_and_empty_sentences_have_no_phrases():
    trees = Trees.of_dependencies(Side.of_tokens([["a", "b"], []]))
    assert trees.sizes.tolist() == [2, 0]


def test_a_cycle_of_governors_is_refused():
    with pytest.raises(InputError, match="sentence 2"):
        Trees.of_dependencies(parsed("a/x/0/root", "a/x/2/dep b/x/1/dep"))


def test_taken_sentences_keep_their_identifiers():
    trees = Trees.of_dependencies(parsed("a/x/0/root", "b/x/2/dep c/x/0/root")).take([1])
    assert (trees.sentence_id, trees.node_id.strings()) == (["s2"], ["s2_1", "s2_2", "s2_502"])
    assert phrases(trees) == ["b c"]


@given(st.permutations(range(7)), st.randoms(use_true_random=False))
def test_every_phrase_follows_its_parts(order, random):
    heads = {word: random.choice([-1, *order[:k]]) for k, word in enumerate(order)}
    trees = Trees.of_dependencies(parsed(" ".join(f"w/x/{heads[word] + 1}/dep" for word in range(7))))
    assert all(parent > node or parent == -1 for node, parent in enumerate(trees.tree(0).parents))
    assert len(phrases(trees)) == len(set(heads.values()) - {-1})

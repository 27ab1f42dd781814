from hypothesis import given, strategies as st

from ilpalign.corpus.bitext import MAX_WORDS, Bitext
from ilpalign.corpus.links import Links

positions = st.sampled_from([0, 1, 2, MAX_WORDS - 1])
three_pairs = st.lists(st.sets(st.tuples(positions, positions)), min_size=3, max_size=3)
choices = st.lists(st.integers(0, 2))


@given(three_pairs, three_pairs)
def test_links_behave_as_a_set_for_each_pair(first, second):
    one, other = Links.of_lists(first), Links.of_lists(second)
    for found, operation in ((one | other, set.union), (one & other, set.intersection), (one - other, set.difference)):
        assert found.lists() == [sorted(operation(*sets)) for sets in zip(first, second, strict=True)]


@given(three_pairs, choices)
def test_links_follow_their_pairs_when_these_are_taken_or_joined(sets, chosen):
    links = Links.of_lists(sets)
    assert links.take(chosen).lists() == [sorted(sets[pair]) for pair in chosen]
    assert Links.join([links.take([pair]) for pair in chosen]) == links.take(chosen)


@given(st.lists(st.lists(st.sampled_from(["a", "B", "é", "%"])), min_size=3, max_size=3), choices)
def test_sentences_keep_their_words_when_taken_or_joined(sentences, chosen):
    bitext = Bitext.of_tokens(sentences, sentences[::-1])
    for taken in (bitext.take(chosen), Bitext.join([bitext.take([pair]) for pair in chosen])):
        assert [taken.source.tokens(pair) for pair in range(len(taken))] == [sentences[pair] for pair in chosen]

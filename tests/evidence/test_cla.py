import numpy as np
import pytest
from hypothesis import given, strategies as st

from ilpalign.corpus.bitext import Bitext
from ilpalign.evidence import cla
from ilpalign.evidence.cooccurrence import associations
from ilpalign.runtime.workers import Threads

CORPUS = [
    ("the cat sleeps", "le chat dort"),
    ("the dog sleeps", "le chien dort"),
    ("a cat eats", "un chat mange"),
    ("a dog eats", "un chien mange"),
    ("the cat eats", "le chat mange"),
    ("a dog sleeps", "un chien dort"),
]
sentences = st.lists(st.sampled_from(["the", "cat", "dog", "le", "chat", "chien", "taxi", "é"]), max_size=5).map(
    " ".join
)


def bitext(*pairs):
    return Bitext.of_tokens(*([pair[side].split() for pair in pairs] for side in (0, 1)))


LEXICON = cla.learn(bitext(*CORPUS), None, Threads(1))


@pytest.mark.parametrize(
    ("source", "target", "anchors"),
    [
        ("sleeps a cat", "un chat dort", [(0, 2), (1, 0), (2, 1)]),
        ("the cat the dog", "le chat le chien", [(1, 1), (3, 3)]),  # a repeated word is left to the rules
        ("government 1999 !", "1999 gouvernement !", [(0, 1), (1, 0), (2, 2)]),
        ("on", "on", []),  # too short to be a cognate
        ("", "chat", []),
    ],
)
def test_anchors_of_an_unseen_pair(source, target, anchors):
    assert LEXICON.observe(bitext((source, target))).anchors.of_pair(0) == anchors


def test_likely_holds_for_entries_and_for_two_unknown_words_only():
    likely = LEXICON.observe(bitext(("cat owl", "chat hibou chien"))).evidence["likely"]
    assert likely.at_least("low").of_pair(0) == [(0, 0), (1, 1)]
    assert likely.at_least("high").of_pair(0) == [(0, 0)]


def test_a_word_gets_no_credit_for_the_company_of_its_translation():
    pairs = [("new york", "nouveau iork")] * 3 + [("new", "nouveau"), ("york", "iork"), ("rain", "pluie")] * 2
    found = associations(bitext(*pairs), 0.01, Threads(1))
    assert found == {"new": {"nouveau": 0.8}, "york": {"iork": 0.8}, "rain": {"pluie": 0.5}}


@given(st.lists(st.tuples(sentences, sentences), max_size=8))
def test_a_stored_lexicon_sees_each_pair_alone_as_the_learned_one_sees_all(tmp_path_factory, pairs):
    folder, text = tmp_path_factory.mktemp("cla"), bitext(*pairs)
    learned = cla.learn(text, None, Threads(2))
    learned.save(folder)
    stored, whole = cla.load(folder), learned.observe(text)
    for number in range(len(text)):
        alone, likely = stored.observe(text.take([number])), whole.evidence["likely"].take([number])
        assert alone.anchors == whole.anchors.take([number])
        assert alone.evidence["likely"].links == likely.links
        assert np.array_equal(alone.evidence["likely"].scores, likely.scores)

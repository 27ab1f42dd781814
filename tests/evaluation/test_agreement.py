import pytest
from hypothesis import given, strategies as st
from sklearn.metrics import cohen_kappa_score

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Gold, Links
from ilpalign.evaluation.agreement import Correspondences, agreement, correspondences

CELLS = [(i, j) for i in range(3) for j in range(4)]
some_links = st.sets(st.sampled_from(CELLS), min_size=1, max_size=10)


def marked(sure, possible=()):
    return Gold(Links.of_lists([sure]), Links.of_lists([[*sure, *possible]]))


def test_a_link_that_one_calls_sure_and_the_other_possible_agrees_only_unlabelled():
    found = agreement(marked([(0, 0), (1, 1)]), marked([(0, 0)], [(1, 1)]))
    assert (found.links, found.labelled, round(found.sure), found.kappa) == (100, 50, 67, None)


@given(some_links, some_links)
def test_kappa_is_cohens_over_every_two_words(first, second):
    found = agreement(marked(first), marked(second), Bitext.of_tokens([list("abc")], [list("wxyz")]))
    expected = cohen_kappa_score([cell in first for cell in CELLS], [cell in second for cell in CELLS])
    assert found.kappa == pytest.approx(100 * expected)


def test_words_held_together_by_links_are_one_chunk():
    bitext = Bitext.of_tokens([["he", "does", "not", "eat"]], [["il", "ne", "mange", "pas"]])
    found = correspondences(Links.of_lists([[(0, 0), (2, 1), (2, 3), (3, 2)]]), bitext)
    assert found == Correspondences(one_to_one=2, null=1, chunks=1)
    assert found.percentages() == {"one_to_one": 50, "null": 25, "chunks": 25}

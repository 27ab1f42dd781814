import pytest
from hypothesis import given, strategies as st

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Links
from ilpalign.evidence.cognates import similarity


def alike(one, other):
    return similarity(Bitext.of_tokens([[one]], [[other]]), Links.of_lists([[(0, 0)]]))[0]


@pytest.mark.parametrize(
    ("one", "other", "least", "most"),
    [
        ("President", "président", 1, 1),
        ("Commission", "kommissionen", 0.8, 0.99),
        ("climate", "klimaatverandering", 0.55, 0.75),
        ("the", "de", 0, 0),
        ("house", "maison", 0, 0.29),
    ],
)
def test_cognates_and_parts_of_compounds_are_alike(one, other, least, most):
    assert least <= alike(one, other) <= most


@given(st.text(min_size=1), st.text(min_size=1))
def test_likeness_is_symmetric_and_between_0_and_1(one, other):
    assert 0 <= alike(one, other) == alike(other, one) <= 1
    assert alike(one, one) == 1

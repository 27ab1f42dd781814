from itertools import pairwise

import pytest
from hypothesis import given, strategies as st

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Links
from ilpalign.formats.giza import format_a3
from ilpalign.links.symmetrization import symmetrize
from ilpalign.reading.links import read_directions
from tests.files import saved

AGREED, NEIGHBOUR, BOTH_FREE, ONE_FREE = (0, 0), (1, 1), (4, 4), (0, 6)
links = st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), max_size=8)


@pytest.mark.parametrize(
    ("method", "found"),
    [
        ("intersect", {AGREED}),
        ("grow-diag", {AGREED, NEIGHBOUR}),
        ("grow-diag-final-and", {AGREED, NEIGHBOUR, BOTH_FREE}),
        ("grow-diag-final", {AGREED, NEIGHBOUR, BOTH_FREE, ONE_FREE}),
        ("union", {AGREED, NEIGHBOUR, BOTH_FREE, ONE_FREE, (4, 0)}),
    ],
)
def test_each_method_takes_one_more_kind_of_link(method, found):
    forward, reverse = [AGREED, BOTH_FREE, ONE_FREE], [AGREED, NEIGHBOUR, (4, 0)]
    assert set(symmetrize(Links.of_lists([forward]), Links.of_lists([reverse]), method).of_pair(0)) == found


@given(st.lists(st.tuples(links, links), min_size=1, max_size=4))
def test_the_methods_nest_and_pairs_do_not_affect_each_other(pairs):
    forward, reverse = (Links.of_lists(side) for side in zip(*pairs, strict=True))
    results = [
        symmetrize(forward, reverse, method) for method in ("intersect", "grow-diag", "grow-diag-final", "union")
    ]
    assert not any(len(smaller - larger) for smaller, larger in pairwise(results))
    alone = [symmetrize(forward.take([k]), reverse.take([k])) for k in range(len(pairs))]
    assert Links.join(alone) == symmetrize(forward, reverse)


def test_a_reverse_a3_file_is_turned_round(tmp_path):
    bitext, found = Bitext.of_tokens([["go"]], [["va", "donc"]]), Links.of_lists([[(0, 1)]])
    forward = saved(tmp_path, format_a3(found, bitext), "forward")
    reverse = saved(tmp_path, format_a3(found.swap_sides(), bitext.swap_sides()), "reverse")
    assert read_directions(forward, reverse) == (found, found)


def test_files_of_different_length_are_refused(tmp_path):
    with pytest.raises(InputError, match=r"a has links for 1 pairs and .*b for 2"):
        read_directions(saved(tmp_path, "0-0\n", "a"), saved(tmp_path, "0-0\n\n", "b"))

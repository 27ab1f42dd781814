import numpy as np
from hypothesis import given, strategies as st

from ilpalign.evidence.segments import MAX_SEGMENT_WORDS, split_pair


@given(st.integers(0, 200), st.integers(0, 200), st.integers(0, 1000))
def test_segments_are_short_and_share_no_word(n, m, seed):
    found = list(split_pair(np.random.default_rng(seed).random((n, m)) ** 50))
    assert bool(found) == (n * m > 0)
    for side, length in enumerate((n, m)):
        words = [word for segment in found for word in range(length)[segment[side]]]
        assert len(words) == len(set(words))
        assert all(0 < segment[side].stop - segment[side].start <= MAX_SEGMENT_WORDS for segment in found)


def test_cuts_break_no_link_where_they_need_not():
    links = np.eye(180)[[*range(100, 180), *range(99, -1, -1)]]
    assert sum(links[segment].sum() for segment in split_pair(links)) == 180


def test_vague_posteriors_are_still_cut_along_their_diagonal():
    links = np.eye(200)
    assert sum(links[segment].sum() for segment in split_pair(0.2 * links + 0.8 / 200)) == 200

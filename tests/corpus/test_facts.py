import numpy as np
from hypothesis import given, strategies as st

from ilpalign.corpus.facts import Evidence
from ilpalign.corpus.links import Links

LEVELS = {"low": 0.1, "medium": 0.5, "high": 0.7}


def evidence_of(scores):
    return Evidence.of_scores(Links.of_lists([[(0, 0)]] * len(scores)), np.array(scores, np.float32), LEVELS)


def test_evidence_keeps_the_scores_of_the_pairs_that_reach_a_level():
    evidence = evidence_of([0.75, 0.0625, 0.25])
    assert evidence.links.lists() == [[(0, 0)], [], [(0, 0)]]
    assert Evidence.join([evidence.take([2]), evidence]).scores.tolist() == [0.25, 0.75, 0.25]


@given(st.lists(st.floats(0, 1, width=32) | st.sampled_from([float(np.float32(least)) for least in LEVELS.values()])))
def test_a_pair_has_every_level_that_its_score_reaches(scores):
    evidence = evidence_of(scores)
    for grade, (level, least) in enumerate(LEVELS.items()):
        reaching = [pair for pair, score in enumerate(scores) if score >= least]
        assert evidence.at_least(level).pair.tolist() == reaching
        assert evidence.links.pair[evidence.grades() >= grade].tolist() == reaching

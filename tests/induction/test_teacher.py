import numpy as np

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Links, all_word_pairs
from ilpalign.evidence.hmm.inference import Posteriors
from ilpalign.induction.teacher import taught_links
from tests.sentences import parsed


def test_the_left_over_half_of_a_compound_joins_its_head_and_a_stray_comma_joins_nothing():
    bitext = Bitext(
        parsed("climate/noun/2/compound change/noun/4/nsubj ,/punct/2/punct hurts/verb/0/root"),
        parsed("klimaatverandering/noun/2/nsubj schaadt/verb/0/root"),
    )
    cells = all_word_pairs(bitext)
    sure = cells.among(Links.of_lists([[(1, 0), (3, 1)]])).astype(float)
    posteriors = Posteriors(cells, sure, np.maximum(sure, 0.2), np.maximum(50 * sure, 1), 0 * sure)
    links, probability = taught_links(bitext, posteriors, [np.full(4, 0.8), np.full(2, 0.8)])
    assert links.where(probability > 0.5).of_pair(0) == [(0, 0), (1, 0), (3, 1)]

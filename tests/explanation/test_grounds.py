import numpy as np
import pytest

import ilpalign
from ilpalign.corpus import Bitext, Facts, Links
from ilpalign.evidence.hmm.model import HMMAligner
from ilpalign.explanation.grounds import Grounds, Origins
from ilpalign.explanation.replay import Replay
from ilpalign.rules.syntax import RuleSet
from tests.models import STORED, UNSEEN

PAIRS = [
    ("red door", "porte rouge", [(0, 1), (1, 0)]),
    ("door open", "porte ouverte", [(0, 0), (1, 1)]),
    ("a door", "une porte", [(0, 0), (1, 1)]),
    ("next door", "voisin", [(0, 0)]),
    ("he wears it", "il le porte", [(0, 0), (1, 2), (2, 1)]),
    ("she wears it", "elle le porte", [(0, 0), (1, 2), (2, 1)]),
    ("measures", "mesurent", [(0, 0)]),
    ("measured", "mesurait", [(0, 0)]),
    ("measuring it", "en mesurant", [(0, 1)]),
]


def bitext_of(pairs):
    return Bitext.of_tokens(*([pair[side].split() for pair in pairs] for side in (0, 1)))


@pytest.fixture(scope="module")
def aligner():
    """The counts of exactly the links above."""
    bitext, links = bitext_of(PAIRS), Links.of_lists([links for _, _, links in PAIRS])
    return HMMAligner.untrained(bitext, ordered=True).with_counted_links(bitext, links, np.ones(len(links)))


def grounds(aligner, source, target, links):
    facts = Facts(bitext_of([(source, target)]), Links.of_lists([links]))
    return Grounds(Replay(RuleSet(), RuleSet(), facts), Origins({"hmm": aligner}, "hmm"))


@pytest.mark.parametrize(
    ("pair", "cell", "said"),
    [
        (PAIRS[0], (1, 0), "paired in 2 of 3 other occurrences of “door”, and the positions fit"),
        (PAIRS[4], (1, 2), "paired in the one other occurrence of “wears”, and the positions fit"),
        (PAIRS[8], (0, 1), "paired by stem in 2 of 2 other occurrences of “measu-”"),
        (PAIRS[0], (0, 1), "they have no count of this pair, but the positions fit"),
        (("door x", "y z porte", [(0, 2)]), (0, 2), "paired in 3 of 4 occurrences of “door” in the training text"),
        (("x y", "z w", [(0, 1)]), (0, 1), "they have no count of this pair, and go by word classes and places"),
    ],
)
def test_the_figures_are_those_of_the_other_pairs(aligner, pair, cell, said):
    assert grounds(aligner, *pair).reasons(cell) == f": {said}"


def test_a_pruned_model_never_claims_that_two_words_were_not_paired(aligner):
    assert grounds(aligner, *PAIRS[0]).findings((1, 1)).startswith("not paired elsewhere")
    assert grounds(aligner, *PAIRS[4]).findings((2, 2)) == "paired in none of 2 other occurrences of “it”"
    assert grounds(aligner.prune(2), *PAIRS[4]).findings((0, 0)) == ""


def test_a_model_of_format_1_is_explained_with_figures_and_in_five_lines_at_most():
    text, model = ilpalign.read_bitext(*UNSEEN), ilpalign.Model.load(STORED)
    accounts = [each for pair in range(1, 7) for each in ilpalign.explain(text, model, pair).accounts.values()]
    assert max(len(account.details) for account in accounts) <= 4
    assert any(account.verdict.startswith("The word statistics suffice: paired in") for account in accounts)

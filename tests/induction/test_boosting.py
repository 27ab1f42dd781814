import numpy as np
import pytest

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.facts import Facts
from ilpalign.corpus.links import Links
from ilpalign.induction.boosting import Booster, Vote, WeightedExamples
from ilpalign.rules.background import load_background
from ilpalign.rules.reader import parse_rules

PAIRS = 30
CATS, TWIN, ANY_CAT, NOWHERE = parse_rules(
    """
    align(E, F) :- form(E, cat), form(F, chat).
    align(E, F) :- lemma(E, cat), lemma(F, chat).
    align(E, F) :- form(E, cat), target(F).
    align(E, F) :- form(E, dog), form(F, chien).
    """
).rules


@pytest.fixture
def examples():
    """In "the cat" and "le chat", only the nouns are linked."""
    facts = Facts(Bitext.of_tokens([["the", "cat"]] * PAIRS, [["le", "chat"]] * PAIRS), Links.none(PAIRS))
    cells = Links.of_lists([[(0, 0), (0, 1), (1, 0), (1, 1)]] * PAIRS)
    return WeightedExamples(facts, cells, np.tile([0.0, 0, 0, 1], PAIRS), np.ones(len(cells)))


def boost(examples, first, searches=(), max_rules=5, **settings):
    return Booster(load_background(), Vote(-2), max_rules, 0.1, 0.1, 0.1, **settings).boost(
        Vote(), examples, first, searches
    )


def test_a_search_sees_what_the_rules_so_far_get_wrong_and_its_clause_takes_their_place(examples):
    seen = []
    vote = boost(examples, [ANY_CAT], [lambda residuals: seen.append(residuals) or [CATS]], max_rules=1)
    assert seen[0][:4] == pytest.approx([0, 0, -0.5, 0.5], abs=0.05)
    assert list(vote.weights) == [CATS]
    assert vote.bias < 0 < vote.bias + vote.weights[CATS]


def test_of_two_clauses_with_one_cover_the_first_can_be_kept(examples):
    assert list(boost(examples, [NOWHERE, TWIN, CATS], distinct_covers=True).weights) == [TWIN]


def test_a_rule_without_a_required_predicate_cannot_vote_for_a_link(examples):
    assert list(boost(examples, [CATS, TWIN], required={"lemma"}).weights) == [TWIN]

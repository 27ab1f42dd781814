from functools import cache

import pytest

from ilpalign.api.learning import learn
from ilpalign.evaluation.scores import score
from ilpalign.reading.files import read_bitext
from ilpalign.reading.links import read_annotated
from tests.invented import invented
from tests.models import GOLD, TRAIN, UNSEEN

# In AER. The examples' gold has 192 sure links, so that this allows one link to go wrong and not two.
TOLERANCE = 0.3


@cache
def corpus(name):
    """Return the text, the gold to learn from and the gold to score on.

    The statistics alone get nearly all of the examples right, so only the invented pair shows what rules gain.
    """
    if name == "invented":
        return invented(100).bitext, invented(20, seed=1), invented(100, seed=2)
    examples = read_annotated(*UNSEEN, GOLD)
    return read_bitext(*TRAIN), examples, examples


@cache
def rules_and_scores(name, limit, with_gold):
    text, gold, test = corpus(name)
    model = learn(text, gold if with_gold else None, max_rules=limit, sample=150)
    return len(model.rules.rules), score(model.align(test.bitext).links, test.gold)


@pytest.mark.parametrize("name", ["examples", "invented"])
@pytest.mark.parametrize("with_gold", [False, True], ids=["without gold", "with gold"])
@pytest.mark.parametrize("limit", [1, 2, 3, 10, 17, 18, 30])
def test_a_limit_on_the_rules_is_kept_and_is_no_worse_than_the_statistics_alone(name, limit, with_gold):
    rules, scores = rules_and_scores(name, limit, with_gold)
    assert 1 <= rules <= limit
    assert scores.aer <= rules_and_scores(name, 1, with_gold)[1].aer + TOLERANCE


def test_room_for_the_grammar_is_used_and_finds_links_that_the_statistics_miss():
    rules, scores = rules_and_scores("invented", 30, False)
    assert rules > 18
    assert scores.recall > rules_and_scores("invented", 1, False)[1].recall + TOLERANCE


def test_with_gold_to_answer_the_questions_room_for_the_grammar_lowers_the_error_rate():
    rules, scores = rules_and_scores("invented", 30, True)
    assert rules > 18
    assert scores.aer < rules_and_scores("invented", 1, True)[1].aer - TOLERANCE

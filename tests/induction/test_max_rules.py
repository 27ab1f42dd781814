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
def rules_and_errors(name, limit, with_gold):
    text, gold, test = corpus(name)
    model = learn(text, gold if with_gold else None, max_rules=limit, sample=150)
    return len(model.rules.rules), score(model.align(test.bitext).links, test.gold).aer


@pytest.mark.parametrize("name", ["examples", "invented"])
@pytest.mark.parametrize("with_gold", [False, True], ids=["without gold", "with gold"])
@pytest.mark.parametrize("limit", [1, 2, 3, 10, 17, 18, 30])
def test_a_limit_on_the_rules_is_kept_and_is_no_worse_than_the_statistics_alone(name, limit, with_gold):
    rules, errors = rules_and_errors(name, limit, with_gold)
    assert 1 <= rules <= limit
    assert errors <= rules_and_errors(name, 1, with_gold)[1] + TOLERANCE


@pytest.mark.parametrize("with_gold", [False, True], ids=["without gold", "with gold"])
def test_room_for_the_grammar_is_used_and_pays(with_gold):
    rules, errors = rules_and_errors("invented", 30, with_gold)
    assert rules > 18
    assert errors < rules_and_errors("invented", 1, with_gold)[1] - TOLERANCE

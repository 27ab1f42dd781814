import shutil

import pytest

from ilpalign.api.learning import learn
from ilpalign.reading.files import read_bitext
from ilpalign.rules.reader import parse_rules
from tests.models import TRAIN

RULES = """% Written for these tests.
1.5 :: align(E, F) :- det(E2, E), det(F2, F), aw(E2, F2).
1.0 :: align(E, F) :- subj(E, E2), subj(F, F2), aw(E2, F2).
1.0 :: align(E, F) :- adj(E2, E), adj(F2, F), aw(E2, F2).
"""


@pytest.fixture(scope="session")
def stored(tmp_path_factory):
    """A model of three written rules over the paper's anchors, which learns again by the paper's quick recipe."""
    folder = tmp_path_factory.mktemp("workbench") / "model"
    learn(read_bitext(*TRAIN), rules=parse_rules(RULES), recipe="paper", sample=30).save(folder)
    return folder


@pytest.fixture
def folder(stored, tmp_path):
    return shutil.copytree(stored, tmp_path / "model")

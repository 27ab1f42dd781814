import pytest
from hypothesis import settings

from ilpalign.api.learning import learn
from tests.invented import invented

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def invented_text():
    return invented(300).bitext


@pytest.fixture(scope="session")
def invented_model(invented_text):
    return learn(invented_text)

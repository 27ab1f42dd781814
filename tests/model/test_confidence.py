import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from ilpalign.api.aligning import align, align_files
from ilpalign.formats.links import read_links
from ilpalign.model.model import Model
from ilpalign.reading.files import read_bitext
from ilpalign.reading.inputs import Inputs
from ilpalign.rules.reader import parse_rules
from tests.models import TRAIN

ARTICLES = parse_rules("align(E, F) :- det(F2, F), aw(E, F2), free(F), \\+ det(E, _).")


@pytest.fixture(scope="module")
def text():
    return read_bitext(*TRAIN)


@pytest.fixture(scope="module")
def model():
    shipped = Model.load("en-fr")
    return shipped.with_rules(shipped.rules + ARTICLES)


@pytest.fixture(scope="module")
def usual(model, text):
    return model.align(text)


def test_anchors_and_voted_links_each_have_a_confidence_of_their_own(usual):
    for confidence in usual.confidence[usual.round == 0], usual.confidence[usual.round > 0]:
        assert len(np.unique(confidence)) > 100
        assert 0 < confidence.min() < confidence.max() < 1


@pytest.mark.parametrize("least", [0.6, 0.75, 0.8, 0.95, 0.99])
def test_a_higher_confidence_gives_exactly_the_links_that_have_it(model, text, usual, least):
    found, kept = align(text, model, min_confidence=least), usual.confidence >= least
    assert found.links == usual.links.where(kept) != usual.links
    assert found.confidence.tolist() == usual.confidence[kept].tolist()


def test_anchors_and_the_links_of_plain_rules_must_have_the_confidence_too(model, text, usual):
    lost = ~usual.links.among(align(text, model, min_confidence=0.99).links)
    assert (lost & (usual.round == 0)).any()
    assert (lost & (usual.rule == len(model.rules.rules) - 1)).any()


def test_a_lower_confidence_gives_more_links_and_each_has_it(model, text, usual):
    found = align(text, model, min_confidence=0.1)
    assert len(found.links) > len(usual.links)
    assert 0.1 <= found.confidence.min() < 0.2


@pytest.mark.parametrize("least", [0.1, 0.95])
def test_a_saved_model_keeps_the_confidence(model, text, usual, least, tmp_path):
    align_files(Inputs(*TRAIN), tmp_path / "links", model=model, min_confidence=least, save=tmp_path / "model")
    assert Model.load(tmp_path / "model").align(text).links == read_links(tmp_path / "links").sure != usual.links


@settings(max_examples=20)
@given(st.lists(st.integers(0, 314), min_size=1, max_size=6))
def test_the_statistics_of_a_pair_do_not_depend_on_the_others_in_its_chunk(model, text, pairs):
    alone, together = model.observe(text.take(pairs)).statistics, model.observe(text).statistics.take(pairs)
    assert alone.links == together.links
    assert alone.scores.tolist() == together.scores.tolist()

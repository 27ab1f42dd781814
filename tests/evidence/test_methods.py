"""Each method's declaration, `METHOD`, is true."""

import inspect

import numpy as np
import pytest

from ilpalign.evidence import neural
from ilpalign.evidence.methods import METHODS, method_named
from ilpalign.rules.vocabulary import EVIDENCE, LEVELS
from ilpalign.runtime.workers import Threads
from tests.evidence.test_charting import FRESH


def one_hot_vectors(encoder, side):
    """Stand in for an encoder: each word has one subword, which is like the word at its position in the other side."""
    return [(np.eye(length), np.arange(length)) for length in side.lengths]


@pytest.mark.parametrize("name", METHODS)
def test_a_method_gives_the_predicates_and_levels_that_it_declares(name, monkeypatch):
    monkeypatch.setattr(neural, "load_encoder", lambda encoder, layer: None)
    monkeypatch.setattr(neural.Encoder, "vectors", one_hot_vectors)
    method = method_named(name)
    evidence = method.learn(FRESH.bitext, FRESH, Threads(1)).observe(FRESH.bitext).evidence
    given = {predicate: list(own.levels.items()) for predicate, own in evidence.items()}
    assert given == {predicate: list(levels.items()) for predicate, levels in method.predicates.items()}


@pytest.mark.parametrize("name", METHODS)
def test_its_options_are_the_keyword_parameters_of_learn(name):
    method = method_named(name)
    assert list(inspect.signature(method.learn).parameters) == ["bitext", "gold", "workers", *method.options]


@pytest.mark.parametrize("name", METHODS)
def test_its_levels_are_those_of_the_rule_language_and_rise(name):
    for levels in method_named(name).predicates.values():
        assert list(levels) == [level for level in LEVELS if level in levels]
        assert list(levels.values()) == sorted(set(levels.values()))


def test_the_rule_language_knows_every_predicate_and_a_method_that_gives_it():
    declared = {
        ((predicate, 3 if levels else 2), name)
        for name in METHODS
        for predicate, levels in method_named(name).predicates.items()
    }
    assert set(EVIDENCE) == {signature for signature, _ in declared}
    assert set(EVIDENCE.items()) <= declared

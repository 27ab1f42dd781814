"""The default recipe learns a model that works, whatever is odd about its input."""

from dataclasses import replace

import numpy as np
import pytest

from ilpalign.api.learning import learn, learn_files
from ilpalign.corpus import NO_HEAD, Bitext, Side
from ilpalign.corpus.column import Column
from ilpalign.evaluation.scores import score
from ilpalign.model.model import Model
from ilpalign.reading.inputs import Inputs
from ilpalign.rules.printer import format_rules
from tests.invented import LEXICON, conllu_files, invented

TEXT, GOLD = invented(120), invented(12, seed=1)
MOST_ERRORS = 20  # AER: about twice what it costs to leave unlinked the words that one language lacks
OWN_BACKGROUND = r"""
translates(E, F) :- lemma(E, A), entry(A, B), lemma(F, B).
oblique(H, D) :- dep(H, D, obl).
modeb(1, translates(+word, +word)).
modeb(*, oblique(+word, -word)).
modeb(*, oblique(-word, +word)).
modeb(1, \+ oblique(+word, -word)).
"""


def errors(model, folder):
    model.save(folder / "model")
    return score(Model.load(folder / "model").align(TEXT.bitext).links, TEXT.gold).aer


def without_trees(side):
    return replace(side, deprel=Column.constant("", len(side.form)), head=np.full_like(side.head, NO_HEAD))


def relabelled(side):
    return replace(side, deprel=side.deprel.map(lambda label: f"x{label}"))


def with_empty_sentences(bitext):
    empty, some = Side.of_tokens([[]] * 3), bitext.first(3)
    return Bitext.join([Bitext(empty, some.target), bitext, Bitext(some.source, empty), Bitext(empty, empty)])


def on_both_sides(change):
    return lambda bitext: Bitext(*map(change, bitext.sides))


@pytest.mark.parametrize("gold", [None, GOLD], ids=["without gold", "with gold"])
@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda bitext: replace(bitext, target=bitext.target.without_annotation()), id="source parsed"),
        pytest.param(lambda bitext: replace(bitext, source=bitext.source.without_annotation()), id="target parsed"),
        pytest.param(on_both_sides(without_trees), id="tags without trees"),
        pytest.param(on_both_sides(relabelled), id="unknown scheme"),
    ],
)
def test_trees_may_be_missing_or_strange(change, gold):
    text = change(TEXT.bitext)
    model = learn(text, gold and replace(gold, bitext=change(gold.bitext)))
    assert score(model.align(text).links, TEXT.gold).aer < MOST_ERRORS


@pytest.mark.parametrize(
    ("options", "gold"),
    [
        pytest.param({"sample": 5}, None, id="a sample of 5"),
        pytest.param({"sample": 5}, GOLD, id="a sample of 5 with gold"),
        pytest.param({"evidence": ["phrases"]}, GOLD, id="phrases, which need gold"),
        pytest.param({"evidence": ["ibm1"]}, None, id="a second method without gold"),
    ],
)
def test_an_unusual_option_gives_a_sound_model(options, gold, tmp_path):
    assert errors(learn(TEXT.bitext, gold, **options), tmp_path) < MOST_ERRORS


def test_empty_sentences_do_no_harm(tmp_path):
    assert errors(learn(with_empty_sentences(TEXT.bitext)), tmp_path) < MOST_ERRORS


def test_two_gold_pairs_do_no_harm(tmp_path):
    assert errors(learn(TEXT.bitext, GOLD.take([0, 1])), tmp_path) < MOST_ERRORS


@pytest.mark.parametrize("gold", [None, GOLD.take([0, 1])], ids=["without gold", "with gold"])
def test_ten_pairs_give_a_model_that_links_their_full_stops(gold):
    ten = TEXT.bitext.first(10)
    ends = zip(ten.source.lengths - 1, ten.target.lengths - 1, strict=True)
    assert all(end in links for end, links in zip(ends, learn(ten, gold).align(ten).links.lists(), strict=True))


def test_the_grammar_is_found_in_anchors_from_a_file(tmp_path):
    lines = (" ".join(f"{e}-{f}" for e, f in links) + "\n" for links in TEXT.gold.sure.lists())
    (tmp_path / "anchors").write_text("".join(lines))
    model = learn_files(Inputs(*conllu_files(TEXT.bitext, tmp_path), anchors=tmp_path / "anchors"), tmp_path / "first")
    assert "% noun modifier ↔ “zu” + noun\n" in format_rules(model.rules)
    assert errors(model, tmp_path) < MOST_ERRORS


@pytest.mark.parametrize("gold", [None, GOLD], ids=["without gold", "with gold"])
def test_a_users_dictionary_step_and_absence_take_part_in_the_search(gold, tmp_path):
    entries = "".join(f"entry({source}, {target}).\n" for source, target in LEXICON["adj"])
    (tmp_path / "own.pl").write_text(OWN_BACKGROUND + entries)
    model = learn(TEXT.bitext, gold, background=[tmp_path / "own.pl"])
    assert {"translates", "oblique"} <= {part.name for rule in model.rules.rules for part in rule.body}
    assert errors(model, tmp_path) < MOST_ERRORS

"""Learning again builds on a model's gold and statistics, and discards them only by force."""

import shutil

import pytest
from hypothesis import given, strategies as st

from ilpalign.api.learning import learn, learn_files
from ilpalign.corpus import InputError
from ilpalign.formats.gold_folder import FILES, format_gold_folder
from ilpalign.model.gold_sets import GoldSet, add_gold, words_in
from ilpalign.model.model import Model
from ilpalign.reading.files import read_bitext
from ilpalign.reading.inputs import Inputs
from ilpalign.reading.links import read_annotated
from ilpalign.reading.merging import merge_gold
from ilpalign.runtime.workers import Threads
from tests.models import GOLD, TRAIN, UNSEEN, folder_bytes, ilpalign

ALL_GOLD = read_annotated(*UNSEEN, GOLD)
QUICK = {"sample": 40}


@pytest.fixture(scope="module")
def halves(tmp_path_factory):
    """The files of two sets of gold, of 8 and of 5 pairs."""
    sets = []
    for pairs in (range(8), range(8, 13)):
        folder = tmp_path_factory.mktemp("gold")
        for name, content in format_gold_folder(ALL_GOLD.take(pairs)).items():
            (folder / name).write_bytes(content)
        sets.append(tuple(folder / name for name in FILES))
    return sets


@pytest.fixture(scope="module")
def model(halves):
    return learn(read_bitext(*TRAIN), read_annotated(*halves[0]), **QUICK)


@pytest.fixture
def folder(model, tmp_path):
    model.save(tmp_path / "model")
    return tmp_path / "model"


def gold_pairs(folder):
    return Model.load(folder).manifest.settings["gold_pairs"]


def test_the_gold_is_kept_beside_the_folder_and_not_in_it(folder):
    assert sorted(folder_bytes(folder)) == ["hmm.npz", "manifest.json", "rules.pl"]
    (kept,) = (folder.with_suffix(".workbench") / "gold").iterdir()
    assert read_annotated(*(kept / name for name in FILES)).gold == ALL_GOLD.gold.take(range(8))


def test_updating_with_no_gold_changes_nothing(folder):
    before = folder_bytes(folder)
    learn_files(Inputs(*TRAIN), folder, update=True)
    assert folder_bytes(folder) == before


def test_gold_given_later_adds_up_as_gold_given_together_does(folder, halves, tmp_path):
    learn_files(Inputs(*TRAIN, gold=halves[1]), folder, update=True)
    ilpalign("learn", *TRAIN, "--gold", *halves[0], "--gold", *halves[1], "--sample", 40, "-o", tmp_path / "both")
    assert folder_bytes(folder) == folder_bytes(tmp_path / "both") and gold_pairs(folder) == 13


@pytest.mark.parametrize("other", [False, True])
def test_a_model_with_gold_is_replaced_by_one_without_it_only_by_force(folder, halves, other):
    inputs, before = Inputs(*TRAIN, gold=halves[1] if other else None), folder_bytes(folder)
    with pytest.raises(InputError, match="taught 8 gold pairs that the new model would lack"):
        learn_files(inputs, folder, **QUICK)
    with pytest.raises(InputError, match="would lack"):
        Model.load("en-fr-paper").save(folder)
    assert folder_bytes(folder) == before
    learn_files(inputs, folder, update=other, force=True, **QUICK)
    assert gold_pairs(folder) == 5 * other


def test_the_same_gold_again_needs_no_force(folder, halves):
    assert (
        learn_files(Inputs(*TRAIN, gold=halves[0]), folder, max_rules=10, **QUICK).manifest.settings["max_rules"] == 10
    )


def test_a_model_that_came_without_its_gold_keeps_what_that_taught(folder, model):
    shutil.rmtree(folder.with_suffix(".workbench"))
    with pytest.raises(InputError, match="would lack"):
        learn_files(Inputs(*TRAIN), folder, **QUICK)
    again = learn_files(Inputs(*TRAIN), folder, update=True)
    assert set(again.rules.rules) == set(model.rules.rules) and gold_pairs(folder) == 8
    assert again.sources["hmm"].has_counted(ALL_GOLD.bitext.first(8)).all()


def test_a_shipped_model_that_is_taught_on_a_small_text_keeps_its_words_and_rules():
    shipped = Model.load("en-fr")
    taught = learn(read_bitext(*UNSEEN), ALL_GOLD.take(range(3)), previous=shipped)
    text = read_bitext(*TRAIN)
    before, after = (each.align(text).links for each in (shipped, taught))
    assert len(before & after) > 0.98 * len(before | after)
    assert taught.manifest.settings["pairs"] == shipped.manifest.settings["pairs"] + len(ALL_GOLD)


@given(st.lists(st.sets(st.integers(0, 7), min_size=1), min_size=1, max_size=4))
def test_sets_of_gold_add_up_to_each_of_their_pairs_once(choices):
    sets = []
    for pairs in choices:
        sets = add_gold(sets, [GoldSet.of(ALL_GOLD.take(sorted(pairs)))])
    merged = merge_gold([each.pairs for each in sets], (True, True), None, Threads(1))
    wanted = ALL_GOLD.take(sorted(set().union(*choices))).bitext.pair_words()
    assert sorted(merged.bitext.pair_words()) == sorted(words_in(sets).elements()) == sorted(wanted)

"""A model of the first format keeps its meaning, and its user's edits."""

import shutil

import pytest

from ilpalign.api.aligning import align_files
from ilpalign.api.learning import learn_files
from ilpalign.corpus import Bitext, Facts, Links
from ilpalign.evaluation.scores import score
from ilpalign.formats.links import read_links
from ilpalign.model.model import Model
from ilpalign.propagation.query import where_rules_hold
from ilpalign.reading.files import read_bitext
from ilpalign.reading.inputs import Inputs
from ilpalign.rules.printer import format_rules
from ilpalign.rules.reader import parse_rules
from tests.models import GOLD, STORED, TRAIN, UNSEEN
from tests.sentences import parsed

ADDED = "% Full stops are not words.\nblock(E, F) :- form(E, '.'), form(F, '.').\n"
DELETED = "align(E, F) :- governs(E2, E), governs(F2, F), aw(E2, F2).\n"
REWEIGHTED = "align(E, F) :- next(F, F2), aw(E, F2), free(F).\n"
REMARKED, REMARK = "align(E, F) :- linked(F).\n", "% Is this too harsh?\n"
EDITS = {
    f"0.67 :: {DELETED}": "",
    f"1.43 :: {REWEIGHTED}": f"0.25 :: {REWEIGHTED}",
    f"-1.95 :: {REMARKED}": f"{REMARK}-1.95 :: {REMARKED}",
    "setting(threshold, 4.3).": "setting(threshold, 4.9).",
}


def name_is_a_noun_modifier(model):
    """Format 1 counted the parts of a name as nn/2, and later formats have name_part/2 for them."""
    side = parsed("Anna/propn/2/compound Berg/propn/0/root")
    facts = Facts(Bitext(side, side), Links.none(1), schemes=("ud", "ud"))
    rules = parse_rules("align(E, F) :- nn(E2, E), nn(F2, F), aw(E2, F2).").rules
    return bool(where_rules_hold(model.background, rules, facts, Links.of_lists([[(1, 1)]]))[0])


@pytest.fixture(scope="module")
def updates(tmp_path_factory):
    """The edited model, after learning again once and twice."""
    folder = shutil.copytree(STORED, tmp_path_factory.mktemp("updates") / "model")
    text = (folder / "rules.pl").read_text("utf-8")
    for old, new in EDITS.items():
        assert text.count(old) == 1
        text = text.replace(old, new)
    (folder / "rules.pl").write_text(text + ADDED, "utf-8")
    models = []
    for _ in range(2):
        learn_files(Inputs(*TRAIN), folder, update=True)
        models.append(Model.load(folder))
    return models


@pytest.mark.parametrize("adapt", [False, True])
def test_a_saved_copy_is_still_read_with_the_relations_of_its_format(adapt, tmp_path):
    align_files(Inputs(*UNSEEN), tmp_path / "links", model=STORED, adapt=adapt, save=tmp_path / "copy")
    copy = Model.load(tmp_path / "copy")
    assert name_is_a_noun_modifier(Model.load(STORED)) and name_is_a_noun_modifier(copy)
    assert copy.align(read_bitext(*UNSEEN)).links == read_links(tmp_path / "links").sure


def test_learning_again_gives_a_grammar_on_the_present_relations(updates):
    assert not name_is_a_noun_modifier(updates[0])
    assert updates[0].rules.rules[0].computed_weight
    assert "likely(" not in format_rules(updates[0].rules)


@pytest.mark.parametrize("times", [1, 2])
def test_the_users_edits_are_kept(updates, times):
    text = format_rules(updates[times - 1].rules)
    assert [text.count(part) for part in (ADDED, DELETED, REWEIGHTED, REMARK)] == [1, 0, 1, 1]
    assert f"\n0.25 :: {REWEIGHTED}" in text
    assert text.partition(REMARK)[2].splitlines(keepends=True)[0].endswith(REMARKED)


@pytest.mark.parametrize("times", [1, 2])
def test_a_changed_threshold_keeps_its_distance_from_even_odds(updates, times):
    model = updates[times - 1]
    settings = dict(model.rules.settings)
    assert settings["threshold"] - settings["even"] == 4900 - 3900
    assert score(model.align(read_bitext(*UNSEEN)).links, read_links(GOLD)).aer < 15  # the full stops cost 7


def test_learning_a_second_time_changes_nothing_more(updates):
    once, twice = updates
    assert format_rules(twice.rules) == format_rules(once.rules)
    assert twice.manifest.statistics == once.manifest.statistics

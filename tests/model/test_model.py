import errno
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from ilpalign.api.learning import learn
from ilpalign.corpus.errors import InputError
from ilpalign.evaluation.scores import score
from ilpalign.formats.links import read_links
from ilpalign.model.folder import shipped_folder
from ilpalign.model.manifest import FORMAT
from ilpalign.model.model import Model
from ilpalign.model.opening import open_corpus
from ilpalign.model.preparation import follow_labels
from ilpalign.reading.files import read_bitext
from ilpalign.reading.inputs import Inputs
from ilpalign.reading.options import DEFAULTS, Reading
from ilpalign.rules.reader import parse_rules
from tests.models import GOLD, STORED, TRAIN, UNSEEN, folder_bytes, needs_parsers, plain

OWN_RULE = "block(E, F) :- pos(E, punct), pos(F, punct).\n"
FILES = sorted(path.name for path in STORED.glob("*"))


@pytest.fixture(scope="module")
def model():
    return Model.load(STORED)


@pytest.fixture
def folder(tmp_path):
    return Path(shutil.copytree(STORED, tmp_path / "modèle d'Anne"))


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def change_manifest(folder, **fields):
    path = folder / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | fields))


def read_for(model, src, tgt, reading=DEFAULTS):
    return open_corpus(Inputs(src, tgt, reading=reading), model)[:2]


def test_a_model_of_the_first_format_opens_and_aligns_as_it_did(model):
    assert model.align(read_bitext(*UNSEEN)).links == read_links(STORED.with_suffix(".links")).sure


def test_saving_a_loaded_model_gives_the_same_bytes(model, tmp_path):
    model.save(tmp_path / "a")
    Model.load(tmp_path / "a").save(tmp_path / "b")
    assert folder_bytes(tmp_path / "a") == folder_bytes(tmp_path / "b")
    assert (tmp_path / "a/rules.pl").read_bytes() == (STORED / "rules.pl").read_bytes()


@pytest.mark.parametrize("name", sorted(path.parent.name for path in shipped_folder().glob("*/manifest.json")))
def test_the_models_that_ship_open_by_name(name):
    shipped = Model.load(name)
    assert shipped.manifest.languages == tuple(name.split("-")[:2])
    assert shipped.rules.rules


def test_the_shipped_model_aligns_the_examples():
    assert score(Model.load("en-fr").align(read_bitext(*UNSEEN)).links, read_links(GOLD)).aer < 10


def test_each_pair_is_aligned_alone(model):
    bitext = read_bitext(*UNSEEN)
    assert [model.align(pair).links.of_pair(0) for pair in bitext.chunks(1)] == model.align(bitext).links.lists()


@needs_parsers
def test_token_lists_and_spacy_docs_are_aligned_like_files(model):
    import spacy

    english, french = "The plumber repaired the tap .", "Le plombier a réparé le robinet ."
    expected = model.align(read_bitext(*UNSEEN)).links.of_pair(3)
    assert model.align_pair(english.split(), french.split()) == expected
    assert model.align_pair(spacy.load("en_core_web_md")(english), spacy.load("fr_core_news_md")(french)) == expected


def test_an_edited_rule_takes_effect_on_the_next_load(model, folder):
    append(folder / "rules.pl", OWN_RULE)
    bitext = read_bitext(*UNSEEN)
    assert (6, 7) in model.align(bitext).links.of_pair(0)
    assert (6, 7) not in Model.load(folder).align(bitext).links.of_pair(0)


def test_rules_cannot_test_evidence_that_the_model_lacks(model):
    with pytest.raises(InputError, match="similar/3"):
        model.with_rules(parse_rules("align(E, F) :- similar(E, F, high)."))


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("share", [0, 0.5])
def test_a_truncated_file_is_named(folder, name, share):
    whole = (folder / name).read_bytes()
    (folder / name).write_bytes(whole[: int(share * len(whole))].rstrip(b"\n.")[:-1])
    with pytest.raises(InputError, match=name):
        Model.load(folder)


@pytest.mark.parametrize("name", FILES)
def test_a_missing_file_is_named(folder, name):
    (folder / name).unlink()
    with pytest.raises(InputError, match=name):
        Model.load(folder)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"ilpalign_format": FORMAT + 1}, "Install a newer ilpalign"),
        ({"ilpalign_format": "one"}, "damaged"),
        ({"schemes": ["ud"]}, "damaged"),
        ({"methods": 3}, "damaged"),
        ({"anchors": "itg"}, "damaged"),
        ({"files": {"../secret": ""}}, "outside the model"),
        ({"methods": ["hmm", "os"]}, "no method 'os'"),
    ],
)
def test_a_manifest_that_cannot_be_used_says_why(folder, fields, message):
    change_manifest(folder, **fields)
    with pytest.raises(InputError, match=message):
        Model.load(folder)


def test_an_unknown_name_gets_the_names_that_ship():
    with pytest.raises(InputError, match=r"no model en-xx.*en-fr"):
        Model.load("en-xx")


def test_an_edited_rule_file_is_overwritten_only_by_force(model, folder):
    append(folder / "rules.pl", OWN_RULE)
    before = folder_bytes(folder)
    with pytest.raises(InputError, match=r"rules\.pl has been edited.*--force"):
        model.save(folder)
    assert folder_bytes(folder) == before
    model.save(folder, force=True)
    assert OWN_RULE not in (folder / "rules.pl").read_text("utf-8")


def test_rules_changed_through_the_api_count_as_edited(model, folder):
    loaded = Model.load(folder)
    loaded.with_rules(loaded.rules + parse_rules(OWN_RULE)).save(folder)
    with pytest.raises(InputError, match="has been edited"):
        model.save(folder)


def test_a_folder_that_is_no_model_is_entered_only_by_force_and_keeps_its_files(model, tmp_path):
    (tmp_path / "thesis.tex").write_text("years of work")
    with pytest.raises(InputError, match="is not a model"):
        model.save(tmp_path)
    assert list(folder_bytes(tmp_path)) == ["thesis.tex"]
    model.save(tmp_path, force=True)
    model.save(tmp_path)
    assert (tmp_path / "thesis.tex").read_text() == "years of work"
    assert Model.load(tmp_path).rules == model.rules


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(OSError(errno.ENOSPC, "No space left on device"), InputError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_save_leaves_the_earlier_model_and_nothing_else(model, folder, failure, raised):
    class Failing:
        def save(self, into):
            (into / "cla.npz").write_bytes(b"half")
            raise failure

    before, failing = folder_bytes(folder), replace(model, sources={**model.sources, "cla": Failing()})
    for place in (folder, folder.parent / "new"):
        with pytest.raises(raised):
            failing.save(place)
    assert folder_bytes(folder) == before
    assert list(folder.parent.iterdir()) == [folder]


@pytest.mark.parametrize(
    ("langs", "message"), [(("fr", "en"), "Swap the two sides"), (("en", "de"), "for en-fr, and --langs says en-de")]
)
def test_other_named_languages_are_refused(model, langs, message):
    with pytest.raises(InputError, match=message):
        read_for(model, *UNSEEN, Reading(langs))


def test_regions_do_not_count_as_other_languages(model):
    assert len(read_for(model, *UNSEEN, Reading(("en-GB", "fr-CA")))[1]) == 24


def test_the_other_direction_is_told_from_the_words(model):
    with pytest.raises(InputError, match="other direction"):
        read_for(model, *reversed(UNSEEN))


def test_another_language_is_told_from_its_words_unless_the_user_insists(model):
    with pytest.raises(InputError, match="The target does not seem to be in the language"):
        read_for(model, TRAIN[0], TRAIN[0])
    assert len(read_for(model, TRAIN[0], TRAIN[0], Reading(("en", "fr")))[1]) == 315


def test_plain_text_is_refused_by_a_model_that_needs_trees_and_knows_no_languages(folder):
    change_manifest(folder, languages=[])
    with pytest.raises(InputError, match=r"needs trees for the source.*--langs"):
        read_for(Model.load(folder), *plain(UNSEEN))
    unparsing, bitext = read_for(Model.load(folder), *plain(UNSEEN), Reading(parse=(False, False)))
    assert (1, 1) in unparsing.align(bitext).links.of_pair(0)


def test_trees_in_another_label_scheme_are_read_in_that_scheme(model):
    bitext = read_bitext(*UNSEEN)
    assert follow_labels(model, bitext).manifest.schemes == ("clearnlp", "ud")
    assert follow_labels(model, bitext.swap_sides()).manifest.schemes == ("ud", "clearnlp")
    named = model.with_schemes(("clearnlp", "ud"))
    assert follow_labels(named, bitext.swap_sides()).manifest.schemes == ("clearnlp", "ud")


@needs_parsers
@pytest.mark.parametrize("parse", [True, False])
def test_plain_text_is_read_in_the_parsers_scheme_whether_it_is_parsed_now_or_later(folder, parse):
    change_manifest(folder, schemes=["ud", "ud"])
    model, bitext, _ = open_corpus(Inputs(*plain(UNSEEN)), folder, parse=parse)
    assert (model.manifest.schemes, bitext.annotated) == (("clearnlp", "ud"), (parse, parse))


def test_damaged_settings_are_refused_when_learning_again_needs_them(folder):
    change_manifest(folder, settings={"seed": "none"})
    with pytest.raises(InputError, match=r"manifest\.json.*damaged.*seed"):
        learn(read_bitext(*TRAIN), previous=Model.load(folder))

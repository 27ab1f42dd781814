import pytest

import ilpalign
from ilpalign.api.learning import learn
from ilpalign.corpus.errors import InputError
from ilpalign.evaluation.scores import score
from ilpalign.formats.links import read_links
from ilpalign.model.model import Model
from ilpalign.reading.files import read_bitext
from ilpalign.reading.links import read_annotated
from ilpalign.rules.reader import parse_rules
from ilpalign.runtime.workers import Threads
from tests.models import GOLD, TRAIN, UNSEEN, folder_bytes, plain


@pytest.fixture(scope="module")
def bitext():
    return read_bitext(*TRAIN)


@pytest.fixture(scope="module", params=["weighted", "paper"])
def model(request, bitext):
    return learn(bitext, recipe=request.param, sample=150, workers=Threads(1))


def test_learned_rules_improve_on_their_anchors_for_unseen_sentences(model):
    unseen, gold = read_bitext(*UNSEEN), read_links(GOLD)
    anchors, final = (score(model.align(unseen, rounds).links, gold).aer for rounds in (0, None))
    assert final < min(anchors, 20)


def test_a_reloaded_model_aligns_exactly_as_before(model, bitext, tmp_path):
    model.save(tmp_path)
    again = Model.load(tmp_path)
    assert again.rules == model.rules
    for text in (bitext, read_bitext(*UNSEEN)):
        before, after = model.align(text), again.align(text)
        assert before.links == after.links
        assert before.confidence.tolist() == after.confidence.tolist()


def test_the_number_of_workers_changes_no_byte_of_the_model(model, bitext, tmp_path):
    model.save(tmp_path / "one")
    learn(bitext, previous=model, workers=Threads(3)).save(tmp_path / "three")
    assert folder_bytes(tmp_path / "one") == folder_bytes(tmp_path / "three")


@pytest.mark.parametrize("recipe", ["weighted", "paper"])
def test_ten_pairs_are_enough(bitext, recipe):
    ten = bitext.take(range(10))
    assert (0, 0) in learn(ten, recipe=recipe).align(ten).links.of_pair(1)


@pytest.mark.parametrize("text", [([], []), ([[]] * 20, [["un"]] * 20), ([["one"]] * 9, [["un"]] * 9)])
def test_a_corpus_with_nothing_to_learn_from_is_an_error(text):
    with pytest.raises(InputError, match="nothing to learn from"):
        learn(text)


def test_token_lists_are_learned_from_and_aligned_in_one_call():
    text = tuple([line.split() for line in path.read_text("utf-8").splitlines()] for path in plain(TRAIN))
    assert {(0, 0), (1, 1), (2, 2), (5, 5)} <= set(ilpalign.align(text, sample=100).links.of_pair(1))


def test_a_model_learned_without_trees_ignores_those_it_is_given(bitext):
    model = learn(bitext, parse=False, rules=parse_rules("align(E, F) :- pos(E, noun), pos(F, noun)."))
    assert model.manifest.parsed == (False, False)
    assert model.align(read_bitext(*UNSEEN)).links == model.align(read_bitext(*plain(UNSEEN))).links


def test_written_rules_get_the_evidence_that_they_test(bitext):
    model = learn(bitext, rules=parse_rules("align(E, F) :- lexical(E, F, high)."), anchors="cla")
    assert list(model.sources) == ["cla", "hmm"]
    assert model.align(bitext).round.max() == 1


def test_further_evidence_is_stored_with_its_options(bitext, tmp_path):
    settings = {"evidence": ["phrases"], "options": {"phrases": {"precision": "0.8"}}, "sample": 50}
    learn(bitext, read_annotated(*UNSEEN, GOLD), **settings).save(tmp_path)
    model = Model.load(tmp_path)
    assert "parallel" in model.observe(bitext).evidence
    assert model.manifest.settings.items() >= settings.items()
    (tmp_path / "phrases.tsv").write_bytes((tmp_path / "phrases.tsv").read_bytes() + b"\n")
    assert Model.load(tmp_path).rules == model.rules
    with pytest.raises(InputError, match=r"phrases\.tsv has been edited"):
        model.save(tmp_path)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"recipe": "best"}, "no recipe 'best'"),
        ({"evidence": ["giza"]}, "no method 'giza'"),
        ({"options": {"itg": {"grammar": "ambiguous"}}}, "Add --evidence itg"),
        ({"evidence": ["phrases"], "options": {"phrases": {"size": "3"}}}, "no option 'size'"),
        ({"evidence": ["phrases"], "options": {"phrases": {"lemmas": "maybe"}}}, "'maybe' is not a value"),
    ],
)
def test_a_wrong_setting_is_named(bitext, settings, message):
    with pytest.raises(InputError, match=message):
        learn(bitext, **settings)


def test_every_exported_name_is_documented_and_can_be_imported():
    page = (TRAIN[0].parents[1] / "docs/api.md").read_text("utf-8")
    assert [name for name in ilpalign.__all__ if not getattr(ilpalign, name) or f"`{name}" not in page] == []

"""No rare word can be read from a model's folder, nor guessed at."""

from dataclasses import replace

import numpy as np
import pytest

from ilpalign.api.learning import learn
from ilpalign.corpus import Annotated, Bitext, Column, Gold, Links
from ilpalign.evidence.digests import digests_of
from ilpalign.evidence.hmm import train_aligner
from ilpalign.evidence.hmm.words import lemma_affixes
from ilpalign.model.model import Model
from ilpalign.reading.files import read_bitext
from ilpalign.runtime.workers import Threads
from tests.models import TRAIN

SECRET = "zqxjw7kv9"


@pytest.fixture(scope="module")
def text():
    return read_bitext(*TRAIN)


@pytest.fixture(scope="module")
def telling(text):
    """A pair of the text with the secret for its second word on both sides."""
    sides = []
    for side in text.first(1).sides:
        form, lemma = (
            Column.of([words[0], SECRET, *words[2:]]) for words in (side.form.strings(), side.lemma.strings())
        )
        sides.append(replace(side, form=form, lemma=lemma))
    return Bitext(*sides)


def assert_hidden(model, folder):
    model.save(folder)
    pieces = [SECRET, *lemma_affixes(SECRET)]
    for path in folder.iterdir():
        content = path.read_bytes()
        if path.suffix == ".npz":
            with np.load(path) as archive:
                content = b"".join(archive[name].tobytes() for name in archive)
        assert not any(digest.tobytes() in content for digest in digests_of(pieces)), path.name
        assert not any(piece.encode() in content for piece in pieces if len(piece) > 3), path.name


@pytest.mark.parametrize("options", [{}, {"recipe": "paper"}, {"anchors": "ibm1"}], ids=str)
def test_a_word_of_one_sentence_is_not_in_the_model_even_if_that_sentence_is_repeated(text, telling, options, tmp_path):
    assert_hidden(learn(Bitext.join([text, *[telling] * 30]), sample=60, **options), tmp_path)


def test_a_word_of_one_gold_pair_is_not_in_the_model(text, telling, tmp_path):
    links = Links.of_lists([[(0, 0), (1, 1), (2, 2)]])
    assert_hidden(learn(text, Annotated(telling, Gold(links, links)), sample=60, evidence=["phrases"]), tmp_path)


def test_a_word_of_one_sentence_that_a_model_was_adapted_to_is_not_in_it(telling, tmp_path):
    assert_hidden(Model.load("en-fr").adapt(telling, Threads(1)), tmp_path)


def test_forgetting_rare_words_leaves_the_training_pairs_their_links(text, telling):
    text = Bitext.join([text, telling])
    aligner = train_aligner(text, None, Threads(1), ordered=True)
    discreet = aligner.forget_rare(text)
    assert discreet.vocabularies[0].sizes < aligner.vocabularies[0].sizes and discreet.has_counted(text).all()
    assert discreet.observe(text).links == aligner.observe(text).links


def test_rare_words_are_kept_on_request(text, telling):
    model = learn(Bitext.join([text, telling]), sample=60, keep_rare=True)
    assert any(digests_of([SECRET])[0] in row for row in model.sources["hmm"].vocabularies[0].digests)

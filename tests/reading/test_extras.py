import unicodedata

import numpy as np
import pytest
from hypothesis import given, strategies as st

from ilpalign import InputError, Model, Reading, as_bitext, parse, read_bitext
from ilpalign.corpus.side import OPTIONAL_COLUMNS, Side
from ilpalign.formats.conllu import format_conllu
from tests.files import saved
from tests.models import STORED, UNSEEN, needs_parsers

ALL = Reading(extras=OPTIONAL_COLUMNS)
TREES = """\
# newdoc id = pets
# sent_id = pets-1
1\tCats\tcat\tNOUN\tNNS\tNumber=Plur\t2\tnsubj\t_\t_
2\tpurr\tpurr\tVERB\tVBP\tMood=Ind|Tense=Pres\t0\troot\t_\t_

1\tYes\tyes\tINTJ\t_\t_\t0\troot\t_\t_

#sent_id=pets 3
1\tNo\tno\t_\tUH\t_\t0\troot\t_\t_
"""


def words_by_offset(side, sentences):
    texts = np.repeat(np.array(sentences, object), side.lengths)
    return [text[start:end] for text, start, end in zip(texts, side.start_char, side.end_char, strict=True)]


@pytest.fixture
def trees(tmp_path):
    return saved(tmp_path, TREES, "pets.conllu")


def test_conllu_gives_its_xpos_features_and_sentence_ids(trees):
    side = read_bitext(trees, trees, ALL).source
    assert side.xpos.strings() == ["NNS", "VBP", "", "UH"]
    assert side.feats.strings() == ["Number=Plur", "Mood=Ind|Tense=Pres", "", ""]
    assert side.sent_id.strings() == ["pets-1", "", "pets 3"]
    assert side.pos.strings() == ["noun", "verb", "intj", "uh"]


def test_a_column_that_is_not_asked_for_is_not_read(trees):
    assert set(read_bitext(trees, trees).source.columns).isdisjoint(OPTIONAL_COLUMNS)
    side = read_bitext(trees, trees, Reading(extras=("feats",))).source
    assert set(side.columns) & set(OPTIONAL_COLUMNS) == {"feats"}


def test_an_unknown_column_is_refused(trees):
    with pytest.raises(InputError, match=r"no optional column 'misc'.*xpos, feats"):
        read_bitext(trees, trees, Reading(extras=("misc",)))


def test_the_columns_follow_their_sentences_when_those_are_taken_joined_and_written(trees, tmp_path):
    side = read_bitext(trees, trees, ALL).source
    turned = Side.join([side.take([2]), Side.of_tokens([]), side.take([0])])
    written = saved(tmp_path, format_conllu(turned).decode(), "turned.conllu")
    for each in (turned, read_bitext(written, written, ALL).source):
        assert each.sent_id.strings() == ["pets 3", "pets-1"]
        assert each.xpos.strings() == ["UH", "NNS", "VBP"]
        assert each.feats.strings() == ["", "Number=Plur", "Mood=Ind|Tense=Pres"]


def test_a_join_drops_a_column_that_some_sentences_lack(trees):
    joined = Side.join([read_bitext(trees, trees, ALL).source, Side.of_tokens([["plain"]])])
    assert (joined.feats, joined.sent_id, joined.tokens(3)) == (None, None, ["plain"])


def test_a_skipped_pair_keeps_its_id_and_shifts_no_feature(trees, tmp_path):
    broken = saved(tmp_path, TREES.replace("\t2\tnsubj", "\t9\tnsubj"), "broken.conllu")
    side = read_bitext(trees, broken, Reading(skip_bad=True, extras=OPTIONAL_COLUMNS)).source
    assert (side.sent_id.strings(), side.xpos.strings()) == (["pets-1", "", "pets 3"], ["", "UH"])


def test_without_its_trees_a_side_keeps_its_ids(trees):
    side = read_bitext(trees, trees, ALL).source.without_annotation()
    assert (side.annotated, side.feats, side.sent_id[0]) == (False, None, "pets-1")


def test_offsets_count_the_characters_of_the_line_as_it_is_in_the_file(tmp_path):
    lines = ["  Cafe\u0301,  cafe\u0301!", "", "I don't 🙂 know."]
    path = saved(tmp_path, "\n".join(lines) + "\n")
    side = read_bitext(path, path, Reading(("en", "en"), (False, False), True, extras=("start_char",))).source
    assert side.tokens(0) == ["Café", ",", "café", "!"]
    assert words_by_offset(side, lines) == ["Cafe\u0301", ",", "cafe\u0301", "!", "I", "do", "n't", "🙂", "know", "."]


@given(st.lists(st.text("ab.,' \t\xa0e\u0301\u0323\u1100\u1161\u212b中🙂", max_size=12), max_size=3), st.booleans())
def test_every_token_stands_at_its_offsets(sentences, tokenize):
    side = as_bitext(sentences, sentences, Reading(tokenize=tokenize, extras=OPTIONAL_COLUMNS)).source
    assert [unicodedata.normalize("NFC", word) for word in words_by_offset(side, sentences)] == side.form.strings()


def test_a_spans_offsets_count_from_its_own_start():
    import spacy

    span = spacy.blank("en")("Hi. The  cat sleeps.")[2:]
    side = as_bitext([span], [span], ALL).source
    assert words_by_offset(side, [span.text]) == ["The", " ", "cat", "sleeps", "."]


@needs_parsers
def test_the_parser_adds_features_and_keeps_the_offsets_whether_or_not_its_parses_are_stored(tmp_path):
    path = saved(tmp_path, "Cats  purr.\n")
    read_bitext(path, path, Reading(("en", "en"), tokenize=True, parses=tmp_path / "kept"))
    for _ in range(2):
        reading = Reading(("en", "en"), tokenize=True, parses=tmp_path / "kept", extras=OPTIONAL_COLUMNS)
        side = read_bitext(path, path, reading).source
        assert (side.xpos[0], side.feats[0], side.start_char.tolist()) == ("NNS", "Number=Plur", [0, 6, 10])
    assert parse(Side.of_tokens([["Cats", "purr"]]), "en").feats is None


def test_the_columns_change_no_link():
    model = Model.load(STORED)
    assert model.align(read_bitext(*UNSEEN, ALL)).links == model.align(read_bitext(*UNSEEN)).links

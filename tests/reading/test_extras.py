import gzip
import unicodedata
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, strategies as st

from ilpalign import InputError, Model, Reading, as_bitext, parse, parse_file, read_bitext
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
    side = read_bitext(trees, trees).source
    assert side.xpos.strings() == ["NNS", "VBP", "", "UH"]
    assert side.feats.strings() == ["Number=Plur", "Mood=Ind|Tense=Pres", "", ""]
    assert read_bitext(trees, trees, ALL).source.sent_id.strings() == ["pets-1", "", "pets 3"]
    assert side.pos.strings() == ["noun", "verb", "intj", "uh"]


def test_a_column_that_is_not_asked_for_is_not_read(trees):
    assert set(read_bitext(trees, trees).source.columns).isdisjoint(OPTIONAL_COLUMNS)
    side = read_bitext(trees, trees, Reading(extras=("sent_id", "feats"))).source
    assert set(side.columns) & set(OPTIONAL_COLUMNS) == {"sent_id"}


def test_an_unknown_column_is_refused(trees):
    with pytest.raises(InputError, match=r"no optional column 'misc'.*start_char, end_char, sent_id"):
        read_bitext(trees, trees, Reading(extras=("misc",)))


def test_the_columns_follow_their_sentences_when_those_are_taken_joined_and_written(trees, tmp_path):
    side = read_bitext(trees, trees, ALL).source
    turned = Side.join([side.take([2]), Side.of_tokens([]), side.take([0])])
    written = saved(tmp_path, format_conllu(turned).decode(), "turned.conllu")
    for each in (turned, read_bitext(written, written, ALL).source):
        assert each.sent_id.strings() == ["pets 3", "pets-1"]
        assert each.xpos.strings() == ["UH", "NNS", "VBP"]
        assert each.feats.strings() == ["", "Number=Plur", "Mood=Ind|Tense=Pres"]


def test_a_join_keeps_the_features_that_only_some_sentences_have_and_drops_their_ids(trees):
    cats, plain = read_bitext(trees, trees, ALL).source.take([0]), Side.of_tokens([["plain"]])
    joined = Side.join([plain, cats, plain, cats, plain])
    assert joined.xpos.strings() == ["", "NNS", "VBP", "", "NNS", "VBP", ""]
    assert joined.feats.strings() == [*["", "Number=Plur", "Mood=Ind|Tense=Pres"] * 2, ""]
    assert joined.sent_id is None
    assert Side.join([plain, plain]).feats is None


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
    for _ in range(2):
        reading = Reading(("en", "en"), tokenize=True, parses=tmp_path / "kept", extras=OPTIONAL_COLUMNS)
        side = read_bitext(path, path, reading).source
        assert (side.xpos[0], side.feats[0], side.start_char.tolist()) == ("NNS", "Number=Plur", [0, 6, 10])


@needs_parsers
def test_a_stored_parse_whose_name_promises_no_features_is_not_read(tmp_path):
    path, reading = saved(tmp_path, "Cats purr\n"), Reading(("en", "en"), parses=tmp_path / "kept")
    side = read_bitext(path, path, reading).source
    (stored,) = reading.parses.iterdir()
    stored.unlink()
    bare = format_conllu(replace(side, xpos=None, feats=None))
    stored.with_name(stored.name.replace("-xpos-feats", "")).write_bytes(gzip.compress(bare))
    assert read_bitext(path, path, reading).source.feats[0] == "Number=Plur"


@needs_parsers
def test_every_way_of_parsing_gives_the_same_tags_and_features(tmp_path):
    import spacy

    path, words = saved(tmp_path, "The cats sleep\n"), [["The", "cats", "sleep"]]
    written = saved(tmp_path, b"".join(parse_file(path, "en")), "parsed.conllu")
    doc = spacy.load("en_core_web_md")("The cats sleep")
    sides = [
        read_bitext(written, written).source,
        read_bitext(path, path, Reading(("en", "en"))).source,
        parse(Side.of_tokens(words), "en"),
        as_bitext(words, words, Reading(("en", "en"))).source,
        *as_bitext([doc], [doc[:]]).sides,
        Model.load(STORED).annotate((words, [["Les", "chats", "dorment"]])).source,
    ]
    for side in sides:
        assert (side.xpos[1], side.feats[1]) == ("NNS", "Number=Plur")
        assert (side.xpos.strings(), side.feats.strings()) == (sides[0].xpos.strings(), sides[0].feats.strings())


def test_the_columns_change_no_link():
    model = Model.load(STORED)
    assert model.align(read_bitext(*UNSEEN, ALL)).links == model.align(read_bitext(*UNSEEN)).links

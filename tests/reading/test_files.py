import subprocess
import sys

import pytest
from hypothesis import given

from ilpalign.corpus.errors import InputError
from ilpalign.formats.languages import language_pair
from ilpalign.formats.plain import format_plain
from ilpalign.reading.files import read_bitext, read_corpus, stream_chunks
from ilpalign.reading.links import read_annotated
from ilpalign.reading.memory import as_bitext
from ilpalign.reading.options import Reading
from tests.files import annotated, conllu, pairs_of, saved, tokens_of

SKIPPING = Reading(skip_bad=True)


def both(folder, source, target):
    return saved(folder, source, "src"), saved(folder, target, "tgt")


@given(corpus=annotated())
def test_any_words_in_two_files_read_back(tmp_path_factory, corpus):
    bitext = read_bitext(*both(tmp_path_factory.mktemp("text"), *map(format_plain, corpus.bitext.sides)))
    assert list(map(tokens_of, bitext.sides)) == list(map(tokens_of, corpus.bitext.sides))


def test_only_ascii_spaces_split_tokens_and_only_line_ends_split_lines(tmp_path):
    bitext = read_bitext(*both(tmp_path, "25\xa0000 a\u2028b\tc\fd\x85\n", "x\n"))
    assert tokens_of(bitext.source) == [["25\xa0000", "a\u2028b", "c\fd\x85"]]


def test_one_side_may_be_conllu_and_the_other_tagged_text(tmp_path):
    bitext = read_bitext(*both(tmp_path, conllu("1 Go go VERB 0 root"), "<s snum=0001> Va !  </s>\n"))
    assert (pairs_of(bitext), bitext.source.parsed, bitext.target.parsed) == ([("Go", "Va !")], True, False)


def test_empty_files_are_no_pairs(tmp_path):
    assert len(read_bitext(*both(tmp_path, "", ""))) == len(read_bitext(tmp_path / "src")) == 0


def test_a_sentence_of_1000_words_is_whole_and_one_past_the_limit_is_refused(tmp_path):
    assert read_bitext(*both(tmp_path, "w " * 1000, "x")).source.lengths.tolist() == [1000]
    with pytest.raises(InputError, match="tgt:2: this sentence has 2,001 words"):
        read_bitext(*both(tmp_path, "a\nb\n", "a\n" + "w " * 2001))


@pytest.mark.parametrize("size", [1, 3, 100])
def test_sides_of_different_length_are_both_counted(tmp_path, size):
    with pytest.raises(InputError, match=r"tgt has 6 lines and .*src has 10\. Each line needs"):
        list(stream_chunks(*both(tmp_path, "a\n" * 10, "b\n" * 6), size=size))


@pytest.mark.parametrize("langs", [None, ("qaa", "qab")])
@pytest.mark.parametrize("size", [1, 7, 520, 10_000])
def test_chunks_do_not_change_pairs_or_line_numbers(tmp_path, size, langs):
    path = saved(tmp_path, "source\ttarget\n" + "".join("bad\n" if k == 555 else f"w{k}\tv{k}\n" for k in range(600)))
    chunks = list(stream_chunks(path, None, Reading(langs, skip_bad=True), size))
    assert max(map(len, chunks)) <= size
    assert [pair for chunk in chunks for pair in pairs_of(chunk.bitext)] == [
        ("", "") if k == 555 else (f"w{k}", f"v{k}") for k in range(600)
    ]
    [(pair, why)] = [item for chunk in chunks for item in chunk.skipped.items()]
    assert (pair, "file:557:" in why, chunks[-1].first + len(chunks[-1])) == (555, True, 600)


def test_bad_pairs_of_every_kind_are_left_empty_and_listed(tmp_path, caplog):
    source = conllu("1 a a X 1 dep", "", "1 b b X 0 root", "", "1 c c X 0 root", "", "1 d d X 0 root")
    corpus = read_corpus(*both(tmp_path, source, b"A\nB\n\0\n" + b"w " * 2001), SKIPPING)
    assert pairs_of(corpus.bitext) == [("", ""), ("b", "B"), ("", ""), ("", "")]
    assert list(corpus.skipped) == [0, 2, 3]
    assert all(where in caplog.text for where in ("src:1:", "tgt:3:", "tgt:4:", "Skipped 3 bad pairs"))


def test_the_gold_of_a_skipped_pair_goes_with_it(tmp_path):
    corpus = read_annotated(saved(tmp_path, "bad\na ||| b\n"), None, saved(tmp_path, "3-3\n0-0\n", "gold"), SKIPPING)
    assert corpus.gold.sure.lists() == [[], [(0, 0)]]


def test_gold_counts_the_tokens_of_its_text_as_they_stand(tmp_path):
    corpus = read_annotated(*both(tmp_path, "it's ok", "ok"), saved(tmp_path, "1-0"), Reading(tokenize=True))
    assert pairs_of(corpus.bitext) == [("it's ok", "ok")]


def test_misplaced_files_are_explained(tmp_path):
    with pytest.raises(InputError, match="holds one side"):
        read_bitext(saved(tmp_path, conllu("1 a a X 0 root")))
    with pytest.raises(InputError, match="holds both sides"):
        read_bitext(*both(tmp_path, "<tmx version='1.4'/>", "a"))
    with pytest.raises(InputError, match="Only one side"):
        read_bitext("-", "-")


def test_sentences_in_memory_are_token_lists_or_lines():
    bitext = as_bitext([["cafe\u0301", "New York"], []], ["le  café", ""])
    assert list(map(tokens_of, bitext.sides)) == [[["café", "New York"], []], [["le", "café"], []]]
    with pytest.raises(InputError, match="list of sentences"):
        as_bitext("ab", "cd")
    with pytest.raises(InputError, match="is not a sentence"):
        as_bitext([[1, 2]], [["a"]])


@pytest.mark.parametrize(
    ("text", "pair"), [("en-fr", ("en", "fr")), ("EN-FR", ("en", "fr")), ("en_us:zh-hant", ("en-US", "zh-Hant"))]
)
def test_language_pairs(text, pair):
    assert language_pair(text) == pair


@pytest.mark.parametrize("text", ["en", "en-US", "en-US-fr-CA", "english-french", "en:../x"])
def test_what_is_not_a_language_pair_is_refused(text):
    with pytest.raises(InputError, match="en-US:fr-CA"):
        language_pair(text)


def test_parsed_input_needs_no_spacy(tmp_path):
    path = saved(tmp_path, conllu("1 a a X 0 root"))
    script = (
        "import sys; from ilpalign import Reading, read_bitext;"
        "read_bitext(sys.argv[1], sys.argv[1], Reading(('en', 'fr')));"
        "print(sorted({'spacy', 'sklearn', 'torch'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, path], text=True) == "[]\n"


@pytest.mark.parametrize("size", [1, 2, 3, 100])
@pytest.mark.parametrize("source", ["a\nb\n", conllu("1 a a X 0 root", "", "1 b b X 0 root")], ids=["text", "conllu"])
def test_blank_lines_after_the_end_of_the_other_side_do_not_count(tmp_path, source, size):
    chunks = stream_chunks(*both(tmp_path, source, "A\n\n \n\n\n"), size=size)
    assert [pair for chunk in chunks for pair in pairs_of(chunk.bitext)] == [("a", "A"), ("b", "")]
    with pytest.raises(InputError, match="has 6"):
        list(stream_chunks(*both(tmp_path, source, "A\n\n \n\n\nF\n"), size=size))

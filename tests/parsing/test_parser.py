import pytest
from typer.testing import CliRunner

from ilpalign.cli.files import app
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.side import NO_HEAD, Side
from ilpalign.formats.conllu import read_conllu
from ilpalign.parsing import pipelines
from ilpalign.parsing.parser import BATCH, parse
from ilpalign.parsing.spacy_parser import SpacyParser
from ilpalign.parsing.tokenizer import tokenize
from ilpalign.reading.files import read_bitext, stream_bitext
from ilpalign.reading.memory import as_bitext
from ilpalign.reading.options import Reading
from ilpalign.runtime.workers import Threads
from tests.files import AWKWARD, everything_in, saved, tokens_of

needs_english = pytest.mark.skipif(not pipelines.installed_pipeline("en"), reason="needs spaCy's English parser")
SOURCE_ONLY = Reading(("en-GB", "fr"), parse=(True, False))
TEXT = "The cats sleep .\n\nIt rained . We stayed in New-York's centre .\n"


@needs_english
def test_the_users_tokens_and_sentences_are_kept_with_one_root_each():
    sentences = [*(line.split() for line in TEXT.splitlines()), AWKWARD]
    side = parse(Side.of_tokens(sentences), "en")
    assert tokens_of(side) == sentences
    assert (side.lemma[1], side.pos[1], side.deprel[1], side.head[1]) == ("cat", "noun", "nsubj", 2)
    assert [side.take([k]).head.tolist().count(NO_HEAD) for k in range(4)] == [1, 0, 1, 1]


@needs_english
def test_parse_writes_what_reading_the_text_gives(tmp_path):
    text, parsed = saved(tmp_path, TEXT), tmp_path / "out.conllu"
    CliRunner().invoke(app, ["parse", str(text), "--lang", "en", "-o", str(parsed)], catch_exceptions=False)
    assert everything_in(read_conllu(parsed)) == everything_in(read_bitext(text, text, SOURCE_ONLY).source)


@needs_english
def test_neither_processes_nor_chunks_change_the_trees(tmp_path):
    text = saved(tmp_path, "".join(f"{k} dogs saw the {'old ' * (k % 3)}bridge\n" for k in range(BATCH + 20)))
    alone = read_bitext(text, text, SOURCE_ONLY, Threads(1))
    shared = Bitext.join(list(stream_bitext(text, text, SOURCE_ONLY, 100, Threads(2))))
    assert alone.source.parsed
    assert everything_in(shared.source) == everything_in(alone.source)


@needs_english
def test_kept_parses_are_private_and_serve_the_same_text_only(tmp_path, monkeypatch):
    text, reading = saved(tmp_path, TEXT), Reading(("en", "fr"), (True, False), parses=tmp_path / "kept")
    first = read_bitext(text, text, reading)
    assert reading.parses.stat().st_mode & 0o077 == 0
    monkeypatch.setattr(SpacyParser, "parse", lambda parser, side: side)
    assert everything_in(read_bitext(text, text, reading).source) == everything_in(first.source)
    saved(tmp_path, TEXT.replace("cats", "dogs"))
    assert not read_bitext(text, text, reading).source.parsed


def test_a_missing_parser_names_its_install_command_and_the_way_round(tmp_path, monkeypatch):
    monkeypatch.setattr(pipelines, "entry_points", lambda group: [])
    pipelines.installed_pipeline.cache_clear()
    text = saved(tmp_path, "a\n")
    with pytest.raises(InputError, match=r"spacy download ja_core_news_md.*--parse-only target"):
        read_bitext(text, text, Reading(("ja-JP", "en")))
    pipelines.installed_pipeline.cache_clear()


def test_a_language_that_spacy_cannot_parse_is_read_unparsed(tmp_path, caplog):
    text = saved(tmp_path, "a\n")
    assert not read_bitext(text, text, Reading(("qaa", "qab"))).source.parsed
    assert "no parser for qaa" in caplog.text


def test_docs_and_spans_keep_their_parses():
    import spacy

    words, heads = ["Go", "home", "Cats", "sleep"], [0, 0, 3, 3]
    doc = spacy.tokens.Doc(spacy.blank("xx").vocab, words, heads=heads, deps=["ROOT", "advmod", "nsubj", "ROOT"])
    bitext = as_bitext([doc[2:]], [doc])
    assert everything_in(bitext.source) == (
        [2],
        [1, NO_HEAD],
        words[2:],
        ["cats", "sleep"],
        ["", ""],
        ["nsubj", "root"],
    )
    assert bitext.target.head.tolist() == [NO_HEAD, 0, 3, NO_HEAD]


def test_raw_text_is_tokenised_by_its_languages_rules():
    assert tokenize([" Don't  go,\tMr. X! ", ""], "en-US") == [["Do", "n't", "go", ",", "Mr.", "X", "!"], []]
    assert tokenize(["Don't go!", "猫だ。"], "qaa") == [["Don't", "go", "!"], ["猫", "だ", "。"]]


def test_a_raw_line_past_the_limit_is_refused_without_tokenising_it(tmp_path):
    with pytest.raises(InputError, match="file:2: this line has over 50,000 characters"):
        read_bitext(saved(tmp_path, "a ||| b\nc ||| " + "(" * 60_000), None, Reading(tokenize=True))

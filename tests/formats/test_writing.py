import json

import pytest

from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Links
from ilpalign.formats.links import FORMATS
from ilpalign.formats.writing import Writing, link_writer, render
from ilpalign.reading.files import read_corpus
from ilpalign.reading.options import Reading
from tests.files import conllu, saved

FRENCH = conllu("1-2 du", "1 de de ADP 3 case", "2 le le DET 3 det", "3 thé thé NOUN 0 root", "")
LINKS = [(0, 0), (0, 1), (1, 2)]


@pytest.fixture
def corpus(tmp_path):
    return read_corpus(saved(tmp_path, "some tea\n" * 3, "src"), saved(tmp_path, FRENCH * 3, "tgt"))


def write_all(parts, *arguments):
    with link_writer(*arguments) as write:
        for part in parts:
            write(part)


def test_links_count_words_unless_the_surface_is_asked_for(corpus, tmp_path):
    links = Links.of_lists([LINKS] * 3)
    assert render(Writing(), corpus, links).links == b"0-0 0-1 1-2\n" * 3
    surface = render(Writing(surface=True, tokens=tmp_path), corpus, links)
    assert (surface.links, surface.tokens[1].decode()) == (b"0-0 1-1\n" * 3, "du thé\n" * 3)


def test_a_surface_link_has_the_details_of_its_first_word_link(corpus):
    rendered = render(Writing("jsonl", surface=True), corpus, Links.of_lists([LINKS, [], []]), {"rule": "abc"})
    links = json.loads(rendered.links.splitlines()[0])["links"]
    assert [(link["words"], link["rule"]) for link in links] == [(["some", "du"], "a"), (["tea", "thé"], "c")]


@pytest.mark.parametrize("format", FORMATS)
def test_chunks_are_written_as_the_whole_is(corpus, format):
    def written(chunk):
        return render(Writing(format, surface=True), chunk, Links.of_lists([LINKS] * len(chunk))).links

    assert b"".join(map(written, corpus.split(2))) == written(corpus)


def test_a_form_with_a_space_stays_one_token(tmp_path):
    path = saved(tmp_path, "1\t25 000\t_\t_\t_\t_\t0\troot\t_\t_\n")
    assert render(Writing(tokens=path), read_corpus(path, path), Links.none(1)).tokens[0].decode() == "25\xa0000\n"


def test_our_own_tokens_are_written_beside_the_links_but_never_over_an_input(tmp_path):
    path = saved(tmp_path, "Hello, you! ||| Salut, toi!\n", "in.tok.src")
    parts = [render(Writing(), read_corpus(path, None, Reading(tokenize=True)), Links.of_lists([[(2, 2)]]))]
    write_all(parts, tmp_path / "out", Writing(), [path])
    written = [(tmp_path / name).read_text() for name in ("out", "out.tok.src", "out.tok.tgt")]
    assert written == ["2-2\n", "Hello , you !\n", "Salut , toi !\n"]
    with pytest.raises(InputError, match="is an input"):
        write_all(parts, tmp_path / "in", Writing(), [path])
    assert not (tmp_path / "in").exists()


def test_a_late_failure_leaves_no_new_file(corpus, tmp_path):
    writing, before = Writing(tokens=tmp_path / "tokens"), set(tmp_path.iterdir())

    def parts():
        yield render(writing, corpus, Links.none(3))
        raise InputError("a bad line")

    with pytest.raises(InputError):
        write_all(parts(), tmp_path / "out", writing)
    assert set(tmp_path.iterdir()) == before

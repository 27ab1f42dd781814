import gzip
import io
import sys
import unicodedata

import pytest

from ilpalign.corpus.errors import InputError
from ilpalign.formats import text
from ilpalign.formats.text import read_text
from ilpalign.reading.files import read_bitext
from ilpalign.reading.options import Reading
from tests.files import pairs_of, saved

CLEAN = "the café ||| le café\nit closed ||| il a fermé\n"
PAIRS = [("the café", "le café"), ("it closed", "il a fermé")]
LINES = CLEAN.splitlines(keepends=True)
AS_SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "concatenated marks": b"".join(line.encode("utf-8-sig") for line in LINES),
    "concatenated UTF-16": b"".join(line.encode("utf-16") for line in LINES),
    "big-endian UTF-16": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "Latin-1": CLEAN.encode("latin-1"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "no final newline": CLEAN[:-1],
    "stray spaces": "".join(f"  {line[:-1].replace(' ', '  ')} \t\n" for line in LINES),
    "tight bars": CLEAN.replace(" ||| ", "|||"),
    "gzip": gzip.compress(CLEAN.encode()),
    "concatenated gzip": b"".join(gzip.compress(line.encode()) for line in LINES),
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_file_as_people_save_it_reads_as_the_clean_one(tmp_path, way):
    assert pairs_of(read_bitext(saved(tmp_path, AS_SAVED[way], 'l\'été "2" x.txt'))) == PAIRS


@pytest.mark.parametrize("way", ["gzip", "Latin-1", "concatenated UTF-16"])
def test_standard_input_reads_like_a_file(monkeypatch, way):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(AS_SAVED[way])))
    assert pairs_of(read_bitext("-")) == PAIRS
    assert not sys.stdin.closed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("block", range(20, 26))
def test_a_block_may_end_inside_a_character_or_a_line_end(tmp_path, monkeypatch, encoding, block):
    monkeypatch.setattr(text, "BLOCK", block)
    assert read_text(saved(tmp_path, ("é é\r\n" * 30).encode(encoding))) == "é é\n" * 30


def test_the_encoding_can_be_named(tmp_path):
    path = saved(tmp_path, "cat ||| кошка\n".encode("cp1251"))
    assert pairs_of(read_bitext(path, reading=Reading(encoding="cp1251"))) == [("cat", "кошка")]


def test_taking_a_file_for_latin_1_is_announced(tmp_path, caplog):
    read_text(saved(tmp_path, AS_SAVED["Latin-1"]))
    assert "--encoding" in caplog.text


@pytest.mark.parametrize(
    ("content", "encoding", "message"),
    [
        (b"a ||| b\nc ||| caf\xe9\n", "utf-8", "file:2: .*--encoding"),
        ("a ||| b\n".encode("utf-16-le"), None, "--encoding"),
        (b"a ||| b\n", "klingon", "no encoding called klingon"),
        (gzip.compress(CLEAN.encode())[:-9], None, "truncated gzip"),
    ],
)
@pytest.mark.parametrize(
    "read", [read_text, lambda path, encoding: read_bitext(path, None, Reading(encoding=encoding))]
)
def test_bytes_that_are_not_text_are_refused(tmp_path, read, content, encoding, message):
    with pytest.raises(InputError, match=message):
        read(saved(tmp_path, content), encoding)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(InputError, match="nowhere: No such file"):
        read_text(tmp_path / "nowhere")
    with pytest.raises(InputError, match="Is a directory"):
        read_text(tmp_path)


def test_an_endless_line_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(text, "BLOCK", 64)
    monkeypatch.setattr(text, "MAX_LINE", 100)
    with pytest.raises(InputError, match="line of over 100 characters"):
        read_text(saved(tmp_path, "word " * 100))


def test_one_damaged_line_does_not_turn_a_utf_8_file_into_latin_1(tmp_path):
    with pytest.raises(InputError, match=r":3: this line has bytes that are not text"):
        read_text(saved(tmp_path, CLEAN.encode() + b"caf\xc3 ||| tea\n"))

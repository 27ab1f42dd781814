import csv
import io

import pytest
from hypothesis import given, strategies as st

from ilpalign.corpus.errors import InputError
from ilpalign.formats.tsv import FORMULA, format_table
from ilpalign.reading.files import read_bitext
from ilpalign.reading.options import Reading
from tests.files import annotated, pairs_of, saved, words

PAIRS = [('" go " , I said', '" va "'), ("the cat", "le chat")]
CLEAN = '" go " , I said\t" va "\nthe cat\tle chat\n'


def table(rows, quoting=csv.QUOTE_MINIMAL):
    text = io.StringIO()
    csv.writer(text, delimiter="\t", quoting=quoting).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "source\ttarget\n" + CLEAN,
        "en-US\tfr_CA\n" + CLEAN,
        "English text\tFrench text\n" + CLEAN,
        "\nOur corpus\t\n\t\nsource\ttarget\n" + CLEAN,
        table(PAIRS),
        table([("0-0 1-1", *pair) for pair in PAIRS]),
        table([("Source", "Target"), *PAIRS], csv.QUOTE_ALL),
        table([(f"{source} ", f"{target} ") for source, target in PAIRS], csv.QUOTE_ALL),
        table([(*pair, "0-0", "") for pair in PAIRS]),
        table([(7, source, 8, target) for source, target in PAIRS]),
        table([("id", "note", "target", "source"), *(("a1", "fine", t, s) for s, t in PAIRS)]),
    ],
)
def test_a_table_as_spreadsheets_save_it_reads_as_the_clean_one(tmp_path, content):
    assert pairs_of(read_bitext(saved(tmp_path, content))) == PAIRS


@pytest.mark.parametrize("first", ["no\tno", "no\tnon", "it is\tes ist", "No.\tNej.", "the source\tla source"])
def test_a_first_pair_of_short_words_is_not_a_header(tmp_path, first):
    assert len(read_bitext(saved(tmp_path, f"{first}\n{CLEAN}"))) == 3


def test_the_user_can_overrule_the_header_and_the_columns(tmp_path, caplog):
    path = saved(tmp_path, "no\tsi\tja\nyes\toui\tja\n")
    assert pairs_of(read_bitext(path)) == [("yes", "oui")]
    assert "--no-header" in caplog.text
    assert pairs_of(read_bitext(path, reading=Reading(header=False, columns=(2, 0)))) == [("ja", "no"), ("ja", "yes")]


def test_bars_inside_a_word_are_part_of_it(tmp_path):
    assert pairs_of(read_bitext(saved(tmp_path, "a|||b | ||| | c\n"))) == [("a|||b |", "| c")]


@pytest.mark.parametrize("content", ["a ||| b\n\n||| d\ne |||\n", "a\tb\n\n\td\ne\t\n"])
def test_blank_lines_and_empty_sides_keep_their_places(tmp_path, content):
    assert pairs_of(read_bitext(saved(tmp_path, content))) == [("a", "b"), ("", ""), ("", "d"), ("e", "")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a ||| b\nalone\n", r"file:2: this line has no \|\|\|"),
        ("a ||| b\na ||| b ||| c\n", r"file:2: this line has \|\|\| 2 times"),
        ("source\ttarget\na\tb\nalone\n", "file:3: this line has no column 2"),
        ("a cat,un chat\n", "neither .* nor a tab"),
    ],
)
def test_a_line_without_two_clear_sides_is_refused(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read_bitext(saved(tmp_path, content))


@pytest.mark.parametrize("write", [table, lambda pairs: "".join(f"{s} ||| {t}\n" for s, t in pairs)])
@given(corpus=annotated())
def test_any_words_read_back(tmp_path_factory, write, corpus):
    pairs = pairs_of(corpus.bitext)
    path = saved(tmp_path_factory.mktemp("table"), write(pairs))
    assert pairs_of(read_bitext(path, reading=Reading(header=False))) == pairs


@given(st.lists(words | st.sampled_from(["-", "+x", "@SUM(A1)", "'=x", " =x", "a\t=b", "a\r=b"]), min_size=2))
def test_no_cell_is_a_formula_and_every_cell_can_be_recovered(cells):
    [row] = csv.reader(io.StringIO(format_table([cells]).decode(), newline=""), delimiter="\t")
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row)
    assert [cell.removeprefix("'") if FORMULA.match(cell) else cell for cell in row] == cells

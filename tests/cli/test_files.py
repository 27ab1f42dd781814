import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from ilpalign.cli.files import Heuristic, app
from ilpalign.cli.options import LinkFormat
from ilpalign.corpus.errors import InputError
from ilpalign.formats.links import FORMATS
from ilpalign.links.symmetrization import METHODS
from tests.files import conllu, saved

FILES = {
    "text": "Ann sees Rome ||| Ann voit Rome\n=x sees ||| aperçoit =x\nann sees ||| ann voit\n",
    "links": "0-0 1-1 2-2\n0-1 1p0\n0-0 1-1\n",
    "lines": "B-PER O B-LOC\nO O\nB-PER O\n",
    "columns": "-DOCSTART- O\n\nAnn NNP B-PER\nsees VBZ O\nRome NNP B-LOC\n\n=x\tO\nsees\tO\n\nann B-PER\nsees O\n",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        saved(tmp_path, content, name)
    return tmp_path


def run(command, piped=None):
    result = CliRunner().invoke(app, command.split(), piped, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_the_choices_on_offer_are_those_that_exist():
    assert (tuple(LinkFormat), tuple(Heuristic)) == (FORMATS, METHODS)


@pytest.mark.parametrize("format", ["naacl", "jsonl"])
def test_convert_there_and_back(format):
    assert run("convert -", run(f"convert links text --to {format}")) == FILES["links"]


def test_convert_swaps_drops_possible_links_and_counts_from_0():
    assert run("convert - --swap --sure-only --one-based", "1-3 2p2\n") == "2-0\n"


def test_convert_maps_words_to_surface_tokens(folder):
    saved(folder, conllu("1-2 du", "1 de de X 0 root", "2 le le X 1 dep", "3 thé thé X 1 dep"), "fr")
    assert run("convert - fr fr --surface", "0-0 1p1 2p2\n") == "0-0 1p1\n"


def test_symmetrize():
    assert run("symmetrize links - --method intersect", "0-0 1-2\n\n1-1\n") == "0-0\n\n1-1\n"


def test_a_lexicon_counts_links_and_stays_text_in_a_spreadsheet():
    assert run("lexicon text --links links").splitlines() == [
        "source\ttarget\tcount\tp(target|source)\tp(source|target)",
        "'=x\t'=x\t1\t1.0000\t1.0000",
        "ann\tann\t2\t1.0000\t1.0000",
        "rome\trome\t1\t1.0000\t1.0000",
        "sees\tvoit\t2\t0.6667\t1.0000",
        "sees\taperçoit\t1\t0.3333\t1.0000",
    ]


def test_a_lexicon_needs_no_text_if_the_links_hold_it():
    entries = run("lexicon --links - --min-count 2 --keep-case", run("convert links text --to jsonl"))
    assert entries.splitlines()[1:] == ["sees\tvoit\t2\t0.6667\t1.0000"]


def test_projected_labels_come_out_as_they_went_in():
    assert run("project text --links links --labels lines") == FILES["lines"]
    assert run("project text --links links --labels columns").startswith(
        "Ann B-PER\nvoit O\nRome B-LOC\n\naperçoit O\n"
    )
    assert "2\t1\t'=x\tO\n" in run("project text --links links --labels lines --format tsv")


def test_a_column_of_conllu_is_projected_either_way(folder):
    saved(folder, "go now\n", "en"), saved(folder, conllu("1 va aller VERB 0 root"), "fr")
    assert run("project en fr --links - --field pos --swap", "0-0\n") == "VERB _\n"


@pytest.mark.parametrize(
    ("command", "piped", "message"),
    [
        ("convert links -o links", None, "links, which is an input"),
        ("symmetrize links - -o links", "", "is an input"),
        ("lexicon text --links links -o text", None, "is an input"),
        ("project text --links links --labels lines -o lines", None, "is an input"),
        ("parse text --lang en -o text", None, "is an input"),
        ("convert links --to a3 -o lines", None, "holds the words too"),
        ("lexicon --links links", None, "holds no words"),
        ("project text --links links", None, "either --labels"),
        ("project text --links links --field pos", None, "have no pos"),
        ("project text --links links --labels -", "O O O\nO\nO O\n", "input:2: 1 labels for a sentence of 2 words"),
        ("project text --links links --labels -", "Ann O\nRome O\n", "input:2: expected the word 'sees'"),
    ],
)
def test_a_mistake_is_explained_and_changes_no_file(folder, command, piped, message):
    with pytest.raises(InputError, match=message):
        run(command, piped)
    assert {path.name: path.read_text("utf-8") for path in folder.iterdir()} == FILES


def test_output_is_utf_8_in_the_c_locale(folder):
    (folder / "text").rename("l'été x")
    command = [
        sys.executable,
        "-c",
        "from ilpalign.cli.files import app; app()",
        "lexicon",
        "l'été x",
        "--links",
        "links",
    ]
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0"}
    assert "aperçoit" in subprocess.check_output(command, env=environment).decode()

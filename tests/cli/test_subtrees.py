import json
import os
from pathlib import Path

import pytest
from typer.testing import CliRunner

from ilpalign.cli.main import app
from ilpalign.corpus.errors import InputError
from ilpalign.subtrees.files import read_tree_files
from tests.models import ilpalign
from tests.treebanks import PHRASE_LINKS, WORD_LINKS, write_treebank

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_treebank(tmp_path)


def run(command, *more):
    result = CliRunner().invoke(app, [*command.split(), *map(str, more)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_learn_align_and_diagnose():
    run("subtrees learn gold.xml --words treebank -o model.json")
    Path("out").mkdir()
    run("subtrees align en.penn nl.penn --words words.txt --model model.json -o out/links.xml --report page.html")
    assert read_tree_files("out/links.xml").links[0].possible.of_pair(0) == WORD_LINKS + PHRASE_LINKS
    assert Path("page.html").read_text().count('data-pick="link 8 8"') == 24
    assert json.loads(run("subtrees diagnose out/links.xml --gold gold.xml --json"))["f"] == 100


def test_crossval_reports_the_mean_f():
    found = json.loads(
        run("subtrees crossval en.penn nl.penn --gold gold.xml --folds 2 --jobs 1 --words treebank --json")
    )
    assert found == {"pairs": 24, "precision": 100, "recall": 100, "f": 100}


def test_gold_that_names_the_target_first_is_turned_round():
    assert read_tree_files("nl.penn", "en.penn", ["gold.xml"]).links[0].sure.of_pair(0)[2] == (2, 3)


def test_dependency_trees_are_aligned_with_no_gold_and_no_word_links_and_open_as_tiger():
    run("subtrees align -o links.xml --tiger", EXAMPLES / "train.en.conllu", EXAMPLES / "train.fr.conllu")
    files = read_tree_files("links.xml")
    assert [path.name for path in files.paths] == ["links.source.tiger", "links.target.tiger"]
    roots = [
        (source - 1, target - 1) for source, target in zip(*(side.sizes for side in files.trees.sides), strict=True)
    ]
    linked = [root in links for root, links in zip(roots, files.links[0].possible.lists(), strict=True)]
    assert sum(linked) > 0.9 * len(roots)


def test_word_links_are_joined_by_sentence_id():
    Path("some.txt").write_text("0-0\n0-0 1-1\n0-0 9-9\n")
    Path("ids.txt").write_text("99\t99\n2\t2\n1\t1\n")
    command = "subtrees align en.penn nl.penn --words some.txt --word-ids ids.txt --loose -o links.xml"
    with pytest.raises(InputError, match=r"some.txt:3: the link 9-9 is outside pair 1.*--skip-bad"):
        run(command)
    run(command, "--skip-bad")
    files = read_tree_files("links.xml")
    words = files.trees.word_links(files.links[0].possible)
    assert words.of_pair(1) == [(0, 0), (1, 1)]
    assert len(words.of_pair(0)) > 2


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("align gold.xml -o gold.xml", "would overwrite"),
        ("align en.penn nl.penn -o gold.xml", "holds links that ilpalign did not make"),
        ("align en.penn nl.penn --report nl.penn", "would overwrite"),
        ("learn gold.xml -o words.txt", "--force"),
        ("diagnose gold.xml --csv en.penn", "would overwrite"),
        ("learn en.penn nl.penn -o model", "needs gold links"),
        ("align en.penn nl.penn --words treebank", "needs a TreeAligner file"),
        ("align en.penn", "or two treebanks"),
        ("crossval gold.xml --folds 25", "at most the 24 gold pairs"),
        ("diagnose gold.xml --gold gold.xml --plot plot.png", "whose F is not all the same"),
    ],
)
def test_a_mistake_gets_a_message_and_changes_no_file(command, message):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    with pytest.raises(InputError, match=message):
        run(f"subtrees {command}")
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_word_links_are_diagnosed_as_a_table_as_csv_and_as_plots():
    Path("text").write_text("a b c d ||| w x y z\n" * 4)
    Path("links").write_text("0-0 1-1 2-2\n0-0\n0-0 1-1 2-2 3-3\n0-0 1-1\n")
    Path("gold").write_text("0-0 1-1 2-2 3-3\n" * 4)
    output = run("subtrees diagnose text --links links --gold gold --csv pairs.csv --correlations r.csv --plot p.svg")
    assert [line.split()[0] for line in output.splitlines()[-4:]] == ["2", "4", "1", "3"]
    assert Path("r.csv").read_text().splitlines()[1].startswith("linked words,0.99")
    assert "Correlation with F" in Path("p.svg").read_text()
    assert len(Path("pairs.csv").read_text().splitlines()) == 5


def test_coverage_shows_the_offending_words():
    Path("text").write_text("he does not come ||| il ne vient pas\nyes ||| oui\n")
    Path("links").write_text("0-0 2-1 2p3 3-2\n0-0\n")
    found = json.loads(run("coverage text --links links --json"))
    assert (found["itg"], found["nf_itg"], found["local"]) == (100, 50, 50)
    assert "discontinuous unit  not/1 come/2 ↔ ne/1 vient/2 pas/1" in run("coverage text --links links")
    assert json.loads(run("coverage text --links links --sure-only --json"))["nf_itg"] == 100


def test_coverage_adds_what_rules_reach_from_given_anchors():
    Path("text").write_text("a b c d ||| w x y z\n")
    Path("links").write_text("0-0 1-1 2-3 3-2\n")
    Path("anchors").write_text("0-0\n")
    Path("rules.pl").write_text("align(E, F) :- next(E2, E), next(F2, F), aw(E2, F2).\n")
    found = json.loads(run("coverage text --links links --rules rules.pl --anchors anchors --json"))
    assert found["reach"] == {"anchors": 25, "found": 50, "reachable": 50}


def test_tables_are_utf_8_whatever_the_terminal_expects():
    Path("text").write_text("not come ||| ne vient pas\n")
    Path("links").write_text("0-0 0-2 1-1\n")
    latin = os.environ | {"PYTHONIOENCODING": "latin-1"}
    assert "↔" in ilpalign("coverage", "text", "--links", "links", env=latin, encoding="utf-8").stdout

"""feat/3 and xpos/2 hold for the same words in the join machine and in the exported facts."""

import subprocess

import pytest
from typer.testing import CliRunner

from ilpalign.cli.main import app
from ilpalign.corpus import Facts, Links
from ilpalign.propagation.query import solve
from ilpalign.reading.files import read_bitext
from ilpalign.rules.reader import parse_rules
from ilpalign.rules.syntax import RuleSet

SOURCE = [("whose", "WP$", "Poss=Yes|PronType=Int,Rel"), ("house", "NN", "Number=Sing"), ("?", "_", "_")]
TARGET = [("huset", "NN|NEU|DEF", "Definite=Def|Number[psor]=Sing"), ("brann", "VB", "Person=3")]
HOLDING = {
    "xpos(W, nn)": ["house", "huset"],
    "xpos(W, def)": ["huset"],
    "xpos(W, 'nn|neu|def')": ["huset"],
    "xpos(W, 'neu|def')": [],
    "xpos(W, 'wp$')": ["whose"],
    "xpos(W, _)": ["brann", "house", "huset", "whose"],
    "feat(W, prontype, int)": ["whose"],
    "feat(W, prontype, rel)": ["whose"],
    "feat(W, prontype, 'int,rel')": [],
    "feat(W, number, sing)": ["house"],
    "feat(W, 'number[psor]', sing)": ["huset"],
    "feat(W, _, sing)": ["house", "huset"],
    "feat(W, person, '3')": ["brann"],
    "feat(W, poss, rel)": [],
    "form(W, _), \\+ feat(W, _, _)": ["?"],
}


@pytest.fixture
def files(tmp_path):
    paths = tmp_path / "source.conllu", tmp_path / "target.conllu"
    for path, words in zip(paths, (SOURCE, TARGET), strict=True):
        rows = (
            f"{place + 1}\t{form}\t_\tX\t{xpos}\t{feats}\t{place}\t{'dep' if place else 'root'}\t_\t_\n"
            for place, (form, xpos, feats) in enumerate(words)
        )
        path.write_text("".join(rows) + "\n", "utf-8")
    return paths


def test_each_part_of_a_tag_and_each_value_of_a_feature_holds_in_the_engine(files):
    queries = parse_rules("".join(f"found(Form) :- {body}, form(W, Form).\n" for body in HOLDING)).helpers
    tables = solve(RuleSet(), queries, Facts(read_bitext(*files), Links.none(1)), Links.none(1))
    found = [sorted(table.symbols[~form] for form in table.rows[:, 0]) for table in tables]
    assert dict(zip(HOLDING, found, strict=True)) == HOLDING


def test_the_exported_facts_say_the_same_in_prolog(files, tmp_path):
    arguments = "facts", *files, "-o", tmp_path / "facts.pl"
    assert CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).exit_code == 0
    goal = "findall(Form, ({}, form(W, Form)), All), sort(All, Forms), atomic_list_concat(Forms, ' ', L), writeln(L)"
    command = ["swipl", *(part for body in HOLDING for part in ("-g", goal.format(body))), "-t", "halt", "facts.pl"]
    lines = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout.splitlines()
    assert dict(zip(HOLDING, map(str.split, lines), strict=True)) == HOLDING

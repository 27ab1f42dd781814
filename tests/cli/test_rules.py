import json
import subprocess

import pytest
from typer.testing import CliRunner

from ilpalign.api.learning import learn
from ilpalign.cli.main import app
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.formats.conllu import format_conllu
from ilpalign.rules.reader import parse_rules
from tests.models import TRAIN, folder_bytes, ilpalign
from tests.sentences import parsed

RULES = """\
:- op(700, xfx, ::).
:- discontiguous align/2, block/2, (::)/2.
align(E, F) :- subj(E2, E), subj(F2, F), aw(E2, F2).
1.5 :: align(E, F) :- det(E2, E), det(F2, F), aw(E2, F2).
align(E, F) :- obj(E2, E), obj(F2, F), aw(E2, F2).
"""
STATISTICS = "S :: align(E, F) :- statistics(E, F, S).\n"
SOURCE = "the/det/2/det dog/noun/3/nsubj hesitates/verb/0/root", "we/pron/2/nsubj protest/verb/0/root now/adv/2/advmod"
TARGET = (
    "le/det/2/det chien/noun/3/nsubj hesitates/verb/0/root",
    "nous/pron/2/nsubj protest/verb/0/root ici/adv/2/advmod",
)
TEXT = "en.conllu fr.conllu"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Two pairs whose verbs are the anchors, their gold links, and a model with the rules above."""
    monkeypatch.chdir(tmp_path)
    bitext = Bitext(parsed(*SOURCE), parsed(*TARGET))
    for name, side in zip(TEXT.split(), bitext.sides, strict=True):
        (tmp_path / name).write_bytes(format_conllu(side))
    (tmp_path / "gold").write_text("1-1 2-2\n0-0 1-1\n")
    (tmp_path / "other.pl").write_text("2 :: align(A, B) :- aw(X, Y), det(Y, B), det(X, A).\nblock(E, F) :- last(E).")
    learn(bitext, rules=parse_rules(RULES), anchors="cla").save("model")
    return tmp_path


def run(command):
    result = CliRunner().invoke(app, command.split(), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_explain_names_what_decided_and_lists_the_votes_on_request():
    command = f"explain {TEXT} --model model --pair 1"
    assert run(f"{command} --words 0-0").splitlines()[4:] == [
        "0-0 the ↔ le, 0.82. Decided by determiner ↔ determiner of dog ↔ chien (line 4, +1.50).",
        "  It rests on dog ↔ chien, which rests on the anchor hesitates ↔ hesitates.",
    ]
    assert "hesitates ↔ hesitates, 0.95. An anchor: the lexicon of co-occurrence" in run(command)
    assert "+1.50  line 4    determiner ↔ determiner of dog ↔ chien" in run(f"{command} --votes")


def test_explain_says_which_anchors_are_the_users_own(folder):
    (folder / "links").write_text("1-1\n0-0\n")
    assert "dog ↔ chien, 0.95. It is one of your own anchors." in run(f"explain {TEXT} --model model --anchors links")


def test_explain_says_that_an_empty_side_has_nothing_to_link(folder):
    (folder / "both").write_text(" ||| le chien\n")
    assert run("explain both --model model --no-parse").endswith("there is nothing to link.\n")


def test_explain_gives_the_links_that_align_gives_and_accounts_for_the_other_words():
    for pair, line in enumerate(run(f"align {TEXT} --model model").splitlines(), 1):
        told = json.loads(run(f"explain {TEXT} --model model --pair {pair} --json"))
        assert [f"{link['source']}-{link['target']}" for link in told["links"]] == line.split()
    assert [(each["words"], each["cause"]) for each in told["not_linked"]] == [(["now", "ici"], "no rule")]


def test_explain_says_in_words_what_the_nearest_rule_lacks():
    told = run(f"explain {TEXT} --model model --pair 1 --words 0-0 --words 1-0 --rounds 0")
    assert "determiner ↔ determiner (line 4), but “dog” is not linked to “chien”." in told
    assert "subject ↔ subject (line 3), but “le” is not a subject." in told


@pytest.mark.parametrize(
    ("command", "said"),
    [
        (f"explain {TEXT} --model model --pair 3", "no pair 3: the text has 2"),
        (f"explain {TEXT} --model model --words 0-3", "no words 0-3"),
        (f"explain {TEXT} --model model --words dog", "such as 3-5"),
        (f"explain {TEXT}", "--model"),
        (f"facts {TEXT} --model model -o en.conllu", "en.conllu"),
        (f"facts {TEXT} --model model -o model/rules.pl", "rules.pl"),
        (f"facts {TEXT} --aleph", "-o NAME"),
        ("rules check missing.pl", "missing.pl"),
        ("rules diff model", "two rule files"),
    ],
)
def test_a_wrong_request_gets_a_message(command, said):
    with pytest.raises(InputError, match=said):
        run(command)


def test_check_finds_the_rule_that_never_fires_on_a_text():
    assert run("rules check model") == "model: 3 rules, no errors, no warnings.\n"
    assert "rules.pl:5:1: never fires" in run(f"rules check model {TEXT}")
    assert CliRunner().invoke(app, f"rules check model {TEXT} --strict".split()).exit_code == 1


def test_check_holds_a_file_to_the_evidence_of_its_model(folder):
    (folder / "other.pl").write_text("align(E, F) :- similar(E, F, high).")
    assert "no errors" in run("rules check other.pl")
    with pytest.raises(InputError, match=r"other\.pl:1:16: this model has no evidence for similar/3"):
        run("rules check other.pl --model model")


def test_stats_count_each_rules_links_and_what_is_lost_without_it():
    stats = json.loads(run(f"rules stats model {TEXT} --gold gold --json"))
    rows = [(rule["links"], rule["precision"], rule["without"]["lost"]) for rule in stats["rules"]]
    assert rows == [(2, 100, 3), (1, 0, 1), (0, None, 0)]
    assert stats["rules"][1]["without"]["scores"]["aer"] == 0
    assert "links 1, right 0 %; without it, 1 lost, 0 gained, AER -11.11" in run(
        f"rules stats model {TEXT} --gold gold"
    )


def test_stats_lead_with_the_title_and_give_a_computed_weight_no_number(folder):
    learn(Bitext(parsed(*SOURCE), parsed(*TARGET)), rules=parse_rules(f"{RULES}{STATISTICS}")).save("voting")
    assert "\nsubject ↔ subject (line 3)\n  align(E, F) :- subj" in run(f"rules stats voting {TEXT} --quick")
    last = json.loads(run(f"rules stats voting {TEXT} --json"))["rules"][-1]
    assert (last["title"], last["weight"], last["computed"]) == ("the word statistics", None, True)


def test_diff_matches_rules_whatever_their_spelling_and_lists_the_links_that_change():
    command = "rules diff model other.pl --src en.conllu --tgt fr.conllu"
    diff = json.loads(run(f"{command} --json"))
    assert (len(diff["shared"]), [len(own) for own in diff["specific"]]) == (1, [2, 1])
    assert [tuple(link.values()) for link in diff["links"][1]["lost"]] == [(1, 0, 0), (1, 1, 1), (1, 2, 2), (2, 0, 0)]
    assert "% weights 1.5, 2.0" in run(command) and "% determiner ↔ determiner\n  1.5 :: " in run(command)
    assert "other.pl: 0 links gained and 4 lost against model" in run(command)


@pytest.mark.parametrize("source", ["--model model", "--anchors cla"])
def test_the_exported_facts_run_with_the_rule_file_in_plain_prolog(source):
    run(f"facts {TEXT} {source} -o facts.pl")
    goal = "forall((word_pair(E, F), align(E, F)), (form(E, A), form(F, B), writeln(A-B)))"
    command = ["swipl", "--on-warning=status", "-g", goal, "-t", "halt", "facts.pl", "model/rules.pl"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "dog-chien\nwe-nous\n"


@pytest.mark.parametrize("command", ["draw", "report", "facts"])
def test_no_output_replaces_a_file_of_the_model(folder, command):
    before = folder_bytes(folder / "model")
    for name in before:
        with pytest.raises(InputError, match="is an input"):
            run(f"{command} {TEXT} --model model -o model/{name}")
    assert folder_bytes(folder / "model") == before


@pytest.mark.parametrize("command", ["explain", "draw", "rules stats next.pl"])
def test_every_command_reads_a_table_as_align_does(folder, command):
    (folder / "next.pl").write_text("align(E, F) :- next(E, E2), next(F, F2), aw(E2, F2).")
    (folder / "table.tsv").write_text("left out\tthe dog hesitates\tle chien hesitates\n")
    assert "chien" in run(f"{command} table.tsv --model model --columns 2,3 --no-header --no-parse")


@pytest.mark.parametrize(
    "command",
    [
        f"align {TEXT} --rules other.pl --anchors links --gold {TEXT} GOLD",
        f"coverage {TEXT} --model model --anchors links --links GOLD",
        f"draw {TEXT} --links links --gold GOLD",
        f"subtrees diagnose {TEXT} --links links --gold GOLD --json",
    ],
)
def test_another_aligners_links_may_count_from_0_beside_gold_that_counts_from_1(folder, command):
    (folder / "from_1").write_text("2-2 3-3\n1-1 2-2\n")
    (folder / "links").write_text("0-0 2-2\n1-1\n")
    assert run(command.replace("GOLD", "from_1 --one-based")) == run(command.replace("GOLD", "gold"))


def test_diagnosis_reads_links_that_count_from_1_like_their_gold(folder):
    (folder / "from_1").write_text("2-2 3-3\n1-1 2-2\n")
    command = f"subtrees diagnose {TEXT} --json"
    assert run(f"{command} --links from_1 --gold from_1 --one-based") == run(f"{command} --links gold --gold gold")


def test_the_models_of_two_language_pairs_are_compared_on_the_text_of_the_first():
    result = ilpalign("rules", "diff", "en-fr", "en-sv", "--src", TRAIN[0], "--tgt", TRAIN[1])
    assert "lost against en-fr" in result.stdout

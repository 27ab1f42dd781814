"""align, learn and anchors on examples/, through the command line."""

import gzip
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from ilpalign.cli.main import app
from ilpalign.corpus.errors import InputError
from ilpalign.model import opening, preparation
from tests.models import COMMAND, EXAMPLES, GOLD, STORED, TRAIN, UNSEEN, folder_bytes, ilpalign, needs_parsers, plain

MODEL = "--model", STORED
SMALL = "--sample", 60
OWN = "% Full stops are not words.\nblock(E, F) :- form(E, '.'), form(F, '.').\n"
PATIENCE = 120  # seconds


def run(*arguments):
    """In this process, which spares the start-up."""
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def links_in(output):
    return {(pair, link) for pair, line in enumerate(output.splitlines()) for link in line.split()}


@pytest.fixture(scope="module")
def usual():
    return run("align", *UNSEEN, *MODEL)


@pytest.mark.parametrize("files", [TRAIN, plain(TRAIN)], ids=["parsed", "plain"])
def test_align_equals_learn_then_align_whatever_the_jobs_and_chunks(files, tmp_path, monkeypatch):
    at_once = ilpalign("align", *files, *SMALL, "--jobs", 1, "--scores").stdout
    run("learn", *files, *SMALL, "-o", tmp_path, "--jobs", 2)
    monkeypatch.setattr(opening, "CHUNK", 37)
    monkeypatch.setattr(preparation, "CHUNK", 37)
    assert run("align", *files, "--model", tmp_path, "--jobs", 3, "--scores") == at_once
    assert at_once.count("\n") == 315


@needs_parsers
def test_text_is_parsed_because_the_model_names_its_languages(usual):
    assert run("align", *plain(UNSEEN), *MODEL) == usual


def test_a_gzipped_pipe_gives_the_same_links(usual):
    piped = gzip.compress(UNSEEN[0].read_bytes())
    done = subprocess.run([*COMMAND, "align", "-", UNSEEN[1], *MODEL], input=piped, capture_output=True, check=True)
    assert (done.stdout.decode(), done.stderr) == (usual, b"")


def test_an_empty_side_gives_an_empty_line_and_an_empty_file_no_line(tmp_path):
    (tmp_path / "both").write_text("the house ||| la maison\n ||| seul\n\nthe river ||| la rivière\n", "utf-8")
    assert run("align", "-i", tmp_path / "both", *MODEL, "--no-parse") == "0-0 1-1\n\n\n0-0 1-1\n"
    (tmp_path / "both").write_text("")
    assert run("align", tmp_path / "both", *MODEL) == ""


def test_no_rounds_give_the_anchors(usual):
    anchors = run("align", *UNSEEN, *MODEL, "--rounds", 0)
    assert links_in(anchors) < links_in(usual)
    assert links_in(anchors) <= links_in(run("anchors", *UNSEEN, *MODEL, "--strict"))


def test_written_rules_grow_another_aligners_links(tmp_path):
    (tmp_path / "rules.pl").write_text("align(E, F) :- det(E2, E), det(F2, F), aw(E2, F2).")
    (tmp_path / "anchors").write_text("1-1\n" + "\n" * 23)
    given = "--rules", tmp_path / "rules.pl", "--anchors", tmp_path / "anchors"
    assert run("align", *UNSEEN, *given) == run("align", *UNSEEN, *given, *MODEL) == "0-0 1-1\n" + "\n" * 23


def test_a_model_takes_another_methods_anchors():
    found = run("align", *UNSEEN, *MODEL, "--anchors", "cla", "--rounds", 0)
    assert links_in(found) == links_in(run("anchors", *UNSEEN, "--method", "cla", "--strict")) != set()


def test_the_users_background_is_kept_in_the_model(tmp_path):
    (tmp_path / "mine.pl").write_text("article(W) :- pos(W, det), first(W).\n")
    (tmp_path / "rules.pl").write_text("block(E, F) :- article(E), article(F).\n")
    own = "--background", tmp_path / "mine.pl", "--rules", tmp_path / "rules.pl"
    run("learn", *TRAIN, *own, "-o", tmp_path / "model")
    (tmp_path / "mine.pl").unlink()
    assert run("align", *UNSEEN, "--model", tmp_path / "model").startswith("1-1 ")


def test_a_higher_confidence_gives_fewer_links_and_each_voted_link_has_it():
    def voted(least):
        lines = run("align", *TRAIN, *MODEL, "--min-confidence", least, "--format", "jsonl").splitlines()
        return [link["confidence"] for line in lines for link in json.loads(line)["links"] if "::" in link["rule"]]

    many, few = voted(0.3), voted(0.8)
    assert len(many) > len(few)
    assert 0.3 <= min(many) < 0.8 <= min(few)


def test_scores_stand_beside_the_same_links(usual):
    scored = {(pair, *link.split(":")) for pair, link in links_in(run("align", *UNSEEN, *MODEL, "--scores"))}
    assert {(pair, link) for pair, link, _ in scored} == links_in(usual)
    assert all(0 < float(confidence) <= 1 for *_, confidence in scored)


def test_adapting_learns_new_words_and_leaves_the_model_alone(tmp_path):
    pairs = ["the zug is old ||| le wibo est vieux", "a zug blick ||| un fruna wibo", "my zug ||| mon wibo"] * 5
    (tmp_path / "text").write_text("\n".join([*pairs, "the blick ||| le fruna"] * 2), "utf-8")
    run("learn", *plain(TRAIN), *SMALL, "-o", tmp_path / "model")
    before, given = folder_bytes(tmp_path / "model"), ("align", tmp_path / "text", "--model", tmp_path / "model")
    assert run(*given, "--adapt").splitlines()[1] == "0-0 1-2 2-1" != run(*given).splitlines()[1]
    assert folder_bytes(tmp_path / "model") == before


def test_learning_again_never_loses_an_edit_without_being_told_to(tmp_path):
    again = "learn", *TRAIN, "-o", tmp_path
    run(*again, *SMALL, "--no-examples")
    run(*again, *SMALL, "--no-examples")
    rules = tmp_path / "rules.pl"
    first = next(line for line in rules.read_text("utf-8").splitlines(keepends=True) if ":: align" in line)
    rules.write_text(rules.read_text("utf-8").replace(first, "") + OWN, "utf-8")
    for _ in range(2):
        with pytest.raises(InputError, match="has been edited"):
            run(*again)
        run(*again, "--update")
        assert OWN in rules.read_text("utf-8")
        assert first not in rules.read_text("utf-8")
    run(*again, *SMALL, "--force")
    assert OWN not in rules.read_text("utf-8")
    assert first in rules.read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((*MODEL, "--recipe", "paper"), "--recipe is for learning"),
        ((*MODEL, "--gold", *UNSEEN, GOLD), "--gold is for learning"),
        ((*MODEL, "--seed", 0), "--seed is for learning"),
        ((*MODEL, "--neural"), "--neural is for learning"),
        (("--save-model", EXAMPLES), r"not a model .* Choose another folder\.$"),
        ((*MODEL, "--min-confidence", 80), "not a probability"),
        ((*MODEL, "--langs", "fr-en"), "Swap the two sides"),
        (("--anchors", "hmmm"), "neither a file of links nor one of"),
        (("--set", "grammar"), "is not METHOD.KEY=VALUE"),
        (("--scheme", "penn"), "not known"),
        (("--gold", *plain(UNSEEN), GOLD), "the gold pairs have none"),
    ],
)
def test_a_mistake_leaves_the_earlier_output_as_it_was(tmp_path, arguments, message):
    (tmp_path / "out").write_text("earlier")
    with pytest.raises(InputError, match=message):
        run("align", *UNSEEN, *arguments, "-o", tmp_path / "out")
    assert folder_bytes(tmp_path) == {"out": b"earlier"}


def test_a_stored_method_refuses_the_gold_that_it_would_ignore():
    with pytest.raises(InputError, match="for learning"):
        run("anchors", *UNSEEN, *MODEL, "--gold", *UNSEEN, GOLD)


def test_the_output_may_not_be_a_file_of_the_model(tmp_path):
    shutil.copytree(STORED, tmp_path / "model")
    done = ilpalign("align", *UNSEEN, "--model", tmp_path / "model", "-o", tmp_path / "model/rules.pl", status=1)
    assert "would overwrite" in done.stderr


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="the system has no device that is always full")
def test_a_full_disk_is_a_failure():
    assert "No space left" in ilpalign("align", *UNSEEN, *MODEL, "-o", "/dev/full", status=1).stderr


def test_ctrl_c_leaves_no_output_file(tmp_path):
    command = [*COMMAND, "align", "-", *MODEL, "--no-parse", "-o", tmp_path / "out"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0) as process:
        while not any(path.stat().st_size for path in tmp_path.iterdir()):
            process.stdin.write(b"the house ||| la maison\n" * 5000)
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 128 + signal.SIGINT
        assert b"Traceback" not in process.stderr.read()
        with suppress(BrokenPipeError):
            process.stdin.close()
    assert not list(tmp_path.iterdir())


def test_help_loads_no_numerical_library_and_aligning_no_prolog_or_parser():
    def imported(*arguments):
        command = [sys.executable, "-X", "importtime", *COMMAND[1:], *arguments]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        return {line.rpartition("|")[2].strip() for line in report.splitlines()}

    assert not imported("--help") & {"numpy", "lark"}
    loaded = imported("align", *UNSEEN, *MODEL)
    assert "numpy" in loaded
    assert not loaded & {"janus_swi", "pyswip", "spacy", "sklearn", "torch", "distributed", "matplotlib"}


def test_every_command_and_every_option_of_these_three_is_in_the_manual():
    pages = [(EXAMPLES.parent / "docs" / page).read_text("utf-8") for page in ("commands.md", "formats.md")]
    commands = get_command(app).commands
    assert [name for name in commands if f"`{name}`" not in pages[0]] == []
    options = [option.opts for name in ("align", "learn", "anchors") for option in commands[name].params]
    assert [
        names for names in options if names[0][0] == "-" and not any(name in "".join(pages) for name in names)
    ] == []


def test_scores_are_refused_in_a_format_that_has_no_place_for_them():
    with pytest.raises(InputError, match="no place for --scores"):
        run("align", *UNSEEN, *MODEL, "--scores", "--format", "a3")


KILLED_AT_THE_MANIFEST = """
import os, sys
from ilpalign.cli.main import main
sys.addaudithook(lambda event, paths: event == "os.rename" and "manifest" in str(paths[0]) and os.kill(os.getpid(), 9))
main()
"""


def test_a_kill_between_the_renames_of_an_update_leaves_a_whole_model_with_its_edits(tmp_path):
    files = plain(TRAIN)
    run("learn", *files, "-o", tmp_path)
    (tmp_path / "rules.pl").write_text((tmp_path / "rules.pl").read_text() + OWN)
    command = [sys.executable, "-c", KILLED_AT_THE_MANIFEST, "learn", *plain(UNSEEN), "-o", tmp_path, "--update"]
    assert subprocess.run(command, capture_output=True).returncode == -signal.SIGKILL
    assert run("align", *files, "--model", tmp_path)
    run("learn", *files, "-o", tmp_path, "--update")
    assert sorted(folder_bytes(tmp_path)) == ["hmm.npz", "manifest.json", "rules.pl"]
    assert OWN in (tmp_path / "rules.pl").read_text()


@pytest.mark.parametrize("force", [[], ["--force"]])
def test_a_folder_that_cannot_be_written_is_refused_before_the_text_is_read(force, tmp_path):
    (tmp_path / "file").touch()
    done = ilpalign("learn", "missing.en", "missing.fr", "-o", tmp_path / "file" / "model", *force, status=1)
    assert done.stderr.startswith(f"Cannot write {tmp_path / 'file' / 'model'}")

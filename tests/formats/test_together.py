"""Files change together, wherever their writer is killed."""

import subprocess
import sys

import pytest

from ilpalign.corpus import InputError
from ilpalign.formats import together
from ilpalign.formats.output import write_text
from ilpalign.formats.together import reading_together, writing_together
from ilpalign.runtime.temporary import temporary_path
from tests.models import folder_bytes

OLD, NEW = {"a": b"old", "b": b"old", "gone": b"old", "own": b"own"}, {"a": b"new", "b": b"new", "own": b"own"}
# It is killed just before its nth change to a folder.
WRITER = """
import os, pathlib, sys
from ilpalign.formats.together import writing_together
steps = int(sys.argv[2])
def count(event, _):
    global steps
    if event in ("os.rename", "os.remove", "os.rmdir", "os.mkdir") and (steps := steps - 1) < 0:
        os.kill(os.getpid(), 9)
sys.addaudithook(count)
with writing_together(pathlib.Path(sys.argv[1]), ["gone"]) as staging:
    for name in "ab":
        (staging / name).write_text("new")
"""


def fill(folder):
    folder.mkdir()
    for name, content in OLD.items():
        (folder / name).write_bytes(content)
    return folder


def is_killed(folder, steps):
    status = subprocess.run([sys.executable, "-B", "-c", WRITER, folder, str(steps)]).returncode
    assert status in (0, -9)
    return bool(status)


def read(folder):
    with reading_together(folder) as whole:
        return {path.name: path.read_bytes() for path in whole.iterdir() if not path.name.startswith(".")}


def test_after_a_kill_at_any_step_a_reader_gets_the_old_files_or_the_new_and_a_writer_clears_up(tmp_path, monkeypatch):
    steps, seen = 0, []
    while is_killed(folder := fill(tmp_path / str(steps)), steps):
        with monkeypatch.context() as patch:  # a reader with no right to write
            patch.setattr(together, "finish_change", lambda _: None)
            seen.append(read(folder))
        assert read(folder) == seen[-1]
        write_text(folder / "own", "own")
        assert folder_bytes(folder) == seen[-1]
        steps += 1
    assert seen == [OLD] * seen.count(OLD) + [NEW] * seen.count(NEW) and OLD in seen and NEW in seen


def test_a_file_that_is_edited_after_the_kill_stays(tmp_path):
    for steps in range(3, 7):
        folder = fill(tmp_path / str(steps))
        assert is_killed(folder, steps)
        (folder / "b").write_text("edited")
        assert read(folder)["b"] == b"edited"


def test_an_edit_during_the_writing_stops_it(tmp_path):
    folder = fill(tmp_path / "folder")
    with pytest.raises(InputError, match="has just been edited"), writing_together(folder, editable=["a"]) as staging:
        (staging / "a").write_text("new")
        (folder / "a").write_text("edited")
    assert folder_bytes(folder) == OLD | {"a": b"edited"}


def test_the_unfinished_file_of_a_living_writer_is_left_alone(tmp_path):
    with temporary_path(tmp_path) as path:
        path.write_text("half")
        write_text(tmp_path / "other", "whole")
        assert path.read_text() == "half"

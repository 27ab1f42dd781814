"""Run the shell blocks of docs/tutorial.md, in order, in one folder."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from ilpalign.reading.options import Reading
from ilpalign.workbench.commands import run_command
from ilpalign.workbench.server import open_workbench
from tests.models import COMMAND, EXAMPLES

BLOCKS = re.findall(r"```sh\n(.*?)```", (EXAMPLES.parent / "docs" / "tutorial.md").read_text("utf-8"), re.DOTALL)


def visit_and_correct(block, folder):
    """Start the server as the tutorial does, and leave three corrections as its reader would."""
    command = [*COMMAND, *shlex.split(block)[1:], "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line)))
            assert b"Our convention" in build_opener(ProxyHandler({})).open(url).read()
        finally:
            server.kill()
    state = open_workbench(
        folder / "train.en.conllu", folder / "train.fr.conllu", folder / "model", None, None, Reading()
    )
    for command in ("mode correct", "confirm", "confirm", "confirm"):
        run_command(state, command)


def test_the_tutorials_commands_do_what_it_says(tmp_path):
    pytest.importorskip("nicegui")
    (tmp_path / "examples").symlink_to(EXAMPLES)
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    folder, output = tmp_path / "tutorial", ""
    for block in BLOCKS:
        if block.startswith("ilpalign serve"):
            visit_and_correct(block, folder)
            continue
        where = folder if folder.exists() else tmp_path
        done = subprocess.run(["sh", "-ec", block], cwd=where, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, f"{block}\n{done.stderr}"
        output += done.stdout
    assert float(re.search(r"^AER +([\d.]+)", output, re.MULTILINE)[1]) < 10
    assert "library ↔ bibliothèque" in output and "library ↔ de" in output
    assert "% Our convention" in (folder / "model" / "rules.pl").read_text("utf-8")
    assert "nn(_, E), pcomp(F, F2)" in (folder / "report.html").read_text("utf-8")
    assert 'class="lit"' in (folder / "compound.svg").read_text("utf-8")

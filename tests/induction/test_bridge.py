"""A process can hold one bridge only, so each of these runs in a process of its own."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

TASKS = Path(__file__).parents[2] / "examples/induce"
BRIDGES = [pytest.param("janus", marks=pytest.mark.skipif(not find_spec("janus_swi"), reason="an extra")), "pyswip"]
AUNTS = f"""
from ilpalign.api.inducing import induce
from ilpalign.induction.ilp.ground import format_theory
def aunts():
    return format_theory(induce(*(f"{TASKS}/{{name}}.pl" for name in ("family", "aunts", "not_aunts"))))
"""
# Everything is related to everything, so the bottom clause has more paths than could ever be tried.
INTERRUPTED = """
import itertools, os, signal, threading, numpy as np
from ilpalign.induction import task
from ilpalign.induction.ilp import bridge, search
from ilpalign.rules.syntax import Mode
edges = np.array(list(itertools.permutations(range(9), 2)))
endless = task.Task(Mode("p", ("+a",)), [Mode("e", ("+a", "-a"))], {("e", 2): edges}, edges[:1, :1], edges[-1:, :1],
                    settings=task.Settings(i=6, clauselength=30, nodes=10**9))
bridge.connect()
threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    search.search(endless)
except KeyboardInterrupt:
    print("interrupted")
"""


def run(script, bridge, **environment):
    environment = {**os.environ, "ILPALIGN_BRIDGE": bridge, **environment}
    return subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True, timeout=300)


@pytest.fixture(scope="module")
def theory():
    names = {}
    exec(AUNTS, names)
    return names["aunts"]()


@pytest.mark.parametrize("bridge", BRIDGES)
def test_each_bridge_gives_the_same_rules_from_any_thread_and_after_ctrl_c(bridge, theory):
    threads = """
import sys, threading
for _ in range(2):
    thread = threading.Thread(target=lambda: print(aunts(), end=""))
    thread.start()
    thread.join()
"""
    loaded = 'print(aunts(), *{"janus_swi", "pyswip"} & set(sys.modules), sep="")'
    result = run(AUNTS + threads + INTERRUPTED + loaded, bridge)
    module = {"janus": "janus_swi"}.get(bridge, bridge)
    assert (result.returncode, result.stderr) == (0, "")
    assert "female(A)" in theory
    assert result.stdout == f"{theory}{theory}interrupted\n{theory}{module}\n"


def test_without_prolog_the_message_says_how_to_install_it():
    result = run(AUNTS + "aunts()", "pyswip", LIBSWIPL_PATH="/nowhere/libswipl.so", SWI_HOME_DIR="/nowhere")
    assert "apt-get install swi-prolog-nox" in result.stderr


def test_an_unknown_bridge_is_refused():
    assert "Set it to janus or pyswip" in run(AUNTS + "aunts()", "jpl").stderr

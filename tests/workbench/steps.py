"""Steps in a workbench that has no browser."""

from ilpalign.formats.gold_folder import FILES
from ilpalign.reading.links import read_annotated
from ilpalign.reading.options import Reading
from ilpalign.workbench.commands import run_command
from ilpalign.workbench.panels import VISIBLE, render
from ilpalign.workbench.server import open_workbench
from tests.models import GOLD, UNSEEN

OBJECTS = "% objects go together\nalign(E, F) :- obj(E2, E), obj(F2, F), aw(E2, F2).\n"
VETO = "block(E, F) :- pos(E, punct).\n"


def open_model(folder, text=UNSEEN, gold=GOLD):
    return open_workbench(*text, folder, gold, None, Reading())


def do(state, *commands):
    for command in commands:
        run_command(state, command)
        assert not (state.notice and state.notice_is_error), state.notice
        assert not any(render(panel, state).startswith('<p class="bad">') for panel in VISIBLE[state.mode])
    return state


def found_pairs(state):
    while state.tick():
        pass
    return state.search.pairs.tolist()


def rules_on(folder):
    return (folder / "rules.pl").read_text()


def write_outside(folder, more):
    (folder / "rules.pl").write_text(rules_on(folder) + more)


def saved_gold(folder):
    return read_annotated(*(folder.with_suffix(".workbench") / "corrections" / name for name in FILES))


def relearn(state, command="learn"):
    do(state, command).learning.job.future.result()
    state.tick()
    assert not state.learning.failure
    return do(state, "mode learn")

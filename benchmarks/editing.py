"""How long the workbench takes to answer: an edit of a rule, and browsing a large corpus.

python -m benchmarks.editing DATA_DIR [--model DIR] [--large SRC TGT]

Each time runs from the user's action to the finished HTML of every panel on the page. The browser's own drawing, and
the pause that the editor waits for after a key, are not in it.
"""

import argparse
import resource
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from ilpalign.api.learning import learn
from ilpalign.cli.printing import print_tables
from ilpalign.corpus.bitext import Bitext
from ilpalign.model.model import Model
from ilpalign.reading.files import read_bitext
from ilpalign.reading.links import read_annotated
from ilpalign.reading.options import Reading
from ilpalign.views.page import Table
from ilpalign.workbench.commands import run_command
from ilpalign.workbench.panels import VISIBLE, render
from ilpalign.workbench.server import open_workbench
from ilpalign.workbench.session import Session
from ilpalign.workbench.view_state import ViewState

RELATIONS = ("subj", "obj", "det", "adj", "adv", "aux", "pp", "pcomp", "nn", "conj")
Row = list[str | int]


def time_actions(name: str, state: ViewState, actions: Iterable[Callable[[], object]]) -> Row:
    wall, cpu = [], []
    for action in actions:
        started = time.perf_counter(), time.process_time()
        action()
        for panel in VISIBLE[state.mode]:
            render(panel, state)
        wall.append(1000 * (time.perf_counter() - started[0]))
        cpu.append(1000 * (time.process_time() - started[1]))
    return [name, len(wall), *(round(value(times)) for times in (wall, cpu) for value in (statistics.median, max))]


def commands(state: ViewState, texts: Iterable[str]) -> list[Callable[[], object]]:
    return [partial(run_command, state, text) for text in texts]


def edits(state: ViewState) -> list[Callable[[], object]]:
    rules = (f"\n2.0 :: align(E, F) :- {name}(E2, E), {name}(F2, F), aw(E2, F2).\n" for name in RELATIONS)
    return [partial(state.type_rules, state.session.file.saved + rule) for rule in rules]


def time_editing(state: ViewState) -> list[Row]:
    alignment = state.session.shown.of_pair(16)
    links = alignment.links.where(alignment.round > 0).of_pair(0)
    time_actions("the first link, which loads the kernels", state, commands(state, ["pair 16", "link 0 1", "clear"]))
    rows = [time_actions("edit a rule: links and score", state, edits(state))]
    rows.append(time_actions("click a link", state, commands(state, (f"link {i} {j}" for i, j in links))))
    rows.append(time_actions("edit a rule, with a link explained", state, edits(state)))
    run_command(state, "discard")
    unlinked = commands(state, (f"link {i} 0" for i in range(5, 10)))
    rows.append(time_actions("ask why two words are not linked", state, unlinked))
    run_command(state, "clear")
    return [*rows, time_actions("switch a rule off", state, commands(state, ["off 0"] * 5))]


def time_browsing(state: ViewState) -> list[Row]:
    last = len(state.session.corpus) - 1
    words = [word for word in state.session.corpus.source.tokens(last)[:10] if word.isalpha()]
    rows = [time_actions("large: find a word", state, [partial(state.find, word) for word in [*words, ""]])]
    rows.append(time_actions("large: open a pair", state, commands(state, (f"pair {last - n}" for n in range(10)))))
    rows.append(time_actions("large: edit a rule", state, edits(state)))
    run_command(state, "discard")
    rows.append(time_actions("large: start correcting", state, commands(state, ["mode correct"])))
    steps = (state.tick for _ in iter(lambda: state.search.finished, True))
    rows.append(time_actions("large: one step of ranking by certainty", state, steps))
    return [*rows, time_actions("large: confirm a pair", state, commands(state, ["confirm"] * 20))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", help="an en-fr model, which is not changed; by default one is learned")
    parser.add_argument("--large", nargs=2, type=Path, metavar=("SRC", "TGT"), help="100,000 parsed en-fr pairs")
    arguments = parser.parse_args()
    data = arguments.data / "bench/en-fr"
    test = read_annotated(data / "test.src.conllu", data / "test.tgt.conllu", data / "test.gold")
    corpus = Bitext.join([test.bitext, read_bitext(data / "train.src.conllu", data / "train.tgt.conllu")])
    model = Model.load(arguments.model) if arguments.model else learn(corpus)
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small"), Path(scratch, "large")
        model.save(small)
        rows = time_editing(ViewState(Session(small, corpus, test.gold)))
        if arguments.large:
            model.save(large)
            rows += time_browsing(open_workbench(*arguments.large, large, None, None, Reading()))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    caption = f"{len(model.rules.rules)} rules, edits tried on 500 pairs; milliseconds; peak memory {peak:.0f} MB"
    print_tables([Table(["", "times", "median", "longest", "CPU median", "CPU longest"], rows, caption)])


if __name__ == "__main__":
    main()

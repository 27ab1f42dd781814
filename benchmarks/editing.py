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
from ilpalign.cli.tables import print_table
from ilpalign.corpus.bitext import Bitext
from ilpalign.model.model import Model
from ilpalign.reading.files import read_bitext
from ilpalign.reading.links import read_annotated
from ilpalign.reading.options import Reading
from ilpalign.views.page import Table
from ilpalign.workbench.commands import act
from ilpalign.workbench.panels import VISIBLE, render
from ilpalign.workbench.server import open_desk
from ilpalign.workbench.session import Session
from ilpalign.workbench.view_state import ViewState

RELATIONS = ("subj", "obj", "det", "adj", "adv", "aux", "pp", "pcomp", "nn", "conj")
Row = list[str | int]


def timed(name: str, desk: ViewState, actions: Iterable[Callable[[], object]]) -> Row:
    wall, cpu = [], []
    for action in actions:
        started = time.perf_counter(), time.process_time()
        action()
        for panel in VISIBLE[desk.mode]:
            render(panel, desk)
        wall.append(1000 * (time.perf_counter() - started[0]))
        cpu.append(1000 * (time.process_time() - started[1]))
    return [name, len(wall), *(round(value(times)) for times in (wall, cpu) for value in (statistics.median, max))]


def commands(desk: ViewState, texts: Iterable[str]) -> list[Callable[[], object]]:
    return [partial(act, desk, text) for text in texts]


def edits(desk: ViewState) -> list[Callable[[], object]]:
    rules = (f"\n2.0 :: align(E, F) :- {name}(E2, E), {name}(F2, F), aw(E2, F2).\n" for name in RELATIONS)
    return [partial(desk.type_rules, desk.session.file.saved + rule) for rule in rules]


def editing(desk: ViewState) -> list[Row]:
    alignment = desk.session.shown.of_pair(16)
    links = alignment.links.where(alignment.round > 0).of_pair(0)
    timed("the first link, which loads the kernels", desk, commands(desk, ["pair 16", "link 0 1", "clear"]))
    rows = [timed("edit a rule: links and score", desk, edits(desk))]
    rows.append(timed("click a link", desk, commands(desk, (f"link {i} {j}" for i, j in links))))
    rows.append(timed("edit a rule, with a link explained", desk, edits(desk)))
    act(desk, "discard")
    rows.append(timed("ask why two words are not linked", desk, commands(desk, (f"link {i} 0" for i in range(5, 10)))))
    act(desk, "clear")
    return [*rows, timed("switch a rule off", desk, commands(desk, ["off 0"] * 5))]


def browsing(desk: ViewState) -> list[Row]:
    last = len(desk.session.corpus) - 1
    words = [word for word in desk.session.corpus.source.tokens(last)[:10] if word.isalpha()]
    rows = [timed("large: find a word", desk, [partial(desk.find, word) for word in [*words, ""]])]
    rows.append(timed("large: open a pair", desk, commands(desk, (f"pair {last - n}" for n in range(10)))))
    rows.append(timed("large: edit a rule", desk, edits(desk)))
    act(desk, "discard")
    rows.append(timed("large: start correcting", desk, commands(desk, ["mode correct"])))
    rows.append(
        timed(
            "large: one step of ranking by certainty",
            desk,
            (desk.tick for _ in iter(lambda: desk.search.finished, True)),
        )
    )
    return [*rows, timed("large: confirm a pair", desk, commands(desk, ["confirm"] * 20))]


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
        rows = editing(ViewState(Session(small, corpus, test.gold)))
        if arguments.large:
            model.save(large)
            rows += browsing(open_desk(*arguments.large, large, None, None, Reading()))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    caption = f"{len(model.rules.rules)} rules, edits tried on 500 pairs; milliseconds; peak memory {peak:.0f} MB"
    print_table(Table(["", "times", "median", "longest", "CPU median", "CPU longest"], rows, caption))


if __name__ == "__main__":
    main()

"""The rule search beside Aleph, on the same examples, modes and limits.

python -m benchmarks.search DATA_DIR [ALEPH_CHECKOUT] [--limit SECONDS]

Times are CPU seconds. Ours includes handing the task to Prolog; Aleph's leaves out its reading of the files.
"""

import argparse
import re
import subprocess
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from ilpalign.corpus.facts import Facts
from ilpalign.corpus.links import Gold
from ilpalign.evaluation.scores import score
from ilpalign.evidence import cla
from ilpalign.evidence.methods import gather_facts
from ilpalign.induction.ilp.aleph import aleph_files
from ilpalign.induction.ilp.bridge import connect
from ilpalign.induction.ilp.search import search
from ilpalign.induction.paper import GUARD, syntax_task, with_guard
from ilpalign.induction.task import Task
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.reading.files import read_bitext
from ilpalign.reading.links import read_annotated
from ilpalign.rules.background import load_background
from ilpalign.rules.parser import parse_unchecked
from ilpalign.rules.schemes import scheme_of
from ilpalign.rules.syntax import Clause, RuleSet
from ilpalign.runtime.workers import Threads

SIZES = (100, 1000)
# The limit is on CPU time, so a busy machine cannot make Aleph look slow. It is checked every 100,000 inferences.
ALEPH = """
:- consult('{checkout}/prolog/aleph_orig.pl'), read_all(task), set(verbosity, 0).
:- statistics(cputime, Start), nb_setval(start, Start).
spent(Seconds) :- statistics(cputime, Now), nb_getval(start, Start), Seconds is Now - Start.
prolog:heartbeat :- spent(Seconds), Seconds > {limit}, !, format('~nstopped ~f~n', [Seconds]), halt.
prolog:heartbeat.
:- initialization((set_prolog_flag(heartbeat, 100000), induce, spent(S), format('~nfinished ~f~n', [S]),
                   write_rules('rules.pl')), main).
"""


def ours(task: Task) -> tuple[float, list[Clause]]:
    start = time.process_time()
    found = search(task)
    return time.process_time() - start, [each.clause for each in found]


def aleph(task: Task, checkout: Path, limit: float) -> tuple[float, list[Clause] | None, str]:
    """Its time, its rules if it finished, and how far it came if not."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for suffix, text in aleph_files(task).items():
            (folder / f"task{suffix}").write_text(text, encoding="utf-8")
        (folder / "run.pl").write_text(ALEPH.format(checkout=checkout.resolve(), limit=limit), encoding="utf-8")
        run = subprocess.run(["swipl", "run.pl"], cwd=folder, capture_output=True, text=True, stdin=subprocess.DEVNULL)
        if not (ended := re.search(r"^(stopped|finished) (\S+)$", run.stdout, re.MULTILINE)):
            raise SystemExit(f"Aleph failed:\n{run.stderr[-2000:]}")
        if ended[1] == "stopped":
            left = re.findall(r"\[positive examples left\] \[(\d+)\]", run.stdout) or [len(task.positives)]
            return float(ended[2]), None, f"stopped with {int(left[-1]):,} positives left"
        theory = parse_unchecked((folder / "rules.pl").read_text(encoding="utf-8"), "Aleph's rules")
        return float(ended[2]), [clause for clause in theory.clauses if clause.body], ""


def accuracy(clauses: list[Clause], test: Facts, gold: Gold) -> str:
    """On sure links, with the test that the paper recipe adds to each rule."""
    program = compile_rules(RuleSet(tuple(map(with_guard, clauses))) + GUARD, load_background())
    scores = score(propagate(program, test).links, gold)
    return f"{len(clauses)} rules, P {scores.precision_sure:.1f} R {scores.recall:.1f} F {scores.f_sure:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("aleph", type=Path, nargs="?", help="a checkout of github.com/friguzzi/aleph")
    parser.add_argument("--limit", type=float, default=600, help="CPU seconds after which Aleph is stopped")
    arguments = parser.parse_args()
    folder = arguments.data / "bench/en-fr"
    train = read_bitext(folder / "train.src.conllu", folder / "train.tgt.conllu")
    test = read_annotated(folder / "test.src.conllu", folder / "test.tgt.conllu", folder / "test.gold")
    sources, schemes = {"cla": cla.learn(train, None, Threads())}, (scheme_of(train.source), scheme_of(train.target))
    unseen = gather_facts(sources, "cla", test.bitext, schemes)
    connect()
    for size in SIZES:
        task = syntax_task(gather_facts(sources, "cla", train.take(range(size)), schemes), load_background())
        print(f"{size:,} pairs: {len(task.positives):,} positives, {len(task.negatives):,} negatives", flush=True)
        whole = replace(task, settings=replace(task.settings, open_depth=None, branches=None))
        times = {}
        for name, each in (("closed paths, as the recipe", task), ("the whole lattice", whole)):
            times[name], clauses = ours(each)
            print(f"  ours, {name}: {times[name]:.2f} s, {accuracy(clauses, unseen, test.gold)}", flush=True)
        if arguments.aleph:
            seconds, theory, progress = aleph(task, arguments.aleph, arguments.limit)
            print(f"  Aleph: {seconds:.1f} s, {progress if theory is None else accuracy(theory, unseen, test.gold)}")
            for name, spent in times.items():
                print(f"  ratio, {name}: {'over ' * (theory is None)}{seconds / spent:.0f}×", flush=True)


if __name__ == "__main__":
    main()

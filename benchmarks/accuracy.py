"""The accuracy table: python -m benchmarks.accuracy DATA_DIR [--peer-python PYTHON --peer-script SCRIPT]

Every system gets the text of test, dev and train together. Gold comes from dev, and scores from test.
"""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.grammar import without_grammar
from benchmarks.peers import Peers, add_peer_arguments, peers_of
from benchmarks.sets import SETS, files, gold_of, parts_of, text_of
from ilpalign.api.aligning import align
from ilpalign.api.learning import learn
from ilpalign.corpus.links import Annotated, Links
from ilpalign.evaluation.scores import score
from ilpalign.formats.links import read_links
from ilpalign.induction.general import load_general
from ilpalign.model.model import Model
from ilpalign.rules.printer import format_rules
from ilpalign.rules.questions import questions_in

NEURAL_SETS = SETS[:4]
DECODINGS = np.arange(0.05, 1, 0.05)  # thresholds tried on the statistics alone


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", nargs="+", default=SETS, choices=SETS)
    parser.add_argument("--rows", nargs="+", help="only the rows whose names have one of these words")
    add_peer_arguments(parser)
    arguments = parser.parse_args()
    print(f"| | {' | '.join(arguments.sets)} |\n|---|{'---|' * len(arguments.sets)}")
    for title, cell in rows(arguments.data, peers_of(arguments)):
        if not arguments.rows or any(word in title for word in arguments.rows):
            print(f"| {title} | {' | '.join(map(cell, arguments.sets))} |", flush=True)


def rows(data: Path, peers: Peers | None) -> Iterator[tuple[str, Callable[[str], str]]]:
    @cache
    def model(
        name: str,
        gold: bool = False,
        parsed: bool = True,
        fresh: bool = False,
        neural: bool = False,
        no_grammar: bool = False,
    ) -> Model:
        text = text_of(data, name, parsed, ("dev", "train")) if fresh else text_of(data, name, parsed)
        limit = len(load_general(text).vote.rules().rules) if no_grammar else None
        return learn(
            text, gold_of(data, name, "dev", parsed) if gold else None, evidence=["neural"] * neural, max_rules=limit
        )

    def aer(name: str, links: Links) -> float:
        return score(links, gold_of(data, name, "test").gold).aer

    def ours(**how: bool) -> Callable[[str], str]:
        def cell(name: str) -> str:
            if how.get("neural") and name not in NEURAL_SETS:
                return ""
            learned, test = model(name, **how), gold_of(data, name, "test", how.get("parsed", True))
            return f"{aer(name, align(test.bitext, learned).links):.1f} ({len(learned.rules.rules)})"

        return cell

    def with_other_rules(change: Callable[[str, Model], Model]) -> Callable[[str], str]:
        def cell(name: str) -> str:
            changed, test = change(name, model(name)), gold_of(data, name, "test")
            return f"{aer(name, align(test.bitext, changed).links):.1f} ({len(changed.rules.rules)})"

        return cell

    def without_rules(**how: bool) -> Callable[[str], str]:
        """The decoding that does best on dev; and in brackets the best on test itself, which no user could choose."""

        def errors(name: str, part: str) -> np.ndarray:
            pairs = gold_of(data, name, part)
            found = model(name, **how).sources["hmm"].posteriors(pairs.bitext)
            means = found.agreed, (found.forward + found.reverse) / 2
            decoded = (found.cells.where(mean >= least) for mean in means for least in DECODINGS)
            return np.array([score(links, pairs.gold).aer for links in decoded])

        def cell(name: str) -> str:
            on_test = errors(name, "test")
            return f"{on_test[errors(name, 'dev').argmin()]:.1f} [{on_test.min():.1f}]"

        return cell

    def peer(program: str, *heuristics: str) -> Callable[[str], str]:
        return lambda name: f"{min(aer(name, peer_links(data, name, peers, program, way)) for way in heuristics):.1f}"

    if peers:
        yield "fast_align", peer("fast_align", "grow-diag")
        yield "eflomal, the better of two symmetrisations", peer("eflomal", "intersect", "grow-diag")
    yield "no gold", ours()
    yield "no gold, its general rules alone", with_other_rules(lambda _, learned: without_grammar(learned))
    yield "no gold, learned with no room for a grammar", ours(no_grammar=True)
    yield "no gold, its statistics without rules", without_rules()
    yield "no gold, fresh text", ours(fresh=True)
    yield "no gold, `--no-parse`", ours(parsed=False)
    yield "questions answered by dev", with_other_rules(lambda name, own: answered(own, gold_of(data, name, "dev")))
    yield "`--gold`", ours(gold=True)
    yield "`--gold`, its statistics without rules", without_rules(gold=True)
    yield "`--gold`, fresh text", ours(gold=True, fresh=True)
    yield "`--neural` with gold", ours(gold=True, neural=True)


def answered(model: Model, dev: Annotated) -> Model:
    """Return the model with a yes to each question, in the order of the file, that lowers the error rate on dev."""

    def aer(each: Model) -> float:
        return score(each.align(dev.bitext).links, dev.gold).aer

    for question in questions_in(format_rules(model.rules)):
        yes = model.with_rules(replace(model.rules, clauses=(*model.rules.clauses, question.rule)))
        model = min(model, yes, key=aer)
    return model


def peer_links(data: Path, name: str, peers: Peers, program: str, heuristic: str) -> Links:
    with tempfile.TemporaryDirectory() as folder:
        source, target, links = (Path(folder) / file for file in ("source", "target", "links"))
        parts = [files(data, name, part, parsed=False) for part in parts_of(data, name)]
        for whole, pieces in zip((source, target), zip(*parts, strict=True), strict=True):
            whole.write_bytes(b"".join(piece.read_bytes() for piece in pieces))
        peers.align(program, source, target, links, heuristic)
        return read_links(links).sure


if __name__ == "__main__":
    main()

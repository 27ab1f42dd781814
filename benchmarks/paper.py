"""The paper recipe on the English-French Hansards, beside its anchors and the written rules.

python -m benchmarks.paper DATA_DIR

As for any statistical aligner, the lexicon is counted on the text of test, dev and train. No gold is learned from.
"""

import argparse
import time
from importlib.resources import files
from pathlib import Path

from ilpalign.api.learning import learn
from ilpalign.corpus.bitext import Bitext
from ilpalign.evaluation.scores import score
from ilpalign.formats.links import read_links
from ilpalign.induction.paper import GUARD
from ilpalign.model.model import Model
from ilpalign.reading.files import read_bitext
from ilpalign.rules.reader import parse_rules
from ilpalign.rules.syntax import RuleSet

ROW = "{:<42}{:>6}{:>7}{:>7}{:>7}{:>7}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    folder = parser.parse_args().data / "bench/en-fr"
    test, *others = (
        read_bitext(folder / f"{part}.src.conllu", folder / f"{part}.tgt.conllu") for part in ("test", "dev", "train")
    )
    text, gold = Bitext.join([test, *others]), read_links(folder / "test.gold")

    def report(name: str, model: Model) -> None:
        scores = score(model.align(test).links, gold)
        figures = scores.precision_sure, scores.recall, scores.f_sure, scores.aer
        print(ROW.format(name, len(model.rules.rules), *(f"{figure:.1f}" for figure in figures)), flush=True)

    start = time.process_time()
    learned = learn(text, recipe="paper", sample=1000)
    seconds = time.process_time() - start
    written = parse_rules((files("ilpalign.rules_out") / "alibi.pl").read_text(encoding="utf-8"))
    pathless = parse_rules("align(E, F) :- plausible(E, F).", background=GUARD) + GUARD

    print(ROW.format("on sure links", "rules", "P", "R", "F", "AER"))
    report("anchors alone", learned.with_rules(RuleSet()))
    report("every plausible pair, with no path", learned.with_rules(pathless))
    report("written rules", learned.with_rules(written))
    report("learned rules", learned)
    report("learned from positives only", learn(text, recipe="paper", sample=1000, evalfn="posonly"))
    report("learned from 10 pairs", learn(text, recipe="paper", sample=10))
    report("the stored en-fr-paper, test text unseen", Model.load("en-fr-paper"))
    print(f"Learning took {seconds:.1f} s of CPU.")


if __name__ == "__main__":
    main()

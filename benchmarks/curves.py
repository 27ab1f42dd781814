"""Ozdowska and Claveau's two experiments: the size of the training corpus, and its kind.

python -m benchmarks.curves DATA_DIR [--repeats N] [--plot FILE]
"""

import argparse
import time
from pathlib import Path

from ilpalign.cli.printing import print_tables
from ilpalign.model.curves import curve
from ilpalign.reading.files import read_bitext
from ilpalign.reading.links import read_annotated
from ilpalign.views.curves import curve_plot, curve_table
from ilpalign.views.plots import save_figure

SIZES = (10, 30, 100, 300, 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--plot", type=Path)
    arguments = parser.parse_args()
    hansards, pud = arguments.data / "bench/en-fr", arguments.data / "formats/conllu"
    corpora = {
        "Hansards": read_bitext(hansards / "train.src.conllu", hansards / "train.tgt.conllu"),
        "PUD": read_bitext(pud / "en_pud-ud-test.conllu", pud / "fr_pud-ud-test.conllu"),
    }
    test = read_annotated(hansards / "test.src.conllu", hansards / "test.tgt.conllu", hansards / "test.gold")
    points = curve(corpora, test, SIZES, seeds=range(arguments.repeats), recipe="paper")
    print_tables([curve_table(points)])
    print(f"{time.process_time():.0f} s of CPU")
    if arguments.plot:
        save_figure(curve_plot(points), arguments.plot)


if __name__ == "__main__":
    main()

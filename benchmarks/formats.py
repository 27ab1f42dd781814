"""Time reading and writing, and compare symmetrisation with Moses: python -m benchmarks.formats DATA_DIR SRC TGT.

SRC and TGT are bench/en-fr/large.src.gz and large.tgt.gz, as `ilpalign parse` writes them.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from ilpalign.corpus.arrays import ranges
from ilpalign.corpus.links import Links
from ilpalign.formats.links import read_links
from ilpalign.formats.pharaoh import format_pharaoh
from ilpalign.links.symmetrization import symmetrize
from ilpalign.reading.files import read_bitext, stream_bitext
from ilpalign.reading.links import read_directions

REPEATS = 3  # the least is reported, which leaves out compiling


def report(job: str, run: Callable[[], object]) -> None:
    seconds = []
    for _ in range(REPEATS):
        start = time.process_time()
        run()
        seconds.append(time.process_time() - start)
    print(f"{job}: {min(seconds):.2f} s of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("data", "src", "tgt"):
        parser.add_argument(name, type=Path)
    given = parser.parse_args()

    texts = [given.data / "bench" / "en-fr" / f"large.{side}.gz" for side in ("src", "tgt")]
    report("read two CoNLL-U files", lambda: sum(map(len, stream_bitext(given.src, given.tgt))))
    report("read two gzipped text files", lambda: sum(map(len, stream_bitext(texts[0], texts[1]))))

    bitext = read_bitext(texts[0], texts[1])
    counts = np.minimum(bitext.source.lengths, bitext.target.lengths)
    positions = ranges(np.zeros_like(counts), counts)
    diagonal = Links.of_arrays(np.repeat(np.arange(len(bitext)), counts), positions, positions, len(bitext))
    report(f"write {len(diagonal):,} Pharaoh links", lambda: format_pharaoh(diagonal))

    giza = given.data / "formats" / "giza"
    forward, reverse = read_directions(giza / "f-e.A3.final.gz", giza / "e-f.A3.final.gz", encoding="latin-1")
    for method in ("intersect", "grow-diag-final"):
        ours, moses = symmetrize(forward, reverse, method), read_links(giza / f"{method}.links").sure
        print(f"{method}: {len(moses):,} links from Moses, {len(ours - moses) + len(moses - ours)} differ")


if __name__ == "__main__":
    main()

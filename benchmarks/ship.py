"""Rebuild the en-fr and en-sv models of rules_out/, and score them: python -m benchmarks.ship DATA_DIR

They learn from the dev gold and all the text but that of test. Parsing the 100,000 en-fr pairs takes some minutes.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from benchmarks.sets import gold_of, text_of
from ilpalign.api.learning import learn
from ilpalign.corpus.bitext import Bitext
from ilpalign.evaluation.scores import score
from ilpalign.evidence.fingerprints import fingerprints
from ilpalign.model.model import Model
from ilpalign.reading.files import read_bitext
from ilpalign.reading.options import Reading

SHIPPED = Path(__file__).parents[1] / "rules_out"
LEAST_COUNT = {"en-fr": 0.75, "en-sv": 0.1}  # in links; smaller counts are most of a large lexicon, and add little


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--parsed", nargs=2, type=Path, help="the 100,000 pairs as CoNLL-U, which spares parsing them")
    arguments = parser.parse_args()
    large = arguments.parsed or [arguments.data / "bench" / "en-fr" / f"large.{side}.gz" for side in ("src", "tgt")]
    for name, least in LEAST_COUNT.items():
        text, test = text_of(arguments.data, name, wanted=("dev", "train")), gold_of(arguments.data, name, "test")
        if name == "en-fr":
            text = Bitext.join([text, read_bitext(*large, Reading(langs=("en", "fr")))])
        held_out = set(fingerprints(*test.bitext.sides))
        text = text.take([pair for pair, each in enumerate(fingerprints(*text.sides)) if each not in held_out])
        model = learn(text, gold_of(arguments.data, name, "dev"), langs=name, examples=False, keep_rare=True)
        # This text is public, but that which a user goes on to teach the model may not be.
        manifest = replace(model.manifest, settings=model.manifest.settings | {"keep_rare": False})
        sources = {"hmm": model.sources["hmm"].prune(least)}
        replace(model, sources=sources, manifest=manifest, gold=()).save(SHIPPED / name, force=True)
        shipped = Model.load(SHIPPED / name)
        megabytes = sum(file.stat().st_size for file in (SHIPPED / name).iterdir()) / 1e6
        aer = score(shipped.align(test.bitext).links, test.gold).aer
        print(f"{name}: {len(text):,} pairs, {len(shipped.rules.rules)} rules, {megabytes:.1f} MB, test AER {aer:.1f}")


if __name__ == "__main__":
    main()

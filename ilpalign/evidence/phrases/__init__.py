"""Parallel phrases from gold links (Holmqvist 2010): extract, generalise, rank by precision, match."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from ilpalign.corpus import Annotated, Bitext, Evidence, Floats, InputError, Links
from ilpalign.evidence.fingerprints import fingerprints
from ilpalign.evidence.phrases.extraction import extract, parse_thresholds
from ilpalign.evidence.phrases.files import read_table, write_table
from ilpalign.evidence.phrases.held_out import HeldOut, held_out_of, substitute_held_out
from ilpalign.evidence.phrases.matching import Matcher, match, matcher_of
from ilpalign.evidence.phrases.ranking import Filter, rank, scale_odds, zones_of
from ilpalign.evidence.phrases.selection import select
from ilpalign.evidence.phrases.table import PhraseTable, symbol_columns
from ilpalign.evidence.rarity import is_rare
from ilpalign.evidence.source import PROBABILITY_LEVELS, EvidenceMethod, Observation, OptionTypes, parse_switch
from ilpalign.formats.output import write_text
from ilpalign.formats.text import read_text
from ilpalign.runtime.workers import Workers

PREDICATE = "parallel"  # `phrase/3` is built into Prolog
TABLE_FILE, HELD_OUT_FILE = "phrases.tsv", "phrases.held-out.json"
ANCHOR_PRECISION = 0.9  # as strict as the anchors of the other methods
CHUNK = 500  # pairs matched at a time, so that memory does not grow with the bitext


@dataclass(frozen=True, eq=False)
class PhraseAligner:
    table: PhraseTable
    held_out: HeldOut

    @cached_property
    def matcher(self) -> Matcher:
        return matcher_of(self.table.phrases)

    def align(self, bitext: Bitext) -> tuple[Links, Floats]:
        """Return the links, and the precision of the phrase that made each."""
        links, precision = [], []
        for chunk in bitext.chunks(CHUNK):
            matches = match(self.matcher, chunk)
            expected = scale_odds(self.table.precision[matches.phrase], self.table.factors[zones_of(matches, chunk)])
            matches, expected = matches.take(expected >= self.table.least), expected[expected >= self.table.least]
            found, match_of_link = select(self.table.phrases, matches, expected, chunk)
            links.append(found)
            precision.append(expected[match_of_link])
        return Links.join(links), np.concatenate([np.zeros(0), *precision])

    def observe(self, bitext: Bitext) -> Observation:
        links, precision = self.align(bitext)
        unbiased, precision = substitute_held_out(self.held_out, bitext, links, precision)
        evidence = {PREDICATE: Evidence.of_scores(unbiased, precision, PROBABILITY_LEVELS)}
        return Observation(links, unbiased.where(precision >= ANCHOR_PRECISION), evidence)

    def forget_rare(self, bitext: Bitext) -> "PhraseAligner":
        """Return the aligner without the phrases that have a word of its gold pairs which is rare in the bitext."""
        is_gold = np.array([key in self.held_out for key in fingerprints(*bitext.sides)], bool)
        phrases, kept = self.table.phrases, np.ones(len(self.table.phrases), bool)
        for side, patterns in zip(bitext.sides, (phrases.source, phrases.target), strict=True):
            rare = set()
            for column in symbol_columns(side)[:2]:
                codes = column.codes[is_gold.repeat(side.lengths)]
                rare |= {column.names[code] for code in codes[is_rare(column, side)[codes]].tolist()}
            kept &= ~np.array([*(symbol in rare for symbol in phrases.symbols), False])[patterns].any(axis=1)
        return PhraseAligner(self.table.take(kept), self.held_out)

    def save(self, folder: Path) -> None:
        write_table(self.table, folder / TABLE_FILE)
        write_text(folder / HELD_OUT_FILE, json.dumps(self.held_out, separators=(",", ":")))


def learn(
    bitext: Bitext,
    gold: Annotated | None,
    workers: Workers,
    *,
    plg: str = "1-2-2",
    lemmas: bool = True,
    position: bool = True,
    precision: float = 0.7,
    training_precision: float = 0.0,
    frequency: int = 0,
    table: Path | None = None,
) -> PhraseAligner:
    """Extract and rank the phrases of the gold pairs, or else read them from a `table`. The bitext is not used."""
    if table is not None:
        return PhraseAligner(read_table(table), {})
    if gold is None or not len(gold.gold.sure):
        raise InputError(
            "Parallel phrases are extracted from sure gold links, and there are none. "
            "Give --gold SRC TGT LINKS, or a phrase table with --set phrases.table=FILE."
        )
    if not (0 <= precision <= 1 and 0 <= training_precision <= 1):
        raise InputError("A precision for phrases is a number from 0 to 1, such as 0.9.")
    # The second copy of a pair would vouch for the first when that is held out.
    gold = gold.take(np.sort(np.unique(fingerprints(*gold.bitext.sides), return_index=True)[1]))
    phrases, origin = extract(gold, parse_thresholds(plg), lemmas)
    ranked, links, expected = rank(phrases, origin, gold, Filter(precision, training_precision, frequency), position)
    return PhraseAligner(ranked, held_out_of(gold.bitext, links, expected))


def load(folder: Path) -> PhraseAligner:
    return PhraseAligner(read_table(folder / TABLE_FILE), json.loads(read_text(folder / HELD_OUT_FILE, "utf-8")))


OPTIONS: OptionTypes = {
    "plg": str,
    "lemmas": parse_switch,
    "position": parse_switch,
    "precision": float,
    "training_precision": float,
    "frequency": int,
    "table": Path,
}
METHOD = EvidenceMethod(
    learn, load, {PREDICATE: PROBABILITY_LEVELS}, OPTIONS, editable=(TABLE_FILE,), forget_rare=PhraseAligner.forget_rare
)

"""Score links against gold, and annotators against each other."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import Any

from ilpalign.corpus import Annotated, Bitext, Gold, InputError, Links
from ilpalign.evaluation import scores, significance
from ilpalign.evaluation.agreement import Agreement, Correspondences, agreement, correspondences
from ilpalign.evaluation.scores import Scores, TagErrors, errors_by_tag
from ilpalign.evaluation.significance import Difference, Interval
from ilpalign.formats.gold_folder import folder_of
from ilpalign.formats.links import read_listing
from ilpalign.formats.listing import LinkListing
from ilpalign.formats.text import File
from ilpalign.model.gold_sets import find_corrections
from ilpalign.reading.corrections import CorrectedPairs
from ilpalign.reading.links import (
    gold_for_first_pairs,
    read_partial_gold,
)
from ilpalign.reading.options import DEFAULTS, Reading
from ilpalign.runtime.progress import log


@dataclass(frozen=True)
class Evaluation:
    """Scores, with what else `evaluate` was asked for. The rest is None."""

    scores: Scores
    intervals: dict[str, Interval] | None = None
    other: Scores | None = None
    differences: dict[str, Difference] | None = None  # these links' scores minus the other's
    by_pos: list[TagErrors] | None = None

    def as_json(self) -> dict[str, Any]:
        extras = {name: value for name, value in asdict(self).items() if name != "scores" and value is not None}
        return self.scores.as_json() | extras


@dataclass(frozen=True)
class Annotators:
    agreement: dict[tuple[int, int], Agreement]  # for every two of them, by their places in the list
    correspondences: list[Correspondences]  # of each; empty without the text


def score(links: Links | File, gold: Gold | File, reading: Reading = DEFAULTS) -> Scores:
    """Score links against gold links.

    :param links: Links, or a file in any link format. They may go on past the end of the gold.
    :param gold: The right links, or their file.
    :param reading: How to decode the files, and how their links count.
    :return: The alignment error rate `aer`, with precision, recall and F, all in percent.
    >>> right = ilpalign.Links.of_lists([[(0, 0), (1, 1)]])
    >>> ilpalign.score(ilpalign.Links.of_lists([[(0, 0), (1, 2)]]), ilpalign.Gold(right, right)).aer
    50.0
    """
    return evaluate(links, gold, reading=reading).scores


def evaluate(
    links: Links | File,
    gold: Gold | File,
    *,
    intervals: bool = False,
    against: Links | File | None = None,
    by_pos: bool = False,
    bitext: Bitext | None = None,
    reading: Reading = DEFAULTS,
    seed: int = 0,
) -> Evaluation:
    """Score links as `score` does, with confidence intervals, a significance test, or errors by part of speech.

    :param links: Links, or a file in any link format.
    :param gold: The right links, their file, or the workbench's corrections, which are matched to their pairs.
    :param intervals: Add 95 % bootstrap intervals.
    :param against: Another aligner's links, for a paired test of the difference.
    :param by_pos: Count the errors for each part of speech; needs a `bitext` with tags.
    :param bitext: The sentences, against which the links are checked.
    :param reading: How to decode the files, and how their links count.
    :param seed: For the resampling.
    :return: The `scores`, and the `intervals`, `differences` and `by_pos` that were asked for.
    >>> sure = ilpalign.read_links("examples/unseen.gold").sure
    >>> ilpalign.evaluate(sure, "examples/unseen.gold", intervals=True).intervals["aer"]
    (0.0, 0.0)
    """
    if folder := _corrections_named(gold):
        corrections = CorrectedPairs.read(folder)
        links, corrected = _match_corrections(links, corrections, bitext, reading)
        if against is not None:
            against, same = _match_corrections(against, corrections, bitext, reading)
            if same.bitext.pair_words() != corrected.bitext.pair_words():
                raise InputError("The two sets of links are for different texts.")
        right, bitext = corrected.gold, corrected.bitext
    else:
        right = read_partial_gold(gold, bitext, reading)
    if not len(right.sure):
        raise InputError(f"{'The gold' if isinstance(gold, Gold) else gold} has no sure links to score against.")
    if by_pos and not (bitext and any(any(side.pos.names) for side in bitext.sides)):
        raise InputError(
            "Errors by part of speech need tags. Give --src and --tgt as CoNLL-U, or as text with --langs."
        )
    found = _read_predicted(links, right, bitext, reading)
    other = None if against is None else _read_predicted(against, right, bitext, reading)
    return Evaluation(
        scores.score(found, right),
        significance.intervals(found, right, seed=seed) if intervals else None,
        None if other is None else scores.score(other, right),
        None if other is None else significance.compare(other, found, right, seed=seed),
        errors_by_tag(found, right, bitext) if by_pos and bitext else None,
    )


def agree(annotations: Sequence[Gold | File], bitext: Bitext | None = None, reading: Reading = DEFAULTS) -> Annotators:
    """Measure the agreement between annotators' links for the same pairs.

    :param annotations: Each annotator's links, or their file.
    :param bitext: The sentences, for kappa and for the shares of 1-1, NULL and chunk links.
    :param reading: How to decode the files, and how their links count.
    :return: The `agreement` of every two annotators in percent, and each one's `correspondences`.
    >>> ilpalign.agree(["examples/unseen.gold", "examples/unseen.gold"]).agreement[0, 1].links
    100.0
    """
    if len(annotations) < 2 and bitext is None:
        raise InputError("Give the links of two annotators or more, or those of one with the text (--src, --tgt).")
    golds = [read_partial_gold(annotation, bitext, reading) for annotation in annotations]
    if len(sizes := {gold.sure.pairs for gold in golds}) != 1:
        listed = " and ".join(f"{size:,}" for size in sorted(sizes))
        raise InputError(f"The annotators have links for {listed} pairs. Each file needs a line for every pair.")
    text = None if bitext is None else bitext.take(range(sizes.pop()))
    return Annotators(
        {(a, b): agreement(golds[a], golds[b], text) for a, b in combinations(range(len(golds)), 2)},
        [] if text is None else [correspondences(gold.possible, text) for gold in golds],
    )


def _corrections_named(gold: Gold | File) -> Path | None:
    if isinstance(gold, Gold):
        return None
    return find_corrections(gold) if Path(gold).is_dir() else folder_of(gold)


def _match_corrections(
    links: Links | File, corrections: CorrectedPairs, bitext: Bitext | None, reading: Reading
) -> tuple[Links, Annotated]:
    if isinstance(links, Links):
        return corrections.match(links, bitext)
    listing = read_listing(links, reading.encoding, reading.header)
    return corrections.match(_sure_links(listing, bitext, reading), listing.bitext if bitext is None else bitext)


def _read_predicted(links: Links | File, gold: Gold, bitext: Bitext | None, reading: Reading) -> Links:
    if isinstance(links, Links):
        return scores.restrict_to_gold(links, gold)
    listing = read_listing(links, reading.encoding, reading.header)
    if listing.open_ended:
        listing = replace(listing, pairs=max(listing.pairs, gold.sure.pairs))
    found = _sure_links(listing, bitext, reading)
    try:
        return scores.restrict_to_gold(found, gold)
    except InputError as error:
        raise InputError(f"{links}: {error}") from None


def _sure_links(listing: LinkListing, bitext: Bitext | None, reading: Reading) -> Links:
    read = gold_for_first_pairs(listing, bitext, reading.one_based, by_aligner=True)
    if unsure := len(read.possible) - len(read.sure):
        log.warning(f"{listing.name} marks {unsure:,} links as possible, and they are left out. Is it the gold file?")
    return read.sure

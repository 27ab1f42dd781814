"""What grammars can produce of an alignment, and what a model's rules can reach of it."""

from dataclasses import replace

from ilpalign.corpus import Annotated, InputError, Links
from ilpalign.evaluation.coverage import WINDOW, Coverage, measure_coverage, short_pairs
from ilpalign.evaluation.coverage_rules import Reach, measure_reach
from ilpalign.formats.links import read_links
from ilpalign.formats.text import File
from ilpalign.model.model import Model
from ilpalign.model.opening import open_corpus
from ilpalign.reading.inputs import Inputs
from ilpalign.reading.links import read_annotated
from ilpalign.reading.options import NO_PARSE


def coverage(aligned: Annotated, *, sure: bool = False, max_words: int | None = None, window: int = WINDOW) -> Coverage:
    """Measure the share of alignments that an ITG, a normal-form ITG and local reordering can produce.

    :param aligned: Sentence pairs with their links.
    :param sure: Count only the sure links.
    :param max_words: Leave out pairs with a longer side.
    :param window: How many units local reordering may shuffle at a time.
    :return: Each grammar's `share` in percent, and the `failures`.
    >>> pairs = ilpalign.read_annotated("examples/unseen.en", "examples/unseen.fr", "examples/unseen.gold")
    >>> ilpalign.coverage(pairs).share("itg") >= ilpalign.coverage(pairs).share("local")
    True
    """
    return measure_coverage(aligned.bitext, _links(aligned, sure), window=window, max_words=max_words)


def reach(
    aligned: Annotated, model: Model, anchors: Links | None = None, *, sure: bool = False, max_words: int | None = None
) -> Reach:
    """Measure the share of the gold links that a model's rules can reach.

    :param aligned: Sentence pairs with their gold links.
    :param model: The model whose rules are run.
    :param anchors: Links to start from, in place of the model's anchors.
    :param sure: Count only the sure links.
    :param max_words: Leave out pairs with a longer side.
    :return: The percentages that are `anchors`, that are `found`, and that are `reachable` if no wrong link interferes.
    >>> files = "examples/unseen.en.conllu", "examples/unseen.fr.conllu", "examples/unseen.gold"
    >>> shares = ilpalign.reach(ilpalign.read_annotated(*files), ilpalign.Model.load("en-fr"))
    >>> shares.anchors < shares.found <= shares.reachable
    True
    """
    pairs = short_pairs(aligned.bitext, max_words).nonzero()[0]
    aligned = aligned.take(pairs)
    facts = model.observe(aligned.bitext, None if anchors is None else anchors.take(pairs))
    return measure_reach(model.rules, model.background, facts, _links(aligned, sure), aligned.gold.possible)


def open_aligned(
    inputs: Inputs, links: File, model: File | None = None, method: str | None = None
) -> tuple[Annotated, Model | None, Links | None]:
    """Read the pairs with their links; and, if a model or rules are named, the model and the user's anchors."""
    if model is None and inputs.rules is None:
        if method or inputs.anchors or inputs.background:
            raise InputError("Anchors and background serve rules. Name those with --model or --rules.")
        return read_annotated(inputs.src, inputs.tgt, links, replace(inputs.reading, parse=NO_PARSE)), None, None
    ready, bitext, anchors = open_corpus(inputs, model, method)
    gold = read_links(links, bitext, inputs.reading.one_based, inputs.reading.encoding)
    return Annotated(bitext, gold), ready, anchors


def _links(aligned: Annotated, sure: bool) -> Links:
    return aligned.gold.sure if sure else aligned.gold.possible

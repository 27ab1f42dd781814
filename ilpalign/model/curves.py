"""Learning curves: the score against the amount of training data, and against the corpus that it comes from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from ilpalign.corpus import Annotated, Bitext, InputError, Ints
from ilpalign.evaluation.scores import Scores, score
from ilpalign.induction.options import LearningOptions
from ilpalign.model.gold_sets import gold_sets_of
from ilpalign.model.learning import learn_model, learning_options
from ilpalign.model.model import Model
from ilpalign.model.preparation import follow_labels
from ilpalign.reading.merging import merge_gold
from ilpalign.runtime.progress import log
from ilpalign.runtime.workers import Threads

if TYPE_CHECKING:
    pass

VARIED = ("sample", "text", "gold")


@dataclass(frozen=True)
class Point:
    """One point of a learning curve. Its figures are means over the seeds."""

    corpus: str
    pairs: int
    rules: float
    scores: Scores
    spread: float  # the highest AER of a seed minus the lowest


def curve(
    corpora: Mapping[str, Bitext],
    test: Annotated,
    sizes: Iterable[int],
    *,
    vary: str = "sample",
    gold: Annotated | Sequence[Annotated] | None = None,
    seeds: Sequence[int] = (0,),
    recipe: str | None = None,
) -> list[Point]:
    """Learn a model at each size from each corpus, and score it on test pairs whose gold is never learned from.

    :param corpora: The texts to learn from, by name.
    :param test: The pairs to score on.
    :param sizes: Numbers of pairs.
    :param vary: What a size counts. "sample": the pairs that rules are searched on; every corpus's rules are then
        tried over the statistics of the first corpus and the test text, so that the rules alone are compared.
        "text": the pairs that a whole model is learned from. "gold": the pairs of `gold`, beside all the text.
    :param gold: Gold pairs to learn from, or a list of such sets.
    :param seeds: Each point is the mean over these.
    :param recipe: As for `learn`.
    :return: A point for each corpus and size.
    >>> text = ilpalign.read_bitext("examples/train.en", "examples/train.fr")
    >>> test = ilpalign.read_annotated("examples/unseen.en", "examples/unseen.fr", "examples/unseen.gold")
    >>> few, many = ilpalign.curve({"train": text}, test, [10, 300], vary="text")
    >>> many.scores.aer < few.scores.aer
    True
    """
    sizes = sorted(set(sizes))
    if not (gold is None or isinstance(gold, Annotated)):
        trees = [all(each.bitext.annotated[side] for each in gold) for side in (0, 1)]
        gold = merge_gold(gold, trees, None, Threads())
    if vary not in VARIED or not sizes or sizes[0] < 1 or not seeds:
        raise InputError(f"A curve needs sizes from 1 up, a seed, and one of these to vary: {', '.join(VARIED)}.")
    if vary == "gold" and gold is None:
        raise InputError("To vary the amount of gold, give some with --gold.")
    points = []
    hosts: dict[int, Model] = {}  # by seed: the model whose statistics the other corpora's rules are tried over
    for number, (name, corpus) in enumerate(corpora.items()):
        available = len(gold) if gold and vary == "gold" else len(corpus)
        with_test = vary == "gold" or (vary == "sample" and not number)
        text = Bitext.join([corpus, test.bitext]) if with_test else corpus
        for size in sorted({min(size, available) for size in sizes}):
            results = []
            for seed in seeds:
                log.info(f"Learning from {size:,} pairs of {name}")
                model = _learn_at_size(
                    text, gold, vary, size, learning_options({"seed": seed, "recipe": recipe, "examples": False})
                )
                if vary == "sample" and number:
                    model = hosts[seed].with_rules(model.rules)
                else:
                    hosts[seed] = model
                results.append(_test_scores(model, test))
            rules, *scores = np.mean(results, axis=0).tolist()
            points.append(Point(name, size, rules, Scores(*scores), float(np.ptp([aer for _, aer, *_ in results]))))
    return points


def _learn_at_size(text: Bitext, gold: Annotated | None, vary: str, size: int, options: LearningOptions) -> Model:
    if vary == "text":
        return learn_model(text.take(_random_sample(len(text), size, options.seed)), gold_sets_of(gold), options)
    if gold and vary == "gold":
        return learn_model(text, gold_sets_of(gold.take(_random_sample(len(gold), size, options.seed))), options)
    return learn_model(text, gold_sets_of(gold), replace(options, sample=size))


def _random_sample(available: int, size: int, seed: int) -> Ints:
    """Return `size` random numbers below `available`. Under one seed, each sample holds the smaller ones."""
    return np.sort(np.random.default_rng(seed).permutation(available)[:size])


def _test_scores(model: Model, test: Annotated) -> tuple[float, ...]:
    links = follow_labels(model, test.bitext).align(test.bitext).links
    return len(model.rules.rules), *astuple(score(links, test.gold))

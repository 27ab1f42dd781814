"""From a command's files and options to a model and the text that it is applied to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ilpalign.corpus import Bitext, InputError, Links
from ilpalign.evidence.methods import learn_source
from ilpalign.formats.chunks import Chunk
from ilpalign.formats.text import File
from ilpalign.induction.options import LearningOptions
from ilpalign.model.folder import find_model, find_rules, model_files
from ilpalign.model.gold_sets import GoldSet, read_gold_sets
from ilpalign.model.learning import check_options, learn_model, learning_options, will_search
from ilpalign.model.model import Model
from ilpalign.model.preparation import follow_labels, reading_for_model, stream_for_model
from ilpalign.reading.files import CHUNK, read_corpus
from ilpalign.reading.inputs import Inputs
from ilpalign.reading.options import Reading
from ilpalign.rules.background import load_background
from ilpalign.rules.reader import read_rules
from ilpalign.rules.syntax import RuleSet
from ilpalign.runtime.workers import Threads, Workers

ONLY_TO_LEARN = ("recipe", "evidence", "sample", "max_rules", "evalfn", "seed")


@dataclass(frozen=True, eq=False)
class OpenedText:
    model: Model  # prepared for this text
    chunks: Iterator[Chunk]
    anchors: Links | None = None  # the user's own
    pairs: int | None = None  # known if the text is in memory


def open_text(
    inputs: Inputs,
    name: Model | File | None,
    keywords: Mapping[str, Any],
    workers: Workers,
    adapt: bool = False,
    parse: bool = True,
) -> OpenedText:
    """Load the named model, or learn one. The text streams, unless the whole of it is needed first.

    `keywords` are the options of learning that the user gave. `parse` is that of `prepare_model`.
    """
    options = learning_options(keywords)
    if name is None:
        model, corpus, anchors = learn_from_files(inputs, read_gold_sets(inputs, workers), options, workers)
        model = follow_labels(model.adapt(corpus.bitext, workers) if adapt else model, corpus.bitext)
        return OpenedText(model, corpus.split(CHUNK), anchors, len(corpus))

    refuse_learning(inputs, keywords)
    model = load_with_overrides(name, inputs, options)
    method = options.anchors or model.manifest.anchors
    if idle := options.options.keys() - ({method} - model.sources.keys()):
        raise InputError(f"The options for {min(idle)} are for learning, and --model names a finished model.")
    model, chunks = stream_for_model(model, inputs, workers, parse or method not in model.sources)
    if method in model.sources and inputs.anchors is None and not adapt:
        return OpenedText(model.with_anchors(method, model.sources[method]), chunks)

    if not (corpus := Chunk.join(chunks)):
        return OpenedText(model, iter(()))
    model = model.adapt(corpus.bitext, workers) if adapt else model
    if (source := model.sources.get(method)) is None:
        _, gold = replace(inputs, reading=reading_for_model(model, inputs.reading)).for_learning(corpus, workers)
        source = learn_source(
            method, model.annotate(corpus.bitext, workers), gold, workers, options.options.get(method, {})
        )
    return OpenedText(model.with_anchors(method, source), corpus.split(CHUNK), inputs.read_anchors(corpus), len(corpus))


def open_corpus(
    inputs: Inputs, name: Model | File | None, method: str | None = None, parse: bool = True
) -> tuple[Model, Bitext, Links | None]:
    """Return the model, the whole text and the user's anchors, for a command that looks into them.

    With no model, only the statistics are learned, and the rules are those of `inputs` or none.
    """
    if name is None:
        model, corpus, anchors = learn_from_files(inputs, (), LearningOptions(anchors=method), Threads(), search=False)
        return model, model.annotate(corpus.bitext), anchors
    opened = open_text(inputs, name, {"anchors": method}, Threads(), parse=parse)
    bitext = Chunk.join(opened.chunks).bitext
    return opened.model, opened.model.annotate(bitext) if parse else bitext, opened.anchors


def learn_from_files(
    inputs: Inputs,
    gold: Sequence[GoldSet],
    options: LearningOptions,
    workers: Workers,
    previous: Model | None = None,
    afresh: bool = False,
    search: bool = True,
) -> tuple[Model, Chunk, Links | None]:
    """Return the model, the corpus that it was learned from, and the user's anchors."""
    background = load_background(inputs.background)  # what is quick to check comes before the corpus is parsed
    rules = None if search else RuleSet()
    if inputs.rules:
        rules = read_rules(find_rules(inputs.rules), background)
    check_options(options, rules is None and will_search(options, inputs.reading, bool(gold)))
    corpus = read_corpus(inputs.src, inputs.tgt, inputs.reading, workers)
    bitext, anchors = inputs.bitext_in(corpus), inputs.read_anchors(corpus)
    reading = Reading(inputs.reading.langs, bitext.annotated)
    model = learn_model(
        bitext,
        gold,
        options,
        reading,
        background=inputs.background,
        anchors=anchors,
        rules=rules,
        previous=previous,
        afresh=afresh,
        workers=workers,
    )
    return model, corpus, anchors


def refuse_learning(inputs: Inputs, keywords: Mapping[str, Any]) -> None:
    """Refuse the options that do nothing with a stored model."""
    unused = [key.replace("_", "-") for key in ONLY_TO_LEARN if keywords.get(key) is not None]
    if "neural" in (keywords.get("evidence") or ()):
        unused.insert(0, "neural")
    if inputs.gold and not keywords.get("anchors"):
        unused.append("gold")
    if unused:
        raise InputError(f"--{unused[0]} is for learning, and --model names a finished model. Give one or the other.")


def load_with_overrides(name: Model | File, inputs: Inputs, options: LearningOptions) -> Model:
    """Return the model with the user's background, rules and label schemes."""
    model = name if isinstance(name, Model) else Model.load(name, None if inputs.rules is None else RuleSet())
    if inputs.background:
        model = model.with_background(inputs.background)
    if inputs.rules is not None:
        model = replace(model, rules=read_rules(find_rules(inputs.rules), model.background, model.vocabulary))
    return model.with_schemes(options.schemes) if options.schemes else model


def input_files(inputs: Inputs, model: Model | File | None) -> list[File | None]:
    """Return the files that a run reads, which no output may replace."""
    return [*inputs.files, *(() if model is None or isinstance(model, Model) else model_files(find_model(model)))]

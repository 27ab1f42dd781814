"""`align` and `anchors`, on text in memory and from files to files."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ilpalign.api.learning import learn
from ilpalign.corpus import Annotated, InputError, Links
from ilpalign.evidence.methods import learn_source, parse_options
from ilpalign.formats.chunks import Chunk
from ilpalign.formats.text import File
from ilpalign.formats.writing import Writing, link_writer, render
from ilpalign.links.symmetrization import fill_gaps
from ilpalign.model.aligning import AlignmentJob, align_chunk, render_corpus, source_links, with_anchors
from ilpalign.model.folder import check_destination
from ilpalign.model.gold_sets import find_corrections
from ilpalign.model.learning import check_size
from ilpalign.model.model import Model
from ilpalign.model.opening import input_files, open_text
from ilpalign.model.preparation import follow_labels, prepare_model, stream_for_model
from ilpalign.propagation.fixpoint import Alignment
from ilpalign.reading.corrections import CorrectedPairs
from ilpalign.reading.files import CHUNK, stream_chunks
from ilpalign.reading.inputs import Inputs
from ilpalign.reading.memory import Text, bitext_of
from ilpalign.reading.options import reading_for
from ilpalign.reading.trees import parse_if_possible
from ilpalign.runtime.workers import Threads, Workers


def align(
    text: Text,
    model: Model | File | None = None,
    *,
    links: Links | None = None,
    rounds: int | None = None,
    min_confidence: float | None = None,
    adapt: bool = False,
    langs: str | tuple[str, str] | None = None,
    parse: bool | tuple[bool, bool] | None = None,
    workers: Workers | None = None,
    **learning: Any,
) -> Alignment:
    """Align a corpus in memory.

    :param text: A bitext, or (source sentences, target sentences).
    :param model: A model, its folder, or the name of one that ships. With none, one is learned from the text.
    :param links: Another aligner's links, to serve as the anchors.
    :param rounds: The most rounds of rules to run; 0 gives the anchors.
    :param min_confidence: A probability; a higher one gives fewer and surer links.
    :param adapt: First update the model's statistics on this text.
    :param langs: The languages, such as "en-fr". Text with no trees is then parsed.
    :param parse: False to use no trees, or a value for each side.
    :param workers: The cores or the cluster to use; by default all cores.
    :param learning: With no model, the other arguments of `learn`.
    :return: The links, each with its confidence, rule and round.
    >>> text = ilpalign.read_bitext("examples/unseen.en.conllu", "examples/unseen.fr.conllu")
    >>> ilpalign.align(text, "en-fr").links.of_pair(0)[:2]
    [(0, 0), (1, 1)]
    """
    workers, bitext, reading = workers or Threads(), bitext_of(text), reading_for(langs, parse)
    if links is not None:
        links.check_within(bitext)
    if model is None:
        bitext = parse_if_possible(bitext, reading, workers)
        model = follow_labels(learn(bitext, links=links, langs=langs, parse=parse, workers=workers, **learning), bitext)
    elif learning:
        raise TypeError(f"align() takes {min(learning)!r} only when it learns, which is when it has no model")
    else:
        model, bitext = prepare_model(
            model if isinstance(model, Model) else Model.load(model), bitext, reading, workers
        )
    model = (model.adapt(bitext, workers) if adapt else model).with_min_confidence(min_confidence)
    chunks = with_anchors(Chunk(bitext).split(CHUNK), links, len(bitext))
    return Alignment.join(list(workers.map(align_chunk, AlignmentJob(model, rounds), chunks)) or [model.align(bitext)])


def align_files(
    inputs: Inputs,
    output: File | None = None,
    *,
    model: Model | File | None = None,
    rounds: int | None = None,
    min_confidence: float | None = None,
    adapt: bool = False,
    scores: bool = False,
    corrections: File | None = None,
    writing: Writing | None = None,
    save: File | None = None,
    workers: Workers | None = None,
    **options: Any,
) -> None:
    """Align a corpus from files to a file. With a model and its own anchors, memory does not grow with the corpus.

    :param inputs: The files to read.
    :param output: The file for the links, which appears only when it is complete; None for standard output.
    :param model: A model, its folder, or the name of one that ships. With none, one is learned from the text.
    :param rounds: The most rounds of rules to run; 0 gives the anchors.
    :param min_confidence: A probability; a higher one gives fewer and surer links.
    :param adapt: First update the model's statistics on this text.
    :param scores: Write each link's confidence.
    :param corrections: The workbench's folder of corrected pairs, whose links take the place of the model's.
    :param writing: The output format; by default Pharaoh.
    :param save: A folder in which to keep the model that this run uses.
    :param workers: The cores or the cluster to use; by default all cores.
    :param options: As for `learn`. With a model, only `anchors`, its `options`, and `schemes` apply.
    >>> inputs = ilpalign.Inputs("examples/unseen.en.conllu", "examples/unseen.fr.conllu")
    >>> ilpalign.align_files(inputs, "unseen.links", model="en-fr")
    >>> ilpalign.read_links("unseen.links").sure.of_pair(0)[:2]
    [(0, 0), (1, 1)]
    """
    workers, writing = workers or Threads(), writing or Writing()
    if scores and writing.format == "a3":
        raise InputError("The A3 format has no place for --scores. Choose pharaoh, naacl or jsonl.")
    if save is not None:
        check_destination(Path(save), {}, forcible=False)
    corrected = None if corrections is None else CorrectedPairs.read(find_corrections(corrections))
    with link_writer(output, writing, [*input_files(inputs, model), *(corrected.files if corrected else ())]) as write:
        text = open_text(inputs, model, options, workers, adapt)
        job = AlignmentJob(text.model.with_min_confidence(min_confidence), rounds, writing, scores, corrected)
        if save is not None:
            job.model.check_holds_gold_of(Path(save), forcible=False)
            job.model.save(save)
        for rendered in render_corpus(job, with_anchors(text.chunks, text.anchors, text.pairs), workers):
            write(rendered)


def anchors(
    text: Text,
    method: str = "hmm",
    gold: Annotated | None = None,
    *,
    options: Mapping[str, object] | None = None,
    model: Model | None = None,
    strict: bool = False,
    merge: Links | None = None,
    workers: Workers | None = None,
) -> Links:
    """Align a corpus with one method of evidence alone, and no rules.

    :param text: A bitext, or (source sentences, target sentences).
    :param method: "cla", "ibm1", "hmm", "neural", "phrases", "itg" or "tree-to-string".
    :param gold: Gold pairs for the method to learn from.
    :param options: The method's own, such as {"passes": 2} for "itg".
    :param model: A model that holds the method, which is then not learned from the text.
    :param strict: Give only the surer links, which rules would start from.
    :param merge: Another aligner's links, which fill in where the method leaves a word unlinked.
    :param workers: The cores or the cluster to use; by default all cores.
    :return: The links.
    >>> text = ilpalign.read_bitext("examples/train.en", "examples/train.fr")
    >>> len(ilpalign.anchors(text, strict=True)) < len(ilpalign.anchors(text))
    True
    """
    workers, bitext = workers or Threads(), bitext_of(text)
    if model is None:
        check_size(bitext, [gold] if gold else [], 1)
        source = learn_source(method, bitext, gold, workers, options or {})
    elif gold or options:
        raise InputError("--gold and --set are for learning, and --model names a finished model. Leave them out.")
    elif method in model.sources:
        source, bitext = model.sources[method], model.annotate(bitext, workers)
    else:
        raise InputError(f"The model does not hold the method {method}. It has {' and '.join(model.sources)}.")
    links = source_links(source, bitext, strict, workers)
    return links if merge is None else fill_gaps(links, merge)


def anchors_files(
    inputs: Inputs,
    output: File | None,
    method: str,
    options: Mapping[str, object],
    model: File | None,
    strict: bool,
    writing: Writing,
    workers: Workers,
) -> None:
    """Run `anchors` from files to files. The links in `inputs.anchors` are the ones to merge."""
    parse_options(method, options)
    with link_writer(output, writing, input_files(inputs, model)) as write:
        if model is None:
            stored, chunks = None, stream_chunks(inputs.src, inputs.tgt, inputs.reading, CHUNK, workers)
        else:
            stored, chunks = stream_for_model(Model.load(model), inputs, workers)
        corpus = Chunk.join(chunks)
        (bitext, gold), merge = inputs.for_learning(corpus, workers), inputs.read_anchors(corpus)
        links = anchors(
            bitext, method, gold, options=options, model=stored, strict=strict, merge=merge, workers=workers
        )
        write(render(writing, corpus, links))

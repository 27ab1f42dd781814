"""Prepare a stored model for a text. Every command that applies a model does so through `prepare_model`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from ilpalign.corpus import NO_SCHEME, SIDES, Bitext
from ilpalign.formats.chunks import Chunk
from ilpalign.model.languages import check_languages, check_named
from ilpalign.model.model import Model
from ilpalign.reading.files import CHUNK, stream_chunks
from ilpalign.reading.inputs import Inputs
from ilpalign.reading.options import NO_PARSE, Reading
from ilpalign.rules.schemes import confirm_scheme
from ilpalign.runtime.progress import log
from ilpalign.runtime.workers import Workers

PARSED_SAMPLE = 50  # pairs that show a parser's label scheme


def prepare_model(
    model: Model, bitext: Bitext, reading: Reading, workers: Workers | None = None, parse: bool = True
) -> tuple[Model, Bitext]:
    """Check that the text suits the model, and return the two as they are applied to each other.

    The model takes on the user's --langs and --no-parse, and the label schemes of the text. The text gets trees on
    the sides where the model has them, unless `parse` is false, which leaves it for `Model.observe` to parse in part.
    """
    model = follow_reading(model, reading)
    check_languages(model.manifest, bitext.first(CHUNK), reading.langs)
    if parse or bitext.annotated == model.manifest.parsed:
        bitext = model.annotate(bitext, workers)
        return follow_labels(model, bitext), bitext
    return follow_labels(model, model.annotate(bitext.first(PARSED_SAMPLE))), bitext


def stream_for_model(
    model: Model, inputs: Inputs, workers: Workers, parse: bool = True
) -> tuple[Model, Iterator[Chunk]]:
    """Start to read a corpus, and return the model as prepared for its first chunk, with all of its chunks."""
    reading = reading_for_model(model, inputs.reading)
    chunks = stream_chunks(
        inputs.src, inputs.tgt, reading if parse else replace(reading, parse=NO_PARSE), CHUNK, workers
    )
    first = list(islice(chunks, 1))
    model, _ = prepare_model(
        model, first[0].bitext if first else Bitext.of_tokens([], []), inputs.reading, workers, parse
    )
    return model, chain(first, chunks)


def reading_for_model(model: Model, reading: Reading) -> Reading:
    """Return the user's reading with the model's languages, parsing only the sides on which the model uses trees."""
    check_named(model.manifest, reading.langs)
    return reading.within(model.manifest.langs, model.manifest.parsed)


def follow_reading(model: Model, reading: Reading) -> Model:
    """Return the model with the user's --langs, and without the trees that --no-parse leaves out."""
    own, manifest = reading_for_model(model, reading), model.manifest
    if own.parse != manifest.parsed:
        log.warning("The model was learned from trees, and is less accurate without them.")
    source, target = (scheme if kept else NO_SCHEME for scheme, kept in zip(manifest.schemes, own.parse, strict=True))
    manifest = replace(manifest, parsed=own.parse, schemes=(source, target), languages=own.langs or ())
    return replace(model, manifest=manifest)


def follow_labels(model: Model, bitext: Bitext) -> Model:
    """Return the model with the label schemes of the text's first pairs, unless the user has named the schemes."""
    schemes = list(model.manifest.schemes)
    for index, side in enumerate(() if model.manifest.settings.get("schemes") else bitext.first(CHUNK).sides):
        if model.manifest.parsed[index] and (scheme := confirm_scheme(side, schemes[index])) != schemes[index]:
            log.warning(f"The {SIDES[index]} has {scheme} labels, where the model learned from {schemes[index]}.")
            schemes[index] = scheme
    return replace(model, manifest=replace(model.manifest, schemes=(schemes[0], schemes[1])))

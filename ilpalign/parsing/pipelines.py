"""Which spaCy pipeline parses a language. Nothing here imports spaCy, which takes seconds."""

from functools import cache
from importlib.metadata import entry_points

from ilpalign.corpus import InputError
from ilpalign.formats.languages import language_of

SIZES = ("md", "lg", "sm", "trf")  # in order of preference: the rules that ship were learned with md

# The languages for which spaCy 3.8 publishes a parser, by the genre in the pipeline's name.
PUBLISHED = {"web": "en zh", "news": "ca da de el es fi fr hr it ja ko lt mk nb nl pl pt ro ru sl sv uk"}


@cache
def installed_pipeline(tag: str) -> str | None:
    """Return the language's installed pipeline as package and version, such as en_core_web_md-3.8.0."""
    own = [point for point in entry_points(group="spacy_models") if point.name.startswith(f"{language_of(tag)}_")]
    parsers = {point.name: point for point in own if "_ent_" not in point.name and "_sent_" not in point.name}
    if not parsers:
        return None
    point = parsers[min(parsers, key=_rank)]
    return f"{point.name}-{point.dist.version if point.dist else 0}"


def published_pipeline(tag: str) -> str | None:
    language = language_of(tag)
    return next(
        (f"{language}_core_{genre}_md" for genre, codes in PUBLISHED.items() if language in codes.split()), None
    )


def pipeline_for(tag: str, otherwise: str = "") -> str:
    """Return the installed pipeline, or say how to install one. `otherwise` tells the user what else to do."""
    if pipeline := installed_pipeline(tag):
        return pipeline
    if name := published_pipeline(tag):
        raise InputError(
            f"No parser for {language_of(tag)} is installed. Install it with `python -m spacy download {name}`, "
            f"or in a conda environment `conda install -c conda-forge spacy-model-{name}`. {otherwise}".strip()
        )
    raise InputError(f"spaCy has no parser for {tag}. Use another parser, and give its output as CoNLL-U.")


def _rank(name: str) -> tuple[int, str]:
    size = name.rpartition("_")[2]
    return SIZES.index(size) if size in SIZES else len(SIZES), name

"""Give each side of a bitext the annotation that a model works with: its trees, or none."""

from collections.abc import Sequence

from ilpalign.corpus import SIDES, Annotated, Bitext, InputError
from ilpalign.parsing.parser import parse
from ilpalign.reading.decoding import with_parsers
from ilpalign.reading.options import Reading
from ilpalign.runtime.workers import Workers


def parse_if_possible(bitext: Bitext, reading: Reading, workers: Workers | None = None) -> Bitext:
    """Return the bitext with trees on each side that may have them, and that has them or can be parsed."""
    given = bitext.annotated
    parsable = with_parsers(reading, [not has for has in given]).parse
    wanted = [may and (has or can) for may, has, can in zip(reading.parse, given, parsable, strict=True)]
    return match_annotation(bitext, wanted, reading.langs or (), workers)


def match_annotation(
    bitext: Bitext, wanted: Sequence[bool], langs: Sequence[str], workers: Workers | None = None
) -> Bitext:
    """Return the bitext with trees on the wanted sides, parsed if need be, and plain words on the others."""
    sides = []
    for name, side, keep, lang in zip(SIDES, bitext.sides, wanted, langs or ("", ""), strict=True):
        if not keep:
            sides.append(side.without_annotation())
        elif side.annotated or not len(side.form):
            sides.append(side)
        elif lang:
            sides.append(parse(side, lang, workers))
        else:
            raise InputError(
                f"The model needs trees for the {name}, which is plain text. Give it as CoNLL-U, or name the "
                "languages with --langs to have it parsed. With --no-parse, rules that need trees do not apply."
            )
    return Bitext(*sides)


def annotate_gold(gold: Annotated, wanted: Sequence[bool], langs: Sequence[str] | None, workers: Workers) -> Annotated:
    """Return the gold pairs with trees on the same sides as the corpus."""
    for name, keep, has in zip(SIDES, wanted, gold.bitext.annotated, strict=True):
        if keep and not has and not langs:
            raise InputError(
                f"The corpus has trees for the {name}, and the gold pairs have none. "
                "Give those as CoNLL-U too, or name the languages with --langs to have them parsed."
            )
    return Annotated(match_annotation(gold.bitext, wanted, langs or (), workers), gold.gold)

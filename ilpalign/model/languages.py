"""Tell from its most frequent words whether a text is in the languages that a model was learned for."""

from collections import Counter
from collections.abc import Mapping
from itertools import compress

import numpy as np

from ilpalign.corpus import SIDES, Bitext, InputError, Side
from ilpalign.evidence.rarity import COMMON, sentence_counts
from ilpalign.model.manifest import Manifest

FREQUENT = 200  # words kept for each side: about half of any running text
MIN_SWAPPED = 3  # so many words of a side must belong to the other language before the direction is doubted,
SWAPPED_RATIO = 3  # and so many times more than belong to its own
COMMONEST = 20  # the function words, which any domain of a language uses
MIN_COUNT = 20  # below this count in training, a word may be frequent by chance
MIN_EXPECTED = 5  # a word that should occur so often in the text is rarely absent by chance
MIN_TESTED = 8  # with fewer such words there is no verdict
DOMAIN_FACTOR = 10  # another domain may use a function word this many times less
MIN_DISTINCT = 50  # words; fewer are one sentence or a formula, however often it is repeated
MIN_SHARED = 0.5  # of the tested words; related languages share a third (de, la, en, que)


def count_words(side: Side) -> Counter[str]:
    counts: Counter[str] = Counter()
    for form, count in zip(side.form.names, np.bincount(side.form.codes).tolist(), strict=False):
        if form.isalpha():
            counts[form.lower()] += count
    return counts


def frequent_words(side: Side) -> dict[str, int]:
    """Return the counts of the most frequent words, of those that are common enough to be spelt out."""
    forms = side.form.map(str.lower)
    common = set(compress(forms.names, sentence_counts(forms, side) >= COMMON))
    counts = (item for item in count_words(side).items() if item[0] in common)
    return dict(sorted(counts, key=lambda item: (-item[1], item[0]))[:FREQUENT])


def check_languages(manifest: Manifest, bitext: Bitext, named: tuple[str, str] | None) -> None:
    """Stop if the text is in the other direction or, unless the user has named them, in other languages."""
    languages = f" ({' to '.join(manifest.languages)})" if manifest.languages else ""
    counts = [count_words(side) for side in bitext.sides]
    source, target = manifest.frequent
    if leans_to(counts[0], target, source) and leans_to(counts[1], source, target):
        shown = ", ".join([word for word in target if counts[0][word] and word not in source][:3])
        raise InputError(
            f"The text seems to be in the other direction than the model{languages}: its source has words of "
            f"the model's target ({shown}). Swap the two sides, or learn a model for this direction."
        )
    for index, name in enumerate(() if named else SIDES):
        scale = len(bitext.sides[index].form) / max(manifest.words[index], 1)
        lacking = lacking_words(counts[index], manifest.frequent[index], scale)
        if lacking and has_own_function_words(counts[index], manifest.frequent[index]):
            raise InputError(
                f"The {name} does not seem to be in the language of the model{languages}: it lacks words such "
                f"as {', '.join(lacking[:3])}. Learn a model for it, or name the languages with --langs to go on."
            )


def check_named(manifest: Manifest, named: tuple[str, str] | None) -> None:
    """Stop if the user has named other languages than the model's."""
    if not named or not manifest.languages:
        return
    own, given = ([code.split("-")[0].lower() for code in pair] for pair in (manifest.languages, named))
    if given != own:
        cure = "Swap the two sides, or learn a model for this direction" if given == own[::-1] else "Learn one for them"
        raise InputError(f"The model is for {'-'.join(own)}, and --langs says {'-'.join(given)}. {cure}.")


def leans_to(counts: Counter[str], other: Mapping[str, int], own: Mapping[str, int]) -> bool:
    """Return whether a side's words are mostly frequent words of the model's `other` side, and not of its `own`."""
    of_other = sum(counts[word] for word in other if word not in own)
    of_own = sum(counts[word] for word in own if word not in other)
    of_both = sum(counts[word] for word in own if word in other)  # most words, where both sides are in one language
    return of_other >= max(MIN_SWAPPED, SWAPPED_RATIO * of_own, of_both)


def lacking_words(counts: Counter[str], frequent: Mapping[str, int], scale: float) -> list[str]:
    """Return the model's commonest words that the text lacks, if they are too many for one language."""
    expected = {word: count * scale for word, count in list(frequent.items())[:COMMONEST] if count >= MIN_COUNT}
    tested = [word for word, count in expected.items() if count >= MIN_EXPECTED]
    lacking = [word for word in tested if counts[word] * DOMAIN_FACTOR < expected[word]]
    return lacking if len(tested) >= MIN_TESTED and len(lacking) > (1 - MIN_SHARED) * len(tested) else []


def has_own_function_words(counts: Counter[str], frequent: Mapping[str, int]) -> bool:
    """Return whether a side's commonest words are unknown to the model, as in another language.

    Term lists and headlines also lack the model's function words, but they have no others.
    """
    commonest = [word for word, count in counts.most_common(COMMONEST) if count >= MIN_EXPECTED]
    return len(counts) >= MIN_DISTINCT and sum(word not in frequent for word in commonest) >= MIN_TESTED

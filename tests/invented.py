"""Two invented languages with trees in Universal Dependencies, and the right links. Everything follows from one seed.

The source is SVO with its adjectives first, and the target puts them last. What is planted:

- Subjects, objects, adjectives, adverbs, prepositional phrases, the indefinite article and the future agree.
- A noun modifier is a phrase with "zu", unless its head is one of the nouns that form a compound.
- The definite article is an ending of the target's noun, which has `Definite=Def`.
- The past is an ending in the source, and the auxiliary "ha" in the target.

The gold links "ha" to the verb and the definite article to the noun, and leaves "zu" unlinked.
"""

import random
from dataclasses import dataclass, replace
from itertools import product

from ilpalign.corpus import Annotated, Bitext, Gold, Links
from ilpalign.corpus.column import Column
from ilpalign.formats.conllu import format_conllu
from tests.sentences import parsed

SIZES = {"noun": 40, "verb": 20, "adj": 12, "adv": 6, "adp": 4}
HEADS, MODIFIERS = 2, 8  # the first nouns form compounds, with any of the last


@dataclass(eq=False)
class Word:
    form: str
    pos: str
    label: str
    head: "Word | None" = None
    feats: str = ""


def lexicon():
    """Return pairs of stems for each tag. The languages share no letter, so that no word gives its partner away."""
    rng = random.Random(0)
    stems = [list(map("".join, product(*letters * 2))) for letters in (("bdgklm", "ai"), ("prstvz", "ou"))]
    pairs = zip(*(rng.sample(own, len(own)) for own in stems), strict=True)
    return {tag: [next(pairs) for _ in range(size)] for tag, size in SIZES.items()}


LEXICON = lexicon()


def translated(stems, tag, label, heads, links):
    links.append(tuple(Word(stem, tag, label, head) for stem, head in zip(stems, heads, strict=True)))
    return links[-1]


def noun_phrase(rng, label, verbs, links):
    nouns, kind = LEXICON["noun"], rng.choices(["simple", "phrase", "compound"], [6, 2, 1])[0]
    stems = rng.choice(nouns[:HEADS] if kind == "compound" else nouns[HEADS:])
    heads = e, f = translated(stems, "noun", label, verbs, links)
    source, target = [e], [f]
    if kind == "phrase":
        modifier, complement = translated(rng.choice(nouns), "noun", "compound", heads, links)
        complement.label = "nmod"
        source, target = [modifier, e], [f, Word("zu", "adp", "case", complement), complement]
    elif kind == "compound":
        first, translation = rng.choice(nouns[-MODIFIERS:])
        source, f.form = [Word(first, "noun", "compound", e), e], translation + f.form
        links.append((source[0], f))
    if rng.random() < 0.35:
        before, after = translated(rng.choice(LEXICON["adj"]), "adj", "amod", heads, links)
        source, target = [before, *source], [f, after, *target[1:]]
    article = rng.choice(["definite", "indefinite", None])
    if article == "definite":
        source, f.feats = [Word("da", "det", "det", e), *source], "Definite=Def"
        f.form += "t"
        links.append((source[0], f))
    elif article:
        own, other = translated(("mi", "su"), "det", "det", heads, links)
        source, target = [own, *source], [other, *target]
    return source, target


def prepositional_phrase(rng, verbs, links):
    source, target = noun_phrase(rng, "obl", verbs, links)
    nouns = [next(word for word in words if word.label == "obl") for words in (source, target)]
    own, other = translated(rng.choice(LEXICON["adp"]), "adp", "case", nouns, links)
    return [own, *source], [other, *target]


def sentence_pair(rng):
    links = []
    verbs = translated(rng.choice(LEXICON["verb"]), "verb", "root", (None, None), links)
    parts, tense = [noun_phrase(rng, "nsubj", verbs, links)], rng.choice(["past", "present", "future"])
    if tense == "past":
        verbs[0].form += "d"
        parts.append(([], [Word("ha", "aux", "aux", verbs[1])]))
        links.append((verbs[0], parts[-1][1][0]))
    elif tense == "future":
        parts.append([[word] for word in translated(("li", "vo"), "aux", "aux", verbs, links)])
    parts.append([[verb] for verb in verbs])
    if rng.random() < 0.8:
        parts.append(noun_phrase(rng, "obj", verbs, links))
    if rng.random() < 0.5:
        parts.append(prepositional_phrase(rng, verbs, links))
    if rng.random() < 0.4:
        parts.append([[word] for word in translated(rng.choice(LEXICON["adv"]), "adv", "advmod", verbs, links)])
    parts.append([[word] for word in translated("..", "punct", "punct", verbs, links)])
    source, target = ([word for part in side for word in part] for side in zip(*parts, strict=True))
    return source, target, [(source.index(e), target.index(f)) for e, f in links]


def side_of(sentences):
    def written(word, words):
        return f"{word.form}/{word.pos}/{words.index(word.head) + 1 if word.head else 0}/{word.label}"

    side = parsed(*(" ".join(written(word, words) for word in words) for words in sentences))
    feats = Column.of(word.feats for words in sentences for word in words)
    return replace(side, feats=feats, xpos=Column.constant("", len(feats)))


def invented(pairs, seed=0):
    rng = random.Random(seed)
    source, target, links = zip(*(sentence_pair(rng) for _ in range(pairs)), strict=True)
    return Annotated(Bitext(side_of(source), side_of(target)), Gold(Links.of_lists(links), Links.of_lists(links)))


def conllu_files(bitext, folder, name="text"):
    paths = folder / f"{name}.source.conllu", folder / f"{name}.target.conllu"
    for path, side in zip(paths, bitext.sides, strict=True):
        path.write_bytes(format_conllu(side))
    return paths

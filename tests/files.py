"""Files that a test writes in one line, and random words and links to put in them."""

import unicodedata

from hypothesis import strategies as st

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Annotated, Gold, Links

AWKWARD = [
    "'",
    "\\",
    "%",
    ":-",
    "_",
    "#",
    '"',
    "=1+1",
    "😀",
    "a\xa0b",
    "a\u2028b",
    "a\fb",
    "\x85",
    "NULL",
    "({",
    "})",
    "0-0",
]
LETTERS = st.characters(exclude_categories=["Cs"], exclude_characters=" \t\r\n\0\ufeff|")
words = st.sampled_from(AWKWARD) | st.text(LETTERS, min_size=1, max_size=4).map(
    lambda w: unicodedata.normalize("NFC", w)
).filter(lambda w: " " not in w)
sentences = st.lists(words, max_size=5)


@st.composite
def annotated(draw):
    pairs = draw(st.lists(st.tuples(sentences, sentences), min_size=1, max_size=5))
    sure, possible = [], []
    for source, target in pairs:
        cells = [(i, j) for i in range(len(source)) for j in range(len(target))]
        marked = draw(st.dictionaries(st.sampled_from(cells), st.booleans())) if cells else {}
        sure.append([link for link in marked if marked[link]])
        possible.append(list(marked))
    bitext = Bitext.of_tokens(*zip(*pairs, strict=True))
    return Annotated(bitext, Gold(Links.of_lists(sure), Links.of_lists(possible)))


def saved(folder, content, name="file"):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def tokens_of(side):
    return [side.tokens(sentence) for sentence in range(len(side))]


def pairs_of(bitext):
    return [tuple(map(" ".join, pair)) for pair in zip(*map(tokens_of, bitext.sides), strict=True)]


def everything_in(side):
    return (
        side.lengths.tolist(),
        side.head.tolist(),
        *(column.strings() for column in (side.form, side.lemma, side.pos, side.deprel)),
    )


def conllu(*lines):
    """Each line is `id form lemma pos head label`, a range with its form, a comment, or blank."""

    def full(fields):
        number, form, lemma, pos, head, label = fields + ["_"] * (6 - len(fields))
        return "\t".join([number, form, lemma, pos, "_", "_", head, label, "_", "_"])

    return "".join((full(line.split(" ")) if line[:1].isdigit() else line) + "\n" for line in lines)

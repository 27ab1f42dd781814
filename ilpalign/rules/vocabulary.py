"""The predicates that a rule file may use without defining them, and the ones that it is there to define."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ilpalign.rules.syntax import ALIGN, BLOCK, STATISTICS, Signature

# The types of arguments. The two WORD arguments of one predicate are words of the same sentence.
WORD, SOURCE, TARGET, SYMBOL, LEVEL = "word", "source", "target", "symbol", "level"
WORD_TYPES = (WORD, SOURCE, TARGET)
ArgTypes = tuple[str, ...]

LEVELS = ("trace", "faint", "low", "fair", "medium", "high", "strong", "certain")  # weakest first
SETTINGS = ("threshold", "even", "anchor_confidence", "plain_confidence", "min_confidence")

PAIR, GRADED = (SOURCE, TARGET), (SOURCE, TARGET, LEVEL)
SENTENCE: Mapping[Signature, ArgTypes] = {
    ("form", 2): (WORD, SYMBOL),
    ("lemma", 2): (WORD, SYMBOL),
    ("shape", 2): (WORD, SYMBOL),
    ("pos", 2): (WORD, SYMBOL),
    ("xpos", 2): (WORD, SYMBOL),
    ("feat", 3): (WORD, SYMBOL, SYMBOL),
    ("next", 2): (WORD, WORD),
    ("dep", 3): (WORD, WORD, SYMBOL),
    ("scheme", 2): (WORD, SYMBOL),
    ("source", 1): (SOURCE,),
    ("target", 1): (TARGET,),
}
LINKS: Mapping[Signature, ArgTypes] = {("aw", 2): PAIR, ("free", 1): (WORD,)}

# Each evidence predicate, with the method that supplies it.
EVIDENCE: Mapping[Signature, str] = {
    ("cognate", 2): "hmm",
    ("likely", 3): "hmm",
    ("forward", 3): "hmm",
    ("reverse", 3): "hmm",
    ("lexical", 3): "hmm",
    ("spelling", 3): "hmm",
    ("similar", 3): "neural",
    ("nearest", 2): "neural",
    ("parallel", 3): "phrases",
    ("itg", 3): "itg",
    ("tree_to_string", 3): "tree-to-string",
}


@dataclass(frozen=True)
class Vocabulary:
    """The predicates and settings that a file may use. The empty one suits a file that brings all its own facts."""

    base: Mapping[Signature, ArgTypes] = field(default_factory=dict)
    heads: Mapping[Signature, ArgTypes] = field(default_factory=dict)  # called with all arguments bound; not in bodies
    settings: tuple[str, ...] | None = None  # None allows any name
    levels: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by predicate, where they are not LEVELS
    absent: frozenset[Signature] = frozenset()  # known, but not supplied by this model


ALIGNMENT = Vocabulary(
    base={
        **SENTENCE,
        **LINKS,
        **{signature: GRADED[: signature[1]] for signature in EVIDENCE},
        STATISTICS: (*PAIR, SYMBOL),
    },
    heads={(ALIGN, 2): PAIR, (BLOCK, 2): PAIR},
    settings=SETTINGS,
)


def with_evidence(levels: Mapping[str, tuple[str, ...]], statistics: bool = True) -> Vocabulary:
    """Return the vocabulary of a model that supplies just these evidence predicates, each with its levels."""
    supplied = {(name, 3 if own else 2): GRADED if own else PAIR for name, own in levels.items()}
    absent = frozenset(EVIDENCE).difference(supplied).union(() if statistics else [STATISTICS])
    return replace(ALIGNMENT, base={**ALIGNMENT.base, **supplied}, levels=levels, absent=absent)

"""What the rule search is given, and what it finds. Nothing here is about alignment."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ilpalign.corpus import InputError, Ints
from ilpalign.rules.syntax import Clause, Mode, Signature

EVALFNS = ("coverage", "compression", "laplace", "posonly", "gain")  # the formulas are in prolog/scoring.pl
INPUT, OUTPUT, CONSTANT = KINDS = "+-#"  # how the arguments of a mode begin
MANY = 1_000_000_000
# What the recall * means in a negated mode. A term lacks nearly every constant of a large vocabulary, the lack of a
# rare one says little, and thousands of such literals would use up `nodes` before any two were combined.
NEGATED_RECALL = 100
# Far beyond any use, and within what the bridge carries. The bottom clause can grow exponentially with `i`.
RANGES = {
    **dict.fromkeys(("nodes", "minpos", "noise", "smoothing", "cost", "seeds", "clauses"), (0, MANY)),
    **{"i": (1, 8), "open_depth": (0, 8), "clauselength": (2, 32), "branches": (1, 32), "per_seed": (1, 1_000)},
    **{"minacc": (0, 1), "minscore": (-MANY, MANY)},
}


def signature_of(mode: Mode) -> Signature:
    return mode.name, len(mode.args)


def places(mode: Mode, kind: str) -> list[int]:
    """Return the indices of the arguments that are of one of the `KINDS`."""
    return [place for place, arg in enumerate(mode.args) if arg.startswith(kind)]


def recall_of(mode: Mode) -> int | None:
    """Return the most answers to one call that enter a bottom clause, or None for all."""
    return NEGATED_RECALL if mode.negated and mode.recall is None else mode.recall


def signatures_of(modes: Iterable[Mode]) -> list[Signature]:
    """Return the predicates that have a body mode, each once."""
    return list(dict.fromkeys(signature_of(mode) for mode in modes if not mode.is_head))


@dataclass(frozen=True)
class Settings:
    """The limits and the score of a search. The first eight have Aleph's names and meanings.

    None is no limit, and a count of examples is the sum of their weights.
    """

    evalfn: str = "coverage"
    i: int = 3  # layers of literals in a bottom clause
    clauselength: int = 6  # the most literals in a clause, its head included
    nodes: int = 5000  # clauses tried for one seed; every single path is tried regardless
    minpos: int = 1  # the least that a clause covers on its own side, of what is not yet explained
    minacc: float = 0.0  # the least share of its cover that is on its own side
    noise: int | None = None  # the most that it covers on the other side
    minscore: float = 0.0
    smoothing: float = 0.0  # of `gain`
    cost: float = 0.0  # taken off the score for each literal of the body
    open_depth: int | None = None  # the deepest variable of a path that does not end in a literal with two inputs
    branches: int | None = None  # the most paths that share variables other than the head's; 1 is much the fastest
    seeds: int | None = None  # the most examples that are saturated
    per_seed: int = 1  # clauses kept for each
    clauses: int | None = None  # the search ends when it has this many

    def __post_init__(self) -> None:
        if self.evalfn not in EVALFNS:
            raise InputError(f"There is no evalfn {self.evalfn!r}. Choose from: {', '.join(EVALFNS)}.")
        for name, (least, most) in RANGES.items():
            if (value := getattr(self, name)) is not None and not least <= value <= most:
                raise InputError(f"{name} is {value}, and must lie between {least:,} and {most:,}.")


@dataclass(frozen=True, eq=False)
class Task:
    """Modes, facts and examples for one search. Facts and examples have a row of numbers for each tuple.

    The number `-1 - k` is the constant `symbols[k]`, and any other stands for itself.
    """

    head: Mode
    body: Sequence[Mode]
    facts: Mapping[Signature, Ints]
    positives: Ints
    negatives: Ints  # random tuples, with `posonly`
    symbols: Sequence[str] = ()
    positive_weights: Ints | None = None  # whole numbers; by default each example weighs 1
    negative_weights: Ints | None = None
    required: Collection[str] = ()  # a clause for the positives must use one of these predicates, not negated
    depths: Mapping[str, int] = field(default_factory=dict)  # a predicate's deepest input; the head's variables are 0
    settings: Settings = Settings()

    def constant(self, number: int) -> str:
        return self.symbols[-1 - number] if number < 0 else str(number)

    def negated_constants(self, mode: Mode) -> list[list[int]]:
        """Return the values for the `#` places of a negated mode: those in the facts, the most frequent first."""
        if not (columns := places(mode, CONSTANT)):
            return [[]]
        if (table := self.facts.get(signature_of(mode))) is None:
            return []
        if len(columns) == 1:  # many times faster than comparing rows
            values, counts = np.unique(table[:, columns[0]], return_counts=True)
        else:
            values, counts = np.unique(table[:, columns], axis=0, return_counts=True)
        rows: list[list[int]] = values.reshape(-1, len(columns))[np.argsort(-counts, kind="stable")].tolist()
        return rows


@dataclass(frozen=True)
class Found:
    """A clause that the search found, with its cover and its score."""

    clause: Clause
    positives: int  # the weight of all the positives that it covers
    negatives: int
    score: float

    @property
    def side(self) -> int:
        """1 if the clause covers more positives than negatives, else -1."""
        return 1 if self.positives > self.negatives else -1

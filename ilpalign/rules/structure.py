"""Find the paths that lead from a rule's two words to a link, and classify the rule by them."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import Enum

from ilpalign.rules.syntax import BLOCK, STATISTICS, Clause, Literal, Term
from ilpalign.rules.vocabulary import EVIDENCE

ATTRIBUTES = ("form", "lemma", "shape", "pos", "upos", "xpos", "feat", "role", "scheme")  # from a word to a constant
ACROSS = frozenset(
    {"aw", "same_pos", STATISTICS[0], *(name for name, _ in EVIDENCE)}
)  # from a source word to a target word


class RuleShape(Enum):
    """The groups of rules, in the order of a learned file. docs/rules.md defines them."""

    ISOMORPHIC = "isomorphic"
    NON_ISOMORPHIC = "non-isomorphic"
    ONE_TO_MANY = "one-to-many"
    WORD_ORDER = "word order"
    EVIDENCE = "evidence"
    AGAINST = "against"
    VETO = "veto"


@dataclass(frozen=True)
class PathStep:
    """A literal, read as a step from the variable `start` to its other variable."""

    literal: Literal
    start: Term
    down: bool  # from the literal's first argument to its second

    @property
    def move(self) -> tuple[str, tuple[Term, ...], bool]:
        """The relation, label and direction, which are equal for steps that do the same thing on either side."""
        return self.literal.name, self.literal.args[2:], self.down or self.literal.name == "sibling"


def is_edge(literal: Literal, across: Collection[str] = ACROSS) -> bool:
    """Return whether the literal may lead from a word to another of the same sentence."""
    between_variables = len(literal.args) >= 2 and literal.variables[:2] == literal.args[:2]
    return between_variables and not literal.is_test and literal.name not in (*across, *ATTRIBUTES)


def path_steps(clause: Clause, usable: Callable[[Literal], bool] = is_edge) -> dict[Term, PathStep]:
    """Return, for each variable that the head's variables lead to, the last step of a shortest path to it."""
    steps: dict[Term, PathStep] = {}
    edges = [literal for literal in clause.body if usable(literal)]
    found: list[Term] = list(clause.head.variables)
    for start in found:
        for literal in edges:
            first, second = literal.args[:2]
            for here, there, down in ((first, second, True), (second, first, False)):
                if here == start and there not in found and (down or literal.name not in ATTRIBUTES):
                    steps[there] = PathStep(literal, start, down)
                    found.append(there)
    return steps


def path_to(variable: Term, steps: dict[Term, PathStep]) -> list[PathStep]:
    return [*path_to(steps[variable].start, steps), steps[variable]] if variable in steps else []


def paths_to_link(rule: Clause) -> tuple[list[PathStep], list[PathStep]] | None:
    """Return the paths from E and from F to the two ends of the link, or evidence, that the rule propagates from."""
    steps = path_steps(rule)
    reachable = {*steps, *rule.head.args}
    crossings = [
        literal
        for literal in rule.body
        if literal.name in ACROSS and not literal.negated and literal.args[:2] != rule.head.args
        if reachable.issuperset(literal.args[:2])
    ]
    if not crossings:
        return None
    crossing = min(crossings, key=lambda literal: literal.name != "aw")
    return path_to(crossing.args[0], steps), path_to(crossing.args[1], steps)


def shape_of(rule: Clause) -> RuleShape:
    if rule.head.name == BLOCK:
        return RuleShape.VETO
    if (rule.weight or 0) < 0:
        return RuleShape.AGAINST
    if (bridge := paths_to_link(rule)) is None:
        return RuleShape.EVIDENCE
    source, target = bridge
    if not source or not target:
        return RuleShape.ONE_TO_MANY
    if all(step.literal.name == "next" for step in source + target):
        return RuleShape.WORD_ORDER
    alike = [step.move for step in source] == [step.move for step in target]
    return RuleShape.ISOMORPHIC if alike else RuleShape.NON_ISOMORPHIC

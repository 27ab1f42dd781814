"""Give a learned rule the variable names and the order of literals that a person would."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count

from ilpalign.rules.structure import ACROSS, is_edge, path_steps, path_to
from ilpalign.rules.syntax import STATISTICS, Clause, Literal, Term, Variable

# What to call a variable in the last argument of each relation.
STEMS = {"form": "Form", "lemma": "Lemma", "shape": "Shape"}
STEMS |= {"pos": "Tag", "upos": "Tag", "xpos": "Tag", "feat": "Value", "role": "Label", "dep": "Label"}


def with_readable_names(rule: Clause, across: Collection[str] = ACROSS) -> Clause:
    """Return the rule in this order: the source's path (E2, E3, …), the target's (F2, …), their link, the tests."""
    steps = path_steps(rule, lambda literal: is_edge(literal, across))
    origins = {word: path_to(word, steps)[0].start for word in steps}
    stems: dict[Term, str] = {word: "EF"[rule.head.args.index(origin)] for word, origin in origins.items()}
    for literal in rule.body:
        if literal.signature == STATISTICS:
            stems[literal.args[2]] = "S"
        elif literal.name in across:
            stems = dict(zip(literal.args, ("E", "F", "Level"), strict=False)) | stems
        elif literal.name in STEMS:
            stems.setdefault(literal.args[-1], STEMS[literal.name])
    # Each side's path reads from its highest word downwards.
    paths = {step.literal: (stems[word], at if step.down else -at) for at, (word, step) in enumerate(steps.items())}

    def place(literal: Literal) -> tuple[str, int]:
        rank = 3 if literal.is_test else 0 if literal.name == "aw" else 1 if is_edge(literal, across) else 2
        return paths.get(literal, ("then", rank))  # "then" sorts after "E" and "F"

    ordered, uses = replace(rule, body=tuple(sorted(rule.body, key=place))), rule.count_terms()
    names: dict[Term, Term] = dict(zip(rule.head.args, (Variable("E"), Variable("F")), strict=True))
    for variable in ordered.variables[2:]:
        stem = stems.get(variable, "X") if uses[variable] > 1 or variable == rule.computed_weight else "_"
        options = (Variable(stem if number == 1 and stem != "_" else f"{stem}{number}") for number in count(1))
        names[variable] = next(option for option in options if option not in names.values())
    return ordered.substitute(names)

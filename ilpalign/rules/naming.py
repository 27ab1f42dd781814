"""Give a learned rule the variable names and the order of literals that a person would."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count

from ilpalign.rules.compare import renamed
from ilpalign.rules.shapes import ACROSS, is_edge, path_to, steps_of, uses_of
from ilpalign.rules.syntax import Clause, Literal, Term, Variable

CONSTANTS = {
    "pos": "Tag",
    "upos": "Tag",
    "lemma": "Lemma",
    "form": "Form",
    "shape": "Shape",
    "role": "Label",
    "dep": "Label",
}


def with_readable_names(rule: Clause, across: Collection[str] = ACROSS) -> Clause:
    """E2, E3, … on the source's path, then F2, F3, … on the target's, then the link between them, then the tests."""
    steps = steps_of(rule, lambda literal: is_edge(literal, across))
    origins = {word: path_to(word, steps)[0].start for word in steps}
    stems: dict[Term, str] = {word: "EF"[rule.head.args.index(origin)] for word, origin in origins.items()}
    for literal in rule.body:
        if literal.name in across:
            stems = dict(zip(literal.args, ("E", "F", "Level"), strict=False)) | stems
        elif literal.name in CONSTANTS:
            stems.setdefault(literal.args[-1], CONSTANTS[literal.name])
    # Each side's path reads from its highest word downwards.
    paths = {step.literal: (stems[word], at if step.down else -at) for at, (word, step) in enumerate(steps.items())}

    def place(literal: Literal) -> tuple[str, int]:
        if literal in paths:
            return paths[literal]
        return "then", 3 if literal.is_test else 0 if literal.name == "aw" else 1 if is_edge(literal, across) else 2

    ordered = replace(rule, body=tuple(sorted(rule.body, key=place)))
    names: dict[Term, Term] = dict(zip(rule.head.args, (Variable("E"), Variable("F")), strict=True))
    for variable in ordered.variables[2:]:
        stem = stems.get(variable, "X") if uses_of(variable, rule) > 1 else "_"
        options = (Variable(stem if number == 1 and stem != "_" else f"{stem}{number}") for number in count(1))
        names[variable] = next(option for option in options if option not in names.values())
    return replace(rule, head=renamed(rule.head, names), body=tuple(renamed(old, names) for old in ordered.body))

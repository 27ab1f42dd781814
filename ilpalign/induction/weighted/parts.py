"""The parts of a learned rule file, and which rules belong in each."""

from collections.abc import Sequence
from enum import Enum
from functools import cache

import numpy as np

from ilpalign.induction.vote import Vote
from ilpalign.induction.weighted.bias import GRAMMAR, LINK, LanguageBias
from ilpalign.induction.weighted.cases import AlignedText, Cases
from ilpalign.induction.weighted.claims import Claim
from ilpalign.propagation.factors import E, F
from ilpalign.rules.compare import canonical
from ilpalign.rules.structure import RuleShape, shape_of
from ilpalign.rules.syntax import ALIGN, Clause, Literal, Variable


class Part(Enum):
    """The parts of the file, in order, each with its heading."""

    STATISTICS = "Word statistics"
    GENERAL = "General rules: the same for every language pair"
    AGREE = "Where the languages agree"
    DIFFER = "Where they differ"
    WORDS = "Words that translate each other"
    EXCEPTIONS = "Exceptions: votes against"
    VETOES = "Vetoes, which overrule every other rule and the anchors"
    QUESTIONS = 'Questions: remove "% ask:" to say yes, or make it "% no:"'


def by_part(claims: Sequence[Claim], general: Vote, text: AlignedText) -> dict[Part, list[int]]:
    """Return the numbers of each part's claims. In the grammar, those that are most often borne out come first."""
    same = cache(lambda: agreeing_routes(text))
    parts: dict[Part, list[int]] = {part: [] for part in Part}
    for number, claim in enumerate(claims):
        parts[part_by_form(claim.rule, general) or part_by_cases(claim.cases, same())].append(number)
    for part in parts.keys() - {Part.GENERAL}:
        parts[part].sort(key=lambda number: -claims[number].cases.count(claims[number].borne_out))
    return parts


def part_by_cases(cases: Cases, agreeing: set[int]) -> Part:
    """Return AGREE for a rule of like word order, or one whose links mostly have one relation on both sides."""
    source, target = ([step.move for step in path] for path in cases.paths)
    routes = cases.routes[cases.linked].tolist()
    in_order = shape_of(cases.rule) == RuleShape.WORD_ORDER and source == target
    return Part.AGREE if in_order or 2 * sum(route in agreeing for route in routes) > len(routes) else Part.DIFFER


def part_by_form(rule: Clause, general: Vote) -> Part | None:
    """Return the rule's part, or None if its paths have unnamed steps, so that only its cases can tell."""
    if rule.computed_weight:
        return Part.STATISTICS
    if canonical(rule) in general.weights:
        return Part.GENERAL
    shape = shape_of(rule)
    if shape in (RuleShape.ISOMORPHIC, RuleShape.NON_ISOMORPHIC, RuleShape.WORD_ORDER):
        if any(part.name in ("governs", "next") for part in rule.body):
            return None
        return Part.AGREE if shape == RuleShape.ISOMORPHIC else Part.DIFFER
    others = {RuleShape.VETO: Part.VETOES, RuleShape.AGAINST: Part.EXCEPTIONS, RuleShape.EVIDENCE: Part.WORDS}
    return others.get(shape, Part.DIFFER)


def agreeing_routes(text: AlignedText) -> set[int]:
    """Return the `Cases.routes` on which both languages have the same named relation."""
    e2, f2, rules = Variable("E2"), Variable("F2"), []
    for name in dict.fromkeys(mode.name for mode in LanguageBias.of(text.background, GRAMMAR).steps):
        for way in (1, -1):
            steps = Literal(name, (E, e2)[::way]), Literal(name, (F, f2)[::way])
            rules.append(Clause(Literal(ALIGN, (E, F)), (*steps, Literal(LINK, (e2, f2)))))
    return set(np.concatenate([cases.routes for cases in text.cases(rules)]).tolist())

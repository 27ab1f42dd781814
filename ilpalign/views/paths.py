"""A rule as a picture: by itself, with variables for words, or highlighted in a sentence pair where it holds."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from ilpalign.rules.structure import ACROSS, is_edge
from ilpalign.rules.syntax import DIFFERENT, Clause, Literal, Term, Variable
from ilpalign.views.picture import Arc, DrawnLink, DrawnSentence, Ends, Highlight, LinkKind, Picture, Place

LINKED, NEXT = "aw", "next"


def diagram(rule: Clause) -> Picture:
    """Picture a rule by itself: relations as arcs, tests of one word as its tag, and tests of two sides as links."""
    sides = _sides(rule)
    rows = [_order_words([variable for variable in sides if sides[variable] == side], rule) for side in (0, 1)]
    places = {variable: (side, at) for side, row in enumerate(rows) for at, variable in enumerate(row)}
    head = _ends(rule.head, places)
    tags: dict[Variable, list[str]] = {variable: [] for variable in places}
    arcs: tuple[list[Arc], list[Arc]] = [], []
    labels: dict[Ends, list[str]] = {head: []} if head else {}
    for literal in rule.body:
        words = [variable for variable in literal.variables if variable in places]
        if literal.name == DIFFERENT or not words:
            continue
        if len(words) == 1:
            tags[words[0]].append(_literal_label(literal))
        elif ends := _ends(literal, places):
            labels.setdefault(ends, []).append(_literal_label(literal))
        else:
            arcs[sides[words[0]]].append(Arc(places[words[0]][1], places[words[1]][1], _literal_label(literal)))
    source, target = (
        DrawnSentence(tuple(each.name for each in row), tuple(", ".join(tags[each]) for each in row), tuple(own))
        for row, own in zip(rows, arcs, strict=True)
    )
    links = []
    for ends, tests in labels.items():
        kind = LinkKind.PLAIN if ends == head or LINKED in tests else LinkKind.UNCERTAIN
        links.append(DrawnLink(*ends, kind, label=", ".join(tests)))
    return Picture(source, target, tuple(links), Highlight(head, list(labels)))


def highlight_rule(
    picture: Picture, rule: Clause, binding: Mapping[Term, Place | str], premises: Collection[Ends]
) -> Picture:
    """Highlight the words that the rule's variables stand for, the arcs between them and the links it builds on."""
    places = {term: at for term, at in binding.items() if isinstance(term, Variable) and not isinstance(at, str)}
    arcs: tuple[set[Arc], set[Arc]] = set(), set()
    for literal in rule.body:
        words = [places[variable] for variable in literal.variables if variable in places]
        if literal.negated or literal.name in (DIFFERENT, NEXT) or len(words) < 2:
            continue
        (side, first), (other, second) = words[:2]
        if side == other:
            arcs[side].update(picture.sentences[side].path(first, second))
    names: tuple[dict[int, str], dict[int, str]] = {}, {}
    for variable, (side, position) in places.items():
        if not variable.anonymous:
            names[side].setdefault(position, variable.name)
    return replace(picture, highlight=Highlight(_ends(rule.head, places), premises, arcs, names))


def _sides(rule: Clause) -> dict[Variable, int]:
    """Return the side of each variable that stands for a word, and not for a tag or a label."""
    sides: dict[Variable, int] = {}
    for literal in (rule.head, *(literal for literal in rule.body if literal.name in ACROSS)):
        for side, term in enumerate(literal.args[:2]):
            if isinstance(term, Variable) and not (literal.negated and term.anonymous):
                sides.setdefault(term, side)
    relations = [literal for literal in rule.body if is_edge(literal)]
    for _ in relations:
        for first, second in (literal.variables[:2] for literal in relations):
            for known, new in ((first, second), (second, first)):
                if known in sides:
                    sides.setdefault(new, sides[known])
    return sides


def _order_words(words: list[Variable], rule: Clause) -> list[Variable]:
    """Put governors before dependents and left neighbours before right ones, as far as the rule allows."""
    after = [each.args[:2] for each in rule.body if is_edge(each)]
    rank = dict.fromkeys(words, 0)
    for _ in words:
        for first, second in after:
            if first in rank and second in rank:
                rank[second] = max(rank[second], rank[first] + 1)  # type: ignore[index]
    return sorted(words, key=rank.__getitem__)


def _ends(literal: Literal, places: Mapping[Variable, Place]) -> Ends | None:
    """Return the positions of a literal's source word and target word, if it has one of each."""
    found = dict(places[variable] for variable in literal.variables if variable in places)
    return (found[0], found[1]) if len(found) == 2 else None


def _literal_label(literal: Literal) -> str:
    constants = [arg for arg in literal.args if isinstance(arg, str)]
    if constants and literal.name in ("form", "lemma"):
        words = [f"“{constants[0]}”"]
    else:
        words = constants if constants and literal.name in ("pos", "upos", "dep") else [literal.name, *constants]
    return " ".join(["not"] * literal.negated + words)

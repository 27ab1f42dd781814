"""A first draft of a rule for two words, for the user to generalise."""

from collections.abc import Iterable

from ilpalign.corpus import Bitext
from ilpalign.rules.syntax import ALIGN, BLOCK, Clause, Literal, Variable
from ilpalign.views.picture import DrawnSentence, Ends

HEAD = E, F = Variable("E"), Variable("F")
MAX_STEPS = 3  # on both sides together; a longer path seldom recurs


def veto(corpus: Bitext, pair: int, ends: Ends) -> Clause:
    """Return a rule that blocks links between these two words' lemmas."""
    return Clause(Literal(BLOCK, HEAD), _attributes(corpus, pair, ends, "lemma"))


def linking_rule(corpus: Bitext, pair: int, ends: Ends, links: Iterable[Ends]) -> Clause:
    """Return a rule that follows the shortest path from the two words to a link, or else names their lemmas."""
    sentences = [DrawnSentence.of(side, pair) for side in corpus.sides]
    bodies = []
    for link in links:
        source, target = (_path_literals(*each) for each in zip(sentences, ends, link, HEAD, strict=True))
        if source is None or target is None:
            continue
        (source_steps, source_end), (target_steps, target_end) = source, target
        if 0 < len(steps := source_steps + target_steps) <= MAX_STEPS:
            one_sided = not (source_steps and target_steps)  # it would hang any such word on a neighbour's link
            bodies.append((len(steps) + 2 * one_sided, (*steps, Literal("aw", (source_end, target_end)))))
    if not bodies:
        return Clause(Literal(ALIGN, HEAD), _attributes(corpus, pair, ends, "lemma"))
    _, body = min(bodies, key=lambda found: found[0])
    return Clause(Literal(ALIGN, HEAD), body + _attributes(corpus, pair, ends, "pos", "lemma"))


def _path_literals(
    sentence: DrawnSentence, start: int, end: int, head: Variable
) -> tuple[list[Literal], Variable] | None:
    """Return the literals that lead from one word to another, through the tree if any, and the last variable."""
    if start == end:
        return [], head
    names = {start: head}

    def name(word: int) -> Variable:
        return names.setdefault(word, Variable(f"{head.name}{len(names) + 1}"))

    steps = [Literal("dep", (name(arc.governor), name(arc.dependent), arc.label)) for arc in sentence.path(start, end)]
    if not sentence.arcs and abs(start - end) == 1:
        steps = [Literal("next", (name(min(start, end)), name(max(start, end))))]
    return (steps, names[end]) if steps else None


def _attributes(corpus: Bitext, pair: int, ends: Ends, *columns: str) -> tuple[Literal, ...]:
    """Return a literal for each word, with the first of these attributes that it has."""
    literals = []
    for side, position, variable in zip(corpus.sides, ends, HEAD, strict=True):
        values = ((name, getattr(side, name)[side.starts[pair] + position]) for name in columns)
        literals.append(next(Literal(name, (variable, value)) for name, value in values if value))
    return tuple(literals)

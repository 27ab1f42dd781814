"""A bitext's facts as a Prolog file, beside which a rule file runs in plain SWI-Prolog."""

from collections.abc import Iterable, Iterator
from itertools import repeat

import numpy as np

from ilpalign.corpus import NO_HEAD, SIDES, Facts, Links, Side, shape
from ilpalign.corpus.morphology import feat_values, xpos_values
from ilpalign.rules.atoms import format_atom
from ilpalign.rules.printer import format_clause
from ilpalign.rules.relations import call_graph, definitions_of, reachable
from ilpalign.rules.syntax import STATISTICS, RuleSet, Signature
from ilpalign.rules.vocabulary import EVIDENCE, SENTENCE

CHUNK = 1000  # pairs whose text is held at a time
OPENING = """\
% The facts of a bitext, and the relations that are defined on them. To try a rule file in SWI-Prolog:
%
%     swipl facts.pl rules.pl
%     ?- word_pair(E, F), align(E, F).
%
% s12_3 is word 3 (from 0) of the source of pair 12 (from 1), and t12_3 that of its target.
% anchor/2 holds the anchors, and aw/2 the links that the rules start from.
:- encoding(utf8).
:- set_prolog_flag(encoding, utf8).
"""
DEFINITIONS = """
word_pair(E, F) :- source(E), word_at(E, Pair, _), word_at(F, Pair, _), target(F).
free(W) :- scheme(W, _), \\+ aw(W, _), \\+ aw(_, W).

"""


def prolog_text(facts: Facts, links: Links, background: RuleSet, rules: RuleSet) -> Iterator[str]:
    """Yield the text of the file in parts. `links` become aw/2."""
    supplied = [(name, 3 if graded.levels else 2) for name, graded in facts.evidence.items()]
    base = dict.fromkeys([*SENTENCE, *EVIDENCE, STATISTICS, *supplied, ("word_at", 3), ("anchor", 2), ("aw", 2)])
    yield OPENING + directive("dynamic", base) + directive("discontiguous", base)
    yield declarations(background, rules) + DEFINITIONS
    helpers = sorted(background.helpers, key=lambda clause: clause.head.signature)
    yield "".join(f"{format_clause(clause)}\n" for clause in helpers)
    for start in range(0, len(facts), CHUNK):
        chosen = np.arange(start, min(start + CHUNK, len(facts)))
        yield "\n" + "".join(fact_lines(facts.take(chosen), links.take(chosen), start + 1))


def directive(name: str, signatures: Iterable[Signature]) -> str:
    indicators = ", ".join(f"{relation}/{arity}" for relation, arity in signatures)
    return f":- {name}(({indicators})).\n" if indicators else ""


def declarations(background: RuleSet, rules: RuleSet) -> str:
    """Return directives that let the rules add to the background, and table recursive helpers so that they end."""
    standard, own = definitions_of(background.helpers), definitions_of(rules.helpers)
    graph = call_graph(definitions_of(background.helpers + rules.helpers))
    recursive = [signature for signature, used in graph.items() if signature in reachable(used, graph)]
    shared = [signature for signature in own if signature in standard or signature in recursive]
    return directive("multifile", shared) + directive("discontiguous", shared) + directive("table", recursive)


def fact_lines(facts: Facts, links: Links, first: int) -> Iterator[str]:
    for name, side, scheme in zip(SIDES, facts.bitext.sides, facts.schemes, strict=True):
        yield from side_lines(name, side, scheme, first)
    yield from (f"anchor({pair}).\n" for pair in word_pairs(facts.anchors, first))
    yield from (f"aw({pair}).\n" for pair in word_pairs(links, first))
    for name, graded in facts.evidence.items():
        if not graded.levels:
            yield from (f"{name}({pair}).\n" for pair in word_pairs(graded.links, first))
        for level in graded.levels:
            yield from (f"{name}({pair}, {level}).\n" for pair in word_pairs(graded.at_least(level), first))
    if votes := facts.statistics:
        scored = zip(word_pairs(votes.links, first), votes.scores.tolist(), strict=True)
        yield from (f"statistics({pair}, {score:.3f}).\n" for pair, score in scored)


def word_pairs(links: Links, first: int) -> Iterator[str]:
    for pair, source, target in np.column_stack((links.pair + first, links.source, links.target)).tolist():
        yield f"s{pair}_{source}, t{pair}_{target}"


def side_lines(name: str, side: Side, scheme: str, first: int) -> Iterator[str]:
    forms, lemmas, tags = (iter(column.map(format_atom).strings()) for column in (side.form, side.lemma, side.pos))
    shapes = iter(side.form.map(shape).strings())
    own_tags, features = (iter(column.strings()) if column else repeat("") for column in (side.xpos, side.feats))
    labels, heads = iter(side.deprel.strings()), iter(side.head.tolist())
    for pair, length in enumerate(side.lengths.tolist(), first):
        stem = f"{name[0]}{pair}_"
        for position in range(length):
            word, tag, label, head = f"{stem}{position}", next(tags), next(labels), next(heads)
            yield f"word_at({word}, {pair}, {position}).\n{name}({word}).\nscheme({word}, {scheme}).\n"
            yield f"form({word}, {next(forms)}).\nlemma({word}, {next(lemmas)}).\nshape({word}, {next(shapes)}).\n"
            if tag != format_atom(""):
                yield f"pos({word}, {tag}).\n"
            for relation, rows in (("xpos", xpos_values(next(own_tags))), ("feat", feat_values(next(features)))):
                yield from (f"{relation}({word}, {', '.join(map(format_atom, row))}).\n" for row in rows)
            if position:
                yield f"next({stem}{position - 1}, {word}).\n"
            for each in dict.fromkeys((label.partition(":")[0], label)) if head != NO_HEAD else ():
                yield f"dep({stem}{head}, {word}, {format_atom(each)}).\n"

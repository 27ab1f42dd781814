"""The first search for a grammar: the paths by which the two trees lead from one link to another."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ilpalign.corpus import Evidence, Facts, Ints, Links
from ilpalign.induction.examples import relation_tables
from ilpalign.induction.ilp.search import search
from ilpalign.induction.task import Settings, Task, signatures_of
from ilpalign.induction.weighted.bias import LINK, LanguageBias
from ilpalign.induction.weighted.cases import Cases
from ilpalign.propagation.factors import E, F
from ilpalign.propagation.query import solve
from ilpalign.rules.compare import canonical
from ilpalign.rules.naming import with_readable_names
from ilpalign.rules.parser import parse_unchecked
from ilpalign.rules.syntax import ALIGN, DIFFERENT, Clause, Literal, Mode, RuleSet, Signature

# An example is two words and a link near them. It names the link, so that each has to be explained by its own path.
HEAD = Mode(ALIGN, ("+word", "+word", "+link"), is_head=True)
PREMISE = Mode("premise", ("+word", "+word", "+link"))
SETTINGS = Settings(i=3, clauselength=6, nodes=0, minpos=2, cost=1, minscore=-10, open_depth=0, branches=1, seeds=500)
GUESS, PRIVATE = "guess", "own "
EXAMPLES = r"""
    step(A, B) :- related(A, B).
    step(A, B) :- related(B, A).

    % Two steps would be a detour if the word between had a link, unless they are a prepositional phrase.
    route(A, B) :- step(A, B).
    route(A, B) :- free(M), step(M, A), step(M, B), A \== B.
    route(A, B) :- pp(A, M), pcomp(M, B).
    route(A, B) :- pp(B, M), pcomp(M, A).

    % Two links side by side.
    example(E, F, E2, F2) :- aw(E2, F2), route(E2, E), aw(E, F), route(F2, F), \+ aw(E, F2), \+ aw(E2, F).
    % A word that is left over beside a link.
    example(E, F, E, F2) :- free(F), step(F, F2), aw(E, F2).
    example(E, F, E2, F) :- free(E), step(E, E2), aw(E2, F).
    % A word that is left over, with the linked word that the statistics like best for it.
    example(E, F, E, F2) :- guess(E, F), free(F), aw(E, F2).
    example(E, F, E2, F) :- guess(E, F), free(E), aw(E2, F).
    % Two words with one partner.
    example(E, F, E, F2) :- aw(E, F), aw(E, F2), F \== F2.
    example(E, F, E2, F) :- aw(E, F), aw(E2, F), E \== E2.
"""


def find_paths(facts: Facts, links: Links, guesses: Links, bias: LanguageBias) -> list[Clause]:
    """Return a rule for each frequent pair of paths, from either end, with no tests."""
    each_step = "".join(f"related(A, B) :- {name}(A, B).\n" for name, _ in signatures_of(bias.steps))
    definitions = with_private_names(parse_unchecked(EXAMPLES + each_step, "the examples of paths"))
    goal = next(clause.head for clause in definitions.clauses if len(set(clause.head.args)) == 4)
    facts = replace(facts, evidence={**facts.evidence, PRIVATE + GUESS: Evidence(guesses)})
    (examples,) = solve(bias.background + definitions, [Clause(goal, (goal,))], facts, links)
    e, f, e2, f2 = one_way_round(examples.rows).T
    premises, link = np.unique(np.column_stack((e2, f2)), axis=0, return_inverse=True)
    first = sum(len(side.form) for side in facts.bitext.sides)  # links are numbered after the words
    tables, symbols = relation_tables(bias.background, bias.steps, facts, links)
    tables = with_one_name_each(tables)
    tables[PREMISE.name, 3] = np.column_stack((premises, first + np.arange(len(premises))))
    positives = np.column_stack((e, f, first + link.ravel()))
    task = Task(HEAD, [*bias.steps, PREMISE], tables, positives, positives[:0], symbols, required=[PREMISE.name])
    found = search(replace(task, settings=SETTINGS))
    rules = [rule_of(each.clause) for each in found]
    distinct = dict.fromkeys(map(canonical, (*rules, *map(converse, rules))))
    return list(map(with_readable_names, distinct))


def with_private_names(helpers: RuleSet) -> RuleSet:
    """Return the helpers under names that no background file can have."""
    own = {GUESS, *(clause.head.name for clause in helpers.clauses)}

    def rename(literal: Literal) -> Literal:
        return replace(literal, name=PRIVATE + literal.name) if literal.name in own else literal

    return RuleSet(tuple(Clause(rename(each.head), tuple(map(rename, each.body))) for each in helpers.clauses))


def with_one_name_each(tables: Mapping[Signature, Ints]) -> dict[Signature, Ints]:
    """Return each dependency under its rarest relation alone, so that `neg` is not lost among the adverbs."""
    named, seen = {}, np.zeros(0, np.int64)
    for signature, rows in sorted(tables.items(), key=lambda table: len(table[1])):
        keys = rows[:, 0] << 32 | rows[:, 1]
        named[signature], seen = rows[~np.isin(keys, seen)], np.append(seen, keys)
    return named


def one_way_round(examples: Ints) -> Ints:
    """Return the examples with just one of the two that two links side by side give."""
    e, f, e2, f2 = examples.T
    return examples[(e <= e2) | (f == f2)]


def rule_of(found: Clause) -> Clause:
    """Return the rule that a clause of the search stands for."""
    body = (Literal(LINK, part.args[:2]) if part.name == PREMISE.name else part for part in found.body)
    return Clause(Literal(ALIGN, found.head.args[:2]), tuple(body))


def converse(rule: Clause) -> Clause:
    """Return the rule that goes the other way: from this one's link to its premise."""
    premise = next(literal for literal in rule.body if literal.name == LINK)
    body = (Literal(LINK, rule.head.args) if literal is premise else literal for literal in rule.body)
    return Clause(Literal(ALIGN, premise.args), tuple(body))


def without_loops(cases: Cases) -> Cases:
    """Return the cases with a `\\==` on each path that sometimes comes back to the word that it starts from."""
    for start, end in zip((E, F), cases.premise, strict=True):
        if start != end and (loops := cases.words[start] == cases.words[end]).any():
            rule = replace(cases.rule, body=(*cases.rule.body, Literal(DIFFERENT, (start, end))))
            cases = replace(cases.where(~loops), rule=rule)
    return cases

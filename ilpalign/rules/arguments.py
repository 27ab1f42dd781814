"""Checks on arguments: that words and constants are not mixed up, and that no join is a large cross product."""

from collections.abc import Hashable, Iterable
from itertools import combinations

from ilpalign.rules.atoms import format_atom
from ilpalign.rules.errors import RuleError, suggestion
from ilpalign.rules.limits import MAX_GROUPS
from ilpalign.rules.printer import format_term
from ilpalign.rules.relations import Definitions, Ties, UnionFind, body_groups, infer_ties
from ilpalign.rules.syntax import DIFFERENT, Clause, Literal, Signature, Term, Variable
from ilpalign.rules.vocabulary import LEVEL, LEVELS, SYMBOL, WORD, WORD_TYPES, Vocabulary


def check_types(definitions: Definitions, own: Definitions, vocabulary: Vocabulary) -> UnionFind:
    """Put each (relation, column) and (clause, variable) in one set with WORD or SYMBOL. Refuse one that is both."""
    types = UnionFind()
    for signature, arguments in {**vocabulary.base, **vocabulary.heads}.items():
        for column, declared in enumerate(arguments):
            types.join((signature, column), WORD if declared in WORD_TYPES else SYMBOL)
    mine = {id(clause) for clauses in own.values() for clause in clauses}
    clauses = [clause for clauses in definitions.values() for clause in clauses]
    # Background, facts, helpers, rules: in this order a mismatch is found where a relation is used, not defined.
    for clause in sorted(clauses, key=lambda clause: (id(clause) in mine, bool(clause.body), clause.is_rule)):
        order = (clause.head, *clause.body) if clause.is_rule else (*clause.body, clause.head)
        for literal in sorted(order, key=lambda literal: literal.name == DIFFERENT):
            for column, arg in enumerate(literal.args):
                place = type_node(clause, literal.args[0]) if literal.name == DIFFERENT else (literal.signature, column)
                wants_word = types.alike(place, WORD)
                types.join(type_node(clause, arg), place)
                if types.alike(WORD, SYMBOL):
                    raise RuleError(literal.position, type_mismatch(literal, column, wants_word))
            check_level(literal, vocabulary)
    return types


def type_node(clause: Clause, term: Term) -> Hashable:
    return (id(clause), term.name) if isinstance(term, Variable) else SYMBOL


def type_mismatch(literal: Literal, column: int, wants_word: bool) -> str:
    arg = literal.args[column]
    place = "the other side of \\==" if literal.name == DIFFERENT else f"argument {column + 1} of {literal.name}"
    if isinstance(arg, str):
        text = format_atom(arg)
        return f"{place} is a word of the sentence, and {text} is a constant. Use a variable W, with lemma(W, {text})."
    word, constant = "a word of the sentence", "a constant such as a lemma, tag or label"
    if wants_word:
        return f"{place} is {word}, but {format_term(arg)} stands for {constant}."
    return f"{place} is {constant}, but {format_term(arg)} stands for {word}. Reach it through lemma/2 or pos/2."


def check_level(literal: Literal, vocabulary: Vocabulary) -> None:
    levels = vocabulary.levels.get(literal.name, LEVELS)
    for arg, declared in zip(literal.args, vocabulary.base.get(literal.signature, ()), strict=False):
        if declared == LEVEL and isinstance(arg, str) and arg not in levels:
            known = f"The levels of {literal.name}, weakest first: {', '.join(levels)}."
            raise RuleError(literal.position, f"unknown level {format_atom(arg)}.{suggestion(arg, levels)} {known}")


def check_joins(clauses: Iterable[Clause], definitions: Definitions, vocabulary: Vocabulary, types: UnionFind) -> None:
    """Refuse a clause with too many unconnected groups of variables, since a join tries every combination of them."""

    def base_ties(signature: Signature) -> Ties:
        words = [column for column, declared in enumerate(vocabulary.base.get(signature, ())) if declared in WORD_TYPES]
        return frozenset(combinations(words, 2))

    ties = infer_ties(definitions, base_ties)
    for clause in clauses:
        groups = body_groups(clause, ties)
        positive = [literal.variables for literal in clause.body if not literal.is_test]
        found = {variable for variables in positive for variable in variables}
        words = {variable for variable in found if types.alike(type_node(clause, variable), WORD)}
        # A word has one lemma and one tag, so a constant that is read off a word adds no choice.
        read_off = {groups.find(each) for variables in positive if words & set(variables) for each in variables}
        count = len({groups.find(word) for word in words} | {groups.find(each) for each in found} - read_off)
        if count > MAX_GROUPS:
            problem = f"this join is too large: it tries every combination of {count} unrelated groups of variables"
            advice = "Tie them together by a relation such as dep, next or aw."
            raise RuleError(clause.head.position, f"{problem}, and the limit is {MAX_GROUPS}. {advice}")

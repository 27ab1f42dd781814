"""Check that a rule file is safe, terminates, and means here what it means in Prolog."""

from collections.abc import Collection
from dataclasses import replace

from ilpalign.rules.arguments import check_joins, check_types
from ilpalign.rules.errors import RuleError, suggestion
from ilpalign.rules.limits import MAX_ARITY, MAX_BODY, MAX_DEPTH, MAX_RELATIONS, MAX_RULES
from ilpalign.rules.relations import CallGraph, Definitions, call_graph, call_layers, definitions_of, reachable
from ilpalign.rules.reserved import BUILT_INS
from ilpalign.rules.syntax import (
    BLOCK,
    DIFFERENT,
    STATISTICS,
    WEIGHT_UNIT,
    Clause,
    Literal,
    RuleSet,
    Signature,
    Variable,
)
from ilpalign.rules.vocabulary import ALIGNMENT, EVIDENCE, LINKS, Vocabulary


def check_rules(rules: RuleSet, background: RuleSet, vocabulary: Vocabulary = ALIGNMENT) -> None:
    """Raise a RuleError at the first mistake."""
    own, standard = definitions_of(rules.clauses), definitions_of(background.clauses)
    definitions = {name: standard.get(name, []) + own.get(name, []) for name in standard | own}
    known = {*vocabulary.base, *definitions} - set(vocabulary.heads)
    clauses = [clause for clauses in own.values() for clause in clauses]
    if excess := [name for name in own if name not in vocabulary.heads][MAX_RELATIONS:]:
        raise RuleError(own[excess[0]][0].head.position, f"a file may define {MAX_RELATIONS:,} relations at most.")
    if len(clauses) > MAX_RULES:
        raise RuleError(clauses[MAX_RULES].head.position, f"a file may hold {MAX_RULES:,} rules at most.")
    for clause in clauses:
        check_head(clause, vocabulary)
        for literal in clause.body:
            check_known(literal, known, vocabulary)
        check_variables(clause, vocabulary)
    check_settings(rules, vocabulary)
    for mode in rules.modes:
        if not mode.is_head:
            check_known(Literal(mode.name, mode.args, position=mode.position), known, vocabulary)
    graph = call_graph(definitions)
    used = reachable(own, graph)
    relevant = {name: clauses for name, clauses in definitions.items() if name in used}
    check_strata(relevant, graph, own)
    check_dependencies(clauses, graph, vocabulary)
    check_joins(clauses, relevant, vocabulary, check_types(relevant, own, vocabulary))


def check_background(own: RuleSet, standard: RuleSet, vocabulary: Vocabulary = ALIGNMENT) -> None:
    for rule in own.rules:
        raise RuleError(rule.head.position, "a background file holds relations and modes. Put rules in the rule file.")
    check_rules(own, standard, replace(vocabulary, settings=()))


def indicator(signature: Signature) -> str:
    return f"{signature[0]}/{signature[1]}"


def check_head(clause: Clause, vocabulary: Vocabulary) -> None:
    head, problem = clause.head, ""
    name, heads = indicator(head.signature), dict(vocabulary.heads.keys())  # the arity of each head, by name
    if head.signature in BUILT_INS:
        problem = f"{name} is built into Prolog, and cannot be defined. Choose another name."
    elif not head.args or not head.name[0].islower():
        problem = "a clause starts with a name in lower case and its arguments in brackets, as in align(E, F)."
    elif head.signature in vocabulary.base:
        problem = f"{name} comes from the text, and cannot be given clauses. Choose another name."
    elif head.name in ("setting", "modeh", "modeb"):
        problem = f"{head.name} is a reserved name."
    elif head.name in heads and not len(head.variables) == len(head.args) == heads[head.name]:
        problem = f"the head must have {heads[head.name]} different variables, as in {head.name}(E, F)."
        problem += " To name a word, test it in the body: lemma(E, cat)."
    elif clause.weight is not None and head.name == BLOCK:
        problem = "a block rule is a veto and takes no weight. For a vote against, give align a negative weight."
    elif clause.weight is not None and head.name not in heads:
        problem = f"only rules take weights, and {name} is a helper.{suggestion(head.name, heads)}"
    elif len(head.args) > MAX_ARITY:
        problem = f"a relation may have {MAX_ARITY} arguments at most."
    elif len(clause.body) > MAX_BODY:
        problem = f"this clause has {len(clause.body)} literals, and the limit is {MAX_BODY}."
    if problem:
        raise RuleError(head.position, problem)


def check_known(literal: Literal, known: Collection[Signature], vocabulary: Vocabulary) -> None:
    if literal.signature in known or literal.name == DIFFERENT:
        return
    name = indicator(literal.signature)
    others = sorted(indicator(other) for other in known if other[0] == literal.name)
    if literal.signature in BUILT_INS:
        problem = f"{name} is built into Prolog, and a rule file cannot call built-ins."
    elif literal.signature in vocabulary.heads:
        problem = f"{name} cannot stand in a body." + " For the links so far, use aw/2." * (("aw", 2) in known)
    elif others:
        problem = f"unknown relation {name}. Did you mean {' or '.join(others)}?"
    else:
        names = {other[0]: other for other in sorted(known, key=lambda other: other[1] == len(literal.args))}
        hint = suggestion(literal.name, names, lambda nearest: indicator(names[nearest]))
        problem = f"unknown relation {name}.{hint or ' Define it in this file, or in a background file.'}"
    raise RuleError(literal.position, problem)


def check_variables(clause: Clause, vocabulary: Vocabulary) -> None:
    """Refuse a variable that no positive literal binds, since Prolog would have no value to try."""
    bound = {variable for literal in clause.body if not literal.is_test for variable in literal.variables}
    if clause.head.signature in vocabulary.heads:
        bound.update(clause.head.variables)
    for literal in (*clause.body, clause.head):
        for variable in literal.variables:
            if variable not in bound and not (literal.negated and variable.anonymous):
                raise RuleError(literal.position, unbound_message(variable, literal, clause, vocabulary))


def unbound_message(variable: Variable, literal: Literal, clause: Clause, vocabulary: Vocabulary) -> str:
    name = "_" if variable.anonymous else variable.name
    if literal.negated:
        return f"unsafe negation: {name} occurs in no positive literal. Bind it in one, or write _ for 'any'."
    if literal.name == DIFFERENT:
        return f"{name} is compared with \\==, but occurs in no positive literal. Bind it in one."
    if not clause.body:
        return f"a fact cannot hold the variable {name}. If this is a word, put it in quotes: '{name}'."
    hint = suggestion(clause.head.name, [head for head, _ in vocabulary.heads])
    return f"{name} is in this helper's head, but in no positive literal of its body.{hint or ' Bind it in one.'}"


def check_settings(rules: RuleSet, vocabulary: Vocabulary) -> None:
    places = {declaration.layout.meaning: declaration.position for declaration in rules.declarations}
    seen = set()
    for name, value in rules.settings:
        problem = ""
        if name in seen:
            problem = f"{name} is set twice. Keep one of the two."
        elif vocabulary.settings == ():
            problem = "settings belong in the rule file."
        elif vocabulary.settings is not None and name not in vocabulary.settings:
            hint = suggestion(name, vocabulary.settings) or f" The settings are {', '.join(vocabulary.settings)}."
            problem = f"unknown setting {name}.{hint}"
        elif name == "threshold" and value < 0:
            problem = "the threshold cannot be below 0: pairs that no rule speaks for would pass it."
        elif name.endswith("_confidence") and not 0 <= value <= WEIGHT_UNIT:
            problem = "a confidence lies between 0 and 1."
        if problem:
            raise RuleError(places.get((name, value)), problem)
        seen.add(name)


def check_strata(definitions: Definitions, graph: CallGraph, own: Definitions) -> None:
    """Refuse a helper that depends on its own negation, or that is nested too deep."""
    below = {}
    for signature in definitions:
        found = list(call_layers([signature], graph))
        if len(found) > MAX_DEPTH and signature in own:
            problem = f"helpers are nested more than {MAX_DEPTH} deep under {indicator(signature)}."
            raise RuleError(own[signature][0].head.position, problem)
        below[signature] = set().union(*found)
    for signature, clauses in definitions.items():
        for literal in (literal for clause in clauses for literal in clause.body if literal.negated):
            if signature in below.get(literal.signature, ()):
                problem = f"{indicator(signature)} depends on its own negation through {indicator(literal.signature)}"
                raise RuleError(literal.position, f"{problem}, so it has no meaning. Helpers must be stratified.")


def check_dependencies(clauses: list[Clause], graph: CallGraph, vocabulary: Vocabulary) -> None:
    """Refuse a rule that needs evidence which the model lacks, and a veto that needs the links, even via helpers."""
    below: dict[Signature, set[Signature]] = {}
    for rule in (clause for clause in clauses if clause.head.signature in vocabulary.heads):
        for literal in rule.body:
            if literal.signature not in below:
                below[literal.signature] = reachable([literal.signature], graph)
            for needed in sorted(below[literal.signature] & {*vocabulary.absent, *LINKS}):
                name = indicator(needed) + (f" (through {literal.name})" if needed != literal.signature else "")
                if needed == STATISTICS:
                    problem = "this model has no statistics/3. Learn it again with the default recipe, or use likely/3."
                    raise RuleError(literal.position, problem)
                if needed in vocabulary.absent:
                    problem = f"this model has no evidence for {name}, which the {EVIDENCE[needed]} method supplies."
                    raise RuleError(literal.position, f"{problem} Learn with that method, or leave the test out.")
                if rule.head.name == BLOCK:
                    problem = f"a block rule may not depend on {name}: vetoes are settled before there are links."
                    raise RuleError(literal.position, f"{problem} Give an align rule a negative weight instead.")

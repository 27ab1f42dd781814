"""Put a clause into one English sentence, its gloss. The rule's two words keep the names that its head gives them."""

import re
from collections import Counter
from dataclasses import replace
from itertools import permutations

from ilpalign.rules.errors import printable
from ilpalign.rules.phrases import BINARY, COMPOUNDS, CONVERSES, MEASURES, NOT_UNIQUE, PROPERTIES, ROLES, SHAPES, TAGS
from ilpalign.rules.printer import format_literal
from ilpalign.rules.structure import ATTRIBUTES, PathStep, path_steps
from ilpalign.rules.syntax import BLOCK, DIFFERENT, STATISTICS, Clause, Literal, Term, Variable


def gloss(clause: Clause) -> str:
    condition = condition_of(clause)
    if not clause.is_rule:
        sentence = f"{format_literal(clause.head)} holds" + (f" when {condition}" if condition else "")
    elif clause.head.name == BLOCK:
        sentence = f"Never when {condition}" if condition else "Never"
    elif (clause.weight or 0) < 0:
        sentence = f"Less likely when {condition}" if condition else "Every pair is less likely"
    else:
        sentence = condition or "Any two words"
        if sentence.startswith(("the ", "a ", "an ", "each of ", "neither ")):  # a helper's name keeps its case
            sentence = sentence[0].upper() + sentence[1:]
    return printable(sentence) + "."


def condition_of(clause: Clause) -> str:
    """Return the clause's body in words, with no capital and no full stop."""
    merged = merge_shared_tests(merge_shared_values(merge_compound_steps(clause)))
    text = "; ".join(Verbalizer(merged).statements())
    return re.sub(r"each of (\S+) and (\S+) has no link", r"neither \1 nor \2 has a link", text)


def merge_compound_steps(clause: Clause) -> Clause:
    """Replace two steps that English has one noun for, such as pp(A, P), pcomp(P, B), by one literal from A to B."""
    body, uses = list(clause.body), clause.count_terms()
    for middle in clause.variables[len(clause.head.variables) :]:
        steps = [step for step in body if len(step.args) == 2 and not step.negated and middle in step.args]
        for first, second in permutations(steps) if len(steps) == uses[middle] == 2 else ():
            if (first.name, second.name) in COMPOUNDS and first.args[1] == middle == second.args[0] != second.args[1]:
                body[body.index(first)] = Literal(f"{first.name} {second.name}", (first.args[0], second.args[1]))
                body.remove(second)
    return replace(clause, body=tuple(body))


def merge_shared_values(clause: Clause) -> Clause:
    """Replace two literals that only say that two words share a value by one, read as "has the same label as"."""
    body, uses = list(clause.body), clause.count_terms()
    for value in clause.variables:
        both = [literal for literal in body if literal.args[-1] == value and not literal.negated]
        if len(both) != 2 or uses[value] != 2 or both[0].signature != both[1].signature:
            continue
        sameness = Literal(f"same {both[0].name.replace('dep', 'role')}", (both[0].args[-2:][0], both[1].args[-2:][0]))
        if sameness.name in BINARY and has_role(both[0]):
            edges = [Literal("governs", literal.args[:2]) for literal in both if literal.name == "dep"]
            body = [literal for literal in body if literal not in both] + edges + [sameness]
    return replace(clause, body=tuple(body))


def merge_shared_tests(clause: Clause) -> Clause:
    """Replace a test that a rule makes of both its words by one test of "each of E and F"."""
    if not clause.is_rule:
        return clause
    body, (source, target) = list(clause.body), clause.head.variables
    for literal in clause.body:
        twin = replace(literal, args=(target, *literal.args[1:]))
        known = literal.name in (*PROPERTIES, *ATTRIBUTES) and literal.args[0] == source
        if known and literal.variables == (source,) and literal in body and twin in body:
            both = Variable(f"each of {source.name} and {target.name}")
            body[body.index(literal)] = replace(literal, args=(both, *literal.args[1:]))
            body.remove(twin)
    return replace(clause, body=tuple(body))


def has_role(literal: Literal) -> bool:
    return literal.name in ROLES and len(literal.args) == (3 if literal.name == "dep" else 2)


def role_of(literal: Literal) -> str:
    label = literal.args[2] if literal.name == "dep" else None
    return f"{label} dependent" if isinstance(label, str) else ROLES[literal.name]


def noun_for(step: PathStep) -> str | None:
    """Return the noun for the word that a step leads to, such as "subject" or "governor", if there is one."""
    return role_of(step.literal) if step.down else CONVERSES.get(step.literal.name)


def indefinite_np(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def definite_np(noun: str) -> str:
    return indefinite_np(noun) if noun in NOT_UNIQUE else f"the {noun}"


def has_noun(noun: str, negated: bool) -> str:
    return f"has no {noun}" if negated else f"has {indefinite_np(noun)}"


class Verbalizer:
    """Puts a body into words. A variable is first called by its path ("the subject of E"), then by its name."""

    def __init__(self, clause: Clause) -> None:
        def usable(literal: Literal) -> bool:
            open_label = literal.name == "dep" and literal.args[-1] in shared
            return has_role(literal) and not literal.negated and not open_label and len(literal.variables) >= 2

        self.clause, self.uses = clause, clause.count_terms()
        self.shared = shared = {variable for variable in clause.variables if self.uses[variable] > 1}
        self.steps = path_steps(clause, usable)
        self.nouns: dict[Term, str] = {}  # "the verb whose object is E" says pos/2 along the way
        self.literals = [literal for literal in clause.body if not self.absorb_tag(literal)]
        self.mentions = Counter(arg for literal in self.literals for arg in literal.args)
        self.mentions.subtract(self.steps.keys())
        self.named: set[Term] = set()
        self.topic: Term | None = None  # the subject of the last statement

    def absorb_tag(self, literal: Literal) -> bool:
        """Use a tag as its word's noun where that reads well, and return whether the literal is then said already."""
        word, tag = literal.args[0], TAGS.get(str(literal.args[-1]), "")
        if literal.signature not in (("pos", 2), ("upos", 2)) or literal.negated or not tag.startswith("a"):
            return False
        if not isinstance(word, Variable) or word not in self.steps or word in self.nouns:
            return False
        if noun_for(self.steps[word]) or self.uses[word] < 3:
            return False
        self.nouns[word] = tag.partition(" ")[2]
        return True

    def noun(self, word: Term) -> str:
        return self.nouns.get(word, "word")

    def statements(self) -> list[str]:
        ends = {step.literal: variable for variable, step in self.steps.items()}
        sentences: list[str] = []
        for literal in sorted(self.literals, key=lambda literal: literal.name != "aw" or literal.negated):
            if literal in ends and self.mentions[ends[literal]]:  # it is said as part of that variable's phrase
                continue
            topic, self.topic = self.topic, None
            statement = self.statement(literal)
            if isinstance(topic, Variable) and topic == self.topic and statement.startswith(f"{topic.name} "):
                sentences[-1] += " and" + statement.removeprefix(topic.name)
            else:
                sentences.append(statement)
            self.topic = None if " of " in statement or " whose " in statement else self.topic
        return sentences

    def statement(self, literal: Literal) -> str:
        name, args, negated = literal.name, literal.args, literal.negated
        if name == DIFFERENT:
            return self.say(args[0], f"is not {self.phrase(args[1])}")
        if name in PROPERTIES and len(args) == 1:
            return self.say(args[0], PROPERTIES[name][negated])
        if name in BINARY and len(args) == 2:
            verb = BINARY[name][negated]
            return self.parallel_statement(literal) or self.say(args[0], f"{verb} {self.phrase(args[1])}")
        if name in MEASURES and len(args) == 3:
            level = args[2] if isinstance(args[2], str) else self.phrase(args[2])
            bound = f"is {'below' if negated else 'at least'} {level}"
            if args[:2] == self.clause.head.args:
                return f"the {MEASURES[name]} {bound}"
            return f"the {MEASURES[name]} of {self.phrase(args[0])} with {self.phrase(args[1])} {bound}"
        if literal.signature == STATISTICS:
            return "the word statistics vote"
        if literal.signature == ("feat", 3):
            feature, value = (arg if isinstance(arg, str) else self.phrase(arg) for arg in args[1:])
            return self.say(args[0], f"{'lacks' if negated else 'has'} the feature {feature}={value}")
        if name in ATTRIBUTES and len(args) == 2 and isinstance(args[1], str):
            return self.say(args[0], f"is {'not ' * negated}{describe_attribute(name, args[1])}")
        if has_role(literal):
            return self.role_statement(literal)
        verb = "does not hold" if negated else "holds"
        if self.steps.keys().isdisjoint(args):
            return f"{format_literal(replace(literal, negated=False))} {verb}"
        return f"{name} {verb} of {' and '.join(map(self.phrase, args))}"

    def role_statement(self, literal: Literal) -> str:
        governor, dependent = literal.args[:2]
        role, is_ = role_of(literal), "is not" if literal.negated else "is"
        label = f" by {self.phrase(literal.args[2])}" if self.shared.intersection(literal.args[2:]) else ""
        if dependent not in self.shared and isinstance(dependent, Variable):
            return self.say(governor, has_noun(role, literal.negated) + label)
        if governor not in self.shared and literal.name in CONVERSES and literal.name != "chunk":
            return self.say(dependent, has_noun(CONVERSES[literal.name], literal.negated))
        if governor not in self.shared:
            return self.say(dependent, f"{is_} {indefinite_np(role)}{label}")
        return self.say(dependent, f"{is_} {definite_np(role)} of {self.phrase(governor)}{label}")

    def parallel_statement(self, link: Literal) -> str | None:
        """Return "E and F have linked subjects" or the like, if both take the same single step to this link."""
        steps = [self.steps[end] for end in link.args if end in self.steps and self.mentions[end] == 1]
        if link.name != "aw" or link.negated or tuple(step.start for step in steps) != self.clause.head.args:
            return None
        if len(steps) != 2 or steps[0].move != steps[1].move:
            return None
        both, noun = " and ".join(map(self.phrase, self.clause.head.args)), noun_for(steps[0])
        if noun:
            return f"{both} have linked {noun}s"
        first, second = map(self.noun, link.args)
        return f"{both} are the {role_of(steps[0].literal)}s of linked {first}s" if first == second else None

    def say(self, subject: Term, predicate: str) -> str:
        """Join a subject to its predicate, and remember it as the topic."""
        step = self.steps.get(subject)
        if step and self.mentions[subject] == 1 and noun_for(step) is None:
            role, governor = definite_np(role_of(step.literal)), indefinite_np(self.noun(subject))
            statement = self.say(step.start, f"is {role} of {governor} that {predicate}")
            self.topic = None
            return statement
        self.topic = subject
        return f"{self.phrase(subject)} {predicate}"

    def phrase(self, term: Term) -> str:
        if isinstance(term, str):
            return f"“{term}”"
        step = self.steps.get(term)
        if step is None or term in self.named:
            return "anything" if term.anonymous and term not in self.shared else term.name
        self.named.add(term)
        start, noun = self.phrase(step.start), noun_for(step)
        whose = f"the {self.noun(term)} whose {role_of(step.literal)} is"
        text = f"{definite_np(noun)} of {start}" if noun else f"{whose} {start}"
        return f"{term.name} ({text})" if self.mentions[term] > 1 else text


def describe_attribute(attribute: str, value: str) -> str:
    if attribute in ("pos", "upos"):
        return TAGS.get(value, f"tagged {value}")
    if attribute == "shape":
        return SHAPES.get(value, f"of the shape {value}")
    phrases = {"form": f"“{value}”", "lemma": f"a form of “{value}”", "role": f"labelled {value}"}
    phrases["xpos"] = f"tagged {value} in the treebank"
    return phrases.get(attribute, f"parsed in the {value} scheme")

"""Name a rule as a grammarian would: what one language has ↔ what the other has in its place."""

from collections.abc import Sequence

from ilpalign.corpus import SIDES
from ilpalign.rules.errors import printable
from ilpalign.rules.gloss import condition_of, indefinite_np
from ilpalign.rules.phrases import CONVERSES, FEATURES, GOVERNORS, ROLES, TAGS, TREEBANK_TAGS
from ilpalign.rules.structure import PathStep, is_edge, paths_to_link
from ilpalign.rules.syntax import BLOCK, DIFFERENT, Clause, Literal, Term

STATISTICS_TITLE = "the word statistics"
PHRASE = "pp", "pcomp"
DEPENDENTS = ROLES | {"pcomp": "object of a preposition", "aux": "auxiliary"}
NAMED_HEADS = "name_part", "conj"  # relations that the name of their governor says
VAGUE = ("word", "one word", "any word", "head")  # nouns that a tag or a lemma replaces


def title(rule: Clause) -> str:
    """Return the rule's title, such as `noun modifier ↔ “de” + noun`, or its conditions in words if it has none."""
    if rule.computed_weight and len(rule.body) == 1:
        return STATISTICS_TITLE
    name = correspondence(rule) or condition_of(rule) or "any two words"
    return printable(("never: " if rule.head.name == BLOCK else "less likely: " * ((rule.weight or 0) < 0)) + name)


def correspondence(rule: Clause) -> str | None:
    """Return `source ↔ target`, if the rule is two paths to a link with tests on their words, or tests alone."""
    links = [literal for literal in rule.body if literal.name == "aw"]
    paths = paths_to_link(rule) if len(links) == 1 and not links[0].negated else None
    if paths is None and any(is_edge(literal) or literal in links for literal in rule.body):
        return None
    source, target = paths or ([], [])
    steps = [step.literal for step in (*source, *target)]
    words = {*rule.head.args, *(arg for literal in steps for arg in literal.args)}
    tests = [literal for literal in rule.body if literal not in (*steps, *links) and literal.name != DIFFERENT]
    if not all(step.name in ROLES and len(step.args) == 2 for step in steps):
        return None
    if not all(len(words.intersection(test.args)) == 1 and can_say(test, words) for test in tests):
        return None
    e, f = rule.head.args
    if bool(source) != bool(target):
        joiner, host, path = (e, f, source) if source else (f, e, target)
        names = Names([test for test in tests if test != Literal("free", (joiner,))])
        many, one = names.group(path), names.word(host, "one word" if len(path) > 1 else lone_noun(path[0]))
        return f"{many} ↔ {one}" if source else f"{one} ↔ {many}"
    if not source and len(tests) == 1 and tests[0].name == "linked":
        return f"the {SIDES[tests[0].args[0] == f]} word has a link already"
    if not source:
        return f"{Names(tests).word(e, 'any word')} ↔ {Names(tests).word(f, 'any word')}" if tests else None
    # That a side lacks the other's relation goes without saying.
    names = Names([test for test in tests if not test.negated or all(test.name != step.name for step in steps)])
    return f"{names.path(source)} ↔ {names.path(target)}"


def can_say(test: Literal, words: set[Term]) -> bool:
    others = [arg for arg in test.args if arg not in words]
    if test.name in ("free", "linked"):
        return not test.negated
    if test.name in ("lemma", "form", "pos", "upos", "xpos", "feat"):
        return not test.negated and all(isinstance(arg, str) for arg in others)
    return test.negated and test.name in ROLES and len(test.args) == 2 and not isinstance(others[0], str)


def start_noun(step: PathStep) -> str:
    """Return what the word at the start of a step is."""
    name = step.literal.name
    return CONVERSES.get(name) or GOVERNORS.get(name, "head") if step.down else DEPENDENTS[name]


def end_noun(step: PathStep) -> str:
    return start_noun(PathStep(step.literal, end_of(step), not step.down))


def end_of(step: PathStep) -> Term:
    return step.literal.args[step.down]


def lone_noun(step: PathStep) -> str:
    """Return what the one word is that stands for the two words of this step."""
    name = step.literal.name
    return "noun" if name == "pcomp" else "head" if name == "pp" else GOVERNORS.get(name, "word")


class Names:
    """Names the words of a rule, with what its tests say of them."""

    def __init__(self, tests: Sequence[Literal]) -> None:
        self.tests = tests

    def word(self, word: Term, noun: str) -> str:
        """Return the noun with the word's lemma, its properties in brackets, and what it lacks."""
        lemmas, properties, lacks = [], [], []
        for test in (test for test in self.tests if word in test.args):
            value = str(test.args[-1])
            if test.negated and test.args[0] == word:
                lacks.append(DEPENDENTS[test.name])
            elif test.negated:
                lacks.append(CONVERSES.get(test.name) or GOVERNORS.get(test.name, "head"))
            elif test.name in ("lemma", "form"):
                lemmas.append(f"“{value}”")
            elif test.name in ("pos", "upos"):
                tag = TAGS.get(value, f"a word tagged {value}").removeprefix("an ").removeprefix("a ")
                if noun in VAGUE:
                    noun = tag
                elif tag not in noun:
                    properties.append(tag)
            else:
                properties.append(property_of(test))
        name = [*[noun] * (not lemmas or noun not in (*VAGUE, "preposition", "verb", "noun")), *lemmas]
        name += [f"({', '.join(properties)})"] * bool(properties)
        return " ".join(name + [f"with no {' and no '.join(lacks)}"] * bool(lacks))

    def is_tested(self, word: Term) -> bool:
        return any(word in test.args for test in self.tests)

    def path(self, steps: Sequence[PathStep]) -> str:
        """Return the name of the word at the start of a path, by its relation to the rest."""
        first, *rest = steps
        last = end_of(steps[-1])
        if tuple(step.literal.name for step in steps) == PHRASE and first.down and rest[0].down:
            return f"{self.word(first.start, 'head')} with {indefinite(self.phrase(rest[0].start, last))}"
        if tuple(step.literal.name for step in steps) == PHRASE[::-1] and not first.down and not rest[0].down:
            under = f" of {indefinite(self.word(last, 'head'))}" * self.is_tested(last)
            return self.phrase(rest[0].start, first.start) + under
        name = self.word(first.start, start_noun(first))
        if rest:
            return f"{name} of {indefinite(self.path(rest))}"
        named_by_step = not first.down or first.literal.name in (*CONVERSES, *NAMED_HEADS)
        if named_by_step and not self.is_tested(last):
            return name
        plain = (
            "word"
            if first.literal.name in CONVERSES
            else "noun"
            if first.literal.name == "pcomp" and first.down
            else None
        )
        other = self.word(last, plain or end_noun(first))
        return f"{name} {'of' if named_by_step else 'with'} {indefinite(other)}"

    def phrase(self, preposition: Term, noun: Term) -> str:
        if not self.is_tested(preposition):
            return self.word(noun, "prepositional object")
        return f"{self.word(preposition, 'preposition')} + {self.word(noun, 'noun')}"

    def group(self, steps: Sequence[PathStep]) -> str:
        """Return the two words that share a partner: the one that has it, and the one that joins."""
        first, last = steps[0], steps[-1]
        names = [start_noun(first), end_noun(last)]
        if len(steps) == 1 and first.literal.name == "pcomp":
            names[first.down] = "noun"
        if len(steps) == 1 and first.literal.name in CONVERSES:
            names[1] = "word"
        joiner, host = self.word(first.start, names[0]), self.word(end_of(last), names[1])
        if len(steps) > 1 and self.is_tested(last.start):
            return f"{host} + {joiner} of {indefinite(self.word(last.start, end_noun(first)))}"
        return f"{host} + {joiner}"


def indefinite(name: str) -> str:
    return name if name.startswith("“") else indefinite_np(name)


def property_of(test: Literal) -> str:
    values = tuple(map(str, test.args[1:]))
    if test.name == "feat":
        return FEATURES.get((values[0], values[1]), "=".join(values))
    if test.name == "xpos":
        return TREEBANK_TAGS.get(values[0], f"tagged {values[0]}")
    return "not linked yet" if test.name == "free" else "linked already"

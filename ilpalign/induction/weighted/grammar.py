"""Find a language pair's grammar in its links: constructions that are frequent, precise, and say something new."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from ilpalign.corpus import Bools, find
from ilpalign.induction.discretion import discreet_in
from ilpalign.induction.weighted.bias import LanguageBias
from ilpalign.induction.weighted.cases import AlignedText, Cases
from ilpalign.induction.weighted.conditions import WordTests, find_conditions
from ilpalign.induction.weighted.paths import converse, find_paths, without_loops
from ilpalign.induction.weighted.typical import LEMMA, with_typical_tests
from ilpalign.rules.compare import canonical
from ilpalign.rules.structure import RuleShape, shape_of
from ilpalign.rules.syntax import DIFFERENT, Clause, Literal

PATH_PAIRS = 700  # a path that is frequent enough for a rule is sure to be met in so many pairs
LEAST_PAIRS, PAIRS_PER_CASE = 5, 80  # a rule is right in five sentence pairs at least, and in one of every 80
PAIRS_PER_CONVERSE = 2  # so frequent a construction also links governors by their dependents
PRECISE = 0.5  # the least share of a rule's cases that are links
SHARP = 0.6  # what conditions must bring that share to, which leaves room for chance
CLEAR = 0.8  # a word that is spare so often needs no conditions
MOSTLY = 0.5
MOST_REFINED = 20  # one-to-many paths whose conditions are searched
QUESTIONS = 12
PHRASE = {"pp", "pcomp"}


@dataclass(frozen=True)
class GrammarRule:
    """A rule with the number of word pairs that it holds for, and of those that are links."""

    rule: Clause
    holds: int
    links: int
    one_to_many: bool = False


@dataclass(frozen=True)
class PairGrammar:
    constructions: Sequence[GrammarRule] = ()  # those that add most first: one-to-many rules, then by frequency
    questions: Sequence[Clause] = ()  # the most frequent first


def find_grammar(text: AlignedText, bias: LanguageBias) -> PairGrammar:
    """Search for paths, and then for their conditions. A word that mostly stays unlinked gives a question."""
    sample = np.unique(np.linspace(0, len(text.facts) - 1, PATH_PAIRS).astype(int))
    found = find_paths(text.facts.take(sample), text.links.take(sample), text.guesses.take(sample), bias)
    paths = list(map(without_loops, text.cases(found)))
    tests = WordTests.of(text, bias)
    is_discreet = discreet_in(text.facts.bitext)  # a sentence that is repeated can make its words look frequent
    carried = carried_links([cases for cases in paths if not cases.joiner], tests)
    spare = spare_words([cases for cases in paths if cases.joiner], tests)
    carried, spare = ((cases for cases in each if is_discreet(cases.rule)) for each in (carried, spare))
    joined = without_copies(spare)
    rules = [cases for cases in (*carried, *joined) if is_precise(cases) and is_frequent(cases, cases.linked)]
    unlinked = without_lesser_hosts([cases for cases in joined if not is_precise(cases)])
    asked = sorted(unlinked, key=lambda cases: -cases.count(~cases.linked))[:QUESTIONS]
    constructions = sorted(map(construction_of, rules), key=lambda each: (not each.one_to_many, -each.links))
    return PairGrammar(constructions, [construction_of(cases).rule for cases in asked])


def carried_links(paths: Sequence[Cases], tests: WordTests) -> Iterator[Cases]:
    """Yield the rules that carry a link from two words to two others.

    A construction can be read from either of its links. It gives one rule, which links dependents if that is precise
    or conditions make it so, and else governors.
    """
    direct = [cases for cases in paths if is_frequent(cases, cases.linked) and not is_detour(cases)]
    direct.sort(key=lambda cases: (not agrees(cases), steps_of(cases), cases.linked.sum()))
    for both in with_converses(without_copies(direct)):
        both.sort(key=lambda cases: (steps_to_dependents(cases), -cases.linked.mean()))
        precise = (rule for cases in both for rule in sharpened(cases, tests))
        very_frequent = agrees(both[0]) and both[0].count(both[0].linked) * PAIRS_PER_CONVERSE >= len(
            both[0].text.facts
        )
        yield from islice(precise, 1 + very_frequent)


def with_converses(paths: Iterable[Cases]) -> Iterable[list[Cases]]:
    """Return the paths grouped by construction: each with the one that goes the other way, if that is among them."""
    readings: dict[frozenset[Clause], list[Cases]] = {}
    for cases in paths:
        readings.setdefault(frozenset(map(canonical, (cases.rule, converse(cases.rule)))), []).append(cases)
    return readings.values()


def sharpened(path: Cases, tests: WordTests) -> Iterator[Cases]:
    """Yield the path as a precise rule, with conditions if it needs them, unless there is no such rule."""
    for cases in [path] if is_precise(path) else find_conditions(path, path.linked, SHARP, tests)[:1]:
        cases = cases if agrees(cases) else with_typical_tests(cases, tests)
        if is_precise(cases) and is_frequent(cases, cases.linked):
            yield cases


def spare_words(paths: Sequence[Cases], tests: WordTests) -> Iterator[Cases]:
    """Yield the constructions in which a word has no counterpart, each with just those of its cases."""
    frequent = (cases for cases in paths if is_frequent(cases, joins_later(cases)))
    ranked = sorted(frequent, key=lambda cases: -joins_later(cases).sum() * joins_later(cases).mean())
    promising = [both[0] for both in with_converses(ranked)][:MOST_REFINED]
    for path in sorted(promising, key=lambda cases: (steps_of(cases), len(cases))):
        path = with_commonest_joiner(path, tests) if is_twin(path) else path
        for cases in [path] if hosted(path).mean() >= CLEAR else find_conditions(path, hosted(path), SHARP, tests):
            cases = with_typical_tests(cases, tests)
            if is_frequent(cases, hosted(cases)):
                yield cases.where(cases.right)


def is_twin(path: Cases) -> bool:
    """Return whether the joiner and its host could be the same word, as the two parts of a negation could."""
    return any(part.name == DIFFERENT for part in path.rule.body)


def with_commonest_joiner(path: Cases, tests: WordTests) -> Cases:
    """Return the cases of the lemma that joins most often, since the path alone does not tell a twin from its host."""
    words, lemmas = tests.tables[LEMMA].T
    ((lemma, _),) = Counter(lemmas[np.isin(words, path.joiners[joins_later(path)])].tolist()).most_common(1)
    return tests.apply(path, [Literal(LEMMA[0], (path.joiner or "", tests.symbols[~lemma]))])


def without_lesser_hosts(joined: Sequence[Cases]) -> list[Cases]:
    """Return the constructions without each whose words mostly belong with a host that is farther away."""
    farther = np.concatenate([np.zeros(0, np.int64), *(cases.joiners for cases in joined if steps_of(cases) > 1)])
    return [cases for cases in joined if steps_of(cases) > 1 or np.isin(cases.joiners, farther).mean() <= MOSTLY]


def joins_later(cases: Cases) -> Bools:
    """Return where the joiner is hosted, and was not linked before the word that it is said to join."""
    e, f, e2, f2 = (cases.words[word] for word in (*cases.rule.head.args, *cases.premise))
    return hosted(cases) & (~cases.linked | (cases.text.round_of(e, f) > cases.text.round_of(e2, f2)))


def hosted(cases: Cases) -> Bools:
    """Return where the joiner is spare and belongs with the premise: it is one step away, or the statistics say so."""
    if steps_of(cases) == 1:
        return cases.right
    return cases.right & (cases.linked | (find(cases.text.guesses.keys, cases.keys) >= 0))


def steps_of(cases: Cases) -> int:
    return sum(map(len, cases.paths))


def agrees(cases: Cases) -> bool:
    return shape_of(cases.rule) == RuleShape.ISOMORPHIC


def steps_to_dependents(cases: Cases) -> int:
    return sum(step.down for path in cases.paths for step in path)


def is_precise(cases: Cases) -> bool:
    return cases.count(cases.linked) >= PRECISE * cases.count()


def is_frequent(cases: Cases, among: Bools) -> bool:
    """Return whether these cases are in enough sentence pairs, and are not mostly one phrase."""
    text, words = cases.text, [values[among] for values in cases.words.values()]
    if len(np.unique(text.pair_of[words[0]])) < max(LEAST_PAIRS, len(text.facts) / PAIRS_PER_CASE):
        return False
    phrases = Counter(zip(*(text.lemmas[own].tolist() for own in words), strict=True))
    return max(phrases.values()) <= MOSTLY * among.sum()


def is_detour(cases: Cases) -> bool:
    """Return whether a path mostly passes a word that has a link, from which a shorter rule would do."""
    paths = [path for path in cases.paths if {step.literal.name for step in path} != PHRASE]
    between = (cases.words[step.start][cases.linked] for path in paths for step in path[1:])
    return any((cases.text.fertility[words] > 0).mean() > MOSTLY for words in between)


def without_copies(ranked: Iterable[Cases]) -> list[Cases]:
    """Return the rules without each whose right cases are mostly those of earlier ones."""
    kept, said = [], set[int]()
    for cases in ranked:
        own = set(cases.routes[cases.right].tolist())
        if len(own & said) <= MOSTLY * len(own):
            kept.append(cases)
            said |= own
    return kept


def construction_of(cases: Cases) -> GrammarRule:
    free = [Literal("free", (cases.joiner,))] if cases.joiner else []
    rule = canonical(replace(cases.rule, body=(*cases.rule.body, *free)))
    return GrammarRule(rule, cases.count(), cases.count(cases.linked), bool(free))

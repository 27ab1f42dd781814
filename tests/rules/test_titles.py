import random
from dataclasses import replace

import pytest
from hypothesis import given, settings, strategies as st

from ilpalign.induction.weighted.bias import GENERAL, GRAMMAR, LanguageBias
from ilpalign.rules.background import load_background
from ilpalign.rules.compare import canonical
from ilpalign.rules.reader import parse_rules
from ilpalign.rules.titles import title
from tests.random_rules import random_rules

SUBJECTS = "subj(E2, E), subj(F2, F), aw(E2, F2)"
TITLES = {
    SUBJECTS: "subject ↔ subject",
    "obj(E2, E), subj(F2, F), aw(E2, F2)": "object ↔ subject",
    "obj(E, E2), obj(F, F2), aw(E2, F2)": "verb with an object ↔ verb with an object",
    "nn(E2, E), adj(F2, F), aw(E2, F2)": "noun modifier ↔ adjective",
    "nn(E2, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2)": "noun modifier ↔ prepositional object",
    "nn(E2, E), pp(F2, F3), lemma(F3, de), pcomp(F3, F), aw(E2, F2)": "noun modifier ↔ “de” + noun",
    "obj(E2, E), subj(F2, F), aw(E2, F2), feat(F2, voice, pass)": "object ↔ subject of a verb (passive)",
    "det(F2, F), aw(E, F2), free(F), \\+ det(E, _)": "noun with no determiner ↔ noun + determiner",
    "det(E2, E), aw(E2, F), free(E), feat(F, definite, def)": "noun + determiner ↔ noun (definite)",
    "neg(F2, F), aw(E, F2), free(F), lemma(F, ne)": "verb ↔ verb + negation “ne”",
    "nn(E2, E), aw(E2, F), free(E)": "noun + noun modifier ↔ noun",
    "particle(F2, F), aw(E, F2), free(F)": "verb ↔ verb + particle",
    "subj(E2, E), aw(E2, F), free(E), \\+ subj(F, _)": "verb + subject ↔ verb with no subject",
    "next(E, E2), next(F2, F), aw(E2, F2)": "left neighbour ↔ right neighbour",
    "upos(E, noun), upos(F, verb)": "noun ↔ verb",
    "linked(F)": "the target word has a link already",
}


def rule(text):
    return parse_rules(text).rules[0]


@pytest.mark.parametrize("body", TITLES)
def test_a_rule_is_named_as_a_grammarian_would_whatever_its_order_and_variables(body):
    clause = rule(f"align(E, F) :- {body}.")
    assert title(clause) == title(canonical(replace(clause, body=clause.body[::-1]))) == TITLES[body]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("S :: align(E, F) :- statistics(E, F, S).", "the word statistics"),
        (f"1.5 :: align(E, F) :- {SUBJECTS}.", "subject ↔ subject"),
        (f"-1.5 :: align(E, F) :- {SUBJECTS}.", "less likely: subject ↔ subject"),
        ("block(E, F) :- upos(E, noun), upos(F, verb).", "never: noun ↔ verb"),
    ],
)
def test_a_title_says_which_way_the_rule_votes(text, expected):
    assert title(rule(text)) == expected


@given(st.integers(0, 10_000))
def test_any_rule_has_a_title_of_one_line(seed):
    titles = list(map(title, random_rules(random.Random(seed)).rules))
    assert all(each and each.isprintable() for each in titles)


RELATIONS = sorted({mode.name for mode in LanguageBias.of(load_background(), GENERAL, GRAMMAR).steps} - {"aw"})
steps = st.lists(st.tuples(st.sampled_from(RELATIONS), st.booleans()), max_size=2)
TESTS = ["upos({}, noun)", "lemma({}, de)", "feat({}, case, gen)", "xpos({}, vbg)", "free({})", "linked({})"]
TESTS += ["\\+ det({}, _)", "\\+ pcomp(_, {})", "\\+ free({})", "\\+ next({}, _)", "feat({}, case, _)"]


@settings(max_examples=300)
@given(steps, steps, st.data())
def test_any_two_paths_with_tests_on_their_words_have_a_title(source, target, data):
    body, words = [], {"E": ["E"], "F": ["F"]}
    for (side, own), path in zip(words.items(), (source, target), strict=True):
        for relation, down in path:
            own.append(f"{side}{len(own) + 1}")
            body.append(f"{relation}({', '.join(own[-2:] if down else own[:-3:-1])})")
    tests = data.draw(st.lists(st.tuples(st.sampled_from(TESTS), st.sampled_from(words["E"] + words["F"])), max_size=3))
    body += [f"aw({words['E'][-1]}, {words['F'][-1]})", *(test.format(word) for test, word in tests)]
    name = title(rule(f"align(E, F) :- {', '.join(body)}."))
    assert name and name.isprintable()

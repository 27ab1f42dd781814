import random

import pytest
from hypothesis import given, strategies as st

from ilpalign.rules.compare import canonical
from ilpalign.rules.gloss import gloss
from ilpalign.rules.naming import with_readable_names
from ilpalign.rules.printer import format_clause
from ilpalign.rules.reader import parse_rules
from ilpalign.rules.structure import RuleShape, shape_of
from tests.random_rules import random_rules


def rule(text):
    return parse_rules(text + " entry(a, b). above(A, B) :- governs(A, B).").rules[0]


@pytest.mark.parametrize(
    ("text", "shape", "english"),
    [
        (
            "align(E, F) :- subj(E, E2), subj(F, F2), aw(E2, F2).",
            RuleShape.ISOMORPHIC,
            "E and F have linked subjects.",
        ),
        (
            "1.7 :: align(E, F) :- det(E2, E), det(F2, F), aw(E2, F2), free(E).",
            RuleShape.ISOMORPHIC,
            "E and F are the determiners of linked words; E has no link yet.",
        ),
        (
            "align(E, F) :- dep(E2, E, Label), dep(F2, F, Label), aw(E2, F2).",
            RuleShape.ISOMORPHIC,
            "E and F have linked governors; E has the same label as F.",
        ),
        (
            "align(E, F) :- nn(E, E2), pp(F, F3), pcomp(F3, F4), aw(E2, F4).",
            RuleShape.NON_ISOMORPHIC,
            "The noun modifier of E is linked to the prepositional object of F.",
        ),
        (
            "align(E, F) :- obj(E2, E), subj(F2, F), aw(E2, F2), pos(E2, verb).",
            RuleShape.NON_ISOMORPHIC,
            "E is the object of a verb that is linked to the word whose subject is F.",
        ),
        (
            "align(E, F) :- chunk(F2, F), aw(E, F2), lemma(F, de), \\+ det(E, _).",
            RuleShape.ONE_TO_MANY,
            "E is linked to the content word of F; F is a form of “de”; E has no determiner.",
        ),
        (
            "align(E, F) :- next(E2, E), next(F2, F), aw(E2, F2), \\+ likely(E, F, low).",
            RuleShape.WORD_ORDER,
            "E and F have linked left neighbours; the link probability is below low.",
        ),
        (
            "align(E, F) :- lemma(E, A), entry(A, B), lemma(F, B).",
            RuleShape.EVIDENCE,
            "entry holds of the lemma of E and the lemma of F.",
        ),
        (
            "align(E, F) :- above(A, E), above(B, F), aw(A, B).",
            RuleShape.ISOMORPHIC,
            "A is linked to B; above(A, E) holds; above(B, F) holds.",
        ),
        (
            "align(E, F) :- free(E), free(F), pos(E, noun), pos(F, noun).",
            RuleShape.EVIDENCE,
            "Neither E nor F has a link yet; each of E and F is a noun.",
        ),
        (
            "-1 :: align(E, F) :- chunk(_, E), next(F, F2), shape(F2, sign).",
            RuleShape.AGAINST,
            "Less likely when E is a function word; the right neighbour of F is a sign.",
        ),
        (
            "-1 :: align(E, F) :- linked(E), pos(E, det).",
            RuleShape.AGAINST,
            "Less likely when E has a link already and is a determiner.",
        ),
        (
            "block(E, F) :- pos(E, punct), \\+ pos(F, punct).",
            RuleShape.VETO,
            "Never when E is punctuation; F is not punctuation.",
        ),
    ],
)
def test_a_rule_reads_as_a_claim(text, shape, english):
    assert (shape_of(rule(text)), gloss(rule(text))) == (shape, english)


def test_a_learned_rule_gets_the_names_and_the_order_that_a_person_would_give_it():
    learned = rule("align(A, B) :- free(A), aw(C, D), pcomp(G, D), pp(B, G), dep(A, C, H), pos(A, P), pos(B, P).")
    assert format_clause(with_readable_names(learned)) == (
        "align(E, F) :- dep(E, E2, _), pp(F, F2), pcomp(F2, F3), aw(E2, F3), free(E), pos(E, Tag), pos(F, Tag)."
    )


@given(st.integers(0, 10_000))
def test_renaming_keeps_a_rule_the_same_and_any_rule_has_a_gloss(seed):
    for old in random_rules(random.Random(seed)).rules:
        assert canonical(with_readable_names(old)) == canonical(old)
        assert "_1" not in gloss(with_readable_names(old))

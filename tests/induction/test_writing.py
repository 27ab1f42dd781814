from hypothesis import given, settings, strategies as st

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.facts import Facts
from ilpalign.corpus.links import Gold, Links
from ilpalign.induction.writing import annotate_rules, without_examples
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.rules.background import load_background
from ilpalign.rules.printer import format_clause, format_rules
from ilpalign.rules.reader import parse_rules
from tests.random_rules import random_case
from tests.sentences import parsed

LEARNED = """
    block(A, B) :- pos(A, punct), \\+ pos(B, punct).
    1.0 :: align(A, B) :- aw(C, D), nn(C, A), pp(D, G), pcomp(G, B).
    0.1 :: align(A, B) :- aw(C, D), adj(C, A), adj(D, B).
    2.0 :: align(A, B) :- aw(C, D), det(C, A), det(D, B).
"""


def presented(word="tax", keep_rare=True):
    source = parsed("the/det/3/det tax/noun/3/compound law/noun/0/root !/punct/3/punct")
    source.form.names[1] = word
    target = parsed("la/det/2/det loi/noun/0/root de/adp/4/case taxe/noun/2/nmod")
    facts = Facts(Bitext(source, target), Links.of_lists([[(2, 1), (3, 2)]]), schemes=("clearnlp", "ud"))
    right = Links.of_lists([[(2, 1), (1, 3)]])
    return annotate_rules(parse_rules(LEARNED), load_background(), facts, Gold(right, right), keep_rare)


def test_rules_stand_in_groups_with_the_weightiest_first():
    rules = presented().rules
    assert [rule.body[0].name for rule in rules] == ["det", "adj", "nn", "pos"]
    headings = ["Isomorphic rules", None, "Non-isomorphic rules", "Vetoes"]
    for rule, heading in zip(rules, headings, strict=True):
        assert f"── {heading}" in rule.comment if heading else "──" not in rule.comment


def test_each_rule_has_its_gloss_its_counts_and_an_example():
    determiners, _, compounds, veto = presented().rules
    assert format_clause(compounds) == "1.0 :: align(E, F) :- nn(E2, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2)."
    assert compounds.comment.endswith(
        "% E is the noun modifier of a word that is linked to the word whose prepositional object is F.\n"
        "% links 1, right 100 %\n"
        "% e.g. the [tax] law ! ↔ la loi de [taxe]\n"
    )
    assert "links 1, right 0 %" in determiners.comment
    assert "keeps out 1, right 100 %" in veto.comment


def test_by_default_a_rare_word_is_quoted_by_its_tag():
    assert "% e.g. ‹det› [‹noun›] ‹noun› ‹punct› ↔" in presented(keep_rare=False).rules[2].comment


def test_a_word_cannot_break_out_of_its_comment():
    rules = presented("x\n:- halt.\r*/\u2028evil(a).")
    assert parse_rules(format_rules(rules)) == rules


def test_a_file_that_ships_quotes_nothing():
    text = format_rules(without_examples(presented("secret")))
    assert "secret" in format_rules(presented("secret"))
    assert "secret" not in text and "taxe" not in text and "links 1" in text


@settings(max_examples=20)
@given(st.integers(0, 10_000))
def test_the_written_file_gives_the_links_of_the_rules_that_were_learned(seed):
    rules, facts, _ = random_case(seed)
    written = parse_rules(format_rules(annotate_rules(rules, load_background(), facts, None)))
    before, after = (propagate(compile_rules(own, load_background()), facts).links for own in (rules, written))
    assert before == after

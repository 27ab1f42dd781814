"""The rule file that is learned from the invented languages: what it finds, and whether what it says is true."""

import re
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, strategies as st
from scipy.stats import binomtest

from ilpalign.api.learning import learn
from ilpalign.corpus import Bitext
from ilpalign.evaluation.scores import score
from ilpalign.induction.general import load_general
from ilpalign.induction.vote import Vote
from ilpalign.induction.weighted import grammar
from ilpalign.induction.weighted.cases import AlignedText
from ilpalign.induction.weighted.claims import Share
from ilpalign.induction.weighted.layout import rule_file
from ilpalign.propagation.query import where_rules_hold
from ilpalign.reading.files import read_bitext
from ilpalign.rules.compare import canonical, subsumes
from ilpalign.rules.printer import format_clause, format_rules
from ilpalign.rules.questions import questions_in
from ilpalign.rules.reader import parse_rules
from ilpalign.rules.vocabulary import EVIDENCE
from ilpalign.runtime.workers import Threads
from tests.invented import invented
from tests.models import TRAIN

AGREE, DIFFER = "Where the languages agree", "Where they differ"
OF_PHRASE = "nn(E2, E), pp(F2, F3), lemma(F3, zu), pcomp(F3, F), aw(E2, F2)"
DEFINITE = "det(E2, E), aw(E2, F), free(E), feat(F, definite, def), \\+ det(F, _)"
PAST = "aux(F2, F), aw(E, F2), free(F), \\+ aux(E, _)"
PREPOSITION = "pcomp(F, F2), aw(E, F2), free(F), \\+ pcomp(_, E)"
CLAIM = re.compile(r"Holds ([\d,]+) times?(?:; (\d+) % \((\d+)-(\d+)\) are links)?\. Decides ([\d,]+)\.")
QUOTATION = re.compile(r"^% (e\.g\.|but) #(\d+) (.*) ↔ (.*)$", re.MULTILINE)


@pytest.fixture(scope="module")
def gold():
    return invented(40, seed=1)


@pytest.fixture(scope="module")
def taught(invented_text, gold):
    return learn(invented_text, gold)


@pytest.fixture(scope="module", params=["without gold", "with gold"])
def model(request, invented_model, taught):
    return taught if request.param == "with gold" else invented_model


@pytest.fixture(scope="module", params=["invented, with gold", "the examples"])
def counted(request, invented_text, taught):
    """A model, and the text that its comments count."""
    if request.param == "the examples":
        return learn(text := read_bitext(*TRAIN)), text
    return taught, invented_text


@pytest.fixture(scope="module")
def sampled(invented_text):
    """A text whose empty pairs no sample has, and the model from a sample of it."""
    text = Bitext.join([Bitext.of_tokens([[]] * 7, [[]] * 7), invented_text])
    return text, learn(text, sample=120)


def rule(body):
    return canonical(parse_rules(f"align(E, F) :- {body}.").rules[0])


def plain(clause):
    return canonical(replace(clause, weight=None))


def parts(rules):
    """Return the rules under each heading."""
    found = {}
    for clause in rules.rules:
        if heading := re.search("── (.*?) ─", clause.comment):
            own = found.setdefault(heading[1], [])
        own.append(clause)
    return found


def grammar_of(model):
    return [*parts(model.rules)[AGREE], *parts(model.rules)[DIFFER]]


def questions_of(model):
    return questions_in(format_rules(model.rules))


def narrowings(body, clauses):
    """Return the clauses that are the rule with this body, or that with further conditions."""
    return [clause for clause in clauses if subsumes(rule(body), plain(clause))]


def test_the_file_has_its_parts_in_order(invented_model):
    headings = re.findall(r"── ([\w ]+?)(?::| ─)", format_rules(invented_model.rules))
    assert headings == ["Word statistics", "General rules", AGREE, DIFFER, "Questions"]


@pytest.mark.parametrize(("relation", "name"), [("subj", "subject"), ("obj", "object"), ("adj", "adjective")])
def test_a_relation_that_both_languages_have_stands_under_agreement(model, relation, name):
    wanted = rule(f"{relation}(E2, E), {relation}(F2, F), aw(E2, F2)")
    (found,) = (clause for clause in parts(model.rules)[AGREE] if plain(clause) == wanted)
    assert f"% {name} ↔ {name}\n" in found.comment


def test_a_noun_modifier_is_found_to_be_a_phrase_with_its_preposition(model):
    (found,) = narrowings(OF_PHRASE, parts(model.rules)[DIFFER])
    assert "% noun modifier ↔ “zu” + noun\n" in found.comment


def test_two_nouns_are_found_to_be_one_compound(model):
    assert narrowings("nn(E2, E), aw(E2, F), free(E), \\+ nn(F, _)", parts(model.rules)[DIFFER])


@pytest.mark.parametrize("body", [DEFINITE, PAST, PREPOSITION], ids=["definite ending", "auxiliary", "preposition"])
def test_a_word_that_one_language_lacks_is_asked_about(invented_model, body):
    assert len(narrowings(body, [each.rule for each in questions_of(invented_model) if each.answer is None])) == 1


def test_the_gold_answers_the_questions(taught):
    assert narrowings(DEFINITE, parts(taught.rules)[DIFFER]) and narrowings(PAST, parts(taught.rules)[DIFFER])
    (refused,) = (each for each in questions_of(taught) if narrowings(PREPOSITION, [each.rule]))
    assert refused.answer is False
    assert any(line.startswith("The gold says no: 0 of") for line in refused.comment)
    assert not [each for each in questions_of(taught) if each.answer is None]


def test_saying_yes_gives_most_of_the_links_that_the_gold_would_have_taught(invented_model, taught):
    unseen, asked = invented(60, seed=2), [each.rule for each in questions_of(invented_model)]
    agreed = parse_rules("\n".join(map(format_clause, narrowings(DEFINITE, asked) + narrowings(PAST, asked))))
    models = invented_model, invented_model.with_rules(invented_model.rules + agreed), taught
    unanswered, answered, with_gold = (score(each.align(unseen.bitext).links, unseen.gold).aer for each in models)
    assert with_gold < 1
    assert answered < unanswered / 2


def test_no_rule_of_the_grammar_tests_evidence_or_the_length_of_a_word(model):
    clauses = [*grammar_of(model), *(each.rule for each in questions_of(model))]
    used = {part.name for clause in clauses for part in clause.body}
    assert not used & {"statistics", "shape", *(name for name, _ in EVIDENCE)}


def test_no_rule_takes_a_detour_through_a_linked_word(model):
    """Every word that two steps of these languages could pass has a link, but for a preposition."""
    for clause in grammar_of(model):
        steps = [part for part in clause.body if len(part.variables) == 2 and not part.negated and part.name != "aw"]
        for one, other in combinations(steps, 2):
            assert not set(one.args) & set(other.args) or {one.name, other.name} == {"pp", "pcomp"}, clause.comment


def test_no_rule_is_a_copy_of_another_with_a_condition_more_or_less(model):
    rules = [plain(clause) for clause in (*grammar_of(model), *(each.rule for each in questions_of(model)))]
    assert [pair for pair in combinations(rules, 2) if subsumes(*pair) or subsumes(*pair[::-1])] == []


@pytest.mark.parametrize(
    ("body", "heading"),
    [
        ("governs(E2, E), obj(F2, F), aw(E2, F2)", AGREE),
        ("governs(E2, E), governs(F2, F), aw(E2, F2), upos(E, adj)", AGREE),
        ("nn(E2, E), governs(F2, F), aw(E2, F2)", DIFFER),
    ],
)
def test_a_rule_with_unnamed_steps_stands_where_most_of_its_links_belong(invented_model, invented_text, body, heading):
    text = AlignedText(
        invented_model.observe(invented_text), invented_model.align(invented_text), invented_model.background
    )
    vote, numbers = Vote(weights={rule(body): 1.0}), np.arange(len(invented_text))
    assert list(parts(rule_file(vote, Vote(), [], text, numbers, None, Threads(1)))) == [heading]


def cells_of(links):
    return {(pair, *link) for pair, own in enumerate(links.lists()) for link in own}


def passes(test, cell, partners):
    """Return whether E or F is free or linked as the test says, if their own link is left out of account."""
    side = "EF".index(test.args[0].name)
    free = partners.get((cell[0], side, cell[1 + side]), set()) <= {cell}
    return free == ((test.name == "free") != test.negated)


def test_each_rule_holds_as_often_and_as_surely_as_its_comment_says(counted):
    model, text = counted
    facts, links = model.observe(text), model.align(text).links
    made, partners = cells_of(links), {}
    for cell in made:
        for side in (0, 1):
            partners.setdefault((cell[0], side, cell[1 + side]), set()).add(cell)
    for clause in model.rules.rules[1:]:
        own = [part for part in clause.body if part.name in ("free", "linked") and part.args[0] in clause.head.args]
        rest = replace(clause, body=tuple(part for part in clause.body if part not in own))
        holding = where_rules_hold(model.background, [rest], facts, links)[0] if rest.body else facts.statistics.links
        cells = {cell for cell in cells_of(holding) if all(passes(test, cell, partners) for test in own)}
        holds, *percents, _ = CLAIM.search(clause.comment).groups()
        assert holds == f"{len(cells):,}", clause.comment
        if cells:
            test = binomtest(len(cells & made), len(cells))
            shares = test.statistic, *test.proportion_ci(method="wilson")
            assert list(map(int, percents)) == pytest.approx([100 * share for share in shares], abs=0.501)


def test_each_rule_decides_the_links_that_change_without_it(counted):
    model, text = counted
    rules, links = model.rules.rules, cells_of(model.align(text).links)
    fewer = (replace(model.rules, clauses=rules[:number] + rules[number + 1 :]) for number in range(len(rules)))
    changed = [len(links ^ cells_of(model.with_rules(each).align(text).links)) for each in fewer]
    assert [re.search(r"[Dd]ecides ([\d,]+)", clause.comment)[1] for clause in rules] == [f"{n:,}" for n in changed]
    assert sum(map(bool, changed)) > 3


@given(st.integers(1, 100_000), st.floats(0, 1))
def test_the_interval_is_wilsons(whole, share):
    part = round(share * whole)
    expected = binomtest(part, whole).proportion_ci(method="wilson")
    assert Share(part, whole).interval == pytest.approx(tuple(expected), abs=1e-4)


def test_a_quotation_bears_the_number_of_its_pair_in_the_corpus(sampled):
    text, model = sampled
    quotations = QUOTATION.findall(format_rules(model.rules))
    assert len(quotations) > 30
    for _, number, *quoted in quotations:
        for side, words in zip(text.sides, quoted, strict=True):
            pattern = re.escape(re.sub(r"[][]", "", words)).replace("…", ".+")
            pattern = re.sub("‹.*?›", r"\\S+", pattern)
            assert re.fullmatch(pattern, " ".join(side.tokens(int(number) - 1)))


def test_without_examples_the_file_is_the_same_but_quotes_nothing(invented_model, invented_text):
    usual, bare = format_rules(invented_model.rules), format_rules(learn(invented_text, examples=False).rules)
    assert QUOTATION.search(invented_model.rules.closing)
    assert bare.splitlines() == [line for line in usual.splitlines() if not QUOTATION.match(line)]
    assert "[" not in bare


def test_a_question_is_a_whole_plain_rule_on_one_line_and_the_commonest_comes_first(invented_model):
    text = format_rules(invented_model.rules)
    asked = [parse_rules(line).rules for line in re.findall(r"^% ask: (.*)$", text, re.MULTILINE)]
    assert 3 <= len(asked) <= 12
    assert [[(clause.head.name, clause.weight) for clause in rules] for rules in asked] == [[("align", None)]] * len(
        asked
    )
    times = [int(count) for count in re.findall(r"stays unlinked (\d+) times", text)]
    assert len(times) == len(asked) and times == sorted(times, reverse=True)


def test_where_there_are_too_many_questions_the_commonest_are_asked(invented_model, invented_text, monkeypatch):
    assert grammar.QUESTIONS == 12
    monkeypatch.setattr(grammar, "QUESTIONS", 1)
    assert [each.rule for each in questions_of(learn(invented_text))] == [questions_of(invented_model)[0].rule]


def test_text_with_no_trees_gets_the_general_rules_and_no_others(invented_text):
    model = learn(invented_text, parse=False)
    statistics, *rules = model.rules.rules
    assert statistics.computed_weight
    assert set(map(plain, rules)) == load_general(model.annotate(invented_text)).vote.weights.keys()
    assert not questions_of(model)

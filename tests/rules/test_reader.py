import gzip

import pytest

from ilpalign.corpus.errors import InputError
from ilpalign.rules import limits
from ilpalign.rules.background import load_background
from ilpalign.rules.errors import RuleError
from ilpalign.rules.limits import MAX_BODY, MAX_DEPTH, MAX_FILE_SIZE, MAX_RELATIONS, MAX_RULES
from ilpalign.rules.reader import parse_rules, read_rules
from ilpalign.rules.syntax import Clause, Literal, Mode, RuleSet, Variable
from ilpalign.rules.vocabulary import Vocabulary, with_evidence

E, F = Variable("E"), Variable("F")
CLEAN = "% coffee\nsetting(threshold, 0.5).\n-1.25 :: align(E, F) :- lemma(F, 'café'), \\+ free(E).\n"


def mistake(text, **context):
    with pytest.raises(RuleError) as raised:
        parse_rules(text, **context)
    return raised.value


def test_a_file_gives_its_rules_weights_and_settings():
    body = Literal("lemma", (F, "café")), Literal("free", (E,), negated=True)
    assert parse_rules(CLEAN) == RuleSet((Clause(Literal("align", (E, F)), body, -1250),), (("threshold", 500),))


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("latin-1"),
        gzip.compress(CLEAN.encode()),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("é", "e\u0301").encode(),
        CLEAN.replace("'café'", "café").encode(),
        CLEAN.replace("'café'", "'caf\\xe9\\'").encode(),
        CLEAN.replace(", ", ",\xa0\t").encode(),
        CLEAN.replace(", ", ", /* it's\n 100% :- so. */ ").encode(),
        CLEAN.replace("\\+ free(E)", "\\+(free(E))").encode(),
        CLEAN.replace("-1.25 :: ", "-1.2500::").strip().encode(),
        (":- op(200, xfy, ::).\n:- discontiguous((::)/2).\n\ufeff" + CLEAN).encode(),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(saved, tmp_path):
    (tmp_path / "rules.pl").write_bytes(saved)
    assert read_rules(tmp_path / "rules.pl") == parse_rules(CLEAN)


def test_a_mistake_is_shown_with_its_place_and_a_suggestion():
    assert str(mistake("\n  align(E, F) :- obj(E, E2), sbj(F, F2), aw(E2, F2).")) == (
        "rules.pl:2:30: unknown relation sbj/2. Did you mean subj/2?\n"
        "  align(E, F) :- obj(E, E2), sbj(F, F2), aw(E2, F2).\n"
        "                             ^^^"
    )


@pytest.mark.parametrize(
    ("marked", "said"),
    [
        ("§:- shell('touch x').", "directives are not allowed"),
        ("§:- initialization(main).", "directives are not allowed"),
        ("§:- op(700, xfx, ::), shell(ls).", "directives are not allowed"),
        ("§:- discontiguous a/1, shell(ls).", "directives are not allowed"),
        ("§?- halt.", "directives are not allowed"),
        ("§:- modeb(*, subj(+word, -word)).", "Leave out the :-"),
        ("align(E, F) :- §shell('touch x').", "cannot call built-ins"),
        ("align(E, F) :- §halt.", "cannot call built-ins"),
        ("align(E, F) :- form(E, Goal), §call(Goal).", "cannot call built-ins"),
        ("align(E, F) :- form(E, Goal), §Goal.", "unknown relation Goal/0"),
        ("align(E, F) :- §http_get(a, b, c).", "unknown relation http_get/3"),
        ("align(E, F) :- system§:shell(ls).", "expected a comma or a full stop"),
        ("§term_expansion(a, b).", "cannot be defined"),
        ("§shell(ls).", "cannot be defined"),
        ("§aw(a, b).", "comes from the text"),
        ("§pos(W, noun) :- source(W).", "comes from the text"),
        ("align(E, F) :- §align(E, F).", "use aw/2"),
        ("align(E, F) :- §dep(E, F).", "Did you mean dep/3?"),
        ("§align(E, E) :- free(E).", "2 different variables"),
        ("§align(cat, chat).", "lemma(E, cat)"),
        ("§align(E, F, G) :- free(E).", "2 different variables"),
        ("§allign(E, F) :- free(E).", "Did you mean align?"),
        ("1.0 :: §block(E, F) :- pos(E, x).", "takes no weight"),
        ("1.0 :: §near(E, F) :- next(E, F).", "only rules take weights"),
        ("align(E, F) :- \\+ §det(E, D).", "unsafe negation: D"),
        ("align(E, F) :- \\+ §det(E, _D).", "unsafe negation: _D"),
        ("align(E, F) :- §E \\== X.", "X is compared"),
        ("§any(W, V) :- source(W).", "V is in this helper's head"),
        ("city(paris).\n§city(Rome).", "put it in quotes: 'Rome'"),
        ("p(W) :- source(W), \\+ §q(W).\nq(W) :- p(W).", "stratified"),
        ("dep2(H, D) :- next(H, D), \\+ §subj(H, D).\nsubj(H, D) :- dep2(H, D).", "stratified"),
        ("block(E, F) :- §aw(E, _).", "may not depend on aw/2"),
        ("p(W) :- free(W).\nblock(E, F) :- \\+ §p(E).", "free/1 (through p)"),
        ("align(E, F) :- §subj(E, cat).", "cat is a constant"),
        ("align(E, F) :- §pos(E, F).", "F stands for a word"),
        ("align(E, F) :- §entry(E, F).\nentry(cat, chat).", "through lemma/2"),
        ("align(E, F) :- §E \\== cat.", "cat is a constant"),
        ("align(E, F) :- §likely(E, F, hihg).", "Did you mean high?"),
        ("align(E, F) :- §likely(E, F, 0.5).", "weakest first"),
        ("§setting(treshold, 1).", "Did you mean threshold?"),
        ("§setting(threshold, -1).", "below 0"),
        ("§setting(anchor_confidence, 95).", "between 0 and 1"),
        ("setting(even, 1).\n§setting(even, 2).", "set twice"),
        ("setting(threshold, §high).", "a setting reads"),
        ("modeb(*, §sbj(+word, -word)).", "Did you mean subj/2?"),
        ("modeb(*, subj(§word, -word)).", "a mode reads"),
        ("align(E, F) :- lemma(F, §‘de’).", "straight quotation"),
        ('align(E, F) :- lemma(F, §"de").', "single quotes"),
        ("align(E, F) :- lemma(F, l§').", "not closed"),
        ("align(E, F) :- lemma(F, peut§-être).", "single quotes"),
        ("align(E, F) :- lemma(F, §'a\\qb').", "unknown escape"),
        ("align(E, F) :- lemma(F, §'\\xd800\\').", "unknown escape"),
        ("align(E, F) :- lemma(F, '§\0').", "not text"),
        ("align(E, F) §:-/* . :- shell(ls). */ free(E).", "space between"),
        ("align(E, F) §:-\\+ free(E).", "space between"),
        ("§−1 :: align(E, F) :- free(E).", "minus sign"),
        ("1§,5 :: align(E, F) :- free(E).", "decimal point"),
        ("§5000 :: align(E, F) :- free(E).", "lie between"),
        ("§# note\nalign(E, F) :- free(E).", "starts with %"),
        ("§/* note\nalign(E, F) :- free(E).", "never closed"),
        ("align(E, F) :- free(E)§\nalign(E, F) :- free(F).", "full stop or a comma is missing"),
        ("align(E, F) :- free(E)§ free(F).", "a comma is missing"),
        ("align(E, F) :- free(E)§\n% the end\n", "ends inside a clause"),
        ("align(E, F) :- free(E§.", "closing bracket"),
        ("align(E, F) :- free §(E).", "no space"),
        ("align(E, F) :- free(E) §; free(F).", "one clause for each alternative"),
        ("align(E, F) :- free(E), §!.", "no cut"),
        ("align(E, F) :- next(E, X), E §\\= X.", "write \\=="),
        ("align(E, F) :- pos(E, P), P §= noun.", "no = or =="),
        ("align(E, F) :- pos(E, P), member(P, §[a, b]).", "no lists"),
        ("align(E, F) :- not(free§(E)).", "write \\+"),
        ("align(E, F) :- \\+ (free(E)§, free(F)).", "as a helper"),
        ("count(s§(N)) :- count(N).", "cannot be nested"),
        ("§align(E, F) :- source(A), source(B), target(C), target(D).", "join is too large"),
        ("§align(E, F) :- pos(E, P), pos(A, P), pos(B, P), pos(C, P).", "join is too large"),
        ("p(A, B) :- source(A), source(B).\n§q(A, B, C, D) :- p(A, B), p(C, D).", "join is too large"),
        ("w(a).\n§q(A, B, C, D) :- w(A), w(B), w(C), w(D).", "join is too large"),
        ("§wide(a, b, c, d, e, f, g).", "arguments at most"),
    ],
)
def test_a_mistake_is_refused_where_it_stands(marked, said):
    before = marked[: marked.index("§")].split("\n")
    error = mistake(marked.replace("§", ""))
    assert said in error.problem
    assert (error.position.line, error.position.column) == (len(before), len(before[-1]) + 1)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("align(E, F) :- " + ", ".join(["free(E)"] * (MAX_BODY + 1)) + ".", "literals"),
        ("align(E, F) :- " + "free(E), " * 1_000_000, "too long"),
        ("align(E, F) :- free(E).\n" * (MAX_RULES + 1), "at most"),
        ("align(E, F).\n" * (MAX_RULES + 1), "at most"),
        ("".join(f"p{number}(a).\n" for number in range(MAX_RELATIONS + 1)), "relations at most"),
        ("p0(a).\n" + "".join(f"p{n + 1}(X) :- p{n}(X).\n" for n in range(MAX_DEPTH)), "nested"),
        ("p(" + "f(" * 100_000, "cannot be nested"),
        ("align(E, F) :- " + "\\+ " * 100_000, "expected a literal"),
        ("/*" * 1_000_000, "expected|never closed"),
        (" " * (MAX_FILE_SIZE + 1), "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_past_a_limit_gets_a_short_refusal(text, said):
    error = mistake(text)
    assert any(part in error.problem for part in said.split("|"))
    assert len(str(error)) < 600


@pytest.mark.parametrize(("limit", "line"), [("MAX_FACTS", "entry(a, b).\n"), ("MAX_TOKENS", "entry( a, b ).\n")])
def test_the_parser_stops_at_a_limit_without_reading_on(limit, line, monkeypatch):
    monkeypatch.setattr(limits, limit, 100)
    assert mistake(line * 2 * MAX_RULES + "?").position.line <= MAX_RULES + 101


def test_a_small_gzip_file_cannot_unpack_past_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_SIZE", 1000)
    (tmp_path / "rules.pl").write_bytes(gzip.compress(b"% padding\n" * 1_000_000))
    with pytest.raises(InputError, match="too large"):
        read_rules(tmp_path / "rules.pl")


def test_a_message_passes_no_escape_sequence_to_the_terminal():
    assert "\x1b" not in str(mistake("align(E, F) :- subj(E, '\x1b[2J'). % \x1b]0;title\x07"))


def test_a_dictionary_may_have_many_more_lines_than_a_file_may_have_rules():
    lines = "".join(f"entry(w{number}, 'mot {number}').\n" for number in range(2 * MAX_RULES))
    rules = parse_rules(lines + "align(E, F) :- lemma(E, A), entry(A, B), lemma(F, B).")
    assert len(rules.helpers) == 2 * MAX_RULES
    assert rules.helpers[-1].head == Literal("entry", (f"w{2 * MAX_RULES - 1}", f"mot {2 * MAX_RULES - 1}"))


def test_each_underscore_is_a_variable_of_its_own():
    (rule,) = parse_rules("align(E, F) :- dep(_, E, _), next(_1, F), free(_1).").rules
    assert len(rule.variables) == 5


def test_evidence_that_the_model_lacks_is_refused_only_where_a_rule_needs_it():
    vocabulary = with_evidence({"likely": ("low", "high")})
    helper = "close(E, F, x) :- similar(E, F, high).\n"
    assert parse_rules(helper + "align(E, F) :- likely(E, F, low).", vocabulary=vocabulary).rules
    assert "neural method" in mistake(helper + "align(E, F) :- close(E, F, x).", vocabulary=vocabulary).problem
    assert "low, high" in mistake("align(E, F) :- likely(E, F, fair).", vocabulary=vocabulary).problem


def test_an_empty_vocabulary_reads_a_task_that_has_nothing_to_do_with_words():
    text = "modeh(1, aunt(+person, +person)).\nmodeb(*, next(+person, #year)).\nnext(ann, 1990).\nsetting(i, 2)."
    task = parse_rules(text, background=RuleSet(), vocabulary=Vocabulary())
    assert task.modes == (Mode("aunt", ("+person", "+person"), 1, True), Mode("next", ("+person", "#year")))
    assert task.clauses == (Clause(Literal("next", ("ann", "1990"))),)


def test_a_users_background_adds_relations_and_modes_but_no_rules(tmp_path):
    (tmp_path / "own.pl").write_text("voc(H, D) :- dep(H, D, vocative).\nmodeb(*, voc(+word, -word)).")
    background = load_background([tmp_path / "own.pl"])
    assert background.modes[-1].name == "voc"
    assert parse_rules("align(E, F) :- voc(E, A), voc(F, B), aw(A, B).", background=background).rules
    (tmp_path / "own.pl").write_text("align(E, F) :- free(E).")
    with pytest.raises(RuleError, match=r"own\.pl:1:1: a background file holds relations"):
        load_background([tmp_path / "own.pl"])

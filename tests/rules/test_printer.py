import random
import subprocess
from dataclasses import replace

from hypothesis import given, settings, strategies as st

from ilpalign.rules.errors import RuleError
from ilpalign.rules.gloss import gloss
from ilpalign.rules.printer import format_clause, format_rules
from ilpalign.rules.reader import parse_rules
from ilpalign.rules.syntax import Clause, Literal, Mode, RuleSet
from tests.random_rules import random_rules

TYPED = """\
% My rules
:- op(700, xfx, ::).
:- discontiguous align/2, block/2, (::)/2.

/* Determiners
   follow their nouns. */
+1.50::align(E,F) :-
    det(N, E),   % the English noun
    det(M, F),
    aw(N, M).    % checked on ten pairs

% lower than it was
setting(threshold, 0.25).  % for now
stop(the). stop('l''').

% off: align(E, F) :- free(E).
"""
AWKWARD = [
    "'",
    "\\",
    "%",
    ":-",
    "_",
    "X",
    "",
    " ",
    "[]",
    "1",
    "é",
    "e\u0301",
    "😀",
    "a\nb",
    "\u2028",
    "\xa0",
    "\0",
    "mod",
]


def facts_of(words):
    return RuleSet(tuple(Clause(Literal("word", (word,))) for word in words))


def test_a_file_is_written_back_exactly_as_it_was_typed():
    assert format_rules(parse_rules(TYPED)) == TYPED


def test_a_changed_statement_is_written_afresh_under_its_comment():
    rules = parse_rules(TYPED)
    changed = replace(rules, clauses=(replace(rules.clauses[0], weight=-2000), *rules.clauses[1:]))
    text = format_rules(replace(changed, settings=(("threshold", 1000),)))
    assert "their nouns. */\n-2.0 :: align(E, F) :- det(N, E), det(M, F), aw(N, M).\n" in text
    assert "% lower than it was\nsetting(threshold, 1.0).\n" in text


def test_a_number_that_stands_for_a_word_gains_quotes():
    assert "form(E, '1990'), form(F,'-1')." in format_rules(parse_rules("align(E, F) :- form(E, 1990), form(F,-1)."))


@given(st.lists(st.text() | st.sampled_from(AWKWARD), max_size=5))
def test_any_word_is_read_back_as_itself(words):
    assert parse_rules(format_rules(facts_of(words))) == facts_of(words)


@given(st.text() | st.sampled_from(["% a\r:- halt.", "% a\nevil(x).", "/* a */ evil(x).", "/* open"]))
def test_no_comment_can_become_a_clause(comment):
    rules = RuleSet((Clause(Literal("word", ("a",)), comment=comment),), opening=comment, closing=comment)
    assert parse_rules(format_rules(rules)) == rules


@given(st.integers(0, 10_000))
def test_rules_that_were_never_typed_are_read_back_the_same(seed):
    rules = random_rules(random.Random(seed))
    assert parse_rules("\n".join(map(format_clause, rules.clauses))).clauses == rules.clauses


def test_prolog_reads_the_same_words_and_modes(tmp_path):
    rules = facts_of(AWKWARD) + parse_rules("-0.5 :: align(E, F) :- form(E, W), W \\== dynamic, W \\== '-'.")
    rules = replace(rules, modes=(Mode("pos", ("+word", "#tag")),))
    (tmp_path / "rules.pl").write_text(format_rules(rules), encoding="utf-8")
    goal = "load_files(rules, [encoding(utf8)]), modeb(*, _), forall(word(W), (atom(W), atom_codes(W, C), writeln(C)))"
    command = ["swipl", "--on-error=status", "-g", goal, "-t", "halt"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True, timeout=60)
    assert run.stdout.split() == [f"[{','.join(str(ord(char)) for char in word)}]" for word in AWKWARD]


PIECES = [*"(),.'\"\\%_ \n\r\0*+-#é²", ":-", "::", "\\+", "\\==", "/*", "*/", "align(", "block(", "setting(", "modeb("]
PIECES += ["E", "F", "free(E)", "aw(", "det(", "likely(", "1.5", "9" * 400, "p(", "a", ". ", "subj", "X \\== "]


def mutated(text, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice(["", *PIECES]) + text[at + rng.choice([0, 0, 1, 1, 3, 12]) :]
    return text


def assert_read_or_refused(text):
    try:
        rules = parse_rules(text)
    except RuleError as error:
        assert str(error).startswith("rules.pl:") and error.position.line <= text.count("\n") + text.count("\r") + 1
    else:
        assert parse_rules(format_rules(rules)) == rules
        assert all(gloss(clause).endswith(".") for clause in rules.clauses)


@settings(max_examples=500)
@given(st.integers())
def test_a_damaged_file_is_either_read_and_written_faithfully_or_refused_with_its_place(seed):
    assert_read_or_refused(mutated(TYPED + "modeb(*, pos(+word, #tag)).\n", random.Random(seed)))


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=15).map("".join))
def test_no_text_crashes_the_reader(text):
    assert_read_or_refused(text)

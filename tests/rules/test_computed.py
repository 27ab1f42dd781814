"""The computed weight, and negated modes."""

from dataclasses import replace

import pytest

from ilpalign.rules.errors import RuleError
from ilpalign.rules.printer import format_clause, format_rules
from ilpalign.rules.reader import parse_rules
from ilpalign.rules.syntax import Mode, RuleSet, Variable
from ilpalign.rules.vocabulary import with_evidence

STATISTICS = "S :: align(E, F) :- statistics(E, F, S)."


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        (STATISTICS, STATISTICS),
        ("S::align(E,F):-statistics(E,F,S).", STATISTICS),
        ("Vote :: align(A, B) :- free(A), statistics(A, B, Vote).",) * 2,
    ],
)
def test_a_computed_weight_is_kept_as_typed_and_printed_so_that_it_reads_back(typed, printed):
    rules = parse_rules(typed + "\n")
    (rule,) = rules.rules
    assert rule.computed_weight == Variable(printed.split()[0])
    assert format_rules(rules).endswith(typed + "\n")
    assert format_clause(rule) == printed
    assert parse_rules(printed) == rules


@pytest.mark.parametrize(
    ("marked", "said"),
    [
        ("1.5 :: align(E, F) :- §statistics(E, F, S).", "only gives a rule its weight"),
        ("align(E, F) :- §statistics(E, F, _).", "only gives a rule its weight"),
        ("block(E, F) :- §statistics(E, F, _).", "only gives a rule its weight"),
        ("known(E, F) :- §statistics(E, F, _).", "only gives a rule its weight"),
        ("S :: align(E, F) :- statistics(E, F, S), aw(A, B), §statistics(A, B, _).", "only gives a rule its weight"),
        ("§S :: align(E, F) :- free(E).", "a weight is a number"),
        ("§S :: align(E, F) :- statistics(E, F, T).", "a weight is a number"),
        ("§S :: align(E, F) :- statistics(F, E, S).", "a weight is a number"),
        ("§S :: align(E, F) :- \\+ statistics(E, F, S).", "a weight is a number"),
        ("§S :: align(E, F) :- statistics(E, F, S), S \\== 0.", "a weight is a number"),
        ("§S :: align(E, F) :- statistics(E, F, S), form(E, S).", "a weight is a number"),
        ("S :: §known(E, F) :- statistics(E, F, S).", "only rules take weights"),
        ("S :: §block(E, F) :- statistics(E, F, S).", "takes no weight"),
        ("modeh(*, \\+ §align(+word, +word)).", "only a modeb can be negated"),
    ],
)
def test_a_misuse_is_refused_with_its_place(marked, said):
    with pytest.raises(RuleError, match=said) as raised:
        parse_rules("% mine\n" + marked.replace("§", ""))
    assert str(raised.value).startswith(f"rules.pl:2:{marked.index('§') + 1}: ")


def test_a_model_without_statistics_refuses_the_rule_and_says_what_to_do():
    with pytest.raises(RuleError, match=r"rules\.pl:1:21: this model has no statistics/3\. Learn it again"):
        parse_rules(STATISTICS, vocabulary=with_evidence({"likely": ("low", "high")}, False))


def test_a_negated_mode_is_read_and_printed():
    line = "modeb(1, \\+ det(+word, -word)).\n"
    (mode,) = parse_rules(line).modes
    assert mode == Mode("det", ("+word", "-word"), 1, negated=True)
    assert format_rules(RuleSet(modes=(mode,))).endswith(line)
    assert parse_rules(line.replace("\\+ ", "")).modes == (replace(mode, negated=False),)

"""docs/rules.md says what the code does."""

import re
from pathlib import Path

import pytest

from ilpalign.propagation import loop, machine
from ilpalign.rules import limits
from ilpalign.rules.background import shipped_background
from ilpalign.rules.reader import parse_rules
from ilpalign.rules.vocabulary import ALIGNMENT, LEVELS, SETTINGS

PAGE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("example", re.findall(r"```prolog\n(.*?)```", PAGE, re.DOTALL))
def test_every_example_is_a_valid_file(example):
    assert parse_rules(example).clauses


def test_every_relation_level_and_setting_is_described():
    relations = {
        *ALIGNMENT.base,
        *(clause.head.signature for clause in (shipped_background("syntax") + shipped_background("general")).clauses),
    }
    described = {(name, args.count(",") + 1) for name, args in re.findall(r"`(\w+)\(([^)]*)\)`", PAGE)}
    assert relations - described == set()
    assert [name for name in (*LEVELS, *SETTINGS) if f"`{name}`" not in PAGE] == []


def test_the_stated_limits_are_the_real_ones():
    real = {value for name, value in vars(limits).items() if name.startswith("MAX_")}
    stated = {int(number.replace(",", "")) for number in re.findall(r"\d(?:[\d,]*\d)?", PAGE.partition("| Limit |")[2])}
    assert stated == real | {machine.STEP_BUDGET, machine.STEPS_PER_CELL, loop.MAX_ROOM}

"""The join machine gives the links that plain SWI-Prolog gives, from the files that the product writes."""

import os
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from ilpalign.corpus.links import Links
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.rules.background import load_background
from ilpalign.rules.export import prolog_text
from ilpalign.rules.printer import format_rules
from tests.random_rules import random_case, shuffled

MEANING = Path(__file__).with_name("fixpoint.pl")
SEEDS = range(int(os.environ.get("ILPALIGN_RANDOM_CASES", "80")))


def links_in_prolog(rules, facts, folder):
    text = "".join(prolog_text(facts, Links.none(len(facts)), load_background(), rules))
    (folder / "facts.pl").write_text(text, encoding="utf-8")
    (folder / "rules.pl").write_text(format_rules(rules), encoding="utf-8")
    command = ["swipl", "--on-error=status", "-g", "main", "-t", "halt", "facts.pl", "rules.pl", MEANING]
    run = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, timeout=60, env={**os.environ, "LC_ALL": "C"}
    )
    assert run.returncode == 0, run.stderr
    return sorted(tuple(map(int, line.split())) for line in run.stdout.splitlines())


def links_in_python(rules, facts):
    alignment = propagate(compile_rules(rules, load_background()), facts)
    links = alignment.links
    columns = links.pair + 1, links.source, links.target, alignment.round
    return sorted(zip(*(column.tolist() for column in columns), strict=True))


@pytest.mark.parametrize("seed", SEEDS)
def test_each_link_comes_in_the_same_round_as_in_prolog_whatever_the_order_of_the_file(seed, tmp_path):
    rules, facts, rng = random_case(seed)
    expected = links_in_prolog(rules, facts, tmp_path)
    assert links_in_python(rules, facts) == expected, format_rules(rules)
    assert links_in_python(shuffled(rules, rng), facts) == expected, format_rules(rules)


@pytest.fixture(scope="module")
def cases():
    return [random_case(seed)[:2] for seed in range(40)]


def test_the_random_cases_reach_later_rounds_and_veto_anchors(cases):
    rounds = [[link[3] for link in links_in_python(rules, facts)] for rules, facts in cases]
    assert sum(max(own, default=0) >= 2 for own in rounds) >= 10
    assert any(own.count(0) < len(facts.anchors) for own, (_, facts) in zip(rounds, cases, strict=True))


@pytest.mark.parametrize("relation", ["statistics", "feat", "xpos"])
def test_the_random_cases_have_links_that_turn_on_the_statistics_and_on_morphology(cases, relation):
    def without(rules):
        kept = (clause for clause in rules.clauses if all(part.name != relation for part in clause.body))
        return replace(rules, clauses=tuple(kept))

    assert sum(links_in_python(rules, facts) != links_in_python(without(rules), facts) for rules, facts in cases) >= 3

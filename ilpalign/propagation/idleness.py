"""Find the rules that hold nowhere in a text."""

from collections.abc import Sequence

import numpy as np

from ilpalign.corpus import Facts
from ilpalign.propagation.fixpoint import Alignment, propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.propagation.query import answers
from ilpalign.propagation.tables import tabulate
from ilpalign.rules.syntax import Clause, RuleSet

CHECKED_AT_ONCE = 100  # pairs; a rule that fires is not looked for again, so few rules see more than one batch


def idle_rules(rules: RuleSet, background: RuleSet, facts: Facts) -> list[Clause]:
    """Return the rules whose bodies hold nowhere, in any round."""
    idle, program = list(rules.rules), compile_rules(rules, background)
    for start in range(0, len(facts), CHECKED_AT_ONCE):
        if idle:
            batch = facts.take(range(start, min(start + CHECKED_AT_ONCE, len(facts))))
            idle = idle_among(idle, background + rules, batch, propagate(program, batch))
    return idle


def idle_among(rules: Sequence[Clause], definitions: RuleSet, facts: Facts, alignment: Alignment) -> list[Clause]:
    """Return those of these rules that held in no round of the alignment."""
    idle = list(rules)
    program = tables = None
    for round in range(1, int(alignment.round.max(initial=0)) + 2):
        if not idle:
            break
        if program is None or tables is None:
            program = compile_rules(RuleSet(tuple(idle)), definitions)
            tables, _ = tabulate(program, facts)
        if held := set(np.unique(program.rules.numbers[answers(program, tables, alignment.before(round))[0]]).tolist()):
            idle, program = [rule for number, rule in enumerate(idle) if number not in held], None
    return idle

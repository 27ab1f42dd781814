"""Search for clauses with the engine in prolog/."""

from dataclasses import replace

from ilpalign.corpus.errors import InputError
from ilpalign.induction.ilp import bridge, wire
from ilpalign.induction.ilp.reach import reachable_facts
from ilpalign.induction.task import INPUT, Found, Task


def search(task: Task) -> list[Found]:
    """Return the clauses in the order found. The same task always gives the same clauses."""
    for mode in task.body:
        if not any(arg.startswith(INPUT) for arg in mode.args):
            raise InputError(f"The mode {mode.name}({', '.join(mode.args)}) has no input. Mark an argument with +.")
    if task.required and not any(mode.name in task.required for mode in task.body):
        raise InputError(f"A clause must use {' or '.join(sorted(task.required))}, but no modeb declares it.")
    task = replace(task, facts=reachable_facts(task))
    return wire.decode(task, bridge.run(wire.encode(task)))[: task.settings.clauses]

"""Search for clauses with the engine in prolog/. It is sent only the facts in reach, since sending is slow."""

import numpy as np

from ilpalign.corpus import Bools, InputError, Ints
from ilpalign.induction.ilp import bridge, wire
from ilpalign.induction.task import INPUT, OUTPUT, Found, Task, places, signature_of
from ilpalign.rules.syntax import Mode, Signature


def search(task: Task) -> list[Found]:
    """Return the clauses in the order found. The same task always gives the same clauses."""
    if task.head.negated:
        raise InputError(f"The head {task.head.name} is negated. Only a modeb can be.")
    for mode in task.body:
        if not any(arg.startswith(INPUT) for arg in mode.args):
            raise InputError(f"The mode {mode.name}({', '.join(mode.args)}) has no input. Mark an argument with +.")
    if task.required and not any(mode.name in task.required and not mode.negated for mode in task.body):
        names = " or ".join(sorted(task.required))
        raise InputError(f"A clause must use {names}, but no modeb declares it without negation.")
    return wire.decode(task, bridge.run(wire.encode(task, reachable_facts(task))))[: task.settings.clauses]


def reachable_facts(task: Task) -> dict[Signature, Ints]:
    """Return the facts that saturation could reach from any example, whatever the types and the recall.

    These include each fact that makes a negated literal false, though such a fact leads no further.
    """
    modes = [mode for mode in task.body if signature_of(mode) in task.facts]
    kept = {signature: np.zeros(len(task.facts[signature]), bool) for signature in map(signature_of, modes)}
    known = np.concatenate((np.ravel(task.positives), np.ravel(task.negatives))).astype(np.int64)
    for depth in range(task.settings.i):
        met: list[Ints] = [known]
        for mode in (mode for mode in modes if depth <= deepest_input(mode, task)):
            table = task.facts[signature_of(mode)]
            usable = has_inputs(table, mode, known)
            kept[signature_of(mode)] |= usable
            if new := outputs(mode):
                met.append(table[usable][:, new].ravel())
        known = np.unique(np.concatenate(met))
    return {signature: task.facts[signature][rows] for signature, rows in kept.items()}


def has_inputs(table: Ints, mode: Mode, known: Ints) -> Bools:
    return np.logical_and.reduce(np.isin(table[:, places(mode, INPUT)], known), axis=1)


def outputs(mode: Mode) -> list[int]:
    """Return the places that give new terms. Under negation there are none."""
    return [] if mode.negated else places(mode, OUTPUT)


def deepest_input(mode: Mode, task: Task) -> int:
    """Return an upper bound on the depth of a mode's inputs, as prolog/modes.pl limits it.

    An output in the last layer is of use only to a path that is left open.
    """
    settings = task.settings
    deepest = task.depths.get(mode.name, settings.i)
    if outputs(mode) and len(places(mode, INPUT)) == 1 and settings.open_depth is not None:
        return min(deepest, max(settings.i - 2, settings.open_depth - 1))
    return deepest

"""The join machine: a hashed store of tuples, and clauses run against it by backtracking.

It works on one sentence pair at a time, so the store stays in the processor's cache and a long sentence slows
no other. A word is its position, with the target's words after the source's. A symbol is a negative number.
"""

from typing import NamedTuple

from ilpalign.corpus import Ints
from ilpalign.runtime.kernels import inlined, int64, lean_kernel

# Columns of Code.steps. Each argument then takes two: what to do with it, and its slot.
RELATION, ARITY, TEST, INDEX, KEY, ARGUMENTS = range(6)
HOLDS, FAILS, DIFFERS = range(3)  # a step's test
BIND, EQUAL, AT_LEAST = range(3)  # what a step does with an argument
# Columns of Code.clauses. The head is the step at LAST.
FIRST, LAST, RESUME, FACTOR, LOOP = range(5)
# Cells of Store.state.
VALUES, ENTRIES, BUDGET, STATUS, CULPRIT, ROWS, COLUMNS, OUTPUT, SLICE = range(9)
RUNNING, FULL, EXHAUSTED = range(3)
NOWHERE = -1
HASH_STEP = 40503  # odd, and near 2¹⁶ divided by the golden ratio, which spreads consecutive keys


class Code(NamedTuple):
    """Clauses compiled to steps, and the hash indexes that the steps look tuples up in."""

    steps: Ints
    clauses: Ints
    arities: Ints  # by relation
    index_starts: Ints  # relation r has the indexes index_starts[r]:index_starts[r + 1]
    index_keys: Ints  # by index: the columns that it hashes, as bits


class Store(NamedTuple):
    """The machine's memory. Tuples are added and forgotten as on a stack: the file's, then a pair's, then a round's."""

    values: Ints  # each tuple is its relation and then its arguments
    entries: Ints  # rows of (tuple, next entry in the bucket, bucket); entry 0 ends a chain
    buckets: Ints
    slots: Ints  # the variables of the clause being run, then the program's constants
    cursors: Ints  # by step: the entry to try on backtracking
    factors: Ints  # by factor: a bit matrix with a row of machine words for each source word
    filled: Ints  # by factor: whether any bit is set
    work: Ints  # by clause: the tuples that it has tried, on all pairs
    state: Ints


@inlined
def add(code: Code, store: Store, relation: int) -> None:
    """Index the tuple whose arguments have been written just past the top of the store."""
    state, values = store.state, store.values
    at, entry, arity = state[VALUES], state[ENTRIES], code.arities[relation]
    first, last = code.index_starts[relation], code.index_starts[relation + 1]
    if at + 2 * code.steps.shape[1] > len(values) or entry + last - first > len(store.entries):
        state[STATUS] = FULL
        return
    values[at] = relation
    for index in range(first, last):
        bucket = index
        for column in range(arity):
            if code.index_keys[index] >> column & 1:
                bucket = bucket * HASH_STEP + values[at + 1 + column]
        bucket &= len(store.buckets) - 1
        store.entries[entry, 0], store.entries[entry, 1], store.entries[entry, 2] = at, store.buckets[bucket], bucket
        store.buckets[bucket] = entry
        entry += 1
    state[VALUES], state[ENTRIES] = at + 1 + arity, entry


@lean_kernel
def forget(store: Store, values: int, entries: int) -> None:
    """Drop every tuple added since the store had this many values and entries."""
    for entry in range(store.state[ENTRIES] - 1, entries - 1, -1):
        store.buckets[store.entries[entry, 2]] = store.entries[entry, 1]
    store.state[VALUES], store.state[ENTRIES] = values, entries


@inlined
def chain(code: Code, store: Store, step: int) -> int:
    """Return the first entry that may match a step, given the arguments that are bound."""
    bucket = int64(code.steps[step, INDEX])
    for column in range(code.steps[step, ARITY]):
        if code.steps[step, KEY] >> column & 1:
            bucket = bucket * HASH_STEP + store.slots[code.steps[step, ARGUMENTS + 2 * column + 1]]
    return store.buckets[bucket & len(store.buckets) - 1]


@inlined
def match(code: Code, store: Store, step: int, entry: int) -> bool:
    """Bind the step's variables to the next tuple on a chain that fits it."""
    steps, slots, values = code.steps, store.slots, store.values
    tried, fits = 1, False
    while entry and not fits:
        at, entry = store.entries[entry, 0], store.entries[entry, 1]
        tried += 1
        fits = values[at] == steps[step, RELATION]
        column = 0
        while fits and column < steps[step, ARITY]:
            action, slot = steps[step, ARGUMENTS + 2 * column], steps[step, ARGUMENTS + 2 * column + 1]
            column += 1
            if action == BIND:
                slots[slot] = values[at + column]
            elif action == EQUAL:
                fits = values[at + column] == slots[slot]
            else:
                fits = values[at + column] >= slot
    store.cursors[step] = entry
    store.state[BUDGET] -= tried
    return fits


@inlined
def derive(code: Code, store: Store, head: int) -> None:
    """Add the head's tuple, unless it is known."""
    if not match(code, store, head, chain(code, store, head)):
        for column in range(code.steps[head, ARITY]):
            slot = code.steps[head, ARGUMENTS + 2 * column + 1]
            store.values[store.state[VALUES] + 1 + column] = store.slots[slot]
        add(code, store, code.steps[head, RELATION])


@inlined
def mark(code: Code, store: Store, head: int, factor: int) -> None:
    """Set the factor's bit for (E, F). A factor that does not mention E or F holds for every such word."""
    rows, columns = store.state[ROWS], store.state[COLUMNS]
    width = columns + 63 >> 6
    source, target = code.steps[head, ARGUMENTS + 1], code.steps[head, ARGUMENTS + 3]
    top, bottom = (0, rows) if source == NOWHERE else (store.slots[source] + 0, store.slots[source] + 1)
    column = 0 if target == NOWHERE else store.slots[target] - rows
    if top < 0 or bottom > rows or column < 0:
        return
    store.filled[factor] = True
    if target == NOWHERE:
        for cell in range(top * width, bottom * width):
            store.factors[factor, cell] = -1
    else:
        for row in range(top, bottom):
            store.factors[factor, row * width + (column >> 6)] |= 1 << (column & 63)


@inlined
def run_clause(code: Code, store: Store, clause: int) -> None:
    """Find every solution of the body, and hand each to the head."""
    first, last, factor = code.clauses[clause, FIRST], code.clauses[clause, LAST], code.clauses[clause, FACTOR]
    step, forward = first, True
    while step >= first and store.state[BUDGET] > 0:
        if step == last:
            if factor == NOWHERE:
                derive(code, store, step)
            else:
                mark(code, store, step, factor)
            step, forward = code.clauses[clause, RESUME], False
            continue
        test = code.steps[step, TEST]
        if test == HOLDS:
            forward = match(code, store, step, chain(code, store, step) if forward else store.cursors[step])
        elif forward and test == FAILS:
            forward = not match(code, store, step, chain(code, store, step))
        elif forward:
            forward = store.slots[code.steps[step, ARGUMENTS + 1]] != store.slots[code.steps[step, ARGUMENTS + 3]]
        step += 1 if forward else -1


@lean_kernel
def run(code: Code, store: Store, first: int, last: int) -> None:
    """Run clauses in order. Those of a recursive helper are run again until they add nothing."""
    clause, known = first, -1
    while clause < last and store.state[STATUS] == RUNNING:
        budget = store.state[BUDGET]
        run_clause(code, store, clause)
        store.work[clause] += budget - store.state[BUDGET]
        store.state[SLICE] -= budget - store.state[BUDGET]
        if store.state[BUDGET] <= 0:
            store.state[STATUS] = EXHAUSTED
        store.state[CULPRIT] = clause
        if code.clauses[clause, LOOP] != NOWHERE and known != store.state[VALUES]:
            clause, known = code.clauses[clause, LOOP], store.state[VALUES]
        else:
            known = -1 if code.clauses[clause, LOOP] != NOWHERE else known
            clause += 1

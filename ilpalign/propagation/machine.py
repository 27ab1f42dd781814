"""The kernels that load a sentence pair and its links into the join machine, and read the rules' bit matrices."""

from ilpalign.corpus import POSITION_BITS, POSITION_MASK, Ints
from ilpalign.propagation import joins
from ilpalign.propagation.joins import BUDGET, COLUMNS, ENTRIES, OUTPUT, ROWS, STATUS, VALUES, Code, Store, add, run
from ilpalign.propagation.program import CompiledRules
from ilpalign.propagation.tables import Tables
from ilpalign.runtime.kernels import inlined, int64, lean_kernel

LINKED, FRESH, FREE = range(3)  # the relations that every program numbers first
STEP_BUDGET = 20_000_000  # tuples tried for one pair, a thousand times what learned rules need …
STEPS_PER_CELL = 1000  # … and more for a long one


@inlined
def add_row(code: Code, store: Store, relation: int, first: int, second: int, third: int) -> None:
    at = store.state[VALUES]
    store.values[at + 1], store.values[at + 2], store.values[at + 3] = first, second, third
    add(code, store, relation)


@lean_kernel
def add_ground(code: Code, store: Store, ground: Ints) -> None:
    at = 0
    while at < len(ground):
        size = 1 + code.arities[ground[at]]
        for place in range(1, size):
            store.values[store.state[VALUES] + place] = ground[at + place]
        add(code, store, int64(ground[at]))
        at += size


@inlined
def clear(store: Store, factor: int) -> None:
    if store.filled[factor]:
        for cell in range(store.state[ROWS] * (store.state[COLUMNS] + 63 >> 6)):
            store.factors[factor, cell] = 0
        store.filled[factor] = False


@lean_kernel
def open_pair(code: Code, store: Store, rules: CompiledRules, tables: Tables, pair: int, linked: Ints) -> None:
    """Load the pair with no word linked, and work out all that does not depend on its links."""
    for factor in range(len(store.filled)):
        clear(store, factor)
    rows, columns = tables.source_lengths[pair], tables.target_lengths[pair]
    store.state[ROWS], store.state[COLUMNS] = rows, columns
    store.state[BUDGET] = STEP_BUDGET + STEPS_PER_CELL * rows * columns
    for word in range(rows + columns):
        linked[word] = False
    for table in range(len(tables.relations)):
        for row in range(tables.starts[table, pair], tables.starts[table, pair + 1]):
            first, second, third = tables.rows[row, 0], tables.rows[row, 1], tables.rows[row, 2]
            add_row(code, store, tables.relations[table], int64(first), int64(second), int64(third))
    run(code, store, int64(0), rules.static)


@lean_kernel
def add_links(code: Code, store: Store, relation: int, keys: Ints, first: int, last: int, linked: Ints) -> None:
    for place in range(first, last):
        source = keys[place] >> POSITION_BITS & POSITION_MASK
        target = (keys[place] & POSITION_MASK) + store.state[ROWS]
        linked[source] = linked[target] = True
        add_row(code, store, relation, source, target, int64(0))


@lean_kernel
def open_round(
    code: Code, store: Store, rules: CompiledRules, keys: Ints, first: int, last: int, linked: Ints
) -> tuple[int, int]:
    """Add new links and work out all that depends on them. Returns the mark to `forget` to before the next round."""
    add_links(code, store, int64(LINKED), keys, first, last, linked)
    lasting = store.state[VALUES], store.state[ENTRIES]
    add_links(code, store, int64(FRESH), keys, first, last, linked)
    for word in range(store.state[ROWS] + store.state[COLUMNS]):
        if not linked[word]:
            add_row(code, store, int64(FREE), word, word, word)
    for factor in rules.volatile:
        clear(store, factor)
    run(code, store, rules.static, len(code.clauses))
    return lasting


@inlined
def fill(store: Store, cells: Ints) -> None:
    """Set the bit of every word pair."""
    columns = store.state[COLUMNS]
    width = columns + 63 >> 6
    for row in range(store.state[ROWS]):
        for part in range(width):
            rest = columns - 64 * part
            cells[row * width + part] = -1 if rest >= 64 else ~(-1 << rest)


@inlined
def narrow(store: Store, rules: CompiledRules, rule: int, among: Ints, cells: Ints, size: int) -> bool:
    """Set `cells` to those of `among` where the rule holds, or return False at once if a factor is empty."""
    first, last = rules.starts[rule], rules.starts[rule + 1]
    for place in range(first, last):
        if rules.parts[place] >= 0 and not store.filled[rules.parts[place]]:
            return False
    for cell in range(size):
        cells[cell] = among[cell]
    for place in range(first, last):
        flip = rules.parts[place] >> 63
        factor = rules.parts[place] ^ flip
        for cell in range(size):
            cells[cell] &= store.factors[factor, cell] ^ flip
    return True


@inlined
def emit(store: Store, output: Ints, first: int, second: int, third: int, fourth: int) -> None:
    """Append four numbers to the output, or stop the machine if that is full."""
    at = store.state[OUTPUT]
    if at == output.shape[1]:
        store.state[STATUS] = joins.FULL
    else:
        output[0, at], output[1, at], output[2, at], output[3, at] = first, second, third, fourth
        store.state[OUTPUT] += 1


def matrix_size(tables: Tables) -> int:
    """Return how many machine words the bit matrix of the largest pair takes."""
    return int((tables.source_lengths * (tables.target_lengths + 63 >> 6)).max(initial=0))

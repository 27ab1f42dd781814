"""The loop over sentence pairs, which aligns each or answers an inquiry about it, and the memory that it runs in."""

import numpy as np

from ilpalign.corpus import Ints, Links
from ilpalign.propagation import joins
from ilpalign.propagation.answering import Inquiry, emit_firings, emit_tuples
from ilpalign.propagation.joins import COLUMNS, ENTRIES, OUTPUT, ROWS, RUNNING, STATUS, VALUES, Code, Store, forget
from ilpalign.propagation.machine import (
    add_ground,
    matrix_size,
    open_pair,
    open_round,
)
from ilpalign.propagation.program import CompiledRules, Program
from ilpalign.propagation.tables import Tables
from ilpalign.propagation.voting import Voting, count_votes, link_anchors, link_winners, spread_statistics
from ilpalign.rules.errors import RuleError
from ilpalign.rules.syntax import Clause
from ilpalign.runtime.kernels import int64, lean_kernel

MAX_ROOM = 1 << 23  # values held for one pair: some 200 MB with the indexes, and room for all pairs of 1,000 words
SLICES = 8  # under a limit of work, the clauses are judged each time that this part of it has been spent


class TooSlow(Exception):
    """These clauses have spent their limit of work, or are on course to."""

    def __init__(self, clauses: list[Clause]) -> None:
        super().__init__(clauses)
        self.clauses = clauses


def run_program(
    program: Program, tables: Tables, links: Links, expected: int, voting: Voting | None, inquiry: Inquiry | None
) -> Ints:
    """Return all that `run_pairs` emits, some `expected` rows. A pair that runs out of room is run again with more."""
    done, parts = 0, [np.zeros((4, 0), np.int64)]
    room, output_room = 1 << 13, expected + 64
    given = program.rules, tables, links.keys, links.starts, voting, inquiry, np.empty(tables.max_words, np.int64)
    work = np.zeros(len(program.code.clauses), np.int64)
    while done < len(tables.source_lengths):
        store, output = new_store(program, tables, room, work), np.empty((4, output_room), np.int64)
        reached = run_pairs(program.code, store, *given, output, done)
        parts.append(output[:, : store.state[OUTPUT]])
        if store.state[STATUS] == joins.EXHAUSTED or (room > MAX_ROOM and reached == done):
            raise too_large(program, store)
        if store.state[STATUS] == joins.FULL:
            room, output_room = min(4 * room, MAX_ROOM + 1), min(4 * output_room, max(MAX_ROOM, output_room))
        done = reached
        check_pace(program, tables, work, done)
    return np.concatenate(parts, axis=1)


def check_pace(program: Program, tables: Tables, work: Ints, done: int) -> None:
    """Raise TooSlow if a clause has spent more of the program's limit than is due to the pairs that are done."""
    if program.work_limit is not None:
        cells = tables.source_lengths * tables.target_lengths
        share = max(cells[:done].sum() / max(cells.sum(), 1), 1 / SLICES)
        if slow := np.flatnonzero(work > share * program.work_limit).tolist():
            raise TooSlow([program.origins[clause] for clause in slow])


@lean_kernel
def run_pairs(
    code: Code,
    store: Store,
    rules: CompiledRules,
    tables: Tables,
    links: Ints,
    starts: Ints,
    voting: Voting | None,
    inquiry: Inquiry | None,
    linked: Ints,
    output: Ints,
    first: int,
) -> int:
    """Run the pairs from `first` on, and return the number of the first that is not finished.

    With `voting`, the links are anchors, and (link, round, rule, vote) is emitted for them and for each link that a
    round adds. With an `inquiry`, they are aw/2. Numba compiles the two uses apart, each without the other's branch.
    """
    empty = store.state[VALUES], store.state[ENTRIES]
    for pair in range(first, len(tables.source_lengths)):
        before = seen = store.state[OUTPUT]
        if voting is not None:
            open_pair(code, store, rules, tables, pair, linked)
            link_anchors(store, rules, links, starts[pair], starts[pair + 1], voting.matrices, output)
            spread_statistics(store, tables, pair, voting.tallies)
            round = int64(1)
            while (
                round <= voting.rounds and store.state[STATUS] == RUNNING and (round == 1 or seen < store.state[OUTPUT])
            ):
                lasting = open_round(code, store, rules, output[0], seen, store.state[OUTPUT], linked)
                seen = store.state[OUTPUT]
                link_winners(
                    store, voting, pair, round, count_votes(store, rules, voting.matrices, voting.tallies), output
                )
                forget(store, lasting[0], lasting[1])
                round += 1
        if inquiry is not None:
            if len(inquiry.among_starts) and inquiry.among_starts[pair] == inquiry.among_starts[pair + 1]:
                continue
            open_pair(code, store, rules, tables, pair, linked)
            open_round(code, store, rules, links, starts[pair], starts[pair + 1], linked)
            if len(inquiry.wanted):
                emit_tuples(code, store, inquiry.wanted, pair, output)
            else:
                emit_firings(store, rules, inquiry, pair, output)
        forget(store, empty[0], empty[1])
        if store.state[STATUS] != RUNNING:
            store.state[OUTPUT] = before
            return pair
        if store.state[joins.SLICE] < 0:
            return pair + 1
    return len(tables.source_lengths)


def new_store(program: Program, tables: Tables, room: int, work: Ints) -> Store:
    room += 2 * len(program.ground) + 4 * program.code.steps.shape[1]
    store = Store(
        np.empty(room, np.int32),
        np.empty((room, 3), np.int32),
        np.zeros(1 << (room // 2).bit_length(), np.int32),
        program.slots.copy(),
        np.zeros(len(program.code.steps), np.int32),
        np.zeros((program.factors, matrix_size(tables)), np.int64),
        np.zeros(program.factors, np.int8),
        work,
        np.zeros(joins.SLICE + 1, np.int64),
    )
    store.state[joins.SLICE] = program.work_limit // SLICES if program.work_limit else np.iinfo(np.int64).max
    store.state[ENTRIES] = 1
    add_ground(program.code, store, program.ground)
    return store


def too_large(program: Program, store: Store) -> RuleError:
    head = program.origins[store.state[joins.CULPRIT]].head
    return RuleError(
        head.position,
        f"this clause for {head.name}/{len(head.args)} joins too many words on a sentence pair of "
        f"{store.state[ROWS]} and {store.state[COLUMNS]} words. Tie its variables to each other, or add a test that "
        "few words pass.",
    )

import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, strategies as st

from ilpalign.corpus.errors import InputError
from ilpalign.induction.ilp import bridge, wire
from ilpalign.induction.ilp.aleph import aleph_files
from ilpalign.induction.ilp.search import search
from ilpalign.induction.task import NEGATED_RECALL, Settings, Task
from ilpalign.rules.printer import format_clause
from ilpalign.rules.syntax import Mode, Variable

NODES = range(6)
pairs = st.sets(st.tuples(st.sampled_from(NODES), st.sampled_from(NODES)), max_size=9)


def table(rows, arity):
    return np.array(sorted(rows), np.int64).reshape(-1, arity)


def holds(body, facts, binding):
    """Prolog's own way: one literal after the other, for one example."""
    if not body:
        return True
    if body[0].negated:
        return not holds([replace(body[0], negated=False)], facts, binding) and holds(body[1:], facts, binding)
    for row in facts[body[0].signature].tolist():
        extended = dict(binding)
        terms = zip(body[0].args, row, strict=True)
        fits = all((extended.setdefault(a, v) if isinstance(a, Variable) else int(a)) == v for a, v in terms)
        if fits and holds(body[1:], facts, extended):
            return True
    return False


def covers(clause, facts, example):
    binding = {}
    fits = all(binding.setdefault(arg, value) == value for arg, value in zip(clause.head.args, example, strict=True))
    return fits and holds(clause.body, facts, binding)


@given(pairs, pairs, pairs, pairs, st.sampled_from(["coverage", "laplace", "posonly", "gain"]), st.booleans())
def test_the_counts_are_those_of_proving_each_example(edges, colours, positives, negatives, evalfn, requiring):
    facts = {("edge", 2): table(edges, 2), ("colour", 2): table(colours, 2)}
    modes = [Mode("edge", ("+node", "-node")), Mode("edge", ("-node", "+node")), Mode("colour", ("+node", "#colour"))]
    sides = table(positives, 2), table(negatives - positives, 2)
    weights = [1 + rows.sum(axis=1) for rows in sides]
    settings = Settings(evalfn, i=2, clauselength=5, nodes=200, per_seed=2)
    task = Task(Mode("p", ("+node", "+node")), modes, facts, *sides, (), *weights, ["colour"] * requiring, {}, settings)
    for found in search(task):
        counts = [
            sum(weight for row, weight in zip(rows.tolist(), each, strict=True) if covers(found.clause, facts, row))
            for rows, each in zip(sides, weights, strict=True)
        ]
        assert counts == [found.positives, found.negatives]
        assert len(found.clause.body) < 5
        if requiring and found.side > 0:
            assert "colour" in {literal.name for literal in found.clause.body}


def negated(name, *args, recall=None):
    return Mode(name, args, recall, negated=True)


NEGATED = [
    negated("edge", "+node", "-node"),
    negated("edge", "-node", "+node"),
    negated("edge", "+node", "+node"),
    negated("colour", "+node", "#colour", recall=2),
    negated("colour", "+node", "-colour"),
    negated("edge", "#node", "+node"),
]


@given(
    st.integers(0, 10_000),
    st.lists(st.sampled_from(NEGATED), min_size=1, max_size=3),
    st.integers(1, 3),
    st.sampled_from([0, 1, None]),
    st.sampled_from([{}, {"edge": 0}, {"colour": 1}]),
)
def test_with_negation_the_counts_are_those_of_proving_each_example(seed, absences, i, open_depth, depths):
    """Some nodes are in no example, so that facts are left out, and those must change nothing."""
    random = np.random.default_rng(seed)
    facts = {(name, 2): np.argwhere(random.random((12, 12)) < 0.1) for name in ("edge", "colour")}
    labels = random.integers(0, 3, (6, 6))
    sides = np.argwhere(labels == 0), np.argwhere(labels == 1)
    settings = Settings("gain", i=i, clauselength=5, nodes=200, open_depth=open_depth, seeds=6, per_seed=3)
    modes = [Mode("edge", ("+node", "-node")), *absences]
    task = Task(Mode("p", ("+node", "+node")), modes, facts, *sides, depths=depths, settings=settings)
    theory = search(task)
    assert theory == wire.decode(task, bridge.run(wire.encode(task, facts)))
    for found in theory:
        counts = [sum(covers(found.clause, facts, row) for row in rows.tolist()) for rows in sides]
        assert counts == [found.positives, found.negatives]
        bound, uses = set(found.clause.head.args), found.clause.count_terms()
        for literal in found.clause.body:
            if literal.negated:
                assert all(uses[each] == 1 if each.anonymous else each in bound for each in literal.variables)
            bound.update(() if literal.negated else literal.variables)


def word_task(modes, facts, **fields):
    """Word 0 is the positive, and words 1 and 2 are the negatives."""
    facts = {signature: table(rows, signature[1]) for signature, rows in facts.items()}
    return Task(Mode("p", ("+word",)), modes, facts, table([0], 1), table([1, 2], 1), **fields)


def clauses(task):
    return [format_clause(found.clause) for found in search(task)]


def test_each_any_is_an_anonymous_variable_of_its_own():
    modes = [negated("det", "+word", "-word"), negated("adj", "+word", "-word")]
    (found,) = search(word_task(modes, {("det", 2): [(1, 7)], ("adj", 2): [(2, 7)]}))
    assert format_clause(found.clause) == r"p(A) :- \+ det(A, _), \+ adj(A, _)."
    assert [literal.args[1] for literal in found.clause.body] == [Variable("_1"), Variable("_2")]


@pytest.mark.parametrize("facts", [{}, {("det", 2): []}])
def test_without_facts_a_negation_always_holds_and_has_no_constants(facts):
    settings = Settings(minscore=-5)
    assert clauses(word_task([negated("det", "+word", "-word")], facts, settings=settings)) == [
        r"p(A) :- \+ det(A, _)."
    ]
    assert clauses(word_task([negated("det", "+word", "#word")], facts, settings=settings)) == []


@pytest.mark.parametrize(("recall", "learned"), [(None, False), (NEGATED_RECALL + 1, True)])
def test_the_recall_of_a_negation_takes_the_most_frequent_constants(recall, learned):
    common = [(word, lemma) for word in (7, 8, 9) for lemma in range(1, NEGATED_RECALL + 1)]
    rare = [(9, lemma) for lemma in range(1_000, 4_000)]
    task = word_task(
        [negated("lemma", "+word", "#lemma", recall=recall)], {("lemma", 2): [(1, 0), (2, 0), *common, *rare]}
    )
    assert clauses(task) == [r"p(A) :- \+ lemma(A, '0')."] * learned


def test_two_constants_of_a_negation_occur_in_one_fact():
    facts = {("feat", 3): [(0, 5, 7), (0, 6, 8), (1, 5, 8), (2, 5, 8)]}
    assert clauses(word_task([negated("feat", "+word", "#name", "#value")], facts)) == [
        r"p(A) :- \+ feat(A, '5', '8')."
    ]


@pytest.mark.parametrize(
    "limits", [{"depths": {"det": 0}}, {"settings": Settings(i=1)}, {"settings": Settings(open_depth=0)}]
)
def test_a_negation_is_held_to_the_depths_of_a_test(limits):
    modes = [Mode("obj", ("+word", "-word")), negated("det", "+word", "-word")]
    task = word_task(modes, {("obj", 2): [(0, 3), (1, 4), (2, 5)], ("det", 2): [(4, 6), (5, 7)]})
    assert clauses(replace(task, settings=Settings(i=2, open_depth=1))) == [r"p(A) :- obj(A, B), \+ det(B, _)."]
    assert clauses(replace(task, **limits)) == []


def test_a_negation_is_not_the_required_literal():
    absent, present = negated("det", "+word", "-word"), Mode("det", ("-word", "+word"))
    task = word_task([absent, present], {("det", 2): [(1, 0), (2, 1), (2, 2)]}, required=["det"])
    assert clauses(replace(task, settings=Settings(i=1))) == [r"p(A) :- det(B, A), \+ det(A, _)."]
    with pytest.raises(InputError, match="no modeb declares it without negation"):
        search(replace(task, body=[absent]))


def test_aleph_is_given_a_helper_that_holds_where_the_negation_does(tmp_path):
    modes = [negated("det", "+word", "+word"), negated("det", "+word", "-word"), negated("det", "+word", "#word")]
    text = aleph_files(word_task(modes, {("det", 2): [(1, 7), (1, 8), (2, 8)]}))[".b"]
    assert ":- modeb(1, 'no det(+,+)'(+word, +word)).\n:- modeb(1, 'no det(+,-)'(+word)).\n" in text
    assert ":- determination(p/1, 'no det(+,+)'/2).\n:- determination(p/1, 'no det(+,-)'/1).\n" in text
    (tmp_path / "task.pl").write_text("".join(line for line in text.splitlines(True) if not line.startswith(":-")))
    goal = "forall((between(0, 2, W), ('no det(+,-)'(W), C = any ; 'no det(+,#)'(W, C))), writeln(W-C))"
    swipl = shutil.which("swipl", path=Path(sys.executable).parent) or "swipl"
    result = subprocess.run([swipl, "-g", goal, "-t", "halt", "task.pl"], cwd=tmp_path, capture_output=True, text=True)
    assert (result.stderr, result.stdout.split()) == ("", ["0-any", "0-8", "0-7", "2-7"])


@given(st.lists(st.lists(st.booleans(), min_size=6, max_size=6), min_size=2, max_size=25), st.booleans())
def test_pruning_never_loses_the_best_clause(rows, requiring):
    """Five tests and a label for each example. The first example passes every test, and is the seed."""
    rows = np.array([[True] * 6, *rows])
    labels, weights = rows[:, 5], np.array([2] + [1] * (len(rows) - 1))
    facts = {(f"t{k}", 1): np.argwhere(rows[:, k]) for k in range(5)}
    modes = [Mode(name, ("+thing",)) for name, _ in facts]
    settings = Settings(clauselength=4, seeds=1, minscore=-100)
    examples = np.argwhere(labels), np.argwhere(~labels), (), weights[labels], weights[~labels]
    (found,) = search(Task(Mode("p", ("+thing",)), modes, facts, *examples, ["t3", "t4"] * requiring, {}, settings))
    bodies = [body for size in (1, 2, 3) for body in combinations(range(5), size) if max(body) >= 3 or not requiring]
    assert found.score == max(np.where(labels, weights, -weights)[rows[:, body].all(axis=1)].sum() for body in bodies)


def grandparents(size=40):
    parent = table([(child // 2, child) for child in range(2, size)], 2)
    sides = [[(a, b) for a, b in product(range(1, size), repeat=2) if (b // 4 == a) == side] for side in (True, False)]
    head, mode = Mode("grandparent", ("+person", "+person")), Mode("parent", ("+person", "-person"))
    return Task(head, [mode], {("parent", 2): parent}, table(sides[0], 2), table(sides[1], 2))


def test_more_examples_than_a_thousand_bytes_have_bits():
    (found,) = search(grandparents(120))
    assert format_clause(found.clause) == "grandparent(A, B) :- parent(A, C), parent(C, B)."
    assert (found.positives, found.negatives) == (116, 0)


def test_a_run_leaves_nothing_for_the_next():
    task = grandparents()
    first = search(task)
    assert first and search(replace(task, facts={})) == []
    assert search(task) == first


def test_names_and_symbols_never_reach_prolog():
    symbols = ["'), halt, ('", "é\n"]
    facts = {("halt", 2): np.array([[1, -1], [2, -2]])}
    head, modes = Mode("shell", ("+a b",)), [Mode("halt", ("+a b", "#c"))]
    (found,) = search(Task(head, modes, facts, np.array([[1]]), np.array([[2]]), symbols))
    assert found.clause.body[0].args == (Variable("A"), symbols[0])


def test_a_pool_has_both_sides_and_no_cover_twice():
    numbers = np.arange(1, 400)
    facts = {("multiple", 2): table([(n, k) for n in numbers for k in range(2, 8) if n % k == 0], 2)}
    labels = (numbers % 3 == 0) | ((numbers % 2 == 1) & (numbers % 5 == 0))
    settings = Settings("gain", smoothing=1, seeds=20, per_seed=3, clauses=6)
    head, modes = Mode("p", ("+n",)), [Mode("multiple", ("+n", "#k"))]
    pool = search(Task(head, modes, facts, numbers[labels, None], numbers[~labels, None], settings=settings))
    covered = {tuple(covers(found.clause, facts, [n]) for n in range(1, 61)) for found in pool}
    assert {found.side for found in pool} == {1, -1}
    assert 2 < len(pool) == len(covered) <= 6


@given(pairs, pairs, st.integers(1, 3), st.sampled_from([0, 1, None]), st.sampled_from([{}, {"edge": 0}]))
def test_leaving_out_the_unreachable_facts_changes_nothing(edges, marks, i, open_depth, depths):
    facts = {("edge", 2): table(edges, 2), ("mark", 2): table(marks, 2)}
    modes = [Mode("edge", ("+n", "-n")), Mode("edge", ("-n", "+n")), Mode("mark", ("+n", "+n"))]
    settings = Settings("gain", i=i, open_depth=open_depth, nodes=50, per_seed=3)
    examples = table([(0, 1), (1, 1)], 2), table([(1, 0)], 2)
    task = Task(Mode("p", ("+n", "+n")), modes, facts, *examples, depths=depths, settings=settings)
    assert search(task) == wire.decode(task, bridge.run(wire.encode(task, facts)))


def test_what_cannot_be_searched_is_refused():
    task = grandparents()
    with pytest.raises(InputError, match="has no input"):
        search(replace(task, body=[Mode("parent", ("-person", "-person"))]))
    with pytest.raises(InputError, match="no modeb declares it"):
        search(replace(task, required=["aw"]))
    with pytest.raises(InputError, match="Only a modeb"):
        search(replace(task, head=replace(task.head, negated=True)))
    with pytest.raises(InputError, match="minacc is 60"):
        Settings(minacc=60)

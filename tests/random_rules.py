"""Random trees, evidence and rule files, for property tests. Everything follows from one seed."""

import random
from dataclasses import replace

import numpy as np

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.column import Column
from ilpalign.corpus.facts import Evidence, Facts
from ilpalign.corpus.links import Links
from ilpalign.rules.background import load_background
from ilpalign.rules.errors import RuleError
from ilpalign.rules.reader import parse_rules
from tests.sentences import parsed

WORDS = ["a", "b", "L'", "é", "\\", "%", ":-", "_", "1"]
TAGS = ["noun", "verb", "det", "adp", "aux", "nn"]
LABELS = {
    "ud": ["nsubj", "nsubj:pass", "obj", "det", "case", "nmod", "cop"],
    "clearnlp": ["nsubj", "dobj", "det", "prep", "pobj", "compound"],
    "tiger": ["sb", "oa", "nk", "oc", "mo"],
    "copenhagen": ["subj", "dobj", "nobj", "vobj", "pobj", "mod"],
}
XPOS = ["", "NN", "PRP$", "NN|SIN|DEF", "VB|PRS"]
FEATS = ["", "Number=Sing", "Definite=Def|Number=Plur", "Number=Sing,Plur|Person=3"]
VOTES = [-1.0, -0.3, 0.0, 0.2, 0.3, 0.5, 0.501, 1.0, 2.5]  # so few that sums tie, with each other and the threshold
LEVELS = ("low", "medium", "high")
HELPERS = r"""
above(A, B) :- governs(A, B).
above(A, C) :- above(A, B), governs(B, C).
odd(A, B) :- next(A, B).
odd(A, C) :- even(A, B), next(B, C).
even(A, C) :- odd(A, B), next(B, C).
leaf(W) :- form(W, _), \+ above(W, _).
run(E, F) :- aw(E, F).
run(E, F) :- run(E2, F2), next(E2, E), next(F2, F), free(E).
mate(A, B) :- aw(A, F), aw(B, F), A \== B.
lonely(W) :- free(W), \+ run(W, _), \+ run(_, W).
tagged(W, Tag, Label) :- pos(W, Tag), dep(_, W, Label).
entry(a, b). entry(b, b). entry('l\'', 'é'). entry('%', '\\'). entry(unseen, a).
subj(H, D) :- next(H, D), pos(D, det).
"""
EDGES = ["next", "governs"] * 5 + ["subj", "obj", "det", "pp", "pcomp", "chunk", "above", "odd", "mate"]


def random_facts(rng, pairs=6, longest=7):
    schemes = rng.choice(list(LABELS)), rng.choice(list(LABELS))
    sides = [parsed(*(random_tree(rng, LABELS[scheme], longest) for _ in range(pairs))) for scheme in schemes]
    sides = [with_morphology(side, rng) for side in sides]
    sizes = list(zip(sides[0].lengths, sides[1].lengths, strict=True))

    def links(share):
        return Links.of_lists([[cell for cell in np.ndindex(size) if rng.random() < share] for size in sizes])

    likely = links(0.4)
    grades = np.array([rng.randrange(len(LEVELS)) for _ in likely.keys], np.int8)
    evidence = {
        "cognate": Evidence(links(0.2)),
        "likely": Evidence(likely, grades, {level: k for k, level in enumerate(LEVELS)}),
    }
    known = links(0.4)
    statistics = Evidence(known, np.array(rng.choices(VOTES, k=len(known)), np.float32))
    return Facts(Bitext(*sides), links(0.12), evidence, schemes, statistics)


def with_morphology(side, rng):
    xpos, feats = (Column.of(rng.choices(values, k=len(side.form))) for values in (XPOS, FEATS))
    return replace(side, xpos=xpos, feats=feats)


def random_tree(rng, labels, longest):
    """Any size from no word up, with several roots now and then, and arcs that may cross."""
    size = max(rng.randint(0, longest), rng.randint(0, longest))
    order = rng.sample(range(1, size + 1), size)
    heads = {word: rng.choice(order[:at]) if at and rng.random() < 0.9 else 0 for at, word in enumerate(order)}
    return " ".join(f"{rng.choice(WORDS)}/{rng.choice(TAGS)}/{heads[w]}/{rng.choice(labels)}" for w in sorted(heads))


def random_rules(rng):
    """A checked file whose tests come last in each body, as Prolog needs them."""
    lines = [f"setting(threshold, {rng.choice([0, 0.3, 0.5])})."] * (rng.random() < 0.8)
    weights = rng.choice(
        [[""], ["0.5 :: ", "1 :: ", "0.3 :: ", "0.2 :: ", "-0.5 :: "], ["", "1 :: ", "0.5 :: ", "-1 :: "]]
    )
    for _ in range(rng.choice([0, 0, 1, 1, 2])):
        tests = rng.choice([[], [], ["free(E)"], [r"\+ feat(F, number, sing)"], random_body(rng)])
        lines += accepted(f"S :: align(E, F) :- {', '.join(['statistics(E, F, S)', *tests])}.")
    for _ in range(rng.randint(3, 14)):
        head = "block(E, F)" if rng.random() < 0.15 else f"{rng.choice(weights)}align(E, F)"
        lines += accepted(f"{head} :- {', '.join(random_body(rng))}.")
    return parse_rules(HELPERS + "\n".join(lines), background=load_background())


def accepted(line):
    try:
        parse_rules(HELPERS + line)
    except RuleError:  # a veto that depends on links, or a cross product
        return []
    return [line]


def random_body(rng):
    body, words = [], {"E": ["E"], "F": ["F"]}
    for side, own in words.items():
        for number in range(2, 2 + rng.choice([0, 1, 1, 1, 2])):
            ends = rng.sample([rng.choice(own), f"{side}{number}"], 2)
            label = rng.choice(["Label", "_", "nsubj", "det", "'nsubj:pass'"])
            body.append(
                rng.choice([f"dep({{}}, {{}}, {label})", *(f"{edge}({{}}, {{}})" for edge in EDGES)]).format(*ends)
            )
            own.append(f"{side}{number}")
    across = ["aw({}, {})"] * 4 + ["run({}, {})", "cognate({}, {})", "likely({}, {}, medium)", "same_pos({}, {})"]
    body.append(rng.choice(across).format(words["E"][-1], words["F"][-1]))
    tests = []
    for _ in range(rng.choice([0, 1, 1, 2])):
        e, f, tag = rng.choice(words["E"]), rng.choice(words["F"]), rng.choice(TAGS)
        w = rng.choice([e, f])
        simple = [f"free({w})", f"pos({w}, {tag})", f"leaf({w})", f"lonely({w})", f"aw({e}, {f})", f"aw(_, {f})"]
        simple += [
            f"likely({e}, {f}, {rng.choice(LEVELS)})",
            f"dep({w}, _, _)",
            f"tagged({w}, {tag}, _)",
            f"first({w})",
            f"shape({w}, sign)",
            f"xpos({w}, {rng.choice(['nn', 'def', '_', repr('prp$'), repr('vb|prs')])})",
            f"feat({w}, {rng.choice(['number, sing', 'number, plur', 'definite, _', '_, ' + repr('3')])})",
        ]
        joined = [
            ([f"pos({e}, Tag)", f"pos({f}, Tag)"], []),
            ([f"feat({e}, Feature, Value)", f"feat({f}, Feature, Value)"], []),
            ([f"lemma({e}, A)", "entry(A, B)", f"lemma({f}, B)"], []),
            ([f"form({e}, A)"], [f"\\+ form({f}, A)"]),
            ([f"form({e}, A)", f"form({f}, B)"], ["A \\== B", "B \\== a"]),
            ([f"likely({e}, {f}, Level)"], ["Level \\== low"]),
            ([], [f"{e} \\== E"]),
        ]
        found, checked = rng.choice(
            [([rng.choice(simple)], []), ([], [f"\\+ {rng.choice(simple)}"]), rng.choice(joined)]
        )
        body, tests = body + found, tests + checked
    return body + tests


def shuffled(rules, rng):
    """The same file with its clauses, and the literals of each, in another order."""
    clauses = [replace(clause, body=tuple(rng.sample(clause.body, len(clause.body)))) for clause in rules.clauses]
    return replace(rules, clauses=tuple(rng.sample(clauses, len(clauses))))


def random_case(seed):
    rng = random.Random(seed)
    return random_rules(rng), random_facts(rng), rng

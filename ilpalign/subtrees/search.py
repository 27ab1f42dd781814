"""The greedy search that turns proposed node links into a well-formed alignment."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ilpalign.corpus import Bools, Floats, Gold, InputError, Ints, Links
from ilpalign.subtrees.treebank import Treebank

LINK_PROBABILITY = 0.35  # a link raises the expected F if its probability is above half of F, which is about 0.7
GOOD_PROBABILITY = 0.7  # above it, the likeliest link of a node is good, and any other link is fuzzy
MAX_PROPOSALS, MAX_EXCHANGES = 5000, 100  # in one pair: a bound on the work for rules that propose everything


@dataclass(frozen=True, eq=False)
class Proposals:
    """The node links that a model proposes, which may contradict each other."""

    links: Links  # each touches a phrase
    probability: Floats


def nothing_to_learn_error() -> InputError:
    return InputError(
        "There is nothing to learn from: no gold link touches a phrase whose words are linked, or every such "
        "pair of nodes is linked. Give more gold pairs, and check the word links."
    )


def search(treebank: Treebank, proposals: Proposals, loose: bool = False) -> Gold:
    """Return the best proposals that are well formed together, and the word links that agree with them.

    Well formed: if one link's source lies below another's, its target lies at or below the other's, and the same
    from target to source. A `loose` search only refuses that one end lies below and the other above.
    The sure links of the result are the good ones.
    """
    phrases, words = proposals.links, treebank.words.possible
    taken, good, kept = np.zeros(len(phrases), bool), np.zeros(len(phrases), bool), np.ones(len(words), bool)
    ends, word_ends = np.stack((phrases.source, phrases.target)), np.stack((words.source, words.target))
    for pair in np.unique(phrases.pair).tolist():
        own, own_words = phrases.places([pair]), words.places([pair])
        own = own[np.argsort(-proposals.probability[own], kind="stable")[:MAX_PROPOSALS]]
        below = [trees.tree(pair).dominance for trees in treebank.trees.sides]
        own = own[_best_set(_conflicts(below, ends[:, own], ends[:, own], loose), proposals.probability[own])]
        taken[own] = True
        kept[own_words] = ~_conflicts(below, word_ends[:, own_words], ends[:, own], loose).any(axis=1)
        own = own[proposals.probability[own] > GOOD_PROBABILITY]
        shares_node = (ends[:, own, None] == ends[:, None, own]).any(axis=0) & ~np.eye(len(own), dtype=bool)
        good[own] = _extend_greedily(np.zeros(len(own), bool), shares_node)
    words = words.where(kept)
    return Gold(phrases.where(good) | (words & treebank.words.sure), phrases.where(taken) | words)


def _conflicts(below: Sequence[Bools], first: Ints, second: Ints, loose: bool) -> Bools:
    """Return, for each of the first links and each of the second, whether the two are ill formed together."""
    over = [nodes[np.ix_(a, b)] for nodes, a, b in zip(below, first, second, strict=True)]
    under = [nodes.T[np.ix_(a, b)] for nodes, a, b in zip(below, first, second, strict=True)]
    apart = (first[:, :, None] != second[:, None, :]).all(axis=0)
    if loose:
        return apart & ((over[0] & under[1]) | (under[0] & over[1]))
    return apart & ((over[0] != over[1]) | (under[0] != under[1]))


def _best_set(conflicts: Bools, probability: Floats) -> Bools:
    """Take links greedily. Then try each rejected one in place of those that barred it, which may free others."""
    gain = np.maximum(probability - LINK_PROBABILITY, 0)
    taken = _extend_greedily(np.zeros(len(gain), bool), conflicts)
    for rejected in np.flatnonzero(~taken)[:MAX_EXCHANGES]:
        trial = taken & ~conflicts[rejected]
        trial[rejected] = True
        if gain[trial := _extend_greedily(trial, conflicts)].sum() > gain[taken].sum():
            taken = trial
    return taken


def _extend_greedily(taken: Bools, conflicts: Bools) -> Bools:
    """Return the taken links and every further one that conflicts with none so far, in the order given."""
    taken, barred = taken.copy(), np.logical_or.reduce(conflicts[taken])
    for link in np.flatnonzero(~taken & ~barred):
        if not barred[link]:
            taken[link] = True
            barred |= conflicts[link]
    return taken

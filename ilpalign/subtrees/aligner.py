"""Learn a subtree model, apply it, and cross-validate it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ilpalign.corpus import Gold, InputError, Ints, Links
from ilpalign.formats.text import File
from ilpalign.rules.background import shipped_background
from ilpalign.rules.checks import check_background
from ilpalign.rules.parser import read_unchecked
from ilpalign.rules.syntax import RuleSet
from ilpalign.runtime.processes import process_workers
from ilpalign.runtime.progress import track
from ilpalign.runtime.workers import Workers
from ilpalign.subtrees.maxent import Maxent
from ilpalign.subtrees.rules import BACKGROUND, NODES, NodeRules
from ilpalign.subtrees.search import Proposals, search
from ilpalign.subtrees.storage import SubtreeModel
from ilpalign.subtrees.treebank import Treebank

METHODS = ("maxent", "rules")  # the first is the more accurate


@dataclass(frozen=True)
class Method:
    """How a subtree model is to be learned."""

    name: str = METHODS[0]
    background: RuleSet = RuleSet()  # noqa: RUF009 (frozen); the user's relations and modes
    seed: int = 0

    def __post_init__(self) -> None:
        if self.name not in METHODS:
            raise InputError(f"There is no method {self.name}. The methods are {' and '.join(METHODS)}.")
        if self.name != "rules" and self.background != RuleSet():
            raise InputError("A background file is for rules. Add --method rules.")


def choose_method(name: str, background: Sequence[File], seed: int) -> Method:
    """Read the background files, and check that the method can run before any slow work starts."""
    method = Method(name, sum((read_unchecked(str(path)) for path in background), RuleSet()), seed)
    if name == "rules":
        from ilpalign.induction.ilp.bridge import connect

        check_background(method.background, shipped_background(BACKGROUND), NODES)
        connect()  # says how to install Prolog if it is missing
    return method


def annotated_pairs(treebank: Treebank, gold: Links) -> Ints:
    """Return the pairs in which the gold links a phrase. The others count as not yet annotated."""
    pairs = np.unique(treebank.trees.phrase_links(gold).pair)
    if not len(pairs):
        raise InputError("The gold has no link to or from a phrase, so there is nothing to learn from.")
    return pairs


def learn(treebank: Treebank, gold: Links, method: Method) -> SubtreeModel:
    pairs = annotated_pairs(treebank, gold)
    if method.name == "maxent":
        return Maxent.learn(treebank.take(pairs), gold.take(pairs))
    from ilpalign.subtrees.rule_learning import learn_rules

    return learn_rules(treebank.take(pairs), gold.take(pairs), method.background, method.seed)


def align(treebank: Treebank, model: SubtreeModel | None = None, loose: bool = False) -> Gold:
    """Return the node links, the good ones as sure and the fuzzy ones as possible."""
    return search(treebank, (model or NodeRules.default()).propose(treebank), loose)


def cross_validate(treebank: Treebank, gold: Links, method: Method, folds: int, workers: Workers) -> Proposals:
    """Return each pair's proposals from a model that has not seen its gold. A fold is a run of neighbouring pairs."""
    pairs = annotated_pairs(treebank, gold)
    if not 2 <= folds <= len(pairs):
        raise InputError(f"{folds} folds will not do: it takes at least 2, and at most the {len(pairs)} gold pairs.")
    stretches = np.split(np.arange(len(treebank)), [fold[0] for fold in np.array_split(pairs, folds)[1:]])
    done = process_workers(workers).map(_fold, (treebank, gold, method), stretches)
    parts = list(track(done, "Cross-validating", folds))
    return Proposals(Links.join([part.links for part in parts]), np.concatenate([part.probability for part in parts]))


def _fold(shared: tuple[Treebank, Links, Method], held_out: Ints) -> Proposals:
    treebank, gold, method = shared
    rest = np.setdiff1d(np.arange(len(treebank)), held_out)
    return learn(treebank.take(rest), gold.take(rest), method).propose(treebank.take(held_out))

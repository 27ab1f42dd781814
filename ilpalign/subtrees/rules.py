"""Rules for node pairs. They mean what rules for words mean, and the same engine applies them."""

from dataclasses import dataclass
from typing import Self

from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.rules.background import shipped_background
from ilpalign.rules.syntax import RuleSet
from ilpalign.subtrees.node_facts import node_facts
from ilpalign.subtrees.search import Proposals
from ilpalign.subtrees.treebank import Treebank

BACKGROUND = "nodes"
FORMAT = 1  # of a rule file for nodes: it goes up when the evidence changes its meaning


@dataclass(frozen=True)
class NodeRules:
    rules: RuleSet

    @classmethod
    def default(cls) -> Self:
        """Written rules that need no gold."""
        return cls(shipped_background("node_rules"))

    def propose(self, treebank: Treebank) -> Proposals:
        found = propagate(compile_rules(self.rules, shipped_background(BACKGROUND)), node_facts(treebank))
        of_phrases = found.links.among(treebank.trees.phrase_links(found.links))
        return Proposals(found.links.where(of_phrases), found.confidence[of_phrases])

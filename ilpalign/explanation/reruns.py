"""Align a replayed pair again without some of the rules, or without one of its links."""

from dataclasses import replace
from functools import cache, cached_property

from ilpalign.corpus import Evidence, Facts, Links
from ilpalign.explanation.replay import Cell, Replay
from ilpalign.propagation.factors import E, F
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import Program, compile_rules
from ilpalign.rules.syntax import BLOCK, Clause, Literal, RuleSet

WITHHELD = "withheld link"  # a relation of word pairs, with a name that no file can define
WITHHOLDING = Clause(Literal(BLOCK, (E, F)), (Literal(WITHHELD, (E, F)),))


class Reruns:
    """The links that the pair would have had. Each run is made once, since many links ask for the same one."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.without_rules, self.without_link = cache(self._without_rules), cache(self._without_link)

    def _without_rules(self, *numbers: int) -> set[Cell]:
        return self._links(self.replay.program.without_rules(*numbers), self.replay.facts)

    def _without_link(self, cell: Cell) -> set[Cell]:
        """Veto the link: if it were only taken from the anchors, the rules would mostly make it again."""
        facts = self.replay.facts
        evidence = {**facts.evidence, WITHHELD: Evidence(Links.of_lists([[cell]]))}
        return self._links(self._withholding, replace(facts, evidence=evidence))

    @cached_property
    def _withholding(self) -> Program:
        rules = RuleSet((*self.replay.rules, WITHHOLDING), tuple(self.replay.program.settings.items()))
        return compile_rules(rules, self.replay.definitions)

    def _links(self, program: Program, facts: Facts) -> set[Cell]:
        return set(propagate(program, facts, self.replay.max_rounds).links.of_pair(0))

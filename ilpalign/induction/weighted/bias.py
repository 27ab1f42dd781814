"""What the rules of the default recipe may say: the modes that ship, the model's evidence, and the user's own."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ilpalign.corpus import Facts, Links
from ilpalign.induction.examples import evidence_modes, modes_of, relation_tables, word_pairs
from ilpalign.induction.task import Task
from ilpalign.rules.syntax import Mode, RuleSet

LINK = "aw"
HEAD_TESTS = ("role", "shape", "same_pos")  # like the evidence, these are tried on E and F only
ROLE = ("role", 2)


@dataclass(frozen=True, eq=False)
class LanguageBias:
    """The clauses that the search may build: its modes, and the background that defines their predicates."""

    background: RuleSet
    head: Mode
    body: Sequence[Mode]
    evidence: Sequence[str]

    @classmethod
    def of(cls, background: RuleSet, facts: Facts) -> "LanguageBias":
        head, *body = modes_of("modes_weighted", background, evidence_modes(facts))
        return cls(background, head, body, list(facts.evidence))

    @property
    def required(self) -> set[str]:
        """A rule that votes for a link must use one of these: aw/2, evidence, or a user's test on two words.

        Any other rule would hold all over the sentence pair.
        """
        return {LINK, *self.evidence, *(mode.name for mode in self.background.modes if mode.args == self.head.args)}

    def task(self, facts: Facts, positives: Links, negatives: Links) -> Task:
        """Return the task of telling these word pairs apart, with the anchors as aw/2.

        Labels go without their subtypes, so that a file gives the same rules with subtypes as without.
        """
        tables, symbols = relation_tables(self.background, self.body, facts, facts.anchors)
        subtyped = np.array([":" in symbol for symbol in symbols], bool)
        tables[ROLE] = tables[ROLE][~subtyped[~tables[ROLE][:, 1]]]
        body = [mode for mode in self.body if len(tables[mode.name, len(mode.args)]) or mode.name == LINK]
        examples = word_pairs(positives, facts.bitext), word_pairs(negatives, facts.bitext)
        return Task(self.head, body, tables, *examples, symbols, depths=dict.fromkeys((*HEAD_TESTS, *self.evidence), 0))

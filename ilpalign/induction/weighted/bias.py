"""What the rules of the default recipe may say: the modes that ship, and the user's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ilpalign.corpus import Facts, Links
from ilpalign.induction.examples import relation_tables, word_pairs
from ilpalign.induction.task import CONSTANT, INPUT, OUTPUT, Task, places, signature_of
from ilpalign.induction.weighted.morphology import telling_morphology
from ilpalign.rules.background import shipped_background
from ilpalign.rules.syntax import Literal, Mode, RuleSet, Term, Variable

LINK = "aw"
ANY = Variable("_0")
GENERAL, GRAMMAR = "modes_general", "modes_grammar"


@dataclass(frozen=True, eq=False)
class LanguageBias:
    """The clauses that the search may build: its modes, and the background that defines their predicates."""

    background: RuleSet
    head: Mode
    body: Sequence[Mode]

    @classmethod
    def of(cls, background: RuleSet, *files: str) -> "LanguageBias":
        shipped = [mode for file in files for mode in shipped_background(file).modes]
        body = dict.fromkeys(mode for mode in (*shipped, *background.modes) if not mode.is_head)
        return cls(background, shipped[0], list(body))

    @property
    def steps(self) -> list[Mode]:
        """The modes that lead from one word to another."""
        return [mode for mode in self.body if len(mode.args) == 2 and places(mode, OUTPUT) and not mode.negated]

    @property
    def word_tests(self) -> list[Mode]:
        """The modes that say what one word is or lacks."""
        return [mode for mode in self.body if len(places(mode, INPUT)) == 1 and mode not in self.steps]

    @property
    def pair_tests(self) -> list[Mode]:
        """The user's tests of a source and a target word, such as a dictionary."""
        return [mode for mode in self.background.modes if mode in self.body and mode.args == self.head.args]

    @property
    def required(self) -> set[str]:
        """A rule that votes for a link must use one of these, or it would hold all over the sentence pair."""
        return {LINK, *(mode.name for mode in self.pair_tests if not mode.negated)}

    def absences(self, relation: str, word: Term) -> Iterator[Literal]:
        """Yield the tests that a word lacks this relation."""
        for mode in self.word_tests:
            if mode.negated and mode.name == relation and not places(mode, CONSTANT):
                yield Literal(relation, tuple(word if arg.startswith(INPUT) else ANY for arg in mode.args), True)

    def only(self, modes: Sequence[Mode]) -> "LanguageBias":
        return replace(self, body=modes)

    def task(self, facts: Facts, positives: Links, negatives: Links) -> Task:
        """Return the task of telling these word pairs apart, with the anchors as aw/2."""
        tables, symbols = relation_tables(self.background, self.body, facts, facts.anchors)
        tables |= telling_morphology(tables, symbols, facts)
        body = [mode for mode in self.body if len(tables[signature_of(mode)]) or mode.name == LINK]
        examples = word_pairs(positives, facts.bitext), word_pairs(negatives, facts.bitext)
        return Task(self.head, body, tables, *examples, symbols)

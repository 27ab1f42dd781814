"""The questions of the rule file as the workbench lists them: each with what a yes does, and examples of that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile

import numpy as np

from ilpalign.corpus import Bitext, InputError, Links
from ilpalign.propagation.tally import Example
from ilpalign.rules.errors import RuleError
from ilpalign.rules.questions import Question, questions_in, with_answer
from ilpalign.workbench.edits import ANY_QUESTION
from ilpalign.workbench.rereading import reread
from ilpalign.workbench.runs import Effect, Run, Sample, effect_of

EXAMPLES = 3
CONTEXT = 5  # words that an example shows on either side


@dataclass(frozen=True)
class Excerpt:
    before: str
    word: str
    after: str


@dataclass(frozen=True)
class QuestionRow:
    question: Question
    effect: Effect | None = None  # from no to yes, with the other answers as they are
    examples: tuple[tuple[Example, list[Excerpt]], ...] = ()
    problem: str = ""  # why its rule cannot be run

    @property
    def prompt(self) -> str:
        asking = (line for line in self.question.comment if line.endswith("?") and " ↔ " not in line)
        return next(asking, ANY_QUESTION)


@lru_cache(1)
def count_open(text: str) -> int:
    return sum(question.answer is None for question in questions_in(text))


class QuestionList:
    """The questions of a text whose rules are those of `run`. They are tried one at a time, so as to block nothing.

    Until its turn, a question shows the effect that it had in the `earlier` rows.
    """

    def __init__(self, text: str, run: Run, sample: Sample, earlier: Sequence[QuestionRow] = ()) -> None:
        self.subject, self.questions, self.tried = (text, run, sample), questions_in(text), 0
        known = {row.question.rule: row for row in earlier}
        shown = takewhile(lambda question: question.rule in known, self.questions)
        self.rows = [replace(known[question.rule], question=question) for question in shown]

    @property
    def finished(self) -> bool:
        return self.tried == len(self.questions)

    def advance(self) -> None:
        """Try the other answer to the next question."""
        self.rows[self.tried : self.tried + 1] = [try_question(self.questions[self.tried], *self.subject)]
        self.tried += 1


def try_question(question: Question, text: str, run: Run, sample: Sample) -> QuestionRow:
    try:
        rules = reread(with_answer(text, question, not question.answer), run.written, run.fact_cache.model)
        other = Run.on_sample(run.fact_cache, rules, sample)
        no, yes = (other, run) if question.answer else (run, other)
        effect = effect_of(sample, no, yes)
    except InputError as error:
        return QuestionRow(question, problem=error.problem if isinstance(error, RuleError) else str(error))
    alignment, corpus = yes.first_alignment(sample.first_pairs), run.fact_cache.corpus
    own = [number for number, rule in enumerate(yes.rules.rules) if rule == question.rule]
    before = no.first_alignment(sample.first_pairs)
    added = alignment.links.where(np.isin(alignment.rule, own)) - before.links
    examples = clear_examples(added, before.links.where(before.round > 0), corpus)
    return QuestionRow(question, effect, tuple((each, excerpts(corpus, each)) for each in examples))


def clear_examples(links: Links, doubtful: Links, corpus: Bitext) -> Iterator[Example]:
    """Yield a few links of different words and pairs: those that touch no doubtful link, and then the shortest."""
    touching = np.any(list(map(np.isin, links.words(corpus), doubtful.words(corpus))), axis=0)
    order = np.lexsort((corpus.source.lengths[links.pair] + corpus.target.lengths[links.pair], touching))
    shown: dict[tuple[str, ...], int] = {}
    for example in map(Example._make, np.column_stack((links.pair, links.source, links.target))[order].tolist()):
        words = tuple(excerpt.word.lower() for excerpt in excerpts(corpus, example))
        if words not in shown and example.pair not in shown.values():
            shown[words] = example.pair
            yield example
        if len(shown) == EXAMPLES:
            return


def excerpts(corpus: Bitext, example: Example) -> list[Excerpt]:
    found = []
    for side, at in zip(corpus.sides, example[1:], strict=True):
        words, start, stop = side.tokens(example.pair), max(0, at - CONTEXT), at + CONTEXT + 1
        before, after = ["…"] * (start > 0) + words[start:at], words[at + 1 : stop] + ["…"] * (stop < len(words))
        found.append(Excerpt(" ".join(before), words[at], " ".join(after)))
    return found

"""Look into a model: explain its links, check, measure and compare its rules, and export what they see."""

from collections.abc import Sequence

from ilpalign.corpus.links import Gold, Links
from ilpalign.evaluation.effects import (
    LinkChanges,
    RuleFileStats,
    change_of,
    idle_rules,
    measure_rules,
)
from ilpalign.explanation.pair import explain_pair
from ilpalign.explanation.replay import Cell, Replay
from ilpalign.explanation.text import Explanation
from ilpalign.formats.output import replacing, write_text
from ilpalign.formats.text import File
from ilpalign.model.model import Model
from ilpalign.propagation.fixpoint import propagate
from ilpalign.reading.memory import Text, bitext_of
from ilpalign.rules import checks
from ilpalign.rules.background import load_background
from ilpalign.rules.export import prolog_text
from ilpalign.rules.lint import NEVER, Finding, lint
from ilpalign.rules.redundancy import redundancies
from ilpalign.rules.syntax import RuleSet
from ilpalign.rules.vocabulary import ALIGNMENT
from ilpalign.runtime.workers import Threads, Workers


def explain(
    text: Text,
    model: Model,
    pair: int = 1,
    *,
    words: Sequence[Cell] = (),
    links: Links | None = None,
    rounds: int | None = None,
) -> Explanation:
    facts = model.observe(bitext_of(text).numbered_pair(pair), None if links is None else links.take([pair - 1]))
    return explain_pair(Replay(model.rules, model.background, facts, rounds), pair, words)


def check_rules(
    rules: RuleSet, model: Model | None = None, text: Text | None = None, *, background: RuleSet | None = None
) -> list[Finding]:
    """Raise a RuleError for a mistake, and return what is only doubtful. A model's `text` shows what never fires."""
    background = model.background if model else background or load_background()
    vocabulary = model.vocabulary if model else ALIGNMENT
    checks.check_rules(rules, background, vocabulary)
    findings = [*lint(rules, background, vocabulary), *redundancies(rules.rules)]
    if model and text is not None:
        facts = model.observe(text)
        problem = f"this rule holds for no two words in the {len(facts):,} pairs given."
        findings += [Finding(NEVER, rule.head.position, problem) for rule in idle_rules(rules, background, facts)]
    return sorted(
        findings, key=lambda found: (found.position.line, found.position.column) if found.position else (0, 0)
    )


def rule_stats(
    text: Text, model: Model, gold: Gold | None = None, *, leave_out: bool = True, workers: Workers | None = None
) -> RuleFileStats:
    return measure_rules(model.rules, model.background, model.observe(text), gold, leave_out, workers or Threads())


def diff_links(text: Text, models: Sequence[Model], gold: Gold | None = None) -> list[LinkChanges]:
    """For each model, the first one too, how its links differ from the first one's."""
    links = [model.align(text).links for model in models]
    return [change_of(links[0], own, gold) for own in links]


def export_facts(
    text: Text, model: Model, output: File | None = None, *, links: Links | None = None, rounds: int = 0
) -> None:
    facts = model.observe(text, links)
    with replacing(output) as file:
        for part in prolog_text(facts, propagate(model.program, facts, rounds).links, model.background, model.rules):
            file.write(part.encode())


def export_aleph(text: Text, model: Model, stem: File, *, links: Links | None = None) -> None:
    from ilpalign.induction.ilp.aleph import aleph_files  # the other commands here can do without the learner
    from ilpalign.induction.paper import syntax_task

    for suffix, content in aleph_files(syntax_task(model.observe(text, links), model.background)).items():
        write_text(f"{stem}{suffix}", content)

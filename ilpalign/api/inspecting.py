"""Look into a model: explain its links, check, measure and compare its rules, and export what they see."""

from collections.abc import Sequence

from ilpalign.corpus import Gold, Links
from ilpalign.evaluation.effects import LinkChanges, RuleFileStats, change_of, measure_rules
from ilpalign.explanation.grounds import Origins
from ilpalign.explanation.pair import Explanation, explain_pair
from ilpalign.explanation.replay import Cell, Replay
from ilpalign.formats.output import open_output, write_text
from ilpalign.formats.text import File
from ilpalign.model.findings import absences_in, findings_of
from ilpalign.model.model import Model
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.idleness import idle_rules
from ilpalign.reading.memory import Text, bitext_of
from ilpalign.rules import checks
from ilpalign.rules.absence import Inventory
from ilpalign.rules.background import load_background
from ilpalign.rules.export import prolog_text
from ilpalign.rules.lint import Finding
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
    votes: bool = False,
) -> Explanation:
    """Say why each link of one sentence pair was made, and why its other words have none.

    :param text: A bitext, or (source sentences, target sentences).
    :param model: The model whose links are explained.
    :param pair: The pair's number, from 1.
    :param words: Explain only these (source position, target position), from 0, linked or not.
    :param links: Another aligner's links for the text, to serve as the anchors.
    :param rounds: The most rounds of rules to run.
    :param votes: List every vote in the text, under the sentence that says what decided.
    :return: The explanation; `str()` gives it in words, and `as_json()` as data.
    >>> text = ilpalign.read_bitext("examples/unseen.en.conllu", "examples/unseen.fr.conllu")
    >>> print(ilpalign.explain(text, ilpalign.Model.load("en-fr"), pair=2, words=[(0, 0)]))
    Pair 2...
    """
    facts = model.observe(bitext_of(text).numbered_pair(pair), None if links is None else links.take([pair - 1]))
    origins = Origins(model.sources, model.manifest.anchors if links is None else None)
    return explain_pair(Replay(model.rules, model.background, facts, rounds), origins, pair, words, votes)


def check_rules(
    rules: RuleSet, model: Model | None = None, text: Text | None = None, *, background: RuleSet | None = None
) -> list[Finding]:
    """Check a rule file. A mistake raises an `InputError`, and what is legal but seldom meant is returned.

    :param rules: The rules to check.
    :param model: The model whose relations and evidence they may use.
    :param text: With a model, a text on which to find the rules that never fire, and tags and words that it lacks.
    :param background: With no model, the relations that they may use; by default those that ship.
    :return: The warnings, in the order of the file.
    >>> rules = ilpalign.parse_rules("align(E, F) :- cognate(E, F). align(A, B) :- cognate(A, B).")
    >>> len(ilpalign.check_rules(rules))
    1
    """
    background = model.background if model else background or load_background()
    vocabulary = model.vocabulary if model else ALIGNMENT
    checks.check_rules(rules, background, vocabulary)
    if not model or text is None:
        return findings_of(rules, background, vocabulary)
    facts = model.observe(text)
    absences = absences_in(rules, model.manifest, Inventory(facts.bitext, background))
    return findings_of(rules, background, vocabulary, absences, idle_rules(rules, background, facts), len(facts))


def rule_stats(
    text: Text, model: Model, gold: Gold | None = None, *, leave_out: bool = True, workers: Workers | None = None
) -> RuleFileStats:
    """Measure what each of a model's rules does on a text.

    :param text: A bitext, or (source sentences, target sentences).
    :param model: The model whose rules are measured.
    :param gold: The right links of the text or of its first pairs, for precision and scores.
    :param leave_out: Also align the text again without each rule.
    :param workers: The cores or the cluster to use; by default all cores.
    :return: The totals, and in `rules` each rule's links, precision, examples, and the change without it.
    >>> text = ilpalign.read_bitext("examples/unseen.en.conllu", "examples/unseen.fr.conllu")
    >>> stats = ilpalign.rule_stats(text, ilpalign.Model.load("en-fr"), leave_out=False)
    >>> stats.pairs, stats.links > stats.anchors
    (24, True)
    """
    return measure_rules(model.rules, model.background, model.observe(text), gold, leave_out, workers or Threads())


def diff_links(text: Text, models: Sequence[Model], gold: Gold | None = None) -> list[LinkChanges]:
    """Compare the links that several models give a text.

    :param text: A bitext, or (source sentences, target sentences).
    :param models: The first is the one that all are compared with.
    :param gold: The right links of the text or of its first pairs, for scores.
    :return: For each model, the first one too, the links `gained` and `lost`, and its `scores`.
    >>> text = ilpalign.read_bitext("examples/unseen.en.conllu", "examples/unseen.fr.conllu")
    >>> models = [ilpalign.Model.load("en-fr"), ilpalign.Model.load("en-fr-paper")]
    >>> [len(change.lost) > 0 for change in ilpalign.diff_links(text, models)]
    [False, True]
    """
    links = [model.align(text).links for model in models]
    return [change_of(links[0], own, gold) for own in links]


def export_facts(
    text: Text, model: Model, output: File | None = None, *, links: Links | None = None, rounds: int = 0
) -> None:
    """Write a text's words, trees and evidence, with the background, as a file for SWI-Prolog.

    :param text: A bitext, or (source sentences, target sentences).
    :param model: The model that gives the anchors and the evidence.
    :param output: The file; None for standard output.
    :param links: Another aligner's links, to serve as the anchors.
    :param rounds: aw/2 holds the links after so many rounds.
    >>> text = ilpalign.read_bitext("examples/unseen.en.conllu", "examples/unseen.fr.conllu")
    >>> ilpalign.export_facts(text, ilpalign.Model.load("en-fr"), "facts.pl")
    >>> "aw(s1_0, t1_0)." in open("facts.pl", encoding="utf-8").read()
    True
    """
    facts = model.observe(text, links)
    with open_output(output) as file:
        for part in prolog_text(facts, propagate(model.program, facts, rounds).links, model.background, model.rules):
            file.write(part.encode())


def export_aleph(text: Text, model: Model, stem: File, *, links: Links | None = None) -> None:
    """Write the paper recipe's search along the trees as a task for Aleph.

    :param text: A bitext, or (source sentences, target sentences).
    :param model: The model that gives the anchors, which are the examples.
    :param stem: The files are STEM.b, STEM.f and STEM.n.
    :param links: Another aligner's links, to serve as the anchors.
    >>> text = ilpalign.read_bitext("examples/unseen.en.conllu", "examples/unseen.fr.conllu")
    >>> ilpalign.export_aleph(text, ilpalign.Model.load("en-fr-paper"), "task")
    >>> open("task.f", encoding="utf-8").readline()
    'align(..., ...).\\n'
    """
    from ilpalign.induction.ilp.aleph import aleph_files  # the other commands here can do without the learner
    from ilpalign.induction.paper import syntax_task

    for suffix, content in aleph_files(syntax_task(model.observe(text, links), model.background)).items():
        write_text(f"{stem}{suffix}", content)

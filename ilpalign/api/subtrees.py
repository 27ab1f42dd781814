"""Align the subtrees of a parallel treebank."""

from collections.abc import Sequence
from pathlib import Path

from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Gold
from ilpalign.corpus.trees import TreePairs, Trees
from ilpalign.formats.output import refuse_overwriting, replacing, write_text
from ilpalign.formats.text import File
from ilpalign.reading.files import read_corpus
from ilpalign.reading.links import read_gold, read_partial_gold
from ilpalign.reading.options import DEFAULTS, Reading
from ilpalign.rules.background import shipped_background
from ilpalign.rules.checks import check_background
from ilpalign.rules.parser import read_unchecked
from ilpalign.rules.syntax import RuleSet
from ilpalign.runtime.workers import Threads, Workers
from ilpalign.subtrees import aligner
from ilpalign.subtrees.aligner import Method
from ilpalign.subtrees.diagnosis import MIN_CORRELATED, Diagnosis, diagnose_nodes, diagnose_words
from ilpalign.subtrees.files import TreeFiles, first_character, read_tree_files
from ilpalign.subtrees.node_facts import NODES
from ilpalign.subtrees.rules import BACKGROUND
from ilpalign.subtrees.search import search
from ilpalign.subtrees.storage import SubtreeModel
from ilpalign.subtrees.word_links import WordLinks, with_word_links
from ilpalign.views import diagnosis as views

OWN_WORD_LINKS = WordLinks()


def learn_subtrees(
    files: TreeFiles,
    words: WordLinks = OWN_WORD_LINKS,
    *,
    method: str = aligner.METHODS[0],
    background: Sequence[File] = (),
    seed: int = 0,
    workers: Workers | None = None,
) -> SubtreeModel:
    """Learn from the links of the last TreeAligner file that `read_tree_files` was given."""
    chosen, gold = _method(method, background, seed), _gold(files)
    return aligner.learn(with_word_links(files, words, workers), gold.possible, chosen)


def align_subtrees(
    files: TreeFiles,
    words: WordLinks = OWN_WORD_LINKS,
    model: SubtreeModel | None = None,
    *,
    loose: bool = False,
    workers: Workers | None = None,
) -> Gold:
    """Links by node number; the sure ones are good. With no model, the rules that ship are applied."""
    return aligner.align(with_word_links(files, words, workers), model, loose)


def cross_validate_subtrees(
    files: TreeFiles,
    words: WordLinks = OWN_WORD_LINKS,
    *,
    method: str = aligner.METHODS[0],
    background: Sequence[File] = (),
    folds: int = 10,
    loose: bool = False,
    seed: int = 0,
    workers: Workers | None = None,
) -> Diagnosis:
    """Each pair's links and scores, from a model that was learned on the other folds."""
    chosen, gold = _method(method, background, seed), _gold(files)
    treebank = with_word_links(files, words, workers)
    proposals = aligner.cross_validate(treebank, gold.possible, chosen, folds, workers or Threads())
    return diagnose_nodes(files.trees, search(treebank, proposals, loose), gold)


def _gold(files: TreeFiles) -> Gold:
    if not files.links:
        raise InputError("Learning needs gold links. Give a TreeAligner file, in place of SRC TGT or as --gold.")
    return files.links[-1]


def _method(name: str, background: Sequence[File], seed: int) -> Method:
    own = sum((read_unchecked(str(path)) for path in background), RuleSet())
    method = Method(name, own, seed)
    if name == "rules":
        from ilpalign.induction.ilp.bridge import connect

        check_background(own, shipped_background(BACKGROUND), NODES)
        connect()  # says how to install Prolog if it is missing
    return method


def diagnose(
    src: File,
    tgt: File | None = None,
    links: File | None = None,
    gold: File | None = None,
    reading: Reading = DEFAULTS,
    outputs: Sequence[File | None] = (),
) -> Diagnosis:
    """Node links if `links`, or `src` alone, is TreeAligner XML; else word links. No input may be among `outputs`."""
    if links is None and (tgt is not None or not _is_xml(src)):
        raise InputError("Name the links to diagnose with --links, or give a TreeAligner file alone.")
    if links is None or _is_xml(links):
        files = read_tree_files(src, tgt, [file for file in (links, gold) if file], reading.encoding)
        refuse_overwriting(outputs, files.inputs)
        return diagnose_nodes(files.trees, *files.links[-2 if gold else -1 :])
    refuse_overwriting(outputs, [src, tgt, links, gold])
    corpus = read_corpus(src, tgt, reading)
    bitext, found = corpus.bitext, read_gold(links, corpus, reading, by_aligner=True)
    trees = TreePairs(*map(Trees.of_dependencies, bitext.sides))
    return diagnose_words(trees, found, read_partial_gold(gold, bitext, reading) if gold else None)


def save_diagnosis(
    diagnosis: Diagnosis,
    *,
    csv: File | None = None,
    correlations: File | None = None,
    plot: File | None = None,
    report: File | None = None,
) -> None:
    """Write those that are named: two CSV tables, plots as .svg, .pdf or .png, and an HTML page."""
    if (plot or correlations) and not diagnosis.correlations:
        raise InputError(f"Correlations need gold for {MIN_CORRELATED} pairs or more, whose F is not all the same.")
    if plot:
        from ilpalign.views.plots import save_figure

        save_figure(views.diagnosis_plot(diagnosis), Path(plot))
    for path, table in ((csv, views.pairs_csv), (correlations, views.correlations_csv)):
        if path:
            with replacing(path) as file:
                file.write(table(diagnosis))
    if report:
        write_text(report, views.diagnosis_page(diagnosis))


def _is_xml(path: File) -> bool:
    """A pipe is not looked into, since that would use up its start."""
    return str(path) != "-" and not Path(path).is_fifo() and first_character(path) == b"<"

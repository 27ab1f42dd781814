"""Align the subtrees of a parallel treebank."""

from collections.abc import Sequence
from pathlib import Path

from ilpalign.corpus import Gold, InputError, TreePairs, Trees
from ilpalign.formats.output import check_outputs, open_output, write_text
from ilpalign.formats.text import File
from ilpalign.reading.files import read_corpus
from ilpalign.reading.links import read_gold, read_partial_gold
from ilpalign.reading.options import DEFAULTS, Reading
from ilpalign.runtime.workers import Threads, Workers
from ilpalign.subtrees import aligner
from ilpalign.subtrees.diagnosis import MIN_CORRELATED, Diagnosis, diagnose_nodes, diagnose_words
from ilpalign.subtrees.files import TreeFiles, is_xml, read_tree_files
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
    """Learn from gold links how to link the nodes of a parallel treebank.

    :param files: from `read_tree_files`; the links of its last TreeAligner file are the gold
    :param words: where the word links come from
    :param method: "maxent" for a classifier, or "rules"
    :param background: rule files with relations and modes of your own, for "rules"
    :param seed: for the samples that rules are searched on
    :param workers: those that run the word aligner; by default one thread for each core
    :return: a model for `align_subtrees` and `save_subtree_model`
    >>> files = ilpalign.read_tree_files("examples/trees/gold.xml")
    >>> ilpalign.align_subtrees(files, model=ilpalign.learn_subtrees(files)).possible.of_pair(0)[-3:]
    [(3, 3), (4, 4), (5, 5)]
    """
    chosen, gold = aligner.choose_method(method, background, seed), files.gold()
    return aligner.learn(with_word_links(files, words, workers), gold.possible, chosen)


def align_subtrees(
    files: TreeFiles,
    words: WordLinks = OWN_WORD_LINKS,
    model: SubtreeModel | None = None,
    *,
    loose: bool = False,
    workers: Workers | None = None,
) -> Gold:
    """Link the nodes of a parallel treebank.

    :param files: from `read_tree_files`
    :param words: where the word links come from
    :param model: from `learn_subtrees` or `load_subtree_model`; by default the shipped rules, which need no gold
    :param loose: let links leave a linked subtree, as treebanks do
    :param workers: those that run the word aligner; by default one thread for each core
    :return: links by node number, words before phrases; the good ones are `sure`, and all are `possible`
    >>> ilpalign.align_subtrees(ilpalign.read_tree_files("examples/trees/gold.xml")).possible.of_pair(0)
    [(0, 0), (1, 1), (2, 2), (3, 3), (4, 4), (5, 5)]
    """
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
    """Align each fold of a treebank with a model learned on the other folds, and score the links.

    :param files: from `read_tree_files`; the links of its last TreeAligner file are the gold
    :param words: where the word links come from
    :param method: "maxent" for a classifier, or "rules"
    :param background: rule files with relations and modes of your own, for "rules"
    :param folds: how many runs of neighbouring pairs are held out in turn
    :param loose: let links leave a linked subtree, as treebanks do
    :param seed: for the samples that rules are searched on
    :param workers: those that run the folds; by default one for each core
    :return: the `links`, and each pair's `scores`, in percent
    >>> files = ilpalign.read_tree_files("examples/trees/gold.xml")
    >>> ilpalign.cross_validate_subtrees(files, ilpalign.WordLinks("treebank"), folds=2).scores.means()
    {'precision': ..., 'recall': ..., 'f': ...}
    """
    chosen, gold = aligner.choose_method(method, background, seed), files.gold()
    treebank = with_word_links(files, words, workers)
    proposals = aligner.cross_validate(treebank, gold.possible, chosen, folds, workers or Threads())
    return diagnose_nodes(files.trees, search(treebank, proposals, loose), gold)


def diagnose(
    src: File,
    tgt: File | None = None,
    links: File | None = None,
    gold: File | None = None,
    reading: Reading = DEFAULTS,
    outputs: Sequence[File | None] = (),
) -> Diagnosis:
    """Score each pair's node links or word links, and find what the scores correlate with.

    :param src: the source trees or text; or, alone, a TreeAligner file whose links are diagnosed
    :param tgt: the target trees or text
    :param links: node links as TreeAligner XML, or word links in any link format
    :param gold: the right links, of the same sort, for all pairs or for some
    :param reading: how the files are read
    :param outputs: files that will be written; it is an error if one of them cannot be, or is an input
    :return: each pair's `scores` and `statistics`, and their `correlations`
    >>> ilpalign.diagnose("examples/trees/gold.xml", gold="examples/trees/gold.xml").scores.means()
    {'precision': 100.0, 'recall': 100.0, 'f': 100.0}
    """
    if links is None and (tgt is not None or not is_xml(src)):
        raise InputError("Name the links to diagnose with --links, or give a TreeAligner file alone.")
    if links is None or is_xml(links):
        files = read_tree_files(src, tgt, [file for file in (links, gold) if file], reading.encoding)
        check_outputs(outputs, files.inputs)
        return diagnose_nodes(files.trees, *files.links[-2 if gold else -1 :])
    check_outputs(outputs, [src, tgt, links, gold])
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
    """Write a diagnosis to each of the files that are named.

    :param diagnosis: from `diagnose` or `cross_validate_subtrees`
    :param csv: for each pair's scores, statistics and text
    :param correlations: for each statistic's correlation with F, as CSV
    :param plot: for plots of the scores and correlations: .svg, .pdf or .png
    :param report: for an HTML page with the tables and drawings of the least trusted pairs
    >>> from pathlib import Path
    >>> ilpalign.save_diagnosis(ilpalign.diagnose("examples/trees/gold.xml"), csv="pairs.csv")
    >>> Path("pairs.csv").read_text().split(",")[:6]
    ['pair', 'source id', 'target id', 'precision', 'recall', 'F']
    """
    if (plot or correlations) and not diagnosis.correlations:
        raise InputError(f"Correlations need gold for {MIN_CORRELATED} pairs or more, whose F is not all the same.")
    if plot:
        from ilpalign.views.plots import save_figure

        save_figure(views.diagnosis_plot(diagnosis), Path(plot))
    for path, table in ((csv, views.pairs_csv), (correlations, views.correlations_csv)):
        if path:
            with open_output(path) as file:
                file.write(table(diagnosis))
    if report:
        write_text(report, views.diagnosis_page(diagnosis))

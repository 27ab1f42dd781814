"""A subtree model is one file of text: JSON weights for the classifier, or a rule file."""

import json
import math
from pathlib import Path

from ilpalign.corpus import InputError
from ilpalign.formats.output import write_text
from ilpalign.formats.text import File, read_text
from ilpalign.rules.background import shipped_background
from ilpalign.rules.printer import format_rules
from ilpalign.rules.reader import parse_rules
from ilpalign.rules.syntax import WEIGHT_UNIT
from ilpalign.subtrees import maxent, rules
from ilpalign.subtrees.maxent import Maxent, Weights
from ilpalign.subtrees.rules import NODES, NodeRules

KIND = "ilpalign subtree classifier"

SubtreeModel = Maxent | NodeRules


def save_subtree_model(model: SubtreeModel, path: File, force: bool = False) -> None:
    """Write a subtree model to one file: JSON for a classifier, or a rule file.

    :param model: from `learn_subtrees`
    :param path: the file
    :param force: replace a file that is no classifier, and so may have been edited
    >>> model = ilpalign.learn_subtrees(ilpalign.read_tree_files("examples/trees/gold.xml"))
    >>> ilpalign.save_subtree_model(model, "model.json")
    >>> ilpalign.load_subtree_model("model.json") == model
    True
    """
    check_replaceable(path, force)
    if isinstance(model, NodeRules):
        write_text(path, format_rules(model.rules))
    else:
        fields = {"kind": KIND, "format": maxent.FORMAT, "words": model.word_passes, "phrases": model.phrase_passes}
        write_text(path, json.dumps(fields, ensure_ascii=False, indent=1) + "\n")


def check_replaceable(path: File, force: bool) -> None:
    """Refuse to replace any file but a classifier unless forced: a rule file may hold someone's edits."""
    if Path(path).is_dir():
        raise InputError(f"{path} is a folder, and a subtree model is one file. Choose another name.")
    if Path(path).is_file() and not force:
        with Path(path).open("rb") as file:
            if KIND.encode() not in file.read(2 * len(KIND)):
                raise InputError(f"{path} exists, and may have been edited. Choose another name, or give --force.")


def load_subtree_model(path: File) -> SubtreeModel:
    """Read a subtree model.

    :param path: a file from `save_subtree_model`, or a file of rules for nodes
    :return: a model for `align_subtrees`
    >>> files = ilpalign.read_tree_files("examples/trees/gold.xml")
    >>> model = ilpalign.load_subtree_model("examples/trees/roots.pl")
    >>> ilpalign.align_subtrees(files, model=model).possible.of_pair(0)[-1]
    (5, 5)
    """
    text = read_text(path)
    if text.lstrip().startswith("{"):
        return _parse_classifier(text, path)
    read = parse_rules(text, str(path), shipped_background(rules.BACKGROUND), NODES)
    if not read.rules:
        raise InputError(f"{path} holds no rules. Give a file that `subtrees learn` wrote, or one like it.")
    _check_format(path, dict(read.settings).get("format", rules.FORMAT * WEIGHT_UNIT) / WEIGHT_UNIT, rules.FORMAT)
    return NodeRules(read)


def _parse_classifier(text: str, path: File) -> Maxent:
    try:
        fields = json.loads(text)
        if fields["kind"] != KIND:
            raise ValueError("it is another kind of file")
        _check_format(path, fields["format"], maxent.FORMAT)
        first, second = map(_weights, fields["phrases"])
        return Maxent(tuple(map(_weights, fields["words"])), (first, second))
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise InputError(f"{path} is not a whole subtree model ({error}). Learn it again.") from None


def _weights(weights: dict[str, float]) -> Weights:
    if not all(map(math.isfinite, weights.values())):
        raise ValueError("a weight is not a number")
    return weights


def _check_format(path: File, found: float, own: int) -> None:
    if found != own:
        raise InputError(f"{path} has format {found:g}, and this release reads format {own}. Learn the model again.")

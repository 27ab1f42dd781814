"""The rule files that the `rules` commands are given, each with the model that it is applied with."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ilpalign.corpus import Bitext
from ilpalign.formats.text import File
from ilpalign.induction.options import LearningOptions
from ilpalign.model.folder import RULES, find_model, find_rules
from ilpalign.model.learning import learn_model
from ilpalign.model.manifest import MANIFEST
from ilpalign.model.model import Model
from ilpalign.model.opening import open_corpus
from ilpalign.model.preparation import follow_labels, follow_reading
from ilpalign.reading.files import read_bitext
from ilpalign.reading.inputs import Inputs
from ilpalign.reading.options import Reading
from ilpalign.rules.background import load_background
from ilpalign.rules.checks import check_rules
from ilpalign.rules.parser import read_unchecked
from ilpalign.rules.syntax import RuleSet


@dataclass(frozen=True, eq=False)
class CheckedRules:
    """A rule file, with the background and the model that it was checked against."""

    rules: RuleSet
    background: RuleSet
    model: Model | None  # with these rules
    background_files: Sequence[File]


def read_rule_files(
    names: Sequence[File], model: File | None = None, background: Sequence[File] = ()
) -> list[CheckedRules]:
    """Read and check rule files. Each goes with the `model` given, or its own, or else another file's."""
    paths = list(map(rules_path, names))
    homes = [path.parent.absolute() if (path.parent / MANIFEST).is_file() else None for path in paths]
    found = []
    for path, home in zip(paths, homes, strict=True):
        rules, ready = read_unchecked(path), None
        if folder := model or home or next(filter(None, homes), None):
            ready = Model.load(folder, RuleSet())
            ready = (ready.with_background(background) if background else ready).with_rules(rules)
            relations = ready.background
        else:
            relations = load_background(background)
            check_rules(rules, relations)
        found.append(CheckedRules(rules, relations, ready, background))
    return found


def rules_path(name: File) -> Path:
    """Return the rule file that a name stands for: a file, or a model of the user's or one that ships."""
    path = find_rules(name)
    is_model = path.is_dir() or not (path.exists() or path.suffix or str(path) == "-")
    return find_model(name) / RULES if is_model else path


def open_with_text(
    files: Sequence[CheckedRules], src: File, tgt: File | None, reading: Reading
) -> tuple[list[Model], Bitext]:
    """Return a prepared model for each file, and the text. Files with no model get statistics learned from the text."""
    if models := [file.model for file in files if file.model]:
        most_parsed = max(models, key=lambda model: sum(model.manifest.parsed))
        ready, bitext, _ = open_corpus(Inputs(src, tgt, reading=reading), most_parsed)
        return [
            ready if model is most_parsed else follow_labels(follow_reading(model, reading), bitext) for model in models
        ], bitext
    bitext = read_bitext(src, tgt, reading)
    given = bitext, (), LearningOptions(), Reading(parse=reading.parse)
    return [learn_model(*given, background=file.background_files, rules=file.rules) for file in files], bitext

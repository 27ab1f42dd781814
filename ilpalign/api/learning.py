"""`learn`, on text in memory and from files to a folder."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ilpalign.corpus import Annotated, Links
from ilpalign.formats.output import refuse_overwriting
from ilpalign.formats.text import File
from ilpalign.model.folder import BACKGROUND, RULES, check_destination, prepare_destination
from ilpalign.model.gold_sets import check_gold_is_kept, gold_sets_of, read_gold_sets
from ilpalign.model.learning import inherit_reading, learn_model, learning_options
from ilpalign.model.manifest import MANIFEST
from ilpalign.model.model import Model
from ilpalign.model.opening import learn_from_files
from ilpalign.reading.inputs import Inputs
from ilpalign.reading.memory import Text, bitext_of
from ilpalign.reading.options import reading_for
from ilpalign.rules.syntax import RuleSet
from ilpalign.runtime.workers import Threads, Workers


def learn(
    text: Text,
    gold: Annotated | Sequence[Annotated] | None = None,
    *,
    langs: str | tuple[str, str] | None = None,
    parse: bool | tuple[bool, bool] | None = None,
    background: Sequence[File] = (),
    links: Links | None = None,
    rules: RuleSet | None = None,
    previous: Model | None = None,
    force: bool = False,
    workers: Workers | None = None,
    **options: Any,
) -> Model:
    """Learn word statistics and rules from a bitext, and from gold links if there are any.

    :param text: A bitext, or (source sentences, target sentences).
    :param gold: Sentence pairs with their right links, or a list of such sets, which add up.
    :param langs: The languages, such as "en-fr". Text with no trees is then parsed.
    :param parse: False to use no trees, even given ones; or a value for each side.
    :param background: Files with the user's own relations and modes.
    :param links: Another aligner's links for the text, to serve as the anchors.
    :param rules: Written rules. Only the statistics are then learned, which needs no Prolog.
    :param previous: A model to build on. Its options, statistics and gold carry over, with the user's edits.
    :param force: Take only the options and the edits from `previous`.
    :param workers: The cores or the cluster to use; by default all cores.
    :param options: Fields of `LearningOptions`, such as `recipe`, `evidence`, `max_rules` and `seed`.
    :return: The model.
    >>> text = ilpalign.read_bitext("examples/train.en.conllu", "examples/train.fr.conllu")
    >>> ilpalign.learn(text, langs="en-fr", max_rules=20)
    <Model of en-fr: 20 rules over hmm>
    """
    given = bitext_of(text), gold_sets_of(gold), learning_options(options, previous), reading_for(langs, parse)
    return learn_model(
        *given, background=background, anchors=links, rules=rules, previous=previous, afresh=force, workers=workers
    )


def learn_files(
    inputs: Inputs,
    folder: File,
    *,
    update: bool = False,
    force: bool = False,
    workers: Workers | None = None,
    **options: Any,
) -> Model:
    """Learn a model from files, and save it.

    :param inputs: The files to read.
    :param folder: Where the model goes. A model with edits or other gold, or any other folder with files, is refused.
    :param update: Build on the model in the folder: its options, statistics and gold, and the user's edits.
    :param force: Write into the folder whatever it holds. With `update`, only the options and the edits are kept.
    :param workers: The cores or the cluster to use; by default all cores.
    :param options: As for `learn`.
    :return: The model.
    >>> ilpalign.learn_files(ilpalign.Inputs("examples/train.en", "examples/train.fr"), "my-model", max_rules=10)
    <Model of unnamed languages: 10 rules over hmm>
    """
    folder, workers = Path(folder), workers or Threads()
    prepare_destination(folder)
    previous = Model.load(folder.absolute()) if update and (folder / MANIFEST).exists() else None
    if not force:
        kept = [RULES] if inputs.background else [RULES, BACKGROUND]
        check_destination(folder, {name: previous.origin.get(name, "") for name in kept} if previous else {})
    refuse_overwriting([folder / MANIFEST, folder / RULES], [path for path in inputs.files if path != inputs.rules])
    inputs = replace(inputs, reading=inherit_reading(inputs.reading, previous))
    gold = read_gold_sets(inputs, workers)
    if not (force or previous):
        check_gold_is_kept(folder, gold)
    model, _, _ = learn_from_files(inputs, gold, learning_options(options, previous), workers, previous, afresh=force)
    model.save(folder, force)
    return model

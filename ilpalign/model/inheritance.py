"""What learning again takes over from the earlier model, besides the user's edits: its gold, statistics and rules."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ilpalign.corpus import Bitext, InputError, count_noun
from ilpalign.evidence.hmm.model import HMMAligner
from ilpalign.evidence.methods import HMM
from ilpalign.induction.options import LearningOptions
from ilpalign.induction.training import EarlierModel, EarlierRules
from ilpalign.model.edits import statements_of
from ilpalign.model.gold_sets import GoldSet, absent_pairs, count_new, words_in
from ilpalign.model.languages import FREQUENT, check_languages, check_named, frequent_words
from ilpalign.model.manifest import FORMAT, Manifest
from ilpalign.model.model import Model
from ilpalign.runtime.progress import log

NEARLY_ALL = 0.98  # of the earlier pairs: a corpus from which a few were mended or taken out is still that corpus
ENOUGH_FOR_RULES = 2000  # pairs, in which a grammar is found as well as in any larger text


class AbsentGoldError(InputError):
    """Learning again would lose what gold pairs taught, because they are not at hand."""

    @property
    def problem(self) -> str:
        return str(self.args[0])

    def __str__(self) -> str:
        return f"{self.problem} Give that gold again with --gold, or add --force to learn without it."


def rules_carry_over(previous: Model, options: LearningOptions, parsed: tuple[bool, bool], background: str) -> bool:
    """Return whether the earlier model's learned rules and their weights would mean the same in the new one."""
    manifest, own = previous.manifest, previous.manifest.options
    return (
        manifest.relations == FORMAT
        and (manifest.parsed, previous.own_background) == (parsed, background)
        and (own.recipe, own.methods, own.options) == (options.recipe, options.methods, options.options)
        and (options.max_rules or np.inf) >= (own.max_rules or np.inf)
    )


def count_absent_gold(previous: Model, given: Sequence[GoldSet], carried: bool) -> int:
    """Return how many gold pairs live on only in the earlier model. Stop if its rules cannot be `carried` over.

    Pairs that are not at hand cannot be compared, so as many `given` ones are then taken to be those.
    """
    absent = absent_pairs(previous.manifest, previous.gold)
    if carried or not previous.manifest.learned:
        return absent
    if absent > count_new(given, previous.gold):
        cause = "are of an earlier format" if previous.manifest.relations < FORMAT else "do not suit the new options"
        raise AbsentGoldError(
            f"The model was taught {count_noun(absent, 'gold pair')} that it does not keep, and its rules {cause}."
        )
    return 0


def without_absent_gold(model: Model) -> Model:
    """Return the model as if it had been taught only the gold that is at hand."""
    settings = {**model.manifest.settings, "gold_pairs": words_in(model.gold).total()}
    return replace(
        model, manifest=replace(model.manifest, settings=settings, gold=tuple(each.name for each in model.gold))
    )


def earlier_model(
    previous: Model,
    bitext: Bitext,
    given: Sequence[GoldSet],
    options: LearningOptions,
    langs: tuple[str, str] | None,
    background: str,
) -> EarlierModel | None:
    """Return what to go on from, or None if the text and the gold hold all that the earlier model was learned from."""
    manifest, aligner = previous.manifest, previous.sources.get(HMM)
    carried = rules_carry_over(previous, options, bitext.annotated, background)
    pairs, absent = manifest.settings.get("pairs", 0), count_absent_gold(previous, given, carried)
    # The same words under other tags are the same text, though the HMMs would not know them.
    known = np.full(len(bitext), manifest.words == (len(bitext.source.form), len(bitext.target.form)))
    if isinstance(aligner, HMMAligner):
        known |= aligner.has_counted(bitext)
        pairs = max(pairs, len(aligner.index.fingerprints) - manifest.settings.get("gold_pairs", 0))  # after --adapt
    if not absent and (known.sum() if aligner else len(bitext)) >= NEARLY_ALL * pairs:
        return None
    check_named(manifest, langs)
    check_languages(manifest, bitext, langs)
    sources = {
        name: source
        for name, source in previous.sources.items()
        if isinstance(source, HMMAligner)
        or ((absent or len(bitext) < pairs) and manifest.options.options.get(name) == options.options.get(name))
    }
    rules = None
    if carried and manifest.learned and (absent or len(bitext) < min(pairs, ENOUGH_FOR_RULES)):
        rules = EarlierRules(
            statements_of(manifest.learned), manifest.statistics, statements_of(manifest.asked).clauses
        )
    log.warning(
        f"Building on the statistics{' and the rules' if rules else ''} learned from {count_noun(pairs, 'pair')}."
    )
    return EarlierModel(sources, rules, np.flatnonzero(~known), absent)


def with_inherited(manifest: Manifest, previous: Model, earlier: EarlierModel, bitext: Bitext) -> Manifest:
    """Return the manifest of a model that went on from `previous`: it tells of the text and the gold of both."""
    before, new_text = previous.manifest, bitext.take(earlier.new_pairs)
    at_hand = {each.name for each in previous.gold}
    absent = [name for name in before.gold if earlier.absent_gold and name not in {*at_hand, *manifest.gold}]
    sizes = {
        "pairs": before.settings.get("pairs", 0) + len(new_text),
        "gold_pairs": manifest.settings["gold_pairs"] + earlier.absent_gold,
    }
    source, target = (
        dict((Counter(words) + Counter(frequent_words(side))).most_common(FREQUENT))
        for words, side in zip(before.frequent, new_text.sides, strict=True)
    )
    return replace(
        manifest,
        settings=manifest.settings | sizes,
        gold=(*absent, *manifest.gold),
        frequent=(source, target),
        words=(before.words[0] + len(new_text.source.form), before.words[1] + len(new_text.target.form)),
    )

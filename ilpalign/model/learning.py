"""Learn a model: its sources of evidence, then its rules."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ilpalign.corpus import Annotated, Bitext, InputError, Links, count_noun
from ilpalign.evidence.methods import HMM, forget_rare, parse_options, predicates_of
from ilpalign.evidence.source import EvidenceSource
from ilpalign.formats.text import File, read_text
from ilpalign.induction.general import load_general
from ilpalign.induction.options import RECIPES, LearningOptions
from ilpalign.induction.training import RecipeResult, TrainingData
from ilpalign.model.edits import merge_edits, on_users_scale, record_learned
from ilpalign.model.folder import BACKGROUND, RULES
from ilpalign.model.gold_sets import GoldSet, add_gold
from ilpalign.model.inheritance import earlier_model, with_inherited
from ilpalign.model.languages import frequent_words
from ilpalign.model.manifest import Manifest, settings_of
from ilpalign.model.model import Model
from ilpalign.parsing.pipelines import installed_pipeline
from ilpalign.reading.merging import merge_gold
from ilpalign.reading.options import DEFAULTS, Reading
from ilpalign.reading.trees import parse_if_possible
from ilpalign.rules.background import background_of
from ilpalign.rules.printer import format_rules
from ilpalign.rules.reader import parse_rules
from ilpalign.rules.schemes import scheme_of
from ilpalign.rules.syntax import RuleSet
from ilpalign.rules.vocabulary import EVIDENCE
from ilpalign.runtime.progress import log
from ilpalign.runtime.workers import Threads, Workers

MIN_PAIRS = 10  # the smallest corpus that Ozdowska and Claveau learned useful rules from
WEIGHT_DIGITS = 3


def learn_model(
    bitext: Bitext,
    given: Sequence[GoldSet],
    options: LearningOptions,
    reading: Reading = DEFAULTS,
    *,
    background: Sequence[File] = (),
    anchors: Links | None = None,
    rules: RuleSet | None = None,
    previous: Model | None = None,
    afresh: bool = False,
    workers: Workers | None = None,
) -> Model:
    """Learn the sources and, unless `rules` are given, the rules.

    The user's work on a `previous` model is kept and, unless `afresh`, so is what it learned from its text and gold.
    """
    workers, reading, base = workers or Threads(), inherit_reading(reading, previous), None if afresh else previous
    sets = add_gold(base.gold if base else (), given)
    check_options(options, rules is None and will_search(options, reading, bool(sets), bitext.annotated))
    texts = {str(path): read_text(path) for path in background}
    if previous and not texts:
        texts = {BACKGROUND: previous.own_background}
    relations, own_background = background_of(texts), "\n".join(texts.values())
    least = 1 if rules is not None or (base and base.manifest.learned) else MIN_PAIRS
    check_size(bitext, [each.pairs for each in sets], least)

    bitext = parse_if_possible(bitext, reading, workers)
    gold = merge_gold([each.pairs for each in sets], bitext.annotated, reading.langs, workers)
    earlier = earlier_model(base, bitext, given, options, reading.langs, own_background) if base else None
    schemes = options.schemes or (scheme_of(bitext.source), scheme_of(bitext.target))
    data = TrainingData(bitext, relations, (schemes[0], schemes[1]), gold, anchors, earlier=earlier)
    result = run_recipe(data, options, workers) if rules is None else learn_for_rules(rules, data, options, workers)

    manifest = replace(manifest_of(result, data, options, reading.langs or ()), gold=tuple(each.name for each in sets))
    if base and earlier:
        manifest = with_inherited(manifest, base, earlier, bitext)
    sources = result.sources
    if not options.keep_rare:
        sources = forget_rare(sources, Bitext.join([bitext, gold.bitext]) if gold else bitext)
    model = Model(RuleSet(), relations, sources, manifest, own_background, gold=tuple(sets))
    if rules is not None:
        return replace(model.with_rules(rules), manifest=replace(manifest, unedited={RULES: ""}))
    return with_learned_rules(model, result.rules, previous)


def learning_options(keywords: Mapping[str, Any], previous: Model | None = None) -> LearningOptions:
    """Return the options that a call's keywords give. One that is absent or None is as before, or the default."""
    given = {name: value for name, value in keywords.items() if value is not None}
    return replace(previous.manifest.options if previous else LearningOptions(), **given)


def check_options(options: LearningOptions, searching: bool) -> None:
    """Refuse wrong options, and a search with no Prolog, before any long work."""
    if options.recipe not in RECIPES:
        raise InputError(f"There is no recipe {options.recipe!r}. The recipes are {' and '.join(RECIPES)}.")
    for method in (*options.methods, *options.options):
        parse_options(method, options.options.get(method, {}))
        if method not in options.methods:
            raise InputError(f"Options are given for {method}, which is not switched on. Add --evidence {method}.")
    if searching:
        from ilpalign.induction.ilp.bridge import connect

        connect()


def will_search(options: LearningOptions, reading: Reading, gold: bool, trees: Sequence[bool] = (False, False)) -> bool:
    """Return whether learning needs Prolog. Plain text with no gold has no grammar to find, and gets general rules."""
    parsers = [bool(lang and installed_pipeline(lang)) for lang in reading.langs or ("", "")]
    parsed = (may and (has or can) for may, has, can in zip(reading.parse, trees, parsers, strict=True))
    return options.recipe == "paper" or gold or any(parsed)


def inherit_reading(reading: Reading, previous: Model | None) -> Reading:
    """Return the reading with the previous model's languages and parsed sides, unless it names languages itself."""
    return (
        reading.within(previous.manifest.langs, previous.manifest.parsed) if previous and not reading.langs else reading
    )


def check_size(bitext: Bitext, gold: Sequence[Annotated], least: int) -> None:
    parts = [bitext, *(each.bitext for each in gold)]
    usable = [int(((part.source.lengths > 0) & (part.target.lengths > 0)).sum()) for part in parts]
    if not usable[0] or sum(usable) < least:
        raise InputError(
            f"There is nothing to learn from: the corpus has {count_noun(usable[0], 'pair')} with words on "
            f"both sides, and learning needs {least}. Give more text, or align with a stored model (--model)."
        )


def learn_sources(
    methods: Iterable[str], data: TrainingData, options: LearningOptions, workers: Workers
) -> dict[str, EvidenceSource]:
    return {name: data.learn_source(name, workers, options.options.get(name, {})) for name in methods}


def run_recipe(data: TrainingData, options: LearningOptions, workers: Workers) -> RecipeResult:
    from ilpalign.induction import paper, weighted, writing  # not loaded to apply a model

    own = RECIPES[options.recipe]
    if options.options.get(own):
        raise InputError(f"The recipe sets the options of {own} itself. They can be given to `ilpalign anchors`.")
    data = replace(
        data, sources=learn_sources((name for name in options.methods if name != own), data, options, workers)
    )
    result = (paper.learn if options.recipe == "paper" else weighted.learn)(data, options, workers)
    return result if options.examples else replace(result, rules=writing.without_examples(result.rules))


def learn_for_rules(rules: RuleSet, data: TrainingData, options: LearningOptions, workers: Workers) -> RecipeResult:
    """Learn the methods that are switched on, and those behind any other evidence that written rules test."""
    supplied = predicates_of(options.methods)
    tested = (literal.signature for clause in (data.background + rules).clauses for literal in clause.body)
    lacking = [EVIDENCE[signature] for signature in tested if signature in EVIDENCE and signature[0] not in supplied]
    lacking += [HMM] * any(rule.computed_weight is not None for rule in rules.rules)
    sources = learn_sources(dict.fromkeys([*options.methods, *lacking]), data, options, workers)
    statistics = load_general(data.bitext).vote.statistics if HMM in sources else {}
    return RecipeResult(rules, sources, options.methods[0], statistics)


def manifest_of(result: RecipeResult, data: TrainingData, options: LearningOptions, langs: tuple[str, ...]) -> Manifest:
    bitext = data.bitext
    sides = zip(langs or ("", ""), bitext.annotated, strict=True)
    source, target = ((lang and annotated and installed_pipeline(lang)) or "" for lang, annotated in sides)
    return Manifest(
        anchors=result.anchors,
        methods=tuple(result.sources),
        evidence=dict(sorted(predicates_of(result.sources).items())),
        statistics={name: round(weight, WEIGHT_DIGITS) for name, weight in result.statistics.items()},
        languages=langs,
        parsed=bitext.annotated,
        parsers=(source, target),
        schemes=data.schemes,
        settings=settings_of(options, len(bitext), len(data.gold or ())),
        frequent=(frequent_words(bitext.source), frequent_words(bitext.target)),
        words=(len(bitext.source.form), len(bitext.target.form)),
    )


def with_learned_rules(model: Model, learned: RuleSet, previous: Model | None) -> Model:
    """Return the model with these rules and the user's edits, exactly as they will be read back from its folder."""
    if not learned.rules:
        log.warning("No rule was learned, so the model gives its anchors only. More text would help.")
    if previous and model.manifest.statistics:
        learned, statistics = on_users_scale(learned, model.manifest.statistics, previous.rules, previous.manifest)
        model = replace(model, manifest=replace(model.manifest, statistics=statistics))
    statements, asked, written = record_learned(learned)
    rules, switched_off = merge_edits(learned, previous.rules, previous.manifest) if previous else (learned, ())
    unedited = {RULES: "" if switched_off else hashlib.sha256(format_rules(learned).encode()).hexdigest()}
    origin = {}
    if previous:
        origin[RULES] = previous.origin.get(RULES, "")
        if model.own_background == previous.own_background:
            origin[BACKGROUND] = previous.origin.get(BACKGROUND, "")
            unedited[BACKGROUND] = previous.manifest.unedited.get(BACKGROUND, "")
    manifest = replace(
        model.manifest, learned=statements, asked=asked, written=written, switched_off=switched_off, unedited=unedited
    )
    rules = parse_rules(format_rules(rules), RULES, model.background, model.vocabulary)
    return replace(model, rules=rules, manifest=manifest, origin=origin)

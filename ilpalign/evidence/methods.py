"""The methods of evidence by name, and the facts that several of them give together."""

import importlib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, reduce
from operator import or_

import numpy as np

from ilpalign.corpus import Annotated, Bitext, Evidence, Facts, InputError
from ilpalign.evidence.source import EvidenceMethod, EvidenceSource, LinkPrior, Measures, Observation
from ilpalign.runtime.workers import Workers

CLA, HMM = "cla", "hmm"
METHODS = (CLA, "ibm1", HMM, "neural", "phrases", "itg", "tree-to-string")


@cache
def method_named(name: str) -> EvidenceMethod:
    """Return a method's declaration. Its module is imported only now, since a run uses few of them."""
    if name not in METHODS:
        raise InputError(f"There is no method {name!r}. The methods are {', '.join(METHODS)}.")
    return importlib.import_module(f"ilpalign.evidence.{name.replace('-', '_')}").METHOD


def learn_source(
    method: str, bitext: Bitext, gold: Annotated | None, workers: Workers, options: Mapping[str, object]
) -> EvidenceSource:
    return method_named(method).learn(bitext, gold, workers, **parse_options(method, options))


def forget_rare(sources: Mapping[str, EvidenceSource], bitext: Bitext) -> dict[str, EvidenceSource]:
    """Return the sources with no rare word to be read from them. `bitext` is what they have just learned from."""
    forgetting = {name: forget for name in sources if (forget := method_named(name).forget_rare)}
    return {**sources, **{name: forget(sources[name], bitext) for name, forget in forgetting.items()}}


def parse_options(method: str, options: Mapping[str, object]) -> dict[str, object]:
    """Return a method's options as keywords of its `learn`, with strings converted to the declared types."""
    declared, keywords = method_named(method).options, {}
    for key, value in options.items():
        if (name := key.replace("-", "_")) not in declared:
            raise InputError(f"The method {method} has no option {key!r}. It has {', '.join(declared) or 'none'}.")
        try:
            keywords[name] = declared[name](value) if isinstance(value, str) else value
        except (KeyError, ValueError):
            raise InputError(f"{value!r} is not a value that {method}.{key} takes.") from None
    return keywords


def predicates_of(methods: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """Return the methods' predicates, each with its levels. Where two methods give one predicate, the first counts."""
    declared = (method_named(method).predicates for method in reversed(list(methods)))
    return {name: tuple(levels) for predicates in declared for name, levels in predicates.items()}


def gather_facts(
    sources: Mapping[str, EvidenceSource],
    anchors: str,
    bitext: Bitext,
    schemes: tuple[str, str],
    statistics: Mapping[str, float] | None = None,
) -> Facts:
    """Return the anchors of one source and the evidence of all. Sources that take a prior run after the others.

    `statistics` has the weight of each measure in statistics/3.
    """
    with_prior = {name: observe for name in sources if (observe := method_named(name).observe_with_prior)}
    found = {name: source.observe(bitext) for name, source in sources.items() if name not in with_prior}
    found |= {name: observe(sources[name], bitext, prior_of(found)) for name, observe in with_prior.items()}
    found = {name: found[name] for name in sources}
    facts = facts_of(found, anchors, bitext, schemes)
    return replace(facts, statistics=measures_of(found).vote(statistics)) if statistics else facts


def prior_of(found: Mapping[str, Observation]) -> LinkPrior | None:
    """Return the first prior that one of the observations offers, if any."""
    return next((observation.prior for observation in found.values() if observation.prior), None)


def facts_of(found: Mapping[str, Observation], anchors: str, bitext: Bitext, schemes: tuple[str, str]) -> Facts:
    """Merge the methods' observations. Where two give one predicate, the first counts."""
    evidence = {
        name: own for observation in reversed(list(found.values())) for name, own in observation.evidence.items()
    }
    return Facts(bitext, found[anchors].anchors, evidence, schemes)


def measures_of(found: Mapping[str, Observation]) -> Measures:
    """Return the HMMs' measures, and one for each predicate that only another method gives: its level, from 0 to 1."""
    measure = found[HMM].measures
    assert measure
    others = {name: own for observation in found.values() for name, own in observation.evidence.items()}
    others = {name: own for name, own in others.items() if name not in found[HMM].evidence}
    measures = measure()
    if not others:
        return measures
    measures = measures.of_cells(reduce(or_, (own.links for own in others.values()), measures.cells))
    levels = {name: level_of(own).scores_of(measures.cells).astype(np.float32) for name, own in others.items()}
    return Measures(measures.cells, {**measures.values, **levels})


def level_of(evidence: Evidence) -> Evidence:
    """Return the scores on the scale of the levels, which are about evenly spaced in log odds. The highest is 1."""
    if not evidence.levels:
        return Evidence(evidence.links, np.ones(len(evidence.links)))
    steps = np.linspace(0, 1, len(evidence.levels) + 1)[1:]
    return Evidence(evidence.links, np.interp(evidence.scores, list(evidence.levels.values()), steps))

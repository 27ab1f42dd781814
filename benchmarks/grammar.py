"""Whether a linguist can use the rules: python -m benchmarks.grammar DATA_DIR

For each set with two trees, and for English with French and with German of the Parallel UD treebanks, it prints what
the rule file holds, how much of it another seed finds, what it gains, its explanations and its calibration.
"""

import argparse
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.sets import SETS, gold_of, text_of
from ilpalign.api.inspecting import explain
from ilpalign.api.learning import learn
from ilpalign.corpus import Annotated, Bitext
from ilpalign.evaluation.scores import score
from ilpalign.induction.general import WITH_TREES, read_general
from ilpalign.induction.weighted import SAMPLE
from ilpalign.induction.weighted.bias import GRAMMAR, LanguageBias
from ilpalign.model.model import Model
from ilpalign.reading.files import read_bitext
from ilpalign.rules.compare import canonical
from ilpalign.rules.printer import format_rules
from ilpalign.rules.questions import questions_in
from ilpalign.rules.syntax import STATISTICS, Clause
from ilpalign.rules.vocabulary import EVIDENCE

TWO_TREES, PARALLEL_UD = SETS[:5], ("fr", "de")
EXPLAINED_PAIRS = 20
BINS = 10  # of equal width, for the calibration error


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    columns = {
        name: dict(measure(text_of(data, name), gold_of(data, name, "dev"), gold_of(data, name, "test")))
        for name in TWO_TREES
    }
    for language in PARALLEL_UD:
        text = read_bitext(*(data / "formats" / "conllu" / f"{each}_pud-ud-test.conllu" for each in ("en", language)))
        columns[f"PUD en-{language}"] = dict(measure(text, None, None))
    print_table(columns)


def measure(text: Bitext, dev: Annotated | None, test: Annotated | None) -> Iterator[tuple[str, str]]:
    model = learn(text)
    rules, grammar = model.rules.rules, grammar_of(model)
    named = {"feat", "xpos", *(mode.name for mode in LanguageBias.of(model.background, GRAMMAR).steps)}
    yield "rules, no gold", str(len(rules))
    yield "questions", str(len(questions_in(format_rules(model.rules))))
    yield "rules that test evidence or word length", str(count_evidence_rules(model))
    yield (
        "rules that name a relation or feature",
        percent(any(part.name in named for part in rule.body) for rule in rules),
    )
    for row, sample in (("seed 1 finds", None), ("another sample of the text gives", SAMPLE)):
        if sample is None or len(text) > sample:
            again = set(map(canonical, grammar_of(learn(text, seed=1, sample=sample))))
            yield f"grammar rules that {row} too", percent(canonical(rule) in again for rule in grammar)
    accounts = [each for pair in range(EXPLAINED_PAIRS) for each in explain(text, model, pair + 1).accounts.values()]
    yield "most lines after a link's sentence", str(max(len(account.notes) for account in accounts))
    if dev and test:
        full, general = (
            score(each.align(test.bitext).links, test.gold).aer for each in (model, without_grammar(model))
        )
        yield "AER of the general rules alone", f"{general:.2f}"
        yield "AER of the whole file", f"{full:.2f}"
        yield "calibration error, no gold", f"{calibration_error(model, test):.1f}"
        taught = learn(text, dev)
        yield "gold pairs", str(len(dev))
        yield "rules, with gold", str(len(taught.rules.rules))
        yield "of them on evidence or word length", str(count_evidence_rules(taught))
        yield "calibration error, with gold", f"{calibration_error(taught, test):.1f}"


def grammar_of(model: Model) -> list[Clause]:
    """Return the rules that are neither the statistics' nor general."""
    general = read_general(WITH_TREES).vote.weights
    return [rule for rule in model.rules.rules if not rule.computed_weight and canonical(rule) not in general]


def without_grammar(model: Model) -> Model:
    grammar = grammar_of(model)
    return model.with_rules(
        replace(model.rules, clauses=tuple(each for each in model.rules.clauses if each not in grammar))
    )


def count_evidence_rules(model: Model) -> int:
    tests = {*EVIDENCE, STATISTICS, ("shape", 2)}
    return sum(any(part.signature in tests for part in rule.body) for rule in model.rules.rules)


def calibration_error(model: Model, test: Annotated) -> float:
    """Return the expected calibration error in percent. Links that the gold has as merely possible do not count."""
    found = model.align(test.bitext)
    found = found.where(~found.links.among(test.gold.possible - test.gold.sure))
    gaps = found.confidence - found.links.among(test.gold.sure)
    return 100 * float(np.abs(np.bincount((found.confidence * BINS).astype(int), gaps)).sum()) / len(gaps)


def percent(cases: Iterable[bool]) -> str:
    return f"{100 * np.mean(list(cases)):.0f} %"


def print_table(columns: Mapping[str, Mapping[str, str]]) -> None:
    print(f"| | {' | '.join(columns)} |\n|---|{'---|' * len(columns)}")
    for row in next(iter(columns.values())):
        print(f"| {row} | {' | '.join(column.get(row, '') for column in columns.values())} |")


if __name__ == "__main__":
    main()

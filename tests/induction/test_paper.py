import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Gold, Links
from ilpalign.evaluation.scores import score
from ilpalign.evidence.methods import gather_facts, learn_source
from ilpalign.induction import paper
from ilpalign.induction.ilp.aleph import aleph_files
from ilpalign.induction.options import LearningOptions
from ilpalign.induction.paper.holdout import FOLDS, from_anchors, from_gold, shares_a_word
from ilpalign.induction.training import TrainingData, sample_pairs
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.reading.files import read_bitext
from ilpalign.reading.links import read_annotated
from ilpalign.rules.background import background_of, load_background
from ilpalign.rules.compare import canonical
from ilpalign.rules.printer import format_rules
from ilpalign.rules.reader import parse_rules, read_rules
from ilpalign.runtime.workers import Threads
from tests.models import GOLD, TRAIN, UNSEEN

ROOT = Path(__file__).parents[2]
SCHEMES = ("clearnlp", "ud")


def learn(data, **options):
    return paper.learn(data, LearningOptions("paper", **options), Threads())


@pytest.fixture(scope="module")
def training():
    return TrainingData(read_bitext(*TRAIN), load_background(), SCHEMES)


@pytest.fixture(scope="module")
def learned(training):
    return learn(training)


@pytest.fixture(scope="module")
def unseen():
    return read_annotated(*UNSEEN, GOLD)


@pytest.fixture(scope="module")
def facts(learned, unseen):
    return gather_facts(learned.sources, "cla", unseen.bitext, SCHEMES)


def gain(rules, facts, gold):
    links = propagate(compile_rules(rules, load_background()), facts).links
    return score(links, gold).f_sure - score(facts.anchors, gold).f_sure


def test_the_rules_improve_on_their_anchors_in_unseen_text(learned, facts, unseen):
    assert gain(parse_rules(format_rules(learned.rules)), facts, unseen.gold) > 4
    (subjects,) = parse_rules("align(E, F) :- subj(A, E), subj(B, F), aw(A, B).").rules
    assert canonical(paper.with_guard(subjects)) in map(canonical, learned.rules.rules)


def test_so_do_the_written_rules(facts, unseen):
    assert gain(read_rules(ROOT / "rules_out/alibi.pl"), facts, unseen.gold) > 4


@pytest.mark.parametrize("change", [{"sample": 10}, {"evalfn": "posonly"}, {"max_rules": 3}])
def test_so_do_rules_from_ten_pairs_or_from_positives_only(training, learned, facts, unseen, change):
    rules = learn(training, **change).rules
    assert gain(rules, facts, unseen.gold) > 0
    assert rules != learned.rules
    assert len(rules.rules) <= change.get("max_rules", paper.MAX_RULES)


def test_gold_gives_rules_that_need_no_lexicon(training, learned, facts, unseen):
    rules = learn(replace(training, gold=unseen)).rules
    assert any(rule.body[-1].name == "free" for rule in rules.rules)
    assert gain(rules, facts, unseen.gold) > gain(learned.rules, facts, unseen.gold)


def test_another_aligners_links_are_the_examples(training):
    none = replace(training, anchors=Links.none(len(training.bitext)))
    assert learn(none).rules.rules == ()


def test_a_users_relation_is_searched(training):
    own = "near(H, D) :- governs(H, D), next(D, H).\nmodeb(*, near(+word, -word)).\nmodeb(*, near(-word, +word)).\n"
    rules = learn(replace(training, background=background_of({"own.pl": own}))).rules
    assert any(literal.name == "near" for rule in rules.rules for literal in rule.body)


def test_further_evidence_is_searched_and_that_behind_the_anchors_is_not(training):
    sources = {"hmm": learn_source("hmm", training.bitext, None, Threads(), {})}
    names = {literal.name for rule in learn(replace(training, sources=sources)).rules.rules for literal in rule.body}
    assert names & {"forward", "reverse", "lexical"}
    assert not names & {"likely", "cognate"}


def test_too_large_a_sample_is_refused(training):
    with pytest.raises(InputError, match="pairs at most"):
        sample_pairs(training.bitext.take([0] * 13_000), 13_000, np.random.default_rng(0))


def test_no_example_can_prove_itself(facts):
    examples = from_anchors(facts, np.random.default_rng(0))
    assert len(examples.positives) == len(facts.anchors)
    assert len(examples.negatives) and not len(examples.positives & examples.negatives)
    asked = examples.positives | examples.negatives
    assert not shares_a_word(asked, examples.facts.anchors, examples.facts.bitext).any()


def test_a_possible_link_is_no_example(facts, unseen):
    possible = unseen.gold.sure.where(np.arange(len(unseen.gold.sure)) % 2 == 0)
    examples = from_gold(facts, Gold(unseen.gold.sure - possible, unseen.gold.sure), np.random.default_rng(0))
    assert len(examples.positives) and len(examples.negatives)
    assert not len((examples.positives | examples.negatives) & Links.join([possible] * FOLDS))


def test_alephs_files_are_prolog_and_hold_the_whole_task(facts, tmp_path):
    task = paper.syntax_task(facts, load_background())
    for suffix, text in aleph_files(task).items():
        (tmp_path / f"task{suffix}").write_text(text, encoding="utf-8")
    count = "forall(member(F-T, ['task.b'-aw(_, _), 'task.b'-(:- modeb(_, _)), 'task.f'-align(_, _), 'task.n'-_]), "
    count += "(read_file_to_terms(F, Terms, []), aggregate_all(count, member(T, Terms), N), writeln(N)))"
    swipl = shutil.which("swipl", path=Path(sys.executable).parent) or "swipl"
    result = subprocess.run([swipl, "-g", count, "-t", "halt"], cwd=tmp_path, capture_output=True, text=True)
    sizes = map(len, (task.facts["aw", 2], task.body, task.positives, task.negatives))
    assert (result.stderr, result.stdout.split()) == ("", list(map(str, sizes)))

"""Learn the general rules of rules_out/ from the pooled dev gold: python -m benchmarks.general DATA_DIR

It writes general.pl and general-plain.pl, each with a JSON file of the weights that were fitted beside the rules. With
--leave-out it writes nothing, and scores each dev set with what the other sets teach.
"""

import argparse
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import numpy as np

from benchmarks.sets import SETS, gold_of, text_of
from ilpalign.corpus import Annotated
from ilpalign.evaluation.scores import score
from ilpalign.evidence import hmm
from ilpalign.evidence.hmm.model import HMMAligner
from ilpalign.evidence.methods import HMM
from ilpalign.evidence.source import CANDIDATE
from ilpalign.induction.boosting import Covers
from ilpalign.induction.general import PLAIN, WITH_TREES, GeneralWeights, SmallerVote, Weighting, precision_log_odds
from ilpalign.induction.training import TrainingData, sample_pairs
from ilpalign.induction.vote import Vote
from ilpalign.induction.weighted import FEEDBACK_PAIRS, RULES as FILE_RULES, SAMPLE
from ilpalign.induction.weighted.bias import GENERAL, GRAMMAR, LINK, LanguageBias
from ilpalign.induction.weighted.feedback import ObservedPairs, align_chunks, count_rule_links, observe_chunks
from ilpalign.induction.weighted.fitting import booster_for, calibrate_anchors
from ilpalign.induction.weighted.grammar import GrammarRule, find_grammar
from ilpalign.induction.weighted.layout import general_file
from ilpalign.induction.weighted.residuals import search_residuals
from ilpalign.induction.weighted.states import SHARED, TrainingSet, examples_of
from ilpalign.induction.weighted.weighing import with_grammar
from ilpalign.induction.weights import prune_weights
from ilpalign.rules.background import load_background
from ilpalign.rules.compare import canonical
from ilpalign.rules.printer import format_rules
from ilpalign.rules.schemes import scheme_of
from ilpalign.rules.structure import paths_to_link
from ilpalign.rules.syntax import Clause, Literal
from ilpalign.runtime.workers import Threads

SHIPPED = Path(__file__).parents[1] / "rules_out"
GOLD_WORDS = 5500  # of each set at most, about 120 pairs, so that no annotator or language prevails
RULES, SEEDS = 16, 40
MIN_GAIN = 2.0  # in log likelihood: a rule for every language has to earn more than one for a single pair
THRESHOLD = 0.47  # as a probability: about what learning sets for a pair of close languages
# What a gold link that shares a word weighs in plain text, where such a link is more of a guess. On dev, half of the
# usual weight costs 0.2, and gains 0.3 when those links are scored as merely possible.
PLAIN_SHARED = SHARED / 2
EARLY = 0.2  # four times what suits a single pair's gold, and better on dev here
WEIGHTING_L2 = 0.05  # the weighting of the grammar rests on few examples, which a usual penalty would halve
START = Vote(-6.0, statistics={CANDIDATE: 6.0, "both directions": 1.0})  # the HMMs' own posterior
BACKGROUND, WORKERS = load_background(), Threads()
BIAS = LanguageBias.of(BACKGROUND, GENERAL)
BOOSTER = replace(booster_for(Vote(), RULES, BIAS, WORKERS), l2=0.5)  # there is no prior to hold to


@dataclass(frozen=True, eq=False)
class Corpus:
    """A set's text with its statistics, and its dev gold."""

    data: TrainingData
    dev: Annotated
    aligner: HMMAligner

    @classmethod
    def of(cls, folder: Path, name: str, parsed: bool) -> "Corpus":
        text, dev = text_of(folder, name, parsed), gold_of(folder, name, "dev", parsed)
        words = np.cumsum(dev.bitext.source.lengths + dev.bitext.target.lengths)
        data = TrainingData(text, BACKGROUND, (scheme_of(text.source), scheme_of(text.target)))
        return cls(data, dev.take(np.flatnonzero(words <= GOLD_WORDS)), hmm.learn(text, None, WORKERS))

    def training_set(self) -> TrainingSet:
        facts, measures, _ = ObservedPairs.of(self.dev.bitext, self.data, HMM).observe(self.aligner)
        return TrainingSet(
            facts, measures, self.dev.gold, SHARED if any(facts.bitext.annotated) else PLAIN_SHARED, EARLY
        )

    def chunks(self, pairs: int) -> list[ObservedPairs]:
        return observe_chunks(self.data, HMM, sample_pairs(self.data.bitext, pairs, np.random.default_rng(0)))

    def with_feedback(self, vote: Vote) -> "Corpus":
        return replace(
            self, aligner=count_rule_links(self.aligner, vote, self.chunks(FEEDBACK_PAIRS), self.data, WORKERS)
        )

    def constructions(self, vote: Vote) -> Sequence[GrammarRule]:
        if not any(side.parsed for side in self.data.bitext.sides):
            return ()
        text = align_chunks(self.aligner, vote, self.chunks(SAMPLE), BACKGROUND, WORKERS)
        return find_grammar(text, LanguageBias.of(BACKGROUND, GRAMMAR)).constructions[: FILE_RULES - 1 - RULES]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--leave-out", action="store_true")
    arguments = parser.parse_args()
    for name, parsed in ((WITH_TREES, True), (PLAIN, False)):
        corpora = {each: Corpus.of(arguments.data, each, parsed) for each in SETS}
        if arguments.leave_out:
            print_left_out(name, corpora)
            continue
        vote, weights = learn_general(list(corpora.values()))
        (SHIPPED / f"{name}.pl").write_text(format_rules(general_file(vote)), "utf-8")
        (SHIPPED / f"{name}.json").write_bytes(msgspec.json.format(msgspec.json.encode(weights), indent=1) + b"\n")
        print(f"{name}.pl: {len(vote.weights)} general rules")


def print_left_out(name: str, corpora: Mapping[str, Corpus]) -> None:
    """Print the AER on dev of the whole recipe, with general rules from all sets and from all but the one scored."""

    def aer(corpus: Corpus, vote: Vote, weights: GeneralWeights) -> str:
        corpus = corpus.with_feedback(vote)
        vote = with_grammar(vote, corpus.constructions(vote), weights.grammar)
        training = corpus.with_feedback(vote).training_set()
        return f"{score(training.align(vote, BACKGROUND).links, training.gold).aer:.1f}"

    pooled = learn_general(list(corpora.values()))
    print(f"| {name} | {' | '.join(corpora)} |\n|---|{'---|' * len(corpora)}")
    print(f"| from all sets | {' | '.join(aer(corpus, *pooled) for corpus in corpora.values())} |", flush=True)
    cells = (
        aer(own, *learn_general([each for each in corpora.values() if each is not own])) for own in corpora.values()
    )
    print(f"| from the others | {' | '.join(cells)} |\n", flush=True)


def learn_general(corpora: Sequence[Corpus]) -> tuple[Vote, GeneralWeights]:
    """Search on the first statistics, count the rules' links into those as learning does, and search again."""
    random, vote = np.random.default_rng(0), START
    pool = TrainingSet.join([corpus.training_set() for corpus in corpora])
    for _ in range(2):
        vote = boost(vote, pool, 2 * RULES, SEEDS, random)
    corpora = [corpus.with_feedback(vote) for corpus in corpora]
    grammars = [corpus.constructions(vote) for corpus in corpora]
    sets = [corpus.with_feedback(vote).training_set() for corpus in corpora]
    pool = TrainingSet.join(sets)
    for limit, seeds in ((2 * RULES, SEEDS), (RULES, 0), (RULES, 0)):
        vote = boost(vote, pool, limit, seeds, random)
    smaller = [vote]
    while smaller[-1].weights:
        limit = len(smaller[-1].weights) - 1
        smaller.append(boost(boost(smaller[-1], pool, limit, 0, random), pool, limit, 0, random))
    alone = f_scores(smaller[-1], sets)
    smaller = [each for each in smaller if (f_scores(each, sets) >= alone).all()]
    weighting = Weighting(0.0, 0.0, 0.0)
    for _ in range(2 * any(grammars)):
        vote, weighting = fit_beside_grammar(vote, weighting, sets, grammars, random)
    vote = calibrate_anchors(vote, pool, Vote())
    stored = [
        SmallerVote(
            round(each.bias, 2),
            rounded(each.statistics),
            [round(each.weights.get(rule, 0), 2) for rule in vote.weights],
        )
        for each in smaller
    ]
    return vote, GeneralWeights(rounded(vote.statistics), weighting, stored)


def f_scores(vote: Vote, sets: Sequence[TrainingSet]) -> np.ndarray:
    return np.array([training.f_score(training.align(vote, BACKGROUND).links) for training in sets])


def rounded(weights: Mapping[str, float]) -> dict[str, float]:
    return {name: round(weight, 3) for name, weight in weights.items()}


def boost(vote: Vote, pool: TrainingSet, limit: int, seeds: int, random: np.random.Generator) -> Vote:
    """Run one stage of boosting in which a rule and its mirror image have one weight, and keep `limit` rules."""
    examples = examples_of(pool, pool.align(replace(vote, min_probability=THRESHOLD), BACKGROUND), random)
    covers = BOOSTER.add_clauses({}, vote.weights, examples)
    if seeds:
        found = search_residuals(examples, BIAS, seeds, random, BOOSTER.fit_vote(vote, covers, examples)[2])
        simple = [rule for rule in map(as_general_rule, found) if rule]
        covers = BOOSTER.add_clauses(covers, [*simple, *map(mirror, simple)], examples)
    tied = tied_covers(covers)
    vote, hessian, _ = BOOSTER.fit_vote(vote, tied, examples)
    weights, fixed = vote.vector(examples.measures, tied), 1 + len(examples.measures)
    for most in range(limit, -1, -1):
        kept = [list(tied)[place - fixed] for place in prune_weights(weights, hessian, most, MIN_GAIN, fixed)[fixed:]]
        if sum(len(twins(rule)) for rule in kept) <= limit:
            break
    vote, _, _ = BOOSTER.fit_vote(vote, {rule: tied[rule] for rule in kept}, examples)
    return calibrate_anchors(untied(vote), pool, Vote())


def twins(rule: Clause) -> list[Clause]:
    return sorted({rule, mirror(rule)}, key=repr)


def tied_covers(covers: Covers) -> Covers:
    """Return the examples of each rule and its mirror image together, under the first of the two."""
    return {twins(rule)[0]: np.concatenate([covers[each] for each in twins(rule)]) for rule in covers}


def untied(vote: Vote) -> Vote:
    """Return the vote with the mirror images put back, and those against first."""
    ordered = sorted(vote.weights.items(), key=lambda item: (item[1] > 0, -abs(item[1])))
    weights = {each: weight for rule, weight in ordered if weight for each in twins(rule)}
    return replace(vote, weights=weights, min_probability=THRESHOLD)


def as_general_rule(found: Clause) -> Clause | None:
    """Return the clause if it is one test or one pair of like steps. A word that joins a link must be free.

    That a dependent in one language is the governor in the other is a fact about a pair, and is left to its grammar.
    """
    if len(found.body) == 1:
        return found if found.body[0].name == "linked" else None
    source, target = paths_to_link(found) or ([], [])
    steps = [step.literal for step in (*source, *target)]
    links = [literal for literal in found.body if literal.name == LINK]
    if len(links) != 1 or len({step.name for step in steps}) != 1:
        return None
    if source and target and steps[0].name == "governs" and source[0].down != target[0].down:
        return None
    free = [] if source and target else [Literal("free", (found.head.args[bool(target)],))]
    return canonical(replace(found, body=(*steps, *links, *free)))


def mirror(rule: Clause) -> Clause:
    """Return the rule with the source and the target exchanged."""
    body = (replace(literal, args=literal.args[::-1]) if literal.name == LINK else literal for literal in rule.body)
    return canonical(Clause(replace(rule.head, args=rule.head.args[::-1]), tuple(body)))


def fit_beside_grammar(
    vote: Vote,
    weighting: Weighting,
    sets: Sequence[TrainingSet],
    grammars: Sequence[Sequence[GrammarRule]],
    random: np.random.Generator,
) -> tuple[Vote, Weighting]:
    """Fit the general vote together with what a rule of the grammar adds, given its precision in its text's own links.

    The three numbers of the weighting are fitted as if they were weights of measures.
    """
    parts, covers, first = [], [], 0
    for training, constructions in zip(sets, grammars, strict=True):
        alignment = training.align(with_grammar(vote, constructions, weighting), BACKGROUND)
        examples = examples_of(training, alignment, random)
        own = BOOSTER.add_clauses({}, [*vote.weights, *(each.rule for each in constructions)], examples)
        columns = {name: np.zeros(len(examples.labels)) for name in vars(weighting)}
        for each in constructions:
            columns["joining" if each.one_to_many else "carrying"][own[each.rule]] += 1
            columns["slope"][own[each.rule]] += precision_log_odds(each.links, each.holds) * (not each.one_to_many)
        parts.append(replace(examples, measures={**examples.measures, **columns}))
        covers.append({rule: own[rule] + first for rule in vote.weights})
        first += len(examples.labels)
    pooled = replace(
        parts[0],
        labels=np.concatenate([part.labels for part in parts]),
        weights=np.concatenate([part.weights for part in parts]),
        measures={name: np.concatenate([part.measures[name] for part in parts]) for name in parts[0].measures},
    )
    tied = tied_covers({rule: np.concatenate([own[rule] for own in covers]) for rule in vote.weights})
    vote, _, _ = replace(BOOSTER, l2=WEIGHTING_L2).fit_vote(vote, tied, pooled)
    statistics = dict(vote.statistics)
    weighting = Weighting(**{name: round(statistics.pop(name), 2) for name in vars(weighting)})
    return untied(replace(vote, statistics=statistics)), weighting


if __name__ == "__main__":
    main()

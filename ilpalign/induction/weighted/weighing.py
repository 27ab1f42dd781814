"""Weigh a grammar when there is no gold: each rule by its precision, and the threshold by the F to be expected."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ilpalign.evidence import hmm
from ilpalign.evidence.methods import level_of
from ilpalign.induction.general import GeneralRules, Weighting
from ilpalign.induction.vote import BEST_FOR_F, Vote, rule_of
from ilpalign.induction.weighted.bias import LanguageBias
from ilpalign.induction.weighted.cases import AlignedText
from ilpalign.induction.weighted.grammar import PRECISE, GrammarRule, PairGrammar
from ilpalign.propagation.factors import E, F
from ilpalign.propagation.fixpoint import probability
from ilpalign.propagation.query import where_rules_hold
from ilpalign.rules.compare import canonical
from ilpalign.rules.syntax import WEIGHT_UNIT, Literal

# With trees, most links that just miss the threshold are second links of a word, which the general rules understate
# (see `states.SHARED`). On dev, 0.4 is best for the gold as it is, and higher is if those links are merely possible.
HIGHEST_THRESHOLD = 0.42
BESIDE_SMALLER = 0.5  # of its weight, for a rule beside a vote that was fitted without any grammar
UPPER_HALF = 0.5  # of a predicate's levels


def vote_without_gold(
    general: GeneralRules, grammar: PairGrammar, text: AlignedText, bias: LanguageBias, limit: int
) -> Vote:
    """Return the general rules and the most frequent of the grammar, `limit` in all, with a threshold for this text."""
    vote = general.best_within(limit)
    rules = [*users_rules(text, bias), *grammar.constructions][: limit - 1 - len(vote.weights)]
    vote = with_grammar(vote, rules, general.grammar, 1.0 if vote is general.vote else BESIDE_SMALLER)
    statistics = {**vote.statistics, **second_opinions(text, general.grammar)}
    threshold = BEST_FOR_F * expected_f(text, general.vote)
    if any(side.parsed for side in text.facts.bitext.sides):
        threshold = min(threshold, HIGHEST_THRESHOLD)
    return replace(vote, statistics=statistics, min_probability=threshold)


def expected_f(text: AlignedText, vote: Vote) -> float:
    """Return the F that the links can expect. The misses are what the statistics give the pairs that are no links."""
    assert text.facts.statistics
    hits, others = text.alignment.confidence.sum(), ~text.facts.statistics.links.among(text.links)
    misses = probability(WEIGHT_UNIT * (text.facts.statistics.scores[others] + vote.bias)).sum()
    return float((2 * hits + 1) / (len(text.links) + hits + misses + 1))


def with_grammar(vote: Vote, rules: Sequence[GrammarRule], weighting: Weighting, share: float = 1.0) -> Vote:
    weights = {each.rule: share * weighting.weight(each.links, each.holds, each.one_to_many) for each in rules}
    return replace(vote, weights={**weights, **vote.weights})


def users_rules(text: AlignedText, bias: LanguageBias) -> Iterator[GrammarRule]:
    """Yield a rule for each of the user's tests of two words, such as a dictionary, that mostly holds for links."""
    rules = [canonical(rule_of(Literal(mode.name, (E, F)))) for mode in bias.pair_tests if not mode.negated]
    held = where_rules_hold(text.background, rules, text.facts, text.links) if rules else []
    for rule, cells in zip(rules, held, strict=True):
        if len(cells) and len(links := cells & text.links) >= PRECISE * len(cells):
            yield GrammarRule(rule, len(cells), len(links))


def second_opinions(text: AlignedText, weighting: Weighting) -> dict[str, float]:
    """Return a weight in the statistics for each further method's evidence, from its precision as for a rule."""
    weights = {}
    for name, evidence in text.facts.evidence.items():
        if name not in hmm.METHOD.predicates:
            cells = evidence.links.where(level_of(evidence).scores >= UPPER_HALF)
            weights[name] = weighting.weight(len(cells & text.links), len(cells), False)
    return weights

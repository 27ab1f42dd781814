"""Explanations and rules as JSON."""

from typing import Any

from ilpalign.corpus import SIDES
from ilpalign.explanation.accounts import Account
from ilpalign.explanation.decisions import Decision
from ilpalign.explanation.naming import Wording
from ilpalign.explanation.reasons import Firing, Reason
from ilpalign.explanation.replay import Word
from ilpalign.explanation.why_not import NearMiss, WhyNot
from ilpalign.rules.gloss import gloss
from ilpalign.rules.printer import format_clause, format_literal
from ilpalign.rules.syntax import WEIGHT_UNIT, Clause
from ilpalign.rules.titles import title

Record = dict[str, Any]


def link_json(decision: Decision, account: Account, wording: Wording) -> Record:
    return outcome_json(decision.reason, account, wording) | {
        "anchor": not decision.reason.round,
        "confidence": round(decision.reason.confidence, 3),
        "decided_by": decision.basis.value,
        "named_rule": decision.firing and firing_json(decision.firing, wording),
        "chain": [list(cell) for cell, _ in account.chain],
    }


def why_not_json(why_not: WhyNot, account: Account, wording: Wording) -> Record:
    rival, miss = why_not.rival, why_not.nearest
    nearest = None
    if miss:
        literals = {"held": list(map(format_literal, miss.held)), "failed": format_literal(miss.failed)}
        nearest = use_json(miss, wording) | literals
    return outcome_json(why_not, account, wording) | {
        "cause": why_not.cause.value,
        "rival": rival and dict(zip(SIDES, rival[0], strict=True)) | {"vote": rival[1] / WEIGHT_UNIT},
        "nearest": nearest,
    }


def outcome_json(outcome: Reason | WhyNot, account: Account, wording: Wording) -> Record:
    return {
        **dict(zip(SIDES, outcome.cell, strict=True)),
        "words": [tokens[position] for tokens, position in zip(wording.tokens, outcome.cell, strict=True)],
        "sentence": account.sentence,
        "details": account.details,
        "round": outcome.round,
        "vote": outcome.vote / WEIGHT_UNIT,
        "rules": [firing_json(firing, wording) for firing in outcome.firings],
    }


def firing_json(firing: Firing, wording: Wording) -> Record:
    weight = None if firing.weight is None else firing.weight / WEIGHT_UNIT
    return use_json(firing, wording) | {"weight": weight, "premises": list(map(list, firing.premises))}


def use_json(use: Firing | NearMiss, wording: Wording) -> Record:
    variables = (variable for variable in use.rule.variables if variable in use.binding and not variable.anonymous)
    binding = {variable.name: value_json(use.binding[variable], wording) for variable in variables}
    return rule_json(use.rule) | {"binding": binding}


def value_json(value: Word | str, wording: Wording) -> Any:
    if isinstance(value, str):
        return value
    return {"side": SIDES[value.side], "position": value.position, "word": wording.value(value)}


def rule_json(rule: Clause) -> Record:
    computed = rule.computed_weight is not None
    return {
        "title": title(rule),
        "rule": format_clause(rule),
        "line": rule.head.position and rule.head.position.line,
        "weight": None if rule.weight is None or computed else rule.weight / WEIGHT_UNIT,
        "computed": computed,
        "gloss": gloss(rule),
    }

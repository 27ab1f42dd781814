"""The open pair as the workbench shows it: its picture, and the reason for the chosen link."""

from dataclasses import dataclass, replace
from functools import lru_cache

from ilpalign.corpus import InputError
from ilpalign.explanation.pair import Explanation
from ilpalign.explanation.reasons import Firing, Reason, chain, reasons_for_links
from ilpalign.explanation.why_not import NearMiss, WhyNot, explain_non_links
from ilpalign.rules.syntax import Clause
from ilpalign.views.paths import highlight_rule, paths_first
from ilpalign.views.picture import DrawnLink, DrawnSentence, Ends, Highlight, LinkChange, LinkKind, Picture, judge_links
from ilpalign.workbench.runs import CACHED_PAIRS, Run
from ilpalign.workbench.view_state import Screen, ViewState

DOUBTFUL_BELOW = 0.7  # confidence; such links are marked for the annotator to look at first


@dataclass(frozen=True)
class Outcome:
    """Why two words are linked, or why they are not."""

    explanation: Explanation
    reason: Reason | None  # for a link
    why_not: WhyNot | None  # for two words that are not linked

    @property
    def firings(self) -> list[Firing]:
        decision = self.reason or self.why_not
        return paths_first(decision.firings if decision else ())

    def highlighted_use(self, state: ViewState) -> Firing | NearMiss | None:
        """Return the use of the rule that the user clicked, else of the one searched for, else of the first."""
        uses: list[Firing | NearMiss] = [*self.firings, *filter(None, [self.nearest])]
        clicked, searched = state.highlighted_rule, state.query.rule
        return max(uses, key=lambda use: (use.rule == clicked, use.rule == searched), default=None)

    @property
    def nearest(self) -> NearMiss | None:
        return self.why_not.nearest if self.why_not else None

    @property
    def chain(self) -> list[Reason]:
        """The links that this one rests on, back to an anchor."""
        cells = chain(self.explanation.reasons, self.reason.cell) if self.reason else []
        return [self.explanation.reasons[cell] for cell in cells[1:]]


def explained_outcome(state: ViewState) -> Outcome | None:
    outcome = outcome_of(state)
    return outcome if isinstance(outcome, Outcome) else None


def outcome_of(state: ViewState) -> Outcome | str | None:
    """Return the chosen words' outcome, or a message if a rule holds in too many ways for it to be worked out."""
    ends = state.selection.ends
    return _outcome(state.run, state.pair, ends) if ends else None


@lru_cache(2)
def _explanation(run: Run, pair: int) -> Explanation:
    replay = run.replay(pair)
    source, target = (side.tokens(0) for side in replay.facts.bitext.sides)
    return Explanation(pair + 1, (source, target), replay.threshold, reasons_for_links(replay), (), ())


@lru_cache(CACHED_PAIRS)
def _outcome(run: Run, pair: int, ends: Ends) -> Outcome | str:
    try:
        explanation = _explanation(run, pair)
        reason = explanation.reasons.get(ends)
        return Outcome(explanation, reason, None if reason else explain_non_links(run.replay(pair), [ends])[0])
    except InputError as error:
        return str(error)


def line_of(state: ViewState) -> int | None:
    """Return the line for the editor to show: one asked for, or the highlighted rule's unless there is a draft."""
    if state.line or state.mode is not Screen.INSPECT or state.session.file.edited:
        return state.line
    outcome = explained_outcome(state)
    use = outcome.highlighted_use(state) if outcome else None
    return use.rule.head.position.line if use and use.rule.head.position else None


def picture_of(state: ViewState) -> Picture:
    source, target = (DrawnSentence.of(side, state.pair) for side in state.session.corpus.sides)
    correcting = state.mode is Screen.CORRECT
    links = _links_to_correct(state) if correcting else _links_to_inspect(state)
    picture = Picture(source, target, links, Highlight(state.selection.ends), state.reading_order)
    if not correcting and (outcome := explained_outcome(state)):
        if isinstance(use := outcome.highlighted_use(state), Firing):
            picture = highlight_rule(picture, use.rule, use.binding, use.premises)
        elif use:
            picture = highlight_rule(picture, Clause(use.rule.head, use.held), use.binding, ())
    spotlight = replace(picture.highlight or Highlight(), cursor=state.selection.cursor, dim=not correcting)
    return replace(picture, highlight=spotlight)


def _confidence(run: Run, pair: int) -> dict[Ends, float]:
    alignment = run.of_pair(pair)
    return dict(zip(alignment.links.of_pair(0), alignment.confidence.tolist(), strict=True))


def _links_to_inspect(state: ViewState) -> tuple[DrawnLink, ...]:
    before, now = (_confidence(run, state.pair) for run in state.runs)
    gold = state.session.pair_gold(state.pair)
    links = {link.ends: link for link in (judge_links(now, *gold) if gold else (DrawnLink(*ends) for ends in now))}
    for ends in before.keys() - now.keys():
        links[ends] = replace(links.get(ends, DrawnLink(*ends, LinkKind.ABSENT)), change=LinkChange.LOST)
    for ends, confidence in now.items():
        change = None if ends in before else LinkChange.GAINED
        links[ends] = replace(links[ends], change=change, note=f"confidence {confidence:.2f}")
    return tuple(links.values())


def _links_to_correct(state: ViewState) -> tuple[DrawnLink, ...]:
    gold = state.gold_to_correct
    confidence = _confidence(state.run, state.pair) if state.pair >= state.session.gold_pairs else {}

    def kind(ends: Ends) -> LinkKind:
        if ends not in gold.sure:
            return LinkKind.POSSIBLE
        return LinkKind.UNCERTAIN if confidence.get(ends, 1) < DOUBTFUL_BELOW else LinkKind.PLAIN

    return tuple(DrawnLink(*ends, kind(ends)) for ends in sorted(gold.possible))

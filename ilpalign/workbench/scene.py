"""The open pair as the workbench shows it: its picture, and the reason for the chosen link."""

from dataclasses import dataclass, replace
from functools import lru_cache

from ilpalign.corpus.errors import InputError
from ilpalign.explanation.reasons import Firing, Reason, chain, reasons_for_links
from ilpalign.explanation.refusals import Miss, Refusal, refusals_of
from ilpalign.explanation.text import Explanation
from ilpalign.rules.syntax import Clause
from ilpalign.views.paths import highlight_rule, paths_first
from ilpalign.views.picture import DrawnLink, DrawnSentence, Ends, LinkChange, LinkKind, Picture, Spotlight, judge_links
from ilpalign.workbench.runs import REMEMBERED, Run
from ilpalign.workbench.view_state import Screen, ViewState

DOUBTFUL_BELOW = 0.7  # confidence; such links are marked for the annotator to look at first


@dataclass(frozen=True)
class Why:
    words: Explanation
    reason: Reason | None  # for a link
    refusal: Refusal | None  # for two words that are not linked

    @property
    def firings(self) -> list[Firing]:
        outcome = self.reason or self.refusal
        return paths_first(outcome.firings if outcome else ())

    def lit(self, desk: ViewState) -> Firing | Miss | None:
        """The rule that the user clicked, else the one that they searched for, else the first."""
        uses: list[Firing | Miss] = [*self.firings, *filter(None, [self.nearest])]
        return max(uses, key=lambda use: (use.rule == desk.lit, use.rule == desk.query.rule), default=None)

    @property
    def nearest(self) -> Miss | None:
        return self.refusal.nearest if self.refusal else None

    @property
    def chain(self) -> list[Reason]:
        cells = chain(self.words.reasons, self.reason.cell) if self.reason else []
        return [self.words.reasons[cell] for cell in cells[1:]]


def why_of(desk: ViewState) -> Why | None:
    outcome = outcome_of(desk)
    return outcome if isinstance(outcome, Why) else None


def outcome_of(desk: ViewState) -> Why | str | None:
    """The reason, or a message if a rule holds in too many ways for it to be worked out."""
    ends = desk.selection.ends
    return _why(desk.runs[1], desk.pair, ends) if ends else None


@lru_cache(2)
def _explanation(run: Run, pair: int) -> Explanation:
    replay = run.replay(pair)
    source, target = (side.tokens(0) for side in replay.facts.bitext.sides)
    return Explanation(pair + 1, (source, target), replay.threshold, reasons_for_links(replay), (), ())


@lru_cache(REMEMBERED)
def _why(run: Run, pair: int, ends: Ends) -> Why | str:
    try:
        words = _explanation(run, pair)
        reason = words.reasons.get(ends)
        return Why(words, reason, None if reason else refusals_of(run.replay(pair), [ends])[0])
    except InputError as error:
        return str(error)


def line_of(desk: ViewState) -> int | None:
    """The line for the editor to point at: one that was asked for, or that of the lit rule unless there is a draft."""
    if desk.line or desk.mode is not Screen.INSPECT or desk.session.file.edited or not (why := why_of(desk)):
        return desk.line
    use = why.lit(desk)
    return use.rule.head.position.line if use and use.rule.head.position else None


def picture_of(desk: ViewState) -> Picture:
    source, target = (DrawnSentence.of(side, desk.pair) for side in desk.session.corpus.sides)
    correcting = desk.mode is Screen.CORRECT
    links = _links_to_correct(desk) if correcting else _links_to_inspect(desk)
    picture = Picture(source, target, links, Spotlight(desk.selection.ends), desk.reading_order)
    if not correcting and (why := why_of(desk)):
        if isinstance(use := why.lit(desk), Firing):
            picture = highlight_rule(picture, use.rule, use.binding, use.premises)
        elif use:
            picture = highlight_rule(picture, Clause(use.rule.head, use.held), use.binding, ())
    light = replace(picture.spotlight or Spotlight(), cursor=desk.selection.cursor, dim=not correcting)
    return replace(picture, spotlight=light)


def _confidence(run: Run, pair: int) -> dict[Ends, float]:
    alignment = run.of_pair(pair)
    return dict(zip(alignment.links.of_pair(0), alignment.confidence.tolist(), strict=True))


def _links_to_inspect(desk: ViewState) -> tuple[DrawnLink, ...]:
    before, now = (_confidence(run, desk.pair) for run in desk.runs)
    gold = desk.session.marks(desk.pair)
    links = {link.ends: link for link in (judge_links(now, *gold) if gold else (DrawnLink(*ends) for ends in now))}
    for ends in before.keys() - now.keys():
        links[ends] = replace(links.get(ends, DrawnLink(*ends, LinkKind.ABSENT)), change=LinkChange.LOST)
    for ends, confidence in now.items():
        change = None if ends in before else LinkChange.GAINED
        links[ends] = replace(links[ends], change=change, note=f"confidence {confidence:.2f}")
    return tuple(links.values())


def _links_to_correct(desk: ViewState) -> tuple[DrawnLink, ...]:
    marks = desk.marks
    confidence = _confidence(desk.runs[1], desk.pair) if desk.pair >= desk.session.gold_pairs else {}

    def kind(ends: Ends) -> LinkKind:
        if ends not in marks.sure:
            return LinkKind.POSSIBLE
        return LinkKind.DOUBTFUL if confidence.get(ends, 1) < DOUBTFUL_BELOW else LinkKind.PLAIN

    return tuple(DrawnLink(*ends, kind(ends)) for ends in sorted(marks.possible))

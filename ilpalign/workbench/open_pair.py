"""The open pair as the workbench shows it: its picture, and the reason for the chosen link."""

from dataclasses import dataclass, replace
from functools import lru_cache

from ilpalign.corpus import InputError
from ilpalign.explanation.accounts import Account
from ilpalign.explanation.decisions import Decision, supporters
from ilpalign.explanation.grounds import Origins
from ilpalign.explanation.pair import explain_pair
from ilpalign.explanation.reasons import Firing
from ilpalign.explanation.why_not import NearMiss, WhyNot
from ilpalign.rules.syntax import BLOCK, Clause
from ilpalign.views.paths import highlight_rule
from ilpalign.views.picture import DrawnLink, DrawnSentence, Ends, Highlight, LinkChange, LinkKind, Picture, judge_links
from ilpalign.workbench.runs import CACHED_PAIRS, Run
from ilpalign.workbench.view_state import Screen, ViewState
from ilpalign.workbench.words import found_words

DOUBTFUL_BELOW = 0.7  # confidence; such links are marked for the annotator to look at first


@dataclass(frozen=True)
class Outcome:
    """Why two words are linked, or why they are not."""

    account: Account
    decision: Decision | None  # for a link
    why_not: WhyNot | None  # for two words that are not linked

    @property
    def named_use(self) -> Firing | NearMiss | None:
        """The use of the rule that the account names first, if it names one."""
        if self.decision:
            return self.decision.firing
        firings = [vote.firing for vote in self.account.votes]
        vetoes = [firing for firing in firings if firing.rule.head.name == BLOCK]
        return next(iter([*vetoes, *supporters(firings), *self.other_uses]), None)

    @property
    def other_uses(self) -> list[Firing | NearMiss]:
        """The rules that the account names and that cast no vote: one that also holds, or the nearest."""
        use = self.why_not.nearest if self.why_not else self.decision.firing if self.decision else None
        return [use] if use and all(use.number != vote.firing.number for vote in self.account.votes) else []

    def highlighted_use(self, state: ViewState) -> Firing | NearMiss | None:
        """Return the use of the rule that the user clicked, else of the one searched for, else of the one named."""
        uses = [*(vote.firing for vote in self.account.votes), *self.other_uses]
        rules = state.highlighted_rule, state.query.rule, self.named_use and self.named_use.rule
        return next((use for rule in rules for use in uses if use.rule == rule), None)


def explained_outcome(state: ViewState) -> Outcome | None:
    outcome = outcome_of(state)
    return outcome if isinstance(outcome, Outcome) else None


def outcome_of(state: ViewState) -> Outcome | str | None:
    """Return the chosen words' outcome, or a message if a rule holds in too many ways for it to be worked out."""
    ends = state.selection.ends
    return _outcome(state.run, state.pair, ends) if ends else None


@lru_cache(CACHED_PAIRS)
def _outcome(run: Run, pair: int, ends: Ends) -> Outcome | str:
    try:
        origins = Origins(run.model.sources, run.model.manifest.anchors)
        found = explain_pair(run.replay(pair), origins, pair + 1, [ends])
        return Outcome(found.accounts[ends], found.decisions.get(ends), next(iter(found.not_linked), None))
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
    """Return the open pair as the page shows it, with the chosen words and those that were searched for."""
    picture = _with_chosen_words(_bare_picture(state), state)
    sides = enumerate(state.session.corpus.sides)
    found = {(row, word) for row, side in sides for word in found_words(side, state.pair, state.query.words)}
    highlight = replace(picture.highlight or Highlight(), cursor=state.selection.cursor, found=found)
    return replace(picture, highlight=highlight)


def picture_to_export(state: ViewState) -> Picture:
    """Return the open pair with no trace of the selection, unless that is a link of the model, lit with its rule."""
    explains_link = state.mode is Screen.INSPECT and state.selection.ends in state.predicted_links
    return _with_chosen_words(_bare_picture(state), state) if explains_link else _bare_picture(state)


def _bare_picture(state: ViewState) -> Picture:
    source, target = (DrawnSentence.of(side, state.pair) for side in state.session.corpus.sides)
    links = _links_to_correct(state) if state.mode is Screen.CORRECT else _links_to_inspect(state)
    return Picture(source, target, links, reading_order=state.reading_order)


def _with_chosen_words(picture: Picture, state: ViewState) -> Picture:
    correcting = state.mode is Screen.CORRECT
    outcome = None if correcting else explained_outcome(state)
    use = outcome.highlighted_use(state) if outcome else None
    if isinstance(use, Firing):
        return highlight_rule(picture, use.rule, use.binding, use.premises)
    if use:
        return highlight_rule(picture, Clause(use.rule.head, use.held), use.binding, ())
    return replace(picture, highlight=Highlight(state.selection.ends, dim=not correcting))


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

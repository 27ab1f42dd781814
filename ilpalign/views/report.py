"""The report on a model and a corpus: scores, rules, constructions, and the pairs most in need of a look."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ilpalign.contrast.constructions import UP, constructions
from ilpalign.corpus import Facts, Gold, InputError, count_noun
from ilpalign.evaluation.agreement import correspondences
from ilpalign.evaluation.scores import errors_by_tag, mistakes, score
from ilpalign.evaluation.significance import intervals
from ilpalign.explanation.grounds import Origins
from ilpalign.explanation.pair import Explanation, explain_pair
from ilpalign.explanation.replay import Cell, Replay
from ilpalign.propagation.tally import Example, RuleCounts, best_examples, opposes, quotation, times_right
from ilpalign.propagation.uncertainty import expected_error
from ilpalign.rules.parser import parse_unchecked
from ilpalign.rules.printer import format_clause, format_rules
from ilpalign.rules.syntax import RuleSet
from ilpalign.rules.titles import title
from ilpalign.views import tables
from ilpalign.views.drawing import draw
from ilpalign.views.outline import further_gloss, outline
from ilpalign.views.page import Figure, RuleCard, Section, Table, TableCell
from ilpalign.views.paths import diagram, highlight_rule
from ilpalign.views.picture import Picture

WORST = 12  # pairs that are drawn
SHORT_PAIR = 20  # words added to each length, so that a heading with one error is not among the worst
EXAMPLES = 2  # quoted for each rule
EXPLAINED = 4  # word pairs under each of them: errors, or with no gold the least confident links
ILLUSTRATED = 5  # rules of each group that are also drawn in a sentence pair; a drawing takes about 20 kB


@dataclass(frozen=True)
class ReportData:
    """What a report is made from: a model's rules, a text, and what the rules did there."""

    rules: RuleSet
    background: RuleSet
    facts: Facts
    origins: Origins
    counts: RuleCounts
    gold: Gold | None  # of the first pairs

    def explain(self, pair: int, cells: Sequence[Cell]) -> Explanation:
        replay = Replay(self.rules, self.background, self.facts.take([pair]))
        return explain_pair(replay, self.origins, pair + 1, cells)


def sections(data: ReportData, languages: tuple[str, str]) -> list[Section]:
    return [
        _scores_section(data),
        *_rule_sections(data),
        *_construction_sections(data, languages),
        _worst_section(data),
    ]


def _scores_section(data: ReportData) -> Section:
    bitext, alignment, gold = data.facts.bitext, data.counts.alignment, data.gold
    links, anchors = alignment.links, alignment.before(1)
    stages = (("anchors", anchors), ("with the rules", links))
    rows: list[list[TableCell]] = [
        [name, len(each), *([score(each, gold).aer] if gold else [])] for name, each in stages
    ]
    shown = [
        Table(["", "links", *(["AER"] if gold else [])], rows, "What the rules add"),
        tables.correspondences_table([(name, correspondences(each, bitext)) for name, each in stages]),
    ]
    if gold is None:
        return Section("Links", "There is no gold, so the links are counted and not scored.", shown)
    overall = tables.scores_table(score(links, gold), intervals(links, gold))
    introduction = f"Against the gold links of {gold.sure.pairs:,} pairs. AER is the alignment error rate."
    by_tag = tables.tag_tables(errors_by_tag(links, gold, bitext))
    return Section("Scores", introduction, [replace(overall, caption="Overall"), *shown, *by_tag])


def _rule_sections(data: ReportData) -> list[Section]:
    rules = data.rules.rules
    examples = best_examples(data.counts, rules, data.facts.bitext, data.gold, EXAMPLES)

    def card(number: int, illustrated: bool) -> RuleCard:
        rule, own = rules[number], examples[number]
        figure = _example_figure(data, number, own[0]) if illustrated and own and not opposes(rule) else None
        quotations = [f"Pair {each.pair + 1:,}: {quotation(data.facts.bitext, each)}" for each in own]
        counts, drawing = _counts_text(data, number), draw(diagram(rule), legend=False)
        return RuleCard(title(rule), format_clause(rule), further_gloss(rule), counts, drawing, quotations, figure)

    text = format_rules(data.rules)
    return [
        Section(
            f"{group.heading} ({len(group.numbers)})",
            group.remark,
            rules=[card(number, place < ILLUSTRATED) for place, number in enumerate(group.numbers)],
        )
        for group in outline(text, parse_unchecked(text, "").rules)
    ]


def _counts_text(data: ReportData, number: int) -> str:
    rule, pairs, gold = data.rules.rules[number], data.counts.pairs[number], data.gold
    text = f"{'Keeps out' if opposes(rule) else 'Holds for'} {count_noun(len(pairs), 'link')}"
    text += "" if opposes(rule) else " besides the anchors"
    if gold and (judged := pairs.where(pairs.pair < gold.sure.pairs)):
        text += f"; right in {times_right(rule, judged, gold):,} of the {len(judged):,} cases that have gold"
    return text + "."


def _example_figure(data: ReportData, number: int, example: Example) -> Figure:
    cell = example.source, example.target
    explanation = data.explain(example.pair, [cell])
    picture = Picture.of(data.facts.bitext, example.pair, data.counts.alignment.links)
    for firing in explanation.reasons[cell].firings:
        if firing.number == number:
            picture = highlight_rule(picture, firing.rule, firing.binding, firing.premises)
    return Figure(draw(picture), f"See it in pair {example.pair + 1:,}", [explanation.accounts[cell]])


def _construction_sections(data: ReportData, languages: tuple[str, str]) -> list[Section]:
    bitext, links = data.facts.bitext, data.counts.alignment.links
    shown = [
        tables.constructions_table(constructions(bitext, links), *languages),
        tables.constructions_table(constructions(bitext.swap_sides(), links.swap_sides()), *reversed(languages)),
    ]
    introduction = (
        "For each dependency whose two words the model has linked, the path between their translations. "
        f"{UP} is a step up to a governor."
    )
    return [Section("Constructions", introduction, shown)] if any(table.rows for table in shown) else []


def _worst_section(data: ReportData) -> Section:
    bitext, alignment, gold = data.facts.bitext, data.counts.alignment, data.gold
    if gold is None:
        heading, introduction = "Least certain pairs", "By the confidence of their links, and their unlinked words."
        badness = expected_error(bitext, alignment)
        notes = [""] * len(bitext)
    else:
        heading, introduction = "Worst pairs", "The pairs with most wrong and missed links for their length."
        wrong, missed = (np.diff(each.starts) for each in mistakes(alignment.links, gold))
        badness = (wrong + missed) / (SHORT_PAIR + bitext.source.lengths + bitext.target.lengths)[: len(wrong)]
        notes = [f": {w} wrong, {m} missed" for w, m in zip(wrong, missed, strict=True)]
    pairs = [pair for pair in np.argsort(-badness, kind="stable")[:WORST].tolist() if badness[pair] > 0]
    figures = [_worst_figure(data, pair, f"Pair {pair + 1:,}{notes[pair]}") for pair in pairs]
    introduction += f" Under each, {'some of its errors' if gold else 'its least confident links'} are explained."
    return Section(heading, introduction if figures else "There are none.", figures=figures)


def _worst_figure(data: ReportData, pair: int, caption: str) -> Figure:
    links, gold = data.counts.alignment.links, data.gold
    if gold:
        wrong, missed = (each.of_pair(0) for each in mistakes(links.take([pair]), gold.take([pair])))
        cells = wrong[: max(EXPLAINED // 2, EXPLAINED - len(missed))] + missed
    else:
        confidence = data.counts.alignment.confidence[links.places([pair])]
        cells = [cell for _, cell in sorted(zip(confidence.tolist(), links.of_pair(pair), strict=True))]
    try:
        accounts = list(data.explain(pair, cells[:EXPLAINED]).accounts.values()) if cells else []
    except InputError:  # a rule may hold in too many ways to list them, and still be quick to apply
        accounts = []
    return Figure(draw(Picture.of(data.facts.bitext, pair, links, gold)), caption, accounts)

"""The report on a model and a corpus: scores, rules, constructions, and the pairs most in need of a look."""

from dataclasses import dataclass, replace

import numpy as np

from ilpalign.contrast.constructions import UP, constructions
from ilpalign.corpus import Facts, Gold, count_noun
from ilpalign.evaluation.agreement import correspondences
from ilpalign.evaluation.scores import errors_by_tag, mistakes, score
from ilpalign.evaluation.significance import intervals
from ilpalign.evaluation.uncertainty import expected_error
from ilpalign.explanation.reasons import reasons_for_links
from ilpalign.explanation.replay import Replay
from ilpalign.induction.writing import HEADINGS
from ilpalign.propagation.tally import Example, RuleCounts, best_examples, opposes, quotation, times_right
from ilpalign.rules.gloss import gloss
from ilpalign.rules.printer import format_clause
from ilpalign.rules.structure import RuleShape, shape_of
from ilpalign.rules.syntax import RuleSet
from ilpalign.views import tables
from ilpalign.views.drawing import draw
from ilpalign.views.page import Figure, RuleCard, Section, Table, TableCell
from ilpalign.views.paths import diagram, highlight_rule
from ilpalign.views.picture import Picture

WORST = 12  # pairs that are drawn
SHORT_PAIR = 20  # words added to each length, so that a heading with one error is not among the worst
EXAMPLES = 2  # quoted for each rule
ILLUSTRATED = 5  # rules of each group that are also drawn in a sentence pair; a drawing takes about 20 kB


@dataclass(frozen=True)
class ReportData:
    """What a report is made from: a model's rules, a text, and what the rules did there."""

    rules: RuleSet
    background: RuleSet
    facts: Facts
    counts: RuleCounts
    gold: Gold | None  # of the first pairs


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
    rules, pairs = data.rules.rules, data.counts.pairs
    examples = best_examples(data.counts, rules, data.facts.bitext, data.gold, EXAMPLES)
    groups: dict[RuleShape, list[RuleCard]] = {shape: [] for shape in RuleShape}
    for number in sorted(range(len(rules)), key=lambda n: -len(pairs[n]) * abs(rules[n].weight or 1)):
        rule, cards = rules[number], groups[shape_of(rules[number])]
        illustrated = len(cards) < ILLUSTRATED and examples[number] and not opposes(rule)
        figure = _example_figure(data, number, examples[number][0]) if illustrated else None
        quotations = [f"Pair {each.pair + 1:,}: {quotation(data.facts.bitext, each)}" for each in examples[number]]
        counts, drawing = _counts_text(data, number), draw(diagram(rule), legend=False)
        cards.append(RuleCard(format_clause(rule), gloss(rule), counts, drawing, quotations, figure))
    return [
        Section(f"{shape.value.capitalize()} ({len(cards)})", f"{HEADINGS[shape]}.", rules=cards)
        for shape, cards in groups.items()
        if cards
    ]


def _counts_text(data: ReportData, number: int) -> str:
    rule, pairs, gold = data.rules.rules[number], data.counts.pairs[number], data.gold
    text = f"{'Keeps out' if opposes(rule) else 'Holds for'} {count_noun(len(pairs), 'link')}"
    if gold and (judged := pairs.where(pairs.pair < gold.sure.pairs)):
        text += f"; right in {times_right(rule, judged, gold):,} of the {len(judged):,} cases that have gold"
    return text + "."


def _example_figure(data: ReportData, number: int, example: Example) -> Figure:
    replay = Replay(data.rules, data.background, data.facts.take([example.pair]))
    firings = reasons_for_links(replay)[example.source, example.target].firings
    firing = next(firing for firing in firings if firing.number == number)
    picture = Picture.of(data.facts.bitext, example.pair, data.counts.alignment.links)
    drawing = draw(highlight_rule(picture, firing.rule, firing.binding, firing.premises))
    return Figure(drawing, f"See it in pair {example.pair + 1:,}")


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
        title, introduction = "Least certain pairs", "By the confidence of their links, and their unlinked words."
        badness = expected_error(bitext, alignment)
        notes = [""] * len(bitext)
    else:
        title, introduction = "Worst pairs", "The pairs with most wrong and missed links for their length."
        wrong, missed = (np.diff(each.starts) for each in mistakes(alignment.links, gold))
        badness = (wrong + missed) / (SHORT_PAIR + bitext.source.lengths + bitext.target.lengths)[: len(wrong)]
        notes = [f": {w} wrong, {m} missed" for w, m in zip(wrong, missed, strict=True)]
    pairs = [pair for pair in np.argsort(-badness, kind="stable")[:WORST].tolist() if badness[pair] > 0]
    figures = [Figure(draw(Picture.of(bitext, p, alignment.links, gold)), f"Pair {p + 1:,}{notes[p]}") for p in pairs]
    return Section(title, introduction if figures else "There are none.", figures=figures)

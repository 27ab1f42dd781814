"""The drawing of a pair, and the report on a model."""

from dataclasses import replace

from ilpalign.api.inspecting import explain
from ilpalign.corpus import SIDES, Gold, InputError, Links
from ilpalign.explanation.grounds import Origins
from ilpalign.model.model import Model
from ilpalign.propagation.tally import count_rules
from ilpalign.reading.memory import Text, bitext_of
from ilpalign.runtime.progress import log
from ilpalign.views import drawing
from ilpalign.views.page import page
from ilpalign.views.paths import highlight_rule
from ilpalign.views.picture import Ends, Highlight, Picture
from ilpalign.views.report import ReportData, sections

REPORTED_PAIRS = 10_000  # enough for steady counts, and a report still takes seconds


def draw(
    text: Text,
    links: Model | Links,
    pair: int = 1,
    *,
    gold: Gold | None = None,
    link: Ends | None = None,
    reading_order: bool = True,
) -> drawing.Drawing:
    """Draw one sentence pair with its trees and links.

    :param text: A bitext, or (source sentences, target sentences).
    :param links: The links of the text, or a model that makes them.
    :param pair: The pair's number, from 1.
    :param gold: The right links, to show which are wrong and which are missed.
    :param link: A (source position, target position), from 0, to pick out; with a model, also its rule.
    :param reading_order: Lay right-to-left scripts out from the right.
    :return: The drawing; `svg` is its text, and a notebook shows it as a picture.
    >>> ilpalign.draw((["red car"], ["voiture rouge"]), ilpalign.Links.of_lists([[(0, 1), (1, 0)]])).svg[:4]
    '<svg'
    """
    bitext = bitext_of(text).numbered_pair(pair)
    if isinstance(links, Model):
        bitext = links.annotate(bitext)
    elif links.pairs < pair:
        raise InputError(f"There are links for {links.pairs:,} pairs, and none for pair {pair:,}.")
    found = links.align(bitext).links if isinstance(links, Model) else links.take([pair - 1])
    own_gold = gold.take([pair - 1]) if gold and pair <= gold.sure.pairs else None
    picture = replace(Picture.of(bitext, 0, found, own_gold), reading_order=reading_order)
    if link is not None:
        if link not in found.of_pair(0):
            raise InputError(f"Pair {pair:,} has no link {link[0]}-{link[1]}. Words are counted from 0.")
        picture = replace(picture, highlight=Highlight(link))
        if isinstance(links, Model) and (firing := explain(bitext, links, words=[link]).decisions[link].firing):
            picture = highlight_rule(picture, firing.rule, firing.binding, firing.premises)
    return drawing.draw(picture)


def report(text: Text, model: Model, gold: Gold | None = None, title: str = "Word alignment report") -> str:
    """Report on a model and a text: scores, the rules as diagrams, constructions, and the worst pairs.

    :param text: A bitext, or (source sentences, target sentences).
    :param model: The model to report on.
    :param gold: The right links of the text or of its first pairs.
    :param title: Of the page.
    :return: A self-contained HTML page.
    >>> text = ilpalign.read_bitext("examples/unseen.en.conllu", "examples/unseen.fr.conllu")
    >>> "<title>Hansards</title>" in ilpalign.report(text, ilpalign.Model.load("en-fr"), title="Hansards")
    True
    """
    whole = bitext_of(text)
    if not len(whole):
        raise InputError("There are no sentence pairs to report on.")
    bitext = whole.first(max(REPORTED_PAIRS, gold.sure.pairs if gold else 0))
    log.info("Counting what each rule does")
    facts = model.observe(bitext)
    origins, counts = Origins(model.sources, model.manifest.anchors), count_rules(model.rules, model.background, facts)
    found = ReportData(model.rules, model.background, facts, origins, counts, gold)
    source, target = model.manifest.languages or SIDES
    scope = f"{len(bitext):,}" if len(bitext) == len(whole) else f"the first {len(bitext):,} of {len(whole):,}"
    subtitle = (
        f"{len(model.rules.rules):,} rules on {scope} sentence pairs. In a rule, E is a {SIDES[0]} word, F a "
        f"{SIDES[1]} word, and aw a link that has been made already."
    )
    return page(title, subtitle, sections(found, (source, target)))

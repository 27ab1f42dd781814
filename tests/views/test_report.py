import re
from xml.etree.ElementTree import fromstring

import pytest

from ilpalign.api import viewing
from ilpalign.api.learning import learn
from ilpalign.api.scoring import score
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Links
from ilpalign.evaluation.scores import mistakes
from ilpalign.reading.files import read_bitext
from ilpalign.reading.links import read_annotated
from ilpalign.rules.reader import parse_rules
from tests.models import GOLD, TRAIN, UNSEEN
from tests.sentences import parsed

RULES = """
1.5 :: align(E, F) :- det(E2, E), det(F2, F), aw(E2, F2).
align(E, F) :- nn(E, E2), pp(F, F3), pcomp(F3, F4), aw(E2, F4).
block(E, F) :- lemma(E, '<script>'), \\+ dep(F, _, _).
"""


@pytest.fixture(scope="module")
def model():
    return learn(read_bitext(*TRAIN), rules=parse_rules(RULES), recipe="paper")


@pytest.fixture(scope="module")
def unseen():
    return read_annotated(*UNSEEN, GOLD)


def test_the_report_has_the_score_the_rules_the_constructions_and_the_worst_pairs(model, unseen):
    html = viewing.report(unseen.bitext, model, unseen.gold)
    titles = ["Scores", "Rules (3)", "Constructions", "Worst pairs"]
    assert re.findall("<h2>(.*)</h2>", html) == titles
    assert f"AER</td><td>{score(model.align(unseen.bitext).links, unseen.gold).aer:.1f}<" in html
    worst = [tuple(map(int, row)) for row in re.findall(r"Pair (\d+): (\d+) wrong, (\d+) missed", html)]
    wrong, missed = mistakes(model.align(unseen.bitext).links, unseen.gold)
    assert worst == [(n, len(wrong.of_pair(n - 1)), len(missed.of_pair(n - 1))) for n, _, _ in worst] != []
    assert sum(worst[0][1:]) > sum(worst[-1][1:]) > 0


def test_the_report_follows_the_files_headings_and_explains_with_every_vote_on_request(model, unseen):
    first, second, veto = RULES.strip().split("\n")
    text = f"% ── Where they agree ──\n{first}\n% ── Vetoes: never these (7) ───\n{veto}\n{second}\n"
    html = viewing.report(unseen.bitext, model.with_rules(parse_rules(text)), unseen.gold)
    assert re.findall("<h2>(.*)</h2>", html)[1:4] == ["Where they agree (1)", "Vetoes (1)", "Your own rules (1)"]
    assert "<b>determiner ↔ determiner</b>" in html and "Decided by determiner ↔ determiner of " in html
    assert "<summary>Every vote</summary>" in html and ", not linked.</b>" in html


def test_the_report_needs_no_gold_loads_nothing_and_keeps_markup_as_text(model):
    side = parsed("<script>/noun/2/<b> <img>/noun/0/root")
    html = viewing.report(Bitext(side, side), model, title="<script>")
    assert "Least certain pairs" in html and "&lt;img&gt;" in html
    assert not re.search(r'<script|<img|<link|src=|url\(|href="[^#]', html)


def test_a_drawing_highlights_the_rule_of_the_chosen_link(model, unseen):
    alignment = model.align(unseen.bitext)
    by_first_rule = alignment.links.where(alignment.rule == 0)
    pair = int(by_first_rule.pair[0])
    svg = fromstring(viewing.draw(unseen.bitext, model, pair + 1, link=by_first_rule.of_pair(pair)[0]).svg)
    assert len(svg.findall(".//*[@class='lit']")) == 2


@pytest.mark.parametrize(("options", "message"), [({"pair": 2}, "none for pair 2"), ({"link": (1, 1)}, "no link 1-1")])
def test_what_cannot_be_drawn_is_named(unseen, options, message):
    with pytest.raises(InputError, match=message):
        viewing.draw(unseen.bitext, Links.of_lists([[(0, 0)]]), **options)

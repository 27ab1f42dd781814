from itertools import pairwise
from xml.etree.ElementTree import fromstring

from hypothesis import given, strategies as st

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Gold, Links
from ilpalign.corpus.trees import Trees
from ilpalign.explanation.accounts import Account
from ilpalign.rules.parser import parse_unchecked
from ilpalign.rules.syntax import Variable
from ilpalign.views.drawing import draw
from ilpalign.views.layout import LABEL_SIZE, lay_out, natural_width, text_width
from ilpalign.views.page import Figure, RuleCard, Section, Table, page
from ilpalign.views.paths import diagram, highlight_rule
from ilpalign.views.picture import Arc, DrawnLink, DrawnSentence, LinkKind, Picture
from ilpalign.views.strokes import STROKES
from tests.sentences import parsed

SVG = "{http://www.w3.org/2000/svg}"
BITEXT = Bitext(
    parsed("ivory/noun/2/compound imports/noun/0/root"),
    parsed("importations/noun/0/root d'/adp/3/case ivoire/noun/1/nmod"),
)
RULE = parse_unchecked("align(E, F) :- nn(E, E2), pp(F, F3), pcomp(F3, F4), aw(E2, F4), pos(E, noun).", "").rules[0]
words = st.lists(st.text(min_size=1, max_size=12), max_size=8).map(tuple)


def places(picture):
    """The x and y of each text in the drawing."""
    texts = fromstring(draw(picture).svg).iter(f"{SVG}text")
    return {text.text: (float(text.get("x")), float(text.get("y"))) for text in texts}


def test_both_trees_stand_on_the_far_side_of_their_words():
    y = {text: place[1] for text, place in places(Picture.of(BITEXT, 0, Links.none(1))).items()}
    assert y["compound"] < y["ivory"] < y["ivoire"] < y["case"] < y["nmod"]


def test_links_are_judged_against_gold():
    gold = Gold(Links.of_lists([[(0, 2), (1, 0)]]), Links.of_lists([[(0, 2), (1, 0), (0, 1), (1, 2)]]))
    picture = Picture.of(BITEXT, 0, Links.of_lists([[(0, 2), (0, 1), (1, 1)]]), gold)
    kinds = {(0, 2): LinkKind.RIGHT, (0, 1): LinkKind.POSSIBLE, (1, 1): LinkKind.WRONG, (1, 0): LinkKind.MISSED}
    assert {link.ends: link.kind for link in picture.links} == kinds
    assert {"right", "possible", "wrong", "missed"} <= set(places(picture))


def test_verdicts_can_be_told_apart_without_colour():
    assert len({STROKES[kind][2] for kind in (LinkKind.RIGHT, LinkKind.POSSIBLE, LinkKind.WRONG, LinkKind.MISSED)}) == 4


def test_a_right_to_left_script_starts_on_the_right_unless_asked():
    sentences = DrawnSentence(("cat", "sleeps")), DrawnSentence(("החתול", "ישן"))
    natural, flipped = places(Picture(*sentences)), places(Picture(*sentences, reading_order=False))
    assert natural["cat"] < natural["sleeps"] and natural["ישן"] < natural["החתול"]
    assert flipped["החתול"] < flipped["ישן"]


@given(words, words)
def test_any_words_give_well_formed_svg_with_no_elements_of_their_own(source, target):
    source += ("<script>alert(1)</script>",)
    svg = fromstring(draw(Picture(DrawnSentence(source), DrawnSentence(target)))._repr_svg_())
    assert {element.tag.removeprefix(SVG) for element in svg.iter()} <= {"svg", "g", "rect", "text"}
    assert source[-1] in [text.text for text in svg.iter(f"{SVG}text")]


@given(words)
def test_words_never_overlap(tokens):
    sentence = DrawnSentence((*tokens, "京都", "大学"))
    row = lay_out(sentence, natural_width(sentence), mirrored=False)
    assert all(x + width / 2 <= y - room / 2 for (x, width), (y, room) in pairwise(zip(row.x, row.widths, strict=True)))
    assert row.widths[-1] >= 2 * 15  # each character is as wide as the font is high


def test_constituents_stand_over_their_words_and_can_be_linked():
    source, target = (DrawnSentence.of_tree(Trees.of_dependencies(side), 0) for side in BITEXT.sides)
    picture = Picture(source, DrawnSentence(target.words), (DrawnLink(2, 0),))
    assert places(picture)["NOUN"][1] < places(picture)["ivory"][1]
    assert "NOUN – importations" in draw(picture).svg


def test_a_rule_is_drawn_as_its_two_paths():
    picture = diagram(RULE)
    assert picture.source == DrawnSentence(("E", "E2"), ("noun", ""), (Arc(0, 1, "nn"),))
    assert picture.target.arcs == (Arc(0, 1, "pp"), Arc(1, 2, "pcomp"))
    assert {link.ends: link.label for link in picture.links} == {(0, 0): "", (1, 2): "aw"}


def test_a_long_condition_on_a_link_fits_its_diagram():
    picture = diagram(parse_unchecked("align(E, F) :- forward(E, F, faint), cognate(E, F).", "").rules[0])
    assert draw(picture, legend=False).width > text_width("forward faint, cognate", LABEL_SIZE)


def test_a_rule_highlights_the_arcs_and_the_link_that_it_went_through():
    binding = {"E": (0, 1), "E2": (0, 0), "F": (1, 0), "F3": (1, 1), "F4": (1, 2)}
    picture = Picture.of(BITEXT, 0, Links.of_lists([[(0, 2), (1, 0)]]))
    light = highlight_rule(
        picture, RULE, {Variable(name): place for name, place in binding.items()}, [(0, 2)]
    ).highlight
    assert (light.chosen, light.links) == ((1, 0), [(0, 2)])
    assert [{arc.label for arc in arcs} for arcs in light.arcs] == [{"compound"}, {"case", "nmod"}]


def test_every_string_on_a_page_stays_text():
    tag = "<script>alert(1)</script>"
    picture = Picture(DrawnSentence((tag,), (tag,)), DrawnSentence((tag,)), (DrawnLink(0, 0, note=tag),))
    figure = Figure(draw(picture), tag, [Account((0, 0), tag, tag, [tag], [], tag, [((0, 0), tag)])])
    card = RuleCard(tag, tag, tag, tag, figure.drawing, [tag], figure)
    html = page(tag, tag, [Section(tag, tag, [Table([tag], [[tag]], tag)], [card], [figure])])
    assert "<script" not in html and html.count("&lt;script&gt;") > 20

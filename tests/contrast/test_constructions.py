from ilpalign.contrast.constructions import Counterpart, constructions
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Links
from ilpalign.corpus.side import Side
from tests.sentences import parsed

COMPOUND = parsed("the/det/3/det ivory/noun/3/compound imports/noun/0/root")


def counterparts(target, links):
    found = constructions(Bitext(COMPOUND, target), Links.of_lists([links]))
    return {construction.label: construction.counterparts[0] for construction in found}


def test_a_compound_becomes_the_path_between_the_translations():
    found = counterparts(parsed("importations/noun/0/root d'/adp/1/prep ivoire/noun/2/pobj"), [(1, 2), (2, 0)])
    assert found["compound"] == Counterpart("prep + pobj", 1, "ivory imports ↔ importations d' ivoire")
    assert "det" not in found


def test_a_change_of_head_is_a_step_upwards():
    assert counterparts(parsed("ivoire/noun/0/root importé/adj/1/amod"), [(1, 0), (2, 1)])["compound"].path == "↑amod"


def test_without_a_tree_word_order_is_told():
    found = counterparts(Side.of_tokens([["der", "Elfenbeinimport"]]), [(0, 0), (1, 1), (2, 1)])
    assert (found["compound"].path, found["det"].path) == ("one word", "previous word")

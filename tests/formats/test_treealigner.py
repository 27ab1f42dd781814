import pytest
from hypothesis import HealthCheck, given, settings, strategies as st

from ilpalign.corpus.errors import InputError
from ilpalign.corpus.trees import TreePairs
from ilpalign.formats.penn import parse_penn
from ilpalign.formats.treealigner import (
    NodeLink,
    TreeAlignment,
    TreebankHeader,
    format_treealigner,
    links_by_id,
    links_by_number,
    pair_trees,
    read_treealigner,
)

FILE = """<treealign><head><treebanks>
<treebank id="en" filename="en.xml"/><treebank id="nl" language="nl_NL" filename="nl.xml"/>
</treebanks></head><alignments>
<align type="good" author="A"><node treebank_id="nl" node_id="s2_1"/><node treebank_id="en" node_id="s1_501"/></align>
<align type="weak"><node treebank_id="en" node_id="s1_1"/>
<node treebank_id="nl" node_id="s2_1"/><node treebank_id="nl" node_id="s2_2"/></align>
</alignments></treealign>"""
SOURCE, TARGET = parse_penn("(S (A a))"), parse_penn("(S (X x)) (S (B b) (C c))")
TEXT = st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn"], include_characters="\t\n"), max_size=6)


def read(tmp_path, text):
    (tmp_path / "a.xml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_treealigner(tmp_path / "a.xml")


def test_links_pair_up_the_trees_and_good_ones_are_sure(tmp_path):
    alignment = read(tmp_path, FILE)
    trees = pair_trees(alignment.links, SOURCE, TARGET)
    assert trees.target.sentence_id == ["s2"]
    gold = links_by_number(alignment, trees)
    assert (gold.sure.lists(), gold.possible.lists()) == ([[(1, 0)]], [[(0, 0), (0, 1), (1, 0)]])
    assert links_by_number(links_by_id(gold, trees, alignment.treebanks, "me"), trees) == gold


def test_a_tree_with_two_translations_is_in_two_pairs(tmp_path):
    alignment = read(tmp_path, FILE.replace("s2_2", "s1_1"))
    trees = pair_trees(alignment.links, SOURCE, TARGET)
    assert (trees.source.sentence_id, trees.target.sentence_id) == (["s1", "s1"], ["s1", "s2"])
    assert links_by_number(alignment, trees).possible.lists() == [[(0, 0)], [(0, 0), (1, 0)]]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.builds(NodeLink, st.tuples(TEXT, TEXT), TEXT, st.fixed_dictionaries({"author": TEXT}))), TEXT)
def test_a_written_file_reads_back_the_same(tmp_path, links, name):
    alignment = TreeAlignment((TreebankHeader("a", name, name), TreebankHeader("b", "b.xml")), tuple(links))
    assert read(tmp_path, format_treealigner(alignment)) == alignment


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("s2_2", "s2_9", "a.xml:6:40: the target treebank has no node s2_9"),
        ('"en" node_id="s1_1"', '"fr" node_id="s1_1"', "a.xml:5:20: there is no treebank fr"),
        ('<node treebank_id="en" node_id="s1_1"/>', "", "a.xml:5:1: this link needs a node from each"),
        ('<treebank id="en" filename="en.xml"/>', "", "must name two treebanks"),
    ],
)
def test_a_faulty_link_is_reported_with_its_position(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        pair_trees(read(tmp_path, FILE.replace(old, new)).links, SOURCE, TARGET)


def test_a_link_between_two_pairs_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"a\.xml:4:70: the nodes s1_501 and s2_1 are in different tree pairs"):
        links_by_number(read(tmp_path, FILE), TreePairs(TARGET, TARGET))

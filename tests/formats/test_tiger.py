import pytest

from ilpalign.corpus.errors import InputError
from ilpalign.corpus.trees import Trees
from ilpalign.formats.penn import parse_penn
from ilpalign.formats.tiger import format_tiger, read_tiger
from tests.sentences import parsed

SENTENCE = """<corpus><body>
<s id="s7"><graph root="top"><terminals>
<t id="a" word="Daarover" pos="ADV" lemma="--"/><t id="b" word="zwijgt" pos="V" root="zwijg"/>
<t id="c" word="R&amp;é" pos="N"><secedge label="x" idref="top"/></t>
</terminals><nonterminals>
<nt id="top" cat="S"><edge label="HD" idref="b"/><edge label="--" idref="gap"/></nt>
<nt id="gap" cat="NP"><edge label="MO" idref="a"/><edge label="HD" idref="c"/></nt>
</nonterminals></graph></s>
</body></corpus>"""


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "t.xml").write_bytes(text.encode(encoding))
    return read_tiger(tmp_path / "t.xml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "iso-8859-1"])
def test_a_discontinuous_phrase_keeps_its_words_in_order(tmp_path, encoding):
    trees = read(tmp_path, f'<?xml version="1.0" encoding="{encoding}"?>{SENTENCE}', encoding)
    assert trees.words.tokens(0) == ["Daarover", "zwijgt", "R&é"]
    assert trees.words.lemma.strings() == ["daarover", "zwijg", "r&é"]
    assert (trees.sentence_id, trees.node_id.strings()) == (["s7"], ["a", "b", "c", "gap", "top"])
    assert trees.tree(0).parents == [3, 4, 3, 4, -1]
    assert trees.role.strings() == ["mo", "hd", "hd", "", ""]


def test_written_trees_read_back_the_same(tmp_path):
    trees = parse_penn('(S (NP-SBJ (NN <b>&")) (VP (VB go)))\n(X (A a))')
    again = read(tmp_path, format_tiger(trees, "en").decode())
    assert again.words.form.strings() == ['<b>&"', "go", "a"]
    assert again.parent.tolist() == trees.parent.tolist()
    assert all(
        getattr(again, name).strings() == getattr(trees, name).strings() for name in ("label", "role", "node_id")
    )


def test_several_roots_are_written_under_one(tmp_path):
    trees = Trees.of_dependencies(parsed("yes/intj/0/root no/intj/0/root"))
    assert read(tmp_path, format_tiger(trees, "en").decode()).tree(0).parents == [2, 2, -1]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('idref="b"', 'idref="z"', r"t.xml:6:22: this sentence has no node z"),
        ('idref="b"', 'idref="a"', r"t.xml:7:23: the node a already has a parent"),
        ('idref="a"', 'idref="top"', r"t.xml:2:1: the edges of this sentence form a cycle"),
        ('<t id="b"', '<t id="a"', r"t.xml:3:49: a second node has the id a"),
        (' word="zwijgt"', "", r"t.xml:3:49: <t> needs the attribute word"),
        ("</terminals>", "</terminal>", r"t.xml:5:3: broken XML: mismatched tag"),
        ("&amp;", "&", r"t.xml:4:\d+: broken XML"),
        ("</body></corpus>", "", r"t.xml:9:1: broken XML"),
        ("<corpus>", "<html>", r"t.xml:1:1: this is not a Tiger-XML treebank"),
        ("<body>", '<body><subcorpus external="file:more.xml"/>', r"t.xml:1:15: this subcorpus is in another file"),
        ("<corpus>", '<!DOCTYPE corpus [<!ENTITY a "b">]><corpus>', r"t.xml:1:\d+: the entity &a; is not expanded"),
        ("<corpus>", '<!DOCTYPE corpus [<!ENTITY a SYSTEM "t.xml">]><corpus>', r"the entity &a; is not expanded"),
        ("<corpus>", '<!DOCTYPE corpus SYSTEM "t.dtd"><corpus>', r"t.xml:1:\d+: the DTD t.dtd is not read"),
        ("<corpus>", '<?xml version="1.0" encoding="nothing"?><corpus>', r"encoding cannot be read"),
    ],
)
def test_a_fault_is_reported_with_its_position(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, SENTENCE.replace(old, new))

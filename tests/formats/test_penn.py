import pytest

from ilpalign.corpus.errors import InputError
from ilpalign.formats.penn import parse_penn, read_penn


def test_words_come_first_and_each_phrase_after_its_parts(tmp_path):
    (tmp_path / "a.penn").write_text("(S (NP (DT The)(NN cat))\n   (VP (VBZ sleeps)))\n(X (UH Yes))\n")
    trees = read_penn(tmp_path / "a.penn")
    assert [trees.words.tokens(s) for s in range(len(trees))] == [["The", "cat", "sleeps"], ["Yes"]]
    assert trees.label.strings(0, 6) == ["dt", "nn", "vbz", "np", "vp", "s"]
    assert trees.tree(0).parents == [3, 3, 4, 5, 5, -1]


def test_the_treebanks_wrapper_traces_and_function_tags_make_no_nodes():
    trees = parse_penn("( (S (NP-SBJ-1 (-NONE- *)) (VP (VB go) (NP-TMP=2 (NN today)))) )")
    assert trees.words.tokens(0) == ["go", "today"]
    assert trees.label.strings() == ["vb", "nn", "np", "vp", "s"]
    assert trees.role.strings() == ["", "", "tmp", "", ""]


def test_escaped_words_are_spelt_as_in_the_text():
    assert parse_penn(r"(X (-LRB- -LRB-) (CD 1\/2) (SYM \*))").words.tokens(0) == ["(", "1/2", "*"]


def test_a_failed_parse_keeps_its_place():
    assert parse_penn("(X (A a))\n()\n(())\n(X (B b))").words.lengths.tolist() == [1, 0, 0, 1]


def test_a_very_deep_tree_is_read():
    assert parse_penn("(X " * 3000 + "(A a)" + ")" * 3000).sizes.tolist() == [3001]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(S (A a))\n(S (A a)\n(S (A a))", "t:2:1: this bracket is never closed"),
        ("(S (A a)))", "t:1:10: '\\)' stands outside"),
        ("plain text", "t:1:1: 'plain' stands outside"),
        ("(S (A a b))", "t:1:9: the word 'b' needs a bracket"),
        ("(S (A a) b)", "t:1:10: the word 'b' needs a bracket"),
        ("(S a (B b))", "t:1:6: a bracket follows a word"),
    ],
)
def test_broken_brackets_are_reported_with_their_position(text, message):
    with pytest.raises(InputError, match=message):
        parse_penn(text, "t")

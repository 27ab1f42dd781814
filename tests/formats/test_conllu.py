import random
import re
import unicodedata

import conllu as reference
import numpy as np
import pytest
from hypothesis import given, strategies as st

from ilpalign.corpus.arrays import starts_of
from ilpalign.corpus.column import Column
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.side import NO_HEAD, Side
from ilpalign.formats import text
from ilpalign.formats.conllu import conllu_batches, decode_conllu, format_conllu, read_conllu
from tests.files import conllu, everything_in, saved, tokens_of, words

FIRST = ["1 Le le DET 2 det", "2 café café NOUN 3 nsubj:pass", "3 ferme fermer VERB 0 root"]
SECOND = ["1 de de ADP 3 case", "2 le le DET 3 det", "3 thé thé NOUN 0 root"]
CLEAN = conllu(*FIRST, "", *SECOND, "")
AS_SAVED = {
    "comments": conllu(
        "# a licence", "", "# newdoc", "# sent_id = 1", *FIRST, "", "# text = du thé", *SECOND, "", "# end"
    ),
    "extra blank lines": conllu("", "", *FIRST, "", " \t", "", *SECOND, "", ""),
    "no last blank line": CLEAN.rstrip(),
    "multiword token": conllu(*FIRST, "", "1-2 du", *SECOND, ""),
    "empty node": conllu(*FIRST[:2], "2.1 est être AUX", FIRST[2], "", *SECOND, ""),
    "upper-case labels": CLEAN.replace("root", "ROOT").replace("nsubj:pass", "NSUBJ:Pass"),
    "eight fields": CLEAN.replace("\t_\t_\n", "\n"),
    "trailing tabs": CLEAN.replace("_\n", "_\t\n"),
    "Windows": unicodedata.normalize("NFD", CLEAN).replace("\n", "\r\n").encode("utf-16"),
    "concatenated marks": "\ufeff" + conllu(*FIRST, "") + "\ufeff" + conllu(*SECOND, ""),
}


def test_words_have_their_lemmas_tags_heads_and_labels(tmp_path):
    assert everything_in(read_conllu(saved(tmp_path, conllu(*FIRST)))) == (
        [3],
        [1, 2, NO_HEAD],
        ["Le", "café", "ferme"],
        ["le", "café", "fermer"],
        ["det", "noun", "verb"],
        ["det", "nsubj:pass", "root"],
    )


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_file_as_people_save_it_reads_as_the_clean_one(tmp_path, way):
    clean = read_conllu(saved(tmp_path, CLEAN))
    assert everything_in(read_conllu(saved(tmp_path, AS_SAVED[way]))) == everything_in(clean)


def test_a_missing_lemma_is_the_form_and_a_missing_tag_is_the_other_tag(tmp_path):
    side = read_conllu(saved(tmp_path, "1\tCats\t_\t_\tNNS\t_\t_\t_\t_\t_\n2\t25 000\tx\t_\t_\t_\t_\t_\t_\t_\n"))
    assert everything_in(side)[2:5] == (["Cats", "25 000"], ["cats", "x"], ["nns", ""])
    assert not side.parsed


def test_a_sentence_with_a_name_and_no_words_keeps_its_place(tmp_path):
    side = read_conllu(saved(tmp_path, conllu(*FIRST, "", "# sent_id = 2", "", *SECOND)))
    assert side.lengths.tolist() == [3, 0, 3]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["1 a a X 0 root", " 2 b b X 1 dep"], "file:6: a CoNLL-U line has 10 fields.*has 1"),
        (["1 a a X 0 root", "3 b b X 1 dep"], "file:6: the ID '3' is out of order"),
        (["1 a a X 0 root", "1 b b X 0 root"], "file:6: .*a blank line ends each sentence"),
        (["1 a a X 0 root", "2 b b X one dep"], "file:6: the head of word 2 is 'one'"),
        (["1 a a X 0 root", "2 b b X 3 dep"], "file:6: the head of word 2 is 3.*no such word"),
        (["1 a a X _ dep", "2 b b X 0 root"], "file:5: word 1 has no head"),
        (["1 a a X 0 root", "2 b b X _ dep"], "file:6: word 2 has no head"),
        (["1 a a X 0 root", "2 b b X 3 dep", "3 c c X 2 dep"], "file:6: .*cycle through word 2"),
        (["1 a a X 1 dep"], "file:5: .*cycle"),
        (["1-3 ab", "1 a a X 0 root", "2 b b X 1 dep"], "file:5: this range"),
        ([f"{k + 1} a a X {k} dep" for k in range(2001)], "file:5: this sentence has 2,001 words"),
    ],
)
def test_a_broken_sentence_is_named_with_its_line(tmp_path, lines, message):
    with pytest.raises(InputError, match=message):
        read_conllu(saved(tmp_path, conllu(*FIRST, "", *lines)))


@pytest.mark.parametrize("size", [1, 2, 7])
def test_batches_hold_whole_sentences_wherever_the_blocks_end(tmp_path, monkeypatch, size):
    monkeypatch.setattr(text, "BLOCK", 40)
    blocks = text.read_blocks(saved(tmp_path, AS_SAVED["comments"] * 3))
    sides = [decode_conllu(batch).side for batch in conllu_batches(blocks, "file", size)]
    assert {len(side) for side in sides[:-1]} <= {size}
    assert tokens_of(Side.join(sides)) == [["Le", "café", "ferme"], ["de", "le", "thé"]] * 3


@st.composite
def forests(draw):
    lengths = draw(st.lists(st.integers(0, 5), max_size=4))
    heads = [draw(st.integers(NO_HEAD, position - 1)) for length in lengths for position in range(length)]
    choices = words, words.filter("_".__ne__), st.sampled_from(["", "noun"]), st.sampled_from(["obj", "acl:relcl"])
    columns = (Column.of([draw(choice) for _ in heads]) for choice in choices)
    return Side(starts_of(lengths), *columns, np.array(heads, np.int32))


@given(side=forests())
def test_what_is_written_reads_back(tmp_path_factory, side):
    path = saved(tmp_path_factory.mktemp("conllu"), format_conllu(side))
    assert everything_in(read_conllu(path)) == everything_in(side)


def test_another_reader_accepts_what_is_written(tmp_path):
    sentences = reference.parse(format_conllu(read_conllu(saved(tmp_path, CLEAN))).decode())
    assert [(word["form"], word["upos"], word["head"]) for word in sentences[1]] == [
        ("de", "ADP", 3),
        ("le", "DET", 3),
        ("thé", "NOUN", 0),
    ]


def mutated(chance):
    """Return a valid file with a few of the mistakes that matter to the scanner."""
    data = bytearray(chance.choice([way for way in AS_SAVED.values() if isinstance(way, str)]).encode())
    slips = [
        b"",
        b"\t",
        b"\n",
        b"\n\n",
        b" ",
        b"#",
        b"_",
        b"-",
        b".",
        b"0",
        b"1",
        b"2",
        b"3",
        b"9" * 12,
        b"\xff",
        b"\0",
    ]
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data) + 1)
        data[at : at + chance.choice([0, 1, 1, 1, 30])] = chance.choice(slips)
    return bytes(data)


def check_survives(folder, data):
    """The reader refuses the file at one of its lines, or gives the forms of its word lines and proper trees."""
    try:
        side = read_conllu(saved(folder, data), "utf-8")
    except InputError as error:
        assert 0 < int(re.search(r"file:(\d+): ", str(error))[1]) <= data.count(b"\n") + 1
        return False
    lines = data.decode(errors="replace").replace("\n\ufeff", "\n").lstrip("\ufeff").split("\n")
    assert side.form.strings() == [line.split("\t")[1] for line in lines if re.match(r" *\d+\t", line)]
    for start, length in zip(side.starts, side.lengths, strict=False):
        above = list(range(length))
        for _ in range(length):
            above = [side.head[start + word] for word in above if side.head[start + word] != NO_HEAD]
            assert all(0 <= word < length for word in above)
        assert not above
    return True


def test_no_damage_crashes_the_reader_or_gets_past_it(tmp_path):
    chance = random.Random(0)
    accepted = [check_survives(tmp_path, mutated(chance)) for _ in range(1000)]
    assert any(accepted)
    assert not all(accepted)

import itertools
import pickle

import numpy as np
import pytest
from hypothesis import given, strategies as st

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Annotated, Gold, Links
from ilpalign.evidence import phrases
from ilpalign.evidence.phrases.extraction import consistent_spans
from ilpalign.evidence.phrases.files import inner_links
from ilpalign.links.symmetrization import fill_gaps
from ilpalign.runtime.workers import Threads
from tests.sentences import parsed


def tagged(*pairs):
    """Words are `form` or `form/tag`."""

    def sentence(text):
        return " ".join(f"{word}{'/' * ('/' not in word)}/0/" for word in text.split())

    return Bitext(*(parsed(*map(sentence, side)) for side in zip(*pairs, strict=True)))


def annotated(bitext, links):
    return Annotated(bitext, Gold(Links.of_lists(links), Links.of_lists(links)))


def learn(gold, **options):
    return phrases.learn(gold.bitext, gold, Threads(1), **options)


def table(folder, *rows):
    (folder / "own.tsv").write_text("".join("\t".join(row) + "\n" for row in rows))
    return phrases.learn(tagged(("a", "b")), None, Threads(1), table=folder / "own.tsv")


def links_of(aligner, source, target):
    return aligner.observe(tagged((source, target))).links.of_pair(0)


COLOURS = annotated(
    tagged(*((f"the/det {a}/adj car/noun", f"la/det voiture/noun {b}/adj") for a, b in ["ab", "cd", "ef", "gh"])),
    [[(0, 0), (1, 2), (2, 1)]] * 4,
)


@given(st.sets(st.tuples(st.integers(0, 5), st.integers(0, 5))))
def test_extraction_finds_exactly_the_tight_spans_that_no_link_leaves(links):
    expected = set()
    for (a, b), (c, d) in itertools.product(itertools.combinations(range(7), 2), repeat=2):
        touching = [(i, j) for i, j in links if a <= i < b or c <= j < d]
        rows, columns = [i for i, _ in touching], [j for _, j in touching]
        if touching and (min(rows), max(rows), min(columns), max(columns)) == (a, b - 1, c, d - 1):
            expected.add((a, b - a, c, d - c, frozenset((i - a, j - c) for i, j in touching)))
    assert {(*span, frozenset(inner_links(bits))) for *span, bits in consistent_spans(sorted(links))} == expected


@pytest.mark.parametrize(
    ("plg", "source", "target", "expected"),
    [
        ("1-2-1", "red/adj car", "voiture rouge/adj", [(0, 1), (1, 0)]),
        ("1-3-1", "red/adj car", "voiture rouge/adj", [(1, 0)]),
        ("2-3-1", "red/adj car", "voiture rouge/adj", []),
        ("1-2-1", "red/adj cow/noun", "vache/noun rouge/adj", []),
        ("1-2-2", "red/adj cow/noun", "vache/noun rouge/adj", [(0, 1), (1, 0)]),
    ],
)
def test_the_thresholds_say_how_far_phrases_generalise(plg, source, target, expected):
    assert links_of(learn(COLOURS, plg=plg, precision=0), source, target) == expected


def test_phrases_are_filtered_by_their_record_on_the_gold():
    gold = annotated(tagged(("a", "x"), ("a 1", "x"), ("a 2", "x"), ("b", "y")), [[(0, 0)], [(0, 0)], [], [(0, 0)]])
    assert links_of(learn(gold, precision=0), "a b", "x y") == [(0, 0), (1, 1)]
    assert links_of(learn(gold, precision=0, training_precision=0.7), "a b", "x y") == [(1, 1)]
    assert links_of(learn(gold, precision=0, frequency=2), "a b", "x y") == [(0, 0)]


@pytest.mark.parametrize(
    ("loser", "winner"),
    [
        (("0.8", "a b", "x y", "0-0"), ("0.9", "a", "y", "0-0")),
        (("0.9", "a", "x", "0-0"), ("0.9", "a b", "x y", "0-1")),
        (("0.9", "a <noun>", "x y", "0-0"), ("0.9", "a b", "x y", "0-1")),
    ],
    ids=["more precise", "longer", "more lexical"],
)
def test_of_two_phrases_that_disagree_the_better_wins(tmp_path, loser, winner):
    assert links_of(table(tmp_path, loser), "a b/noun", "x y") == [(0, 0)]
    assert links_of(table(tmp_path, loser, winner), "a b/noun", "x y") == [(0, 1)]


def test_an_ambiguous_phrase_waits_until_one_place_is_left(tmp_path):
    article, noun = ("1", "the", "le", "0-0"), ("0.8", "the cat", "le chat", "0-0 1-1")
    assert links_of(table(tmp_path, article), "the dog the cat", "le chat le chien") == []
    assert links_of(table(tmp_path, article, noun), "the dog the cat", "le chat le chien") == [(0, 2), (2, 0), (3, 1)]


def test_distance_from_the_diagonal_settles_repeats_and_rules_out_stray_matches(tmp_path):
    aligner = table(tmp_path, ("distance", "1", "0.5", "0.1", "0"), ("least", "0.7"), ("0.9", "and", "et", "0-0"))
    assert links_of(aligner, "and a b c and", "et a b c et") == [(0, 0), (4, 4)]
    assert links_of(aligner, "and a b c d", "a b c d et") == [(0, 4)]
    assert links_of(aligner, "and a b c d e f g", "a b c d e f g et") == []


@pytest.mark.parametrize(("far_links", "distrusted"), [([], True), ([(0, 12)], False)])
def test_how_much_distance_matters_is_learned(far_links, distrusted):
    near = [(f"and {k}", "et x") for k in range(30)]
    far = [(f"and {k}" + " a" * 11, "x " * 12 + "et") for k in range(10)]
    aligner = learn(annotated(tagged(*near, *far), [[(0, 0)]] * 30 + [far_links] * 10))
    assert links_of(aligner, "and" + " b" * 12, "y " * 12 + "et") == ([] if distrusted else [(0, 12)])


def test_a_gold_pair_does_not_vouch_for_itself_even_when_it_is_there_twice():
    lone = tagged(("one two", "un deux"))
    gold = annotated(Bitext.join([COLOURS.bitext, lone, lone]), COLOURS.gold.sure.lists() + [[(0, 0), (1, 1)]] * 2)
    seen = learn(gold, precision=0).observe(gold.bitext)
    assert seen.links == gold.gold.sure
    assert seen.evidence["parallel"].links.lists() == [*COLOURS.gold.sure.lists(), [], []]
    assert seen.anchors.of_pair(4) == []


@given(st.lists(st.text('aB <>[]\\"=-#,é\u2028', min_size=1, max_size=4), min_size=1, max_size=3, unique_by=str.lower))
def test_a_saved_table_aligns_as_the_learned_one_whatever_the_words(tmp_path_factory, words):
    folder = tmp_path_factory.mktemp("model")
    gold = annotated(Bitext.of_tokens([words], [words[::-1]]), [[(i, len(words) - 1 - i) for i in range(len(words))]])
    learned = learn(gold, precision=0)
    learned.save(folder)
    for aligner in (learned, phrases.load(folder), pickle.loads(pickle.dumps(learned))):
        assert aligner.observe(gold.bitext).links == gold.gold.sure
    cells = [cell for line in (folder / "phrases.tsv").read_text().split("\n") for cell in line.split("\t")]
    assert not any(cell.startswith(("=", "-", "+", "@", '"')) for cell in cells)


def test_a_table_may_be_typed_with_capitals_and_saved_by_a_spreadsheet(tmp_path):
    (tmp_path / "own.tsv").write_bytes('\ufeff"0,9"\t"Yes , <NOUN>"\toui - <noun>\t0-0 1-1 2-2\t\t\r\n'.encode())
    aligner = phrases.learn(COLOURS.bitext, None, Threads(1), table=tmp_path / "own.tsv")
    assert links_of(aligner, "yes , sir/noun", "Oui - monsieur/noun") == [(0, 0), (1, 1), (2, 2)]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (("0.9 a x 0-0",), "with tabs between"),
        (("90", "a", "x", "0-0"), "from 0 to 1"),
        (("0.9", "a", "x y", "1-1"), "Links run from 0-0 to 0-1"),
        (("0.9", "a " * 8, "x", "0-0"), "1 to 7 words"),
        (("0.9", "a", "x", "0-0", "often"), "are counts"),
        (("distance", "1"), "takes 4 numbers"),
    ],
)
def test_a_faulty_row_is_reported_with_its_line(tmp_path, row, message):
    with pytest.raises(InputError, match=f"own.tsv:2: .*{message}"):
        table(tmp_path, ("1", "a", "x", "0-0"), row)


def test_input_that_phrases_cannot_use_is_refused():
    with pytest.raises(InputError, match="--gold"):
        phrases.learn(COLOURS.bitext, None, Threads(1))
    with pytest.raises(InputError, match="such as 1-3-1"):
        learn(COLOURS, plg="1-3")
    with pytest.raises(InputError, match="from 0 to 1"):
        learn(COLOURS, precision=95)


def test_empty_and_very_long_sentences_get_an_answer():
    bitext = Bitext.of_tokens([[], ["car"], ["the"] * 1999 + ["car"]], [["la"], [], ["voiture"] + ["la"] * 1999])
    assert learn(COLOURS).observe(bitext).links.lists() == [[], [], [(1999, 0)]]
    assert learn(COLOURS).observe(bitext.take(np.arange(0))).links == Links.none(0)
    assert links_of(learn(COLOURS, plg="7-7-0"), "car", "voiture") == []


def test_merging_adds_the_other_links_only_for_unlinked_words():
    own, other = Links.of_lists([[(0, 0), (1, 1)]]), Links.of_lists([[(0, 1), (1, 2), (3, 3)]])
    assert fill_gaps(own, other).of_pair(0) == [(0, 0), (1, 1), (1, 2), (3, 3)]
    with pytest.raises(InputError, match="links to merge for 2"):
        fill_gaps(own, Links.none(2))

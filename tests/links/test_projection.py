import pytest
from hypothesis import given, strategies as st

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Links
from ilpalign.links.projection import project, spans_of
from tests.files import annotated


def projected(labels, links, length, **options):
    bitext = Bitext.of_tokens([labels.split()], [["w"] * length])
    pairs = [tuple(map(int, link.split("-"))) for link in links.split()]
    return " ".join(project(bitext, Links.of_lists([pairs]), [labels.split()], **options)[0])


@pytest.mark.parametrize(
    ("labels", "links", "expected"),
    [
        pytest.param("B-ORG I-ORG O", "0-1 1-0 2-2", "B-ORG I-ORG O", id="United Nations / Nations unies"),
        pytest.param("B-ORG I-ORG", "0-2 1-0", "B-ORG I-ORG I-ORG", id="Security Council / Conseil de sécurité"),
        pytest.param("B-PER I-PER O", "0-0 1-1 2-2 0-3", "B-PER I-PER O O", id="a stray link does not stretch a span"),
        pytest.param("B-PER", "0-0 0-5", "B-PER O O O O O", id="nor does it across unlinked words"),
        pytest.param("B-LOC B-LOC", "0-1 1-0", "B-LOC B-LOC", id="neighbours stay apart"),
        pytest.param("B-PER O", "1-0", "O", id="an unlinked span is dropped"),
        pytest.param("B-X E-X S-Y", "0-0 1-0 2-1 2-2", "S-X B-Y E-Y", id="BIOES stays BIOES"),
        pytest.param("U-X B-Y L-Y", "0-0 0-1 1-2", "B-X L-X U-Y", id="BILOU stays BILOU"),
        pytest.param("I-X I-X", "0-0 1-1", "B-X I-X", id="IOB1 is read"),
        pytest.param("DET NOUN NOUN", "0-0 1-0 2-0 2-2", "NOUN _ NOUN", id="plain labels vote"),
    ],
)
def test_labels_cross_the_links(labels, links, expected):
    assert projected(labels, links, len(expected.split())) == expected


def test_span_labels_can_be_moved_one_by_one():
    assert projected("B-X I-X", "0-1 1-0", 3, spans=False) == "I-X B-X _"


def test_other_labels_cannot_be_moved_as_spans():
    with pytest.raises(InputError, match="'NOUN' does not mark a span"):
        projected("NOUN", "0-0", 1, spans=True)


@given(corpus=annotated(), data=st.data())
def test_projected_spans_are_well_formed_and_end_in_linked_words(corpus, data):
    names = st.sampled_from(["O", "B-X", "I-X", "B-Y", "I-Y"])
    labels = [[data.draw(names) for _ in range(length)] for length in corpus.bitext.source.lengths]
    result = project(corpus.bitext, corpus.gold.possible, labels)
    assert list(map(len, result)) == corpus.bitext.target.lengths.tolist()
    for given_labels, own, links in zip(labels, result, corpus.gold.possible.lists(), strict=True):
        assert len(spans_of(own)) <= len(spans_of(given_labels))
        for category, words in spans_of(own):
            assert own[words[0]] == "B" + category
            assert {words[0], words[-1]} <= {j for i, j in links if given_labels[i][1:] == category}

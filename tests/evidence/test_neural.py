"""A tiny random encoder stands in for a real one: the same word has nearly the same vector on both sides."""

import pytest

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.evidence import neural
from ilpalign.runtime.workers import Threads

torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
WORDS = [f"w{number}" for number in range(60)]


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoder")
    subwords = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "sun", "flower", "##flower", *WORDS]
    (folder / "vocab.txt").write_text("\n".join(subwords))
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 16}
    model = transformers.BertModel(
        transformers.BertConfig(vocab_size=len(subwords), max_position_embeddings=24, **sizes)
    )
    model.embeddings.position_embeddings.weight.data *= 0.01
    model.embeddings.word_embeddings.weight.data[7] = model.embeddings.word_embeddings.weight.data[6]
    model.save_pretrained(folder)
    return neural.learn(None, None, Threads(1), encoder=str(folder), layer=1)


def test_words_find_their_copies_and_both_parts_of_a_compound_find_it(encoder):
    found = encoder.observe(Bitext.of_tokens([["w1", "sun", "flower"], []], [["sunflower", "w1"], ["w2"]]))
    assert found.links.lists() == [[(0, 1), (1, 0), (2, 0)], []]
    assert found.evidence["similar"].at_least("certain") == found.evidence["nearest"].links == found.links


def test_a_sentence_longer_than_the_encoder_takes_is_aligned_to_its_end(encoder):
    found = encoder.observe(Bitext.of_tokens([WORDS], [WORDS[::-1]]))
    assert found.links.of_pair(0) == [(place, len(WORDS) - 1 - place) for place in range(len(WORDS))]


def test_a_word_that_has_no_subwords_shifts_no_index(encoder):
    assert encoder.observe(Bitext.of_tokens([["\u200b", "w1"]], [["w1"]])).links.of_pair(0) == [(1, 0)]


def test_the_model_remembers_its_encoder(encoder, tmp_path):
    encoder.save(tmp_path)
    assert neural.load(tmp_path) == encoder


def test_a_folder_that_is_no_encoder_is_named(tmp_path):
    with pytest.raises(InputError, match="cannot be loaded"):
        neural.learn(None, None, Threads(1), encoder=str(tmp_path))

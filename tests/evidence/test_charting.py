"""The two chart aligners, from text to links."""

import pickle
import random
from dataclasses import replace

import numpy as np
import pytest

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Annotated, Gold, Links
from ilpalign.corpus.side import Side
from ilpalign.evaluation.scores import score
from ilpalign.evidence import charting, itg, tree_to_string
from ilpalign.evidence.itg.forest import INVERTED, LEAF
from ilpalign.runtime.workers import Threads
from tests.sentences import parsed

ONE = Threads(1)
WORDS = dict(zip("abcdefghijklmnopqrstuvwx", "αβγδεζηθικλμνξοπρστυφχψω", strict=True))
ORDER = [1, 0, 2, 4, 3]  # the target puts adjectives after their nouns
BRACKETS = "(S (NP (A {}) (N {})) (VP (V {}) (NP (A {}) (N {}))))"


def corpus(pairs, seed=0):
    choose, letters = random.Random(seed).choice, list(WORDS)
    sentences = [[choose(letters[k : k + 8]) for k in (0, 8, 16, 0, 8)] for _ in range(pairs)]
    pattern = "{}/adj/2/amod {}/noun/3/nsubj {}/verb/0/root {}/adj/5/amod {}/noun/3/obj"
    target = Side.of_tokens([[WORDS[words[i]] for i in ORDER] for words in sentences])
    links = Links.of_lists([list(enumerate(ORDER))] * pairs)
    return Annotated(Bitext(parsed(*(pattern.format(*words) for words in sentences)), target), Gold(links, links))


TRAINING, FRESH = corpus(150), corpus(20, seed=1)
PLAIN = Bitext(Side.of_forms(TRAINING.bitext.source.starts, TRAINING.bitext.source.form), TRAINING.bitext.target)


@pytest.fixture(scope="module", params=[itg, tree_to_string], ids=["itg", "tree-to-string"])
def method(request):
    return request.param


@pytest.fixture(scope="module")
def learned(method):
    return method.learn(TRAINING.bitext, None, ONE)


def same(one, other):
    ((first,), (second,)) = one.evidence.values(), other.evidence.values()
    return (one.links, one.anchors, first.links, *first.scores) == (
        other.links,
        other.anchors,
        second.links,
        *second.scores,
    )


def files(aligner, folder):
    folder.mkdir()
    aligner.save(folder)
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def penn(folder, change=lambda trees: trees):
    trees = [BRACKETS.format(*PLAIN.source.tokens(k)) for k in range(len(PLAIN))]
    (folder / "source.penn").write_text("\n".join(change(trees)))
    return folder / "source.penn"


def test_new_sentences_are_aligned_repeated_words_too(learned):
    seen = learned.observe(FRESH.bitext)
    assert score(seen.links, FRESH.gold).aer < 1
    assert len(seen.anchors) > 50
    assert not seen.anchors - FRESH.gold.sure


def test_em_learns_that_adjectives_change_sides():
    rules = itg.learn(TRAINING.bitext, None, ONE).grammar.rules
    choices = tree_to_string.learn(TRAINING.bitext, None, ONE).channel.operations.choices()
    assert rules[INVERTED, LEAF, LEAF] > 0.9
    assert choices["order2\tamod\thd"][1] > 0.9
    assert choices["order3\tnsubj\thd\tobj"][0] > 0.9


def test_a_pair_is_aligned_the_same_alone(learned):
    together = learned.observe(FRESH.bitext).links
    assert Links.join([learned.observe(pair).links for pair in FRESH.bitext.chunks(1)]) == together


def test_a_stored_model_observes_as_the_learned_one(method, learned, tmp_path):
    learned.save(tmp_path)
    bitext = Bitext.join([TRAINING.bitext, FRESH.bitext])
    for copy in (method.load(tmp_path), pickle.loads(pickle.dumps(learned))):
        assert same(copy.observe(bitext), learned.observe(bitext))


def test_the_model_does_not_depend_on_the_number_of_workers(method, tmp_path, monkeypatch):
    monkeypatch.setattr(charting, "CHUNK_CELLS", 500)
    one, three = (method.learn(TRAINING.bitext, None, Threads(jobs), passes=2) for jobs in (1, 3))
    assert files(one, tmp_path / "one") == files(three, tmp_path / "three")


def test_empty_lopsided_and_very_long_pairs_get_an_answer(learned):
    long = corpus(60, seed=2).bitext
    source, target = (replace(side, starts=np.array([0, 0, 1, 2, 300]), head=np.full(300, -1)) for side in long.sides)
    target = replace(target, starts=np.array([0, 1, 1, 100, 300]))
    links = learned.observe(Bitext(source, target)).links
    assert links.lists()[:2] == [[], []]
    assert len(links.of_pair(3)) > 50
    assert learned.observe(long.take([])).links == Links.none(0)


def test_gold_pairs_train_word_order_and_keep_their_counts(method, tmp_path):
    before, after = (files(method.learn(TRAINING.bitext, TRAINING, ONE, passes=k), tmp_path / str(k)) for k in (0, 2))
    assert {name.partition(".")[2] for name in before if before[name] != after[name]} == {"json"}


def test_penn_trees_stand_in_for_a_parse_and_are_stored(tmp_path, caplog):
    path = penn(tmp_path, lambda trees: ["()", *trees[1:]])
    tree_to_string.learn(PLAIN, None, ONE, trees=path).save(tmp_path)
    path.unlink()
    assert score(tree_to_string.load(tmp_path).observe(PLAIN).links, TRAINING.gold).aer < 1
    assert "flat one: 1 of 150" in caplog.text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda trees: trees[1:], "149 trees and the source has 150 sentences"),
        (lambda trees: [trees[0], "(S (N a) (V b))", *trees[2:]], "tree 2 has 2 leaves and sentence 2 has 5 words"),
        (lambda trees: ["()"] * len(trees), "no tree with a word"),
    ],
)
def test_trees_that_do_not_fit_the_text_are_refused(tmp_path, change, message):
    with pytest.raises(InputError, match=message):
        tree_to_string.learn(PLAIN, None, ONE, trees=penn(tmp_path, change))


def test_options_and_input_that_cannot_be_used_are_refused():
    with pytest.raises(InputError, match="needs a tree for each source sentence"):
        tree_to_string.learn(PLAIN, None, ONE)
    with pytest.raises(InputError, match="unambiguous and ambiguous"):
        itg.learn(PLAIN, None, ONE, grammar="normal")
    with pytest.raises(InputError, match="ibm1 or hmm"):
        itg.learn(PLAIN, None, ONE, start="ibm4")

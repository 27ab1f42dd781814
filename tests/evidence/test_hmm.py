from itertools import product

import numpy as np
import pytest
from hypothesis import given, strategies as st

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Annotated, Gold, Links
from ilpalign.evidence import hmm, ibm1
from ilpalign.evidence.hmm import lexicon
from ilpalign.evidence.hmm.chain import FAR, MARGIN, REACH, TAPS, posteriors
from ilpalign.evidence.hmm.leave_one_out import ExpectedCounts
from ilpalign.evidence.hmm.training import encode
from ilpalign.evidence.source import LinkPrior
from ilpalign.runtime.workers import Threads

WORDS = 30


def cipher(pairs, seed=0, words=range(WORDS), length=6):
    """A language and its word-for-word translation into another script, with the first two words swapped."""
    random = np.random.default_rng(seed)
    sentences = [random.choice(words, length, replace=length > len(words)).tolist() for _ in range(pairs)]
    source = [[chr(ord("ա") + word) for word in sentence] for sentence in sentences]
    target = [[chr(ord("一") + word) for word in [second, first, *rest]] for first, second, *rest in sentences]
    right = [(0, 1), (1, 0), *((place, place) for place in range(2, length))]
    return Bitext.of_tokens(source, target), Links.of_lists([right] * pairs)


@pytest.fixture(scope="module")
def aligner():
    return hmm.learn(cipher(150)[0], None, Threads(2))


@given(st.integers(1, 3), st.integers(1, 11), st.integers(0, 1000))
def test_forward_backward_agrees_with_enumeration(words, positions, seed):
    random = np.random.default_rng(seed)
    emission, found = np.zeros((2, words, positions + MARGIN), np.float32)
    emission[:, :positions] = random.random((words, positions))
    unlinked, jumps = random.random(words, np.float32), random.random((words + 1, TAPS), np.float32)
    jumps[:, FAR] += 0.01

    def jump(word, distance):
        return jumps[word, FAR] / positions + (jumps[word, REACH + distance] if abs(distance) <= REACH else 0)

    expected, total = np.zeros((words, positions)), 0
    for path in product([None, *range(positions)], repeat=words):
        weight, last = 1.0, -1
        for word, place in enumerate(path):
            weight *= unlinked[word] if place is None else jump(word, place - last) * emission[word, place]
            last = last if place is None else place
        weight *= jump(words, positions - last)
        total += weight
        for word, place in enumerate(path):
            if place is not None:
                expected[word, place] += weight
    posteriors(emission, unlinked, jumps, words, positions, found, np.zeros((4, positions + MARGIN), np.float32))
    np.testing.assert_allclose(found[:, :positions], expected / total, rtol=1e-3, atol=1e-6)


@given(st.lists(st.tuples(st.integers(1, 1 << 61), st.integers(1, 99)), max_size=40), st.integers(0, 5000))
def test_the_lexicon_keeps_every_count_as_it_grows(items, filler):
    items += [(key << 30 | 2, 1) for key in range(1, filler)] + items
    keys, counts = np.array(items, np.int64).reshape(-1, 2).T.copy()
    expected = dict.fromkeys(keys.tolist(), 0)
    for key, count in items:
        expected[key] += count
    assert dict(zip(*lexicon.entries(lexicon.add_counts(lexicon.empty(), keys, counts)), strict=True)) == expected


@pytest.mark.parametrize("method", [hmm, ibm1])
def test_new_sentences_are_aligned_by_what_was_learned(method):
    new, right = cipher(20, seed=1)
    assert method.learn(cipher(150)[0], None, Threads(1)).observe(new).links == right


def test_a_training_pair_is_judged_as_if_it_had_not_been_counted(aligner):
    rare = Bitext.of_tokens([["ա", "unheard", "բ"]], [["丁", "一", "ξένο"]])
    extended = aligner.with_vocabulary_of(rare)
    counted = extended.with_counted_links(rare, Links.of_lists([[(1, 2)]]), np.ones(1))
    before, after = (model.posteriors(rare, 0).lexical for model in (extended, counted))
    np.testing.assert_allclose(after, before, rtol=0.6)  # only the tables of word classes have moved
    other = Bitext.of_tokens([["unheard"]], [["ξένο"]])
    assert counted.posteriors(other, 0).lexical[0] > 20 * extended.posteriors(other, 0).lexical[0]


def test_counts_can_be_taken_out_exactly(aligner):
    bitext, links = cipher(10, seed=2)
    encoded, expected = encode(aligner.vocabularies, bitext), ExpectedCounts.of(links, np.full(len(links), 0.7))
    counts = aligner.counts.copy(aligner.vocabularies).plus(encoded, expected).plus(encoded, expected, -1)
    for name, table in aligner.counts.tables.items():
        np.testing.assert_array_equal(counts.tables[name], table)


def test_a_pair_gets_the_same_posteriors_alone_beside_a_long_one_and_after_saving(aligner, tmp_path):
    pair, long = cipher(1, seed=3)[0], cipher(1, length=300)[0]
    aligner.save(tmp_path)
    alone, beside = aligner.posteriors(pair, 0), hmm.load(tmp_path).posteriors(Bitext.join([long, pair]), 0)
    np.testing.assert_array_equal(alone.forward, beside.forward[-len(alone.forward) :])
    assert np.isfinite(beside.forward).all()


def test_the_number_of_workers_changes_no_byte(tmp_path):
    bitext, saved = cipher(700, length=28)[0], []
    for jobs in (1, 3):
        hmm.learn(bitext, None, Threads(jobs)).save(tmp_path)
        saved.append((tmp_path / "hmm.npz").read_bytes())
    assert saved[0] == saved[1]


def test_adapting_learns_the_new_words(aligner):
    new, right = cipher(100, words=range(WORDS, WORDS + 8))
    known, adapted = (model.posteriors(new, 0) for model in (aligner, aligner.adapt(new, Threads(1))))
    assert adapted.lexical[adapted.cells.among(right)].min() > 2 * known.lexical[known.cells.among(right)].max()


def test_gold_settles_what_the_text_leaves_open():
    def pairs(*others):
        return Bitext.of_tokens([["ա", "բ", word] for word in others], [["一", "丁", word] for word in others])

    crossed = Links.of_lists([[(0, 1), (1, 0), (2, 2)]] * 6)
    gold = Annotated(pairs(*"abcdef"), Gold(crossed, crossed))
    found = hmm.learn(pairs(*"ghi"), gold, Threads(1)).observe(pairs("j"))
    assert found.links == crossed.take([0])


def test_a_prior_moves_a_link_between_unknown_words(aligner):
    unknown = Bitext.of_tokens([["α", "β"]], [["ж", "щ"]])
    for links in ([(0, 0), (1, 1)], [(0, 1), (1, 0)]):
        assert aligner.observe(unknown, LinkPrior(Links.of_lists([links]), np.full(2, 1e9))).links.of_pair(0) == links


def test_empty_sides_have_no_links(aligner):
    assert not aligner.observe(Bitext.of_tokens([[], ["ա"], []], [["一"], [], []])).links
    assert aligner.observe(Bitext.of_tokens([], [])).links == Links.none(0)

import json

import pytest
from hypothesis import given, settings, strategies as st

from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Gold, Links
from ilpalign.corpus.trees import TreePairs, Trees
from ilpalign.formats.penn import parse_penn
from ilpalign.rules.parser import parse_unchecked
from ilpalign.rules.printer import format_rules
from ilpalign.runtime.workers import Threads
from ilpalign.subtrees.aligner import METHODS, Method, align, cross_validate, learn
from ilpalign.subtrees.rules import NodeRules
from ilpalign.subtrees.storage import load_subtree_model, save_subtree_model
from ilpalign.subtrees.treebank import Treebank
from tests.sentences import parsed
from tests.treebanks import PHRASE_LINKS, VERB_PHRASES, WORD_LINKS, linked_treebank


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    return linked_treebank(tmp_path_factory.mktemp("toy"))


@pytest.fixture(scope="module", params=METHODS)
def model(request, toy):
    treebank, gold = toy
    return learn(treebank.take(range(20)), gold.take(range(20)), Method(request.param))


def test_with_no_gold_the_phrases_whose_words_correspond_are_linked(toy):
    links = set(align(toy[0]).possible.of_pair(0))
    assert links == {*WORD_LINKS, *PHRASE_LINKS, VERB_PHRASES}


def test_a_model_follows_the_convention_on_new_pairs(toy, model):
    treebank, gold = toy
    assert align(treebank.take(range(20, 24)), model).possible == gold.take(range(20, 24))


def test_a_stored_model_is_the_same_model(model, tmp_path):
    save_subtree_model(model, tmp_path / "model")
    assert load_subtree_model(tmp_path / "model") == model


def test_empty_sentences_and_single_words_are_aligned_without_complaint(model):
    trees = TreePairs(parse_penn("() (A a) (S (A a)) (S (A .))"), parse_penn("(S (A a)) (A a) () (S (A .))"))
    words = Links.of_lists([[], [(0, 0)], [], []])
    assert align(Treebank(trees, Gold(words, words)), model).possible.lists()[:3] == [[], [(0, 0)], []]


@settings(max_examples=15)
@given(st.lists(st.integers(0, 5), min_size=1, max_size=6), st.randoms(use_true_random=False))
def test_a_pair_gets_the_same_links_alone_as_among_others(model, heads, random):
    sentence = " ".join(f"w{k}/x/{min(head, k)}/dep" for k, head in enumerate(heads))
    side = Trees.of_dependencies(parsed("a/x/0/root b/x/1/dep", sentence))
    words = Links.of_lists([[(0, 0)], [(k, random.randrange(len(heads))) for k in range(len(heads))]])
    both = Treebank(TreePairs(side, side), Gold(words, words))
    assert align(both, model).take([1]) == align(both.take([1]), model)


def test_cross_validation_never_shows_a_pair_its_own_gold(toy):
    treebank, _ = toy
    gold = Links.of_lists([PHRASE_LINKS] * 12 + [[*PHRASE_LINKS, VERB_PHRASES]] * 12)
    proposed = cross_validate(treebank, gold, Method(), 2, Threads(1)).links.lists()
    assert [VERB_PHRASES in links for links in proposed] == [True] * 12 + [False] * 12


def test_pairs_that_nobody_annotated_are_not_negative_examples(toy):
    treebank, gold = toy
    partial = Links.join([gold.take(range(8)), Links.none(16)])
    assert learn(treebank, partial, Method()) == learn(treebank.take(range(8)), gold.take(range(8)), Method())


def test_gold_without_phrase_links_is_refused(toy):
    with pytest.raises(InputError, match="nothing to learn from"):
        learn(toy[0], toy[0].words.sure, Method())


def test_rules_may_use_the_users_relations_and_carry_them_along(toy, tmp_path):
    treebank, _ = toy
    text = "about_cats(N) :- child(N, W), form(W, cat).\nmodeb(1, about_cats(+source))."
    sentences = map(treebank.trees.source.words.tokens, range(24))
    gold = Links.of_lists([[(8, 8)] + [(5, 5)] * (s[1] == "cat") + [(6, 6)] * (s[4] == "cat") for s in sentences])
    many = list(range(24)) * 3
    model = learn(treebank.take(many), gold.take(many), Method("rules", parse_unchecked(text, "own.pl")))
    save_subtree_model(model, tmp_path / "rules.pl")
    assert treebank.trees.phrase_links(align(treebank, load_subtree_model(tmp_path / "rules.pl")).possible) == gold


def test_the_default_rules_can_be_copied_and_edited(toy, tmp_path):
    (tmp_path / "own.pl").write_text(format_rules(NodeRules.default().rules) + "block(E, F) :- category(E, vp).\n")
    assert align(toy[0], load_subtree_model(tmp_path / "own.pl")).possible == toy[1]


def test_a_rule_file_is_not_overwritten_unasked(model, tmp_path):
    (tmp_path / "own.pl").write_text("align(E, F) :- is_root(E), is_root(F).\n")
    with pytest.raises(InputError, match="--force"):
        save_subtree_model(model, tmp_path / "own.pl")
    save_subtree_model(model, tmp_path / "own.pl", force=True)
    assert load_subtree_model(tmp_path / "own.pl") == model


def classifier_json(**changes):
    return json.dumps({"kind": "ilpalign subtree classifier", "format": 1, "words": [], "phrases": [{}, {}], **changes})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (classifier_json(format=2), "has format 2, and this release reads format 1"),
        (classifier_json()[:-5], "not a whole subtree model"),
        (classifier_json(phrases=[{"bias": "x"}, {}]), "not a whole subtree model"),
        (classifier_json(kind="other"), "another kind of file"),
        ("setting(format, 2).\nalign(E, F) :- candidate(E, F).", "has format 2"),
        ("align(E, F) :- overlapp(E, F, high).", "model:1:16: unknown relation overlapp/3"),
        (":- initialization(halt).", "model:1:"),
        ("", "holds no rules"),
    ],
)
def test_a_file_that_is_no_model_of_this_release_is_refused(tmp_path, text, message):
    (tmp_path / "model").write_text(text)
    with pytest.raises(InputError, match=message):
        load_subtree_model(tmp_path / "model")

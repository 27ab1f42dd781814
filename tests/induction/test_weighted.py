import numpy as np
import pytest

from ilpalign.api.learning import learn
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Annotated, Gold, Links
from ilpalign.evaluation.scores import score
from ilpalign.induction.training import sample_pairs
from ilpalign.induction.weighted.bias import GENERAL, GRAMMAR, LanguageBias
from ilpalign.induction.weighted.residuals import variants
from ilpalign.reading.files import read_bitext
from ilpalign.reading.links import read_annotated
from ilpalign.rules.background import load_background
from ilpalign.rules.compare import canonical
from ilpalign.rules.printer import format_rules
from ilpalign.rules.reader import parse_rules
from ilpalign.runtime.workers import Threads
from tests.models import GOLD, TRAIN, UNSEEN


@pytest.fixture(scope="module")
def text():
    return read_bitext(*TRAIN)


@pytest.fixture(scope="module")
def unseen():
    return read_annotated(*UNSEEN, GOLD)


@pytest.fixture(scope="module")
def model(text):
    return learn(text, workers=Threads(2))


def tagged(links, bitext, tag):
    return links.where(np.array(bitext.target.pos.strings())[links.words(bitext)[1]] == tag)


def test_rules_improve_on_their_anchors_and_stay_short(model, unseen):
    found = model.align(unseen.bitext)
    assert score(found.links, unseen.gold).aer < min(8, score(found.before(1), unseen.gold).aer)
    assert 10 < len(model.rules.rules) <= 100
    assert max(len(rule.body) for rule in model.rules.rules) <= 6
    assert len({canonical(rule).body for rule in model.rules.rules}) == len(model.rules.rules)


def test_the_rules_are_the_same_with_any_number_of_workers(model, text):
    assert format_rules(learn(text, workers=Threads(1)).rules) == format_rules(model.rules)


def test_fewer_rules_can_be_asked_for(text):
    assert 0 < len(learn(text, max_rules=5, sample=100).rules.rules) <= 5


def test_an_annotator_who_never_links_punctuation_gets_a_veto(model, text, unseen):
    some = text.take(range(40))
    links = model.align(some).links
    links -= tagged(links, some, "punct")
    taught = learn(text.take(range(40, 200)), Annotated(some, Gold(links, links)), sample=100)
    assert tagged(model.align(unseen.bitext).links, unseen.bitext, "punct")
    assert not tagged(taught.align(unseen.bitext).links, unseen.bitext, "punct")


def test_an_annotator_who_links_articles_to_their_nouns_is_followed(model, text, unseen):
    def with_articles(bitext):
        links = model.align(bitext).links
        articles = tagged(links, bitext, "det")
        nouns = bitext.target.head[articles.words(bitext)[1]]
        joined = Links.of_arrays(articles.pair, articles.source, nouns, links.pairs).where(nouns >= 0)
        return links | joined, joined - links

    some = text.take(range(60))
    links, _ = with_articles(some)
    taught = learn(text, Annotated(some, Gold(links, links)), sample=100)
    _, wanted = with_articles(unseen.bitext)
    assert len(wanted & taught.align(unseen.bitext).links) > 0.8 * len(wanted) > 10


def test_long_sentences_are_sampled_only_when_there_are_no_others():
    random, long = np.random.default_rng(0), ["word"] * 150
    assert sample_pairs(Bitext.of_tokens([long, ["a"], []], [long, ["b"], ["c"]]), 5, random).tolist() == [1]
    assert len(sample_pairs(Bitext.of_tokens([long] * 50, [long] * 50), 20, random)) == 3


def rule(body):
    return canonical(parse_rules(f"align(E, F) :- {body}.", "test.pl").rules[0])


def variants_of(body):
    return set(map(canonical, variants(rule(body), LanguageBias.of(load_background(), GENERAL, GRAMMAR))))


def test_a_found_clause_is_also_offered_with_a_test_fewer_and_with_none():
    path, noun, verb = "subj(A, E), obj(B, F), aw(A, B)", "upos(E, noun)", "upos(F, verb)"
    bodies = f"{path}, {noun}, {verb}", f"{path}, {noun}", f"{path}, {verb}", path
    assert variants_of(bodies[0]) == set(map(rule, bodies))


def test_a_word_that_joins_a_link_is_also_offered_as_free_and_as_lacking_on_the_other_side():
    path = "det(A, F), aw(E, A)"
    assert variants_of(path) == {rule(f"{path}, free(F)"), rule(f"{path}, free(F), \\+ det(E, _)")}

"""One sentence, parsed in each of the four schemes, has the same relations."""

import pytest

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.facts import Facts
from ilpalign.corpus.links import Links
from ilpalign.corpus.side import Side
from ilpalign.propagation.query import solve
from ilpalign.rules.background import load_background, shipped_background
from ilpalign.rules.checks import check_rules
from ilpalign.rules.phrases import BINARY, PROPERTIES, ROLES
from ilpalign.rules.schemes import scheme_of
from ilpalign.rules.syntax import Clause, Literal, RuleSet, Variable
from tests.sentences import parsed

# "the old man has not put two books on a table" and "she says that Ann is happy and calm"
PARSES = {
    "ud": (
        "the/det/3/det old/adj/3/amod man/noun/6/nsubj has/aux/6/aux not/part/6/advmod put/verb/0/root "
        "two/num/8/nummod books/noun/6/obj on/adp/11/case a/det/11/det table/noun/6/obl:arg",
        "she/pron/2/nsubj says/verb/0/root that/sconj/6/mark Ann/propn/6/nsubj is/aux/6/cop happy/adj/2/ccomp "
        "and/cconj/8/cc calm/adj/6/conj",
    ),
    "clearnlp": (
        "the/det/3/det old/adj/3/amod man/noun/6/nsubj has/aux/6/aux not/part/6/neg put/verb/0/root "
        "two/num/8/nummod books/noun/6/dobj on/adp/6/prep a/det/11/det table/noun/9/pobj",
        "she/pron/2/nsubj says/verb/0/root that/sconj/5/mark Ann/propn/5/nsubj is/aux/2/ccomp happy/adj/5/acomp "
        "and/cconj/6/cc calm/adj/6/conj",
    ),
    "tiger": (
        "the/det/3/nk old/adj/3/nk man/noun/4/sb has/aux/0/root not/part/4/ng put/verb/4/oc "
        "two/num/8/nk books/noun/6/oa on/adp/6/mo a/det/11/nk table/noun/9/nk",
        "she/pron/2/sb says/verb/0/root that/sconj/5/cp Ann/propn/5/sb is/aux/2/oc happy/adj/5/pd "
        "and/cconj/6/cd calm/adj/7/cj",
    ),
    "copenhagen": (
        "the/dt/4/subj old/jj/1/mod man/nn/1/nobj has/vbz/0/root not/rb/4/mod put/vbn/4/vobj "
        "two/cd/6/dobj books/nns/7/nobj on/in/6/pobj a/dt/9/nobj table/nn/10/nobj",
        "she/pp/2/subj says/va/0/root that/cs/2/dobj Ann/np/5/subj is/va/3/vobj happy/an/5/pred "
        "and/cc/6/coord calm/an/7/conj",
    ),
}
EXPECTED = {
    "subj": "put man, says she, is Ann",
    "obj": "put books",
    "pp": "put on",
    "pcomp": "on table",
    "det": "man the, table a",
    "adj": "man old",
    "num": "books two",
    "adv": "put not",
    "aux": "put has",
    "pred": "is happy",
    "mark": "is that",
    "conj": "happy calm",
    "cc": "calm and",
    "chunk": "man the, table a, table on, put has, is that, happy is",
    "nn": "",
}


def holding(name, side, arity=2):
    literal = Literal(name, (Variable("A"), Variable("B"))[:arity])
    empty = Side.of_tokens([[]] * len(side))
    facts = Facts(Bitext(side, empty), Links.none(len(side)), schemes=(scheme_of(side), "none"))
    (table,) = solve(load_background(), [Clause(literal, (literal,))], facts, facts.anchors)
    return {" ".join(side.form[word] for word in row) for row in table.rows.tolist()}


@pytest.mark.parametrize("scheme", PARSES)
def test_the_scheme_is_told_from_the_labels(scheme):
    assert scheme_of(parsed(*PARSES[scheme])) == scheme


def test_no_labels_and_strange_labels_have_no_scheme():
    assert scheme_of(Side.of_tokens([["a", "b"]])) == scheme_of(Side.of_tokens([])) == "none"
    assert scheme_of(parsed("a/x/0/root b/x/1/su c/x/1/obj1 d/x/3/det")) == "none"


@pytest.mark.parametrize("scheme", PARSES)
@pytest.mark.parametrize("name", EXPECTED)
def test_a_relation_joins_the_same_words_under_every_scheme(name, scheme):
    assert holding(name, parsed(*PARSES[scheme])) == set(filter(None, EXPECTED[name].split(", ")))


@pytest.mark.parametrize(
    ("name", "parse", "expected"),
    [
        ("nn", "tax/noun/2/compound law/noun/0/root of/adp/2/prep it/pron/3/pobj", {"law tax"}),
        ("nn", "loi/noun/0/root de/adp/3/case taxe/noun/1/nmod", set()),
        ("nn", "a/dt/0/root tax/nn/3/mod law/nn/1/nobj", {"law tax"}),
        ("particle", "gav/verb/0/root upp/adv/1/compound:prt", {"gav upp"}),
        ("nn", "gav/verb/0/root upp/adv/1/compound:prt", set()),
        ("pp", "il/pron/4/nsubj est/aux/4/cop en/adp/4/case ville/noun/0/root", {"est en"}),
        ("pp", "cesse/verb/0/root de/adp/3/mark rire/verb/1/xcomp", {"cesse de"}),
        ("pp", "Ann/propn/3/nmod:poss 's/part/1/case cat/noun/0/root", set()),
        ("poss", "the/dt/0/root club's/nn/1/nobj loss/nn/1/possd", {"loss club's"}),
        ("det", "the/dt/0/root two/cd/1/nobj years/nns/2/nobj", {"years the"}),
        ("mark", "want/verb/0/root to/part/3/aux go/verb/1/xcomp to/adp/3/prep it/pron/4/pobj", {"go to"}),
        ("subj", "it/pron/3/nsubj:pass was/aux/3/aux:pass seen/verb/0/root", {"seen it"}),
        ("sibling", "a/det/3/det big/adj/3/amod cat/noun/0/root", {"a big", "big a"}),
    ],
)
def test_constructions_that_the_schemes_treat_differently(name, parse, expected):
    assert holding(name, parsed(parse)) == expected


def test_a_sentence_may_have_several_roots_and_words_in_no_tree():
    side = parsed("go/verb/0/root on/adp/1/compound:prt well/intj/0/root try/verb/0/root it/pron/4/obj")
    found = {name: holding(name, side, 1) for name in ("root", "unattached", "first", "last")}
    assert found == {"root": {"go", "try"}, "unattached": {"well"}, "first": {"go"}, "last": {"it"}}


def test_the_background_passes_the_checks_that_a_users_file_must():
    check_rules(load_background(), RuleSet())


def test_every_relation_for_rules_has_its_english():
    names = {clause.head.name for clause in (shipped_background("syntax") + shipped_background("general")).clauses}
    assert names - {*ROLES, *PROPERTIES, *BINARY} == set()

"""One sentence, parsed in each of the four schemes, has the same relations."""

from dataclasses import replace

import pytest

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.column import Column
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
    "neg": "put not",
    "comp": "says is",
    "aux": "put has",
    "pred": "is happy",
    "mark": "is that",
    "conj": "happy calm",
    "cc": "calm and",
    "chunk": "man the, table a, table on, put has, is that, happy is",
    "nn": "",
}


def holding(name, side, arity=2, scheme=None, background=None):
    literal = Literal(name, (Variable("A"), Variable("B"))[:arity])
    empty = Side.of_tokens([[]] * len(side))
    facts = Facts(Bitext(side, empty), Links.none(len(side)), schemes=(scheme or scheme_of(side), "none"))
    (table,) = solve(background or load_background(), [Clause(literal, (literal,))], facts, facts.anchors)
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
        ("pp", "cesse/verb/0/root de/adp/3/mark rire/verb/1/xcomp", set()),
        ("mark", "cesse/verb/0/root de/adp/3/mark rire/verb/1/xcomp", {"rire de"}),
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


def named(side, scheme):
    """Return every tuple of every relation of syntax.pl, as "subj is she"."""
    names = {clause.head.name for clause in shipped_background("syntax").clauses}
    return {f"{name} {words}" for name in names for words in holding(name, side, scheme=scheme)}


# Each construction: all the relations that hold in it, and its parse under each scheme.
CONSTRUCTIONS = {
    "a copula heads its adverbial clause and takes its adverbs": (
        "subj stay we, advcl stay is, mark is if, subj is tea, pred is hot, adv is not, neg is not, adv is very",
        {
            "ud": "we/pron/2/nsubj stay/verb/0/root if/sconj/8/mark tea/noun/8/nsubj is/aux/8/cop not/part/8/advmod "
            "very/adv/8/advmod hot/adj/2/advcl",
            "clearnlp": "we/pron/2/nsubj stay/verb/0/root if/sconj/5/mark tea/noun/5/nsubj is/aux/2/advcl "
            "not/part/5/neg very/adv/8/advmod hot/adj/5/acomp",
            "tiger": "we/pron/2/sb stay/verb/0/root if/sconj/5/cp tea/noun/5/sb is/aux/2/mo not/part/5/ng "
            "very/adv/8/mo hot/adv/5/pd",
            "copenhagen": "we/prp/2/subj stay/vbp/0/root if/in/2/mod tea/nn/5/subj is/vbz/3/vobj not/rb/5/mod "
            "very/rb/8/mod hot/jj/5/pred",
        },
    ),
    "a copula heads its relative clause, and its adjective takes the prepositions": (
        "relcl cats are, subj are that, pred are fond, pp fond of, pcomp of milk, pp fond at, pcomp at night",
        {
            "ud": "cats/noun/0/root that/pron/4/nsubj are/aux/4/cop fond/adj/1/acl:relcl of/adp/6/case "
            "milk/noun/4/obl at/adp/8/case night/noun/4/obl",
            "clearnlp": "cats/noun/0/root that/pron/3/nsubj are/aux/1/relcl fond/adj/3/acomp of/adp/4/prep "
            "milk/noun/5/pobj at/adp/3/prep night/noun/7/pobj",
            "tiger": "cats/noun/0/root that/pron/3/sb are/aux/1/rc fond/adv/3/pd of/adp/4/op milk/noun/5/nk "
            "at/adp/3/mo night/noun/7/nk",
            "copenhagen": "cats/nns/0/root that/wdt/3/subj are/vbp/1/rel fond/jj/3/pred of/in/4/pobj milk/nn/5/nobj "
            "at/in/3/mod night/nn/7/nobj",
        },
    ),
    "a copular clause is coordinated by its copula": (
        "subj is Tom, pred is cook, conj is sings, cc sings and",
        {
            "ud": "Tom/propn/3/nsubj is/aux/3/cop cook/noun/0/root and/cconj/5/cc sings/verb/3/conj",
            "clearnlp": "Tom/propn/2/nsubj is/aux/0/root cook/noun/2/attr and/cconj/2/cc sings/verb/2/conj",
            "tiger": "Tom/propn/2/sb is/aux/0/root cook/noun/2/pd and/cconj/2/cd sings/verb/4/cj",
        },
    ),
    "the first conjunct governs the others": (
        "conj tea milk, conj tea jam, cc jam or",
        {
            "ud": "tea/noun/0/root milk/noun/1/conj or/cconj/4/cc jam/noun/1/conj",
            "clearnlp": "tea/noun/0/root milk/noun/1/conj or/cconj/2/cc jam/noun/2/conj",
            "tiger": "tea/noun/0/root milk/noun/1/cj or/cconj/2/cd jam/noun/3/cj",
            "copenhagen": "tea/nn/0/root milk/nn/1/conj or/cc/2/coord jam/nn/3/conj",
        },
    ),
    "prepositional phrases are coordinated by their nouns": (
        "pp go by, pcomp by bus, pcomp on foot, conj bus foot, cc foot or",
        {
            "ud": "go/verb/0/root by/adp/3/case bus/noun/1/obl or/cconj/6/cc on/adp/6/case foot/noun/3/conj",
            "clearnlp": "go/verb/0/root by/adp/1/prep bus/noun/2/pobj or/cconj/2/cc on/adp/2/conj foot/noun/5/pobj",
            "tiger": "go/verb/0/root by/adp/1/mo bus/noun/2/nk or/cconj/2/cd on/adp/4/cj foot/noun/5/nk",
            "copenhagen": "go/vb/0/root by/in/1/mod bus/nn/2/nobj or/cc/2/coord on/in/4/conj foot/nn/5/nobj",
        },
    ),
    "the last word of a name governs the others and a title": (
        "name_part Berg Doctor, name_part Berg Eva",
        {
            "ud": "Doctor/noun/0/root Eva/propn/1/flat Berg/propn/1/flat:name",
            "clearnlp": "Doctor/propn/3/compound Eva/propn/3/compound Berg/propn/0/root",
            "tiger": "Doctor/noun/0/root Eva/propn/3/pnc Berg/propn/1/nk",
            "copenhagen": "Doctor/nn/3/title Eva/nnp/3/namef Berg/nnp/0/root",
        },
    ),
    "a dummy pronoun is the subject, and its clause a complement": (
        "subj helps it, comp helps sleep, mark sleep to",
        {
            "ud": "it/pron/2/expl helps/verb/0/root to/part/4/mark sleep/verb/2/csubj",
            "clearnlp": "it/pron/2/nsubj helps/verb/0/root to/part/4/aux sleep/verb/2/xcomp",
            "tiger": "it/pron/2/sb helps/verb/0/root to/part/4/pm sleep/verb/1/re",
            "copenhagen": "it/prp/2/subj helps/vbz/0/root to/to/1/nobj sleep/vb/3/vobj",
        },
    ),
    "what there is is the subject": (
        "expl is there, subj is hope",
        {
            "ud": "there/pron/2/expl is/verb/0/root hope/noun/2/nsubj",
            "clearnlp": "there/pron/2/expl is/verb/0/root hope/noun/2/attr",
            "tiger": "there/pron/2/ph is/verb/0/root hope/noun/2/sb",
            "copenhagen": "there/ex/2/expl is/vbz/0/root hope/nn/2/dobj",
        },
    ),
    "a preposition before a verb is a marker": (
        "advcl left paying, mark paying without",
        {
            "ud": "left/verb/0/root without/adp/3/mark paying/verb/1/advcl",
            "clearnlp": "left/verb/0/root without/adp/1/prep paying/verb/2/pcomp",
            "copenhagen": "left/vbd/0/root without/in/1/mod paying/vbg/2/nobj",
        },
    ),
    "a bare noun of time is an adverb": (
        "adv left week, adj week last",
        {
            "ud": "left/verb/0/root last/adj/3/amod week/noun/1/obl:tmod",
            "clearnlp": "left/verb/0/root last/adj/3/amod week/noun/1/npadvmod",
            "tiger": "left/verb/0/root last/adj/3/nk week/noun/1/mo",
            "copenhagen": "left/vbd/0/root last/jj/3/mod week/nn/1/mod",
        },
    ),
    "what one seems is a predicate": (
        "pred seems calm",
        {"ud": "seems/verb/0/root calm/adj/1/xcomp", "clearnlp": "seems/verb/0/root calm/adj/1/acomp"},
    ),
    "a case marker leaves a subject and an object what they are": (
        "subj 読む 母, obj 読む 本, pcomp が 母, pcomp を 本, pp 読む で, pcomp で 家",
        {
            "ud": "母/noun/7/nsubj が/adp/1/case 家/noun/7/obl で/adp/3/case "
            "本/noun/7/obj を/adp/5/case 読む/verb/0/root"
        },
    ),
    "an object with a preposition is a prepositional phrase": (
        "pp cuenta con, pcomp con ella",
        {"ud": "cuenta/verb/0/root con/adp/3/case ella/pron/1/obj"},
    ),
}


@pytest.mark.parametrize(
    ("construction", "scheme"), [(name, scheme) for name, (_, parses) in CONSTRUCTIONS.items() for scheme in parses]
)
def test_a_construction_has_the_same_relations_and_no_others_under_every_scheme(construction, scheme):
    expected, parses = CONSTRUCTIONS[construction]
    assert named(parsed(parses[scheme]), scheme) == set(expected.split(", "))


@pytest.mark.parametrize(
    ("scheme", "parse", "feats", "without", "given"),
    [
        ("ud", "sa/det/2/det tasse/noun/0/root", "Poss=Yes", "det tasse sa", "poss tasse sa"),
        ("ud", "meine/det/2/det:poss Tasse/noun/0/root", "Poss=Yes", "poss Tasse meine", "poss Tasse meine"),
        ("tiger", "meine/det/2/nk Tasse/noun/0/root", "Poss=Yes", "det Tasse meine", "poss Tasse meine"),
        ("ud", "isän/noun/2/nmod auto/noun/0/root", "Case=Gen", "nn auto isän", "poss auto isän"),
        ("ud", "nu/part/2/advmod vine/verb/0/root", "Polarity=Neg", "adv vine nu", "adv vine nu, neg vine nu"),
        ("ud", "mai/adv/2/advmod ride/verb/0/root", "PronType=Neg", "adv ride mai", "adv ride mai, neg ride mai"),
        ("ud", "nerad/adv/2/advmod čte/verb/0/root", "Degree=Pos|Polarity=Neg", "adv čte nerad", "adv čte nerad"),
        ("ud", "det/pron/2/expl snöar/verb/0/root", "PronType=Prs", "expl snöar det", "subj snöar det"),
        ("ud", "se/pron/2/expl:pv ríe/verb/0/root", "PronType=Prs", "expl ríe se", "expl ríe se"),
    ],
)
def test_the_features_of_the_first_word_tell_what_its_label_does_not(scheme, parse, feats, without, given):
    side = parsed(parse)
    assert named(side, scheme) == set(without.split(", "))
    assert named(replace(side, feats=Column.of([feats, ""])), scheme) == set(given.split(", "))


@pytest.mark.parametrize(
    ("parse", "expected"),
    [
        ("že/part/3/advmod ne/part/3/advmod spi/verb/0/root", {"spi ne"}),
        ("ne/adv/2/advmod dort/verb/0/root pas/adv/2/advmod", {"dort ne", "dort pas"}),
        ("komt/verb/0/root pas/adv/1/advmod", set()),
        ("no/det/2/det milk/noun/0/root", set()),
    ],
)
def test_without_features_a_negation_is_told_by_its_lemma(parse, expected):
    assert holding("neg", parsed(parse), scheme="ud") == expected


def test_format_1_has_the_earlier_meaning_of_the_relations_that_differ():
    background = shipped_background("format1")
    check_rules(background, RuleSet())
    side = parsed(*PARSES["ud"])
    assert holding("comp", side, background=background) == {"says happy"}
    assert holding("comp", side) == {"says is"}


def test_a_sentence_may_have_several_roots_and_words_in_no_tree():
    side = parsed("go/verb/0/root on/adp/1/compound:prt well/intj/0/root try/verb/0/root it/pron/4/obj")
    found = {name: holding(name, side, 1) for name in ("root", "unattached", "first", "last")}
    assert found == {"root": {"go", "try"}, "unattached": {"well"}, "first": {"go"}, "last": {"it"}}


def test_the_background_passes_the_checks_that_a_users_file_must():
    check_rules(load_background(), RuleSet())


def test_every_relation_for_rules_has_its_english():
    names = {clause.head.name for clause in (shipped_background("syntax") + shipped_background("general")).clauses}
    assert names - {*ROLES, *PROPERTIES, *BINARY} == set()

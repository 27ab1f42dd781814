"""The English for each relation, from which glosses are put together."""

# Two steps that are worded as one, such as pp(A, P), pcomp(P, B), when nothing else is said of the word between.
COMPOUNDS = (("pp", "pcomp"), ("next", "next"), ("governs", "governs"))

# What the second argument is to the first: subj(V, N) says that N is "the subject of" V.
ROLES = {
    "subj": "subject",
    "obj": "object",
    "iobj": "indirect object",
    "pred": "predicate",
    "pp": "preposition",
    "pcomp": "complement",
    "pp pcomp": "prepositional object",
    "det": "determiner",
    "poss": "possessor",
    "num": "numeral",
    "adj": "adjective",
    "nn": "noun modifier",
    "name_part": "name part",
    "appos": "apposition",
    "adv": "adverb",
    "neg": "negation",
    "aux": "auxiliary verb",
    "mark": "marker",
    "particle": "particle",
    "expl": "expletive",
    "comp": "complement clause",
    "advcl": "adverbial clause",
    "relcl": "relative clause",
    "conj": "later conjunct",
    "cc": "conjunction",
    "fixed": "fixed part",
    "punct": "punctuation mark",
    "chunk": "function word",
    "governs": "dependent",
    "dep": "dependent",
    "sibling": "sibling",
    "next": "right neighbour",
    "next next": "second right neighbour",
    "governs governs": "dependent's dependent",
    "form": "form",
    "lemma": "lemma",
    "shape": "shape",
    "pos": "tag",
    "upos": "tag",
    "xpos": "treebank tag",
    "role": "label",
    "scheme": "label scheme",
}
# What the first argument is to the second, where English has a name for it.
CONVERSES = {
    "next": "left neighbour",
    "governs": "governor",
    "sibling": "sibling",
    "chunk": "content word",
    "next next": "second left neighbour",
    "governs governs": "governor's governor",
}
# What the governor of each relation usually is, for a rule's title.
GOVERNORS = {
    **dict.fromkeys(("subj", "obj", "iobj", "aux", "mark", "particle", "expl", "neg", "comp", "advcl"), "verb"),
    **dict.fromkeys(("det", "poss", "num", "adj", "nn", "appos", "relcl"), "noun"),
    **{
        "pred": "copula",
        "pcomp": "preposition",
        "name_part": "head of a name",
        "conj": "first conjunct",
        "cc": "conjunct",
    },
}
# A word often has more than one of these, so they take "a" and not "the".
NOT_UNIQUE = ("dependent", "dependent's dependent", "sibling", "function word")

# Relations of one word, then of two: the wording when each holds, and when it does not.
PROPERTIES = {
    "free": ("has no link yet", "has a link already"),
    "linked": ("has a link already", "has no link yet"),
    "root": ("is a root", "is not a root"),
    "unattached": ("is in no tree", "is in a tree"),
    "first": ("opens its sentence", "does not open its sentence"),
    "last": ("ends its sentence", "does not end its sentence"),
    "source": ("is a source word", "is a target word"),
    "target": ("is a target word", "is a source word"),
}
BINARY = {
    "aw": ("is linked to", "is not linked to"),
    "cognate": ("is a cognate of", "is no cognate of"),
    "nearest": ("is, to the encoder, nearest to", "is not, to the encoder, nearest to"),
    "same_pos": ("has the same part of speech as", "has another part of speech than"),
}
COMPARED = ("form", "lemma", "shape", "pos", "upos", "role")  # attributes that two words may be said to share
BINARY |= {f"same {name}": (f"has the same {ROLES[name]} as",) * 2 for name in COMPARED}
# What the level of each graded evidence predicate measures.
MEASURES = {
    "likely": "link probability",
    "forward": "forward probability",
    "reverse": "reverse probability",
    "lexical": "translation score",
    "spelling": "likeness in spelling",
    "similar": "encoder similarity",
    "parallel": "parallel-phrase score",
    "itg": "ITG probability",
    "tree_to_string": "tree-to-string probability",
}
SHAPES = {
    "sign": "a sign",
    "number": "a number",
    "short": "a short word",
    "medium": "a word of medium length",
    "long": "a long word",
    "longest": "a very long word",
}
TAGS = {
    "adj": "an adjective",
    "adp": "a preposition",
    "adv": "an adverb",
    "aux": "an auxiliary",
    "cconj": "a coordinating conjunction",
    "det": "a determiner",
    "intj": "an interjection",
    "noun": "a noun",
    "num": "a numeral",
    "part": "a particle",
    "pron": "a pronoun",
    "propn": "a proper noun",
    "punct": "punctuation",
    "sconj": "a subordinating conjunction",
    "sym": "a symbol",
    "verb": "a verb",
}
# The words for common features of Universal Dependencies, and for treebank tags that say more than UPOS does.
FEATURES = {
    ("definite", "def"): "definite",
    ("definite", "ind"): "indefinite",
    ("number", "sing"): "singular",
    ("number", "plur"): "plural",
    ("case", "nom"): "nominative",
    ("case", "acc"): "accusative",
    ("case", "dat"): "dative",
    ("case", "gen"): "genitive",
    ("voice", "pass"): "passive",
    ("mood", "ind"): "indicative",
    ("tense", "past"): "past",
    ("tense", "pres"): "present",
    ("verbform", "fin"): "finite",
    ("verbform", "inf"): "infinitive",
    ("verbform", "part"): "participial",
    ("prontype", "prs"): "personal",
    ("prontype", "art"): "article",
    ("prontype", "rel"): "relative",
    ("prontype", "ind"): "indefinite",
    ("prontype", "int"): "interrogative",
    ("polarity", "neg"): "negative",
    ("poss", "yes"): "possessive",
    ("reflex", "yes"): "reflexive",
}
TREEBANK_TAGS = {
    "def": "definite",
    "plu": "plural",
    "gen": "genitive",
    "inf": "infinitive",
    "md": "modal",
    "nns": "plural",
    "prp": "personal pronoun",
    "prp$": "possessive pronoun",
    "vb": "base form",
    "vbd": "past",
    "vbg": "-ing form",
    "vbn": "past participle",
}

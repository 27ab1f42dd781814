"""Find the tags, labels and words that rules ask for and that a text never has."""

from collections.abc import Collection, Iterator, Mapping

from ilpalign.corpus import Bitext
from ilpalign.corpus.morphology import feat_values, xpos_values
from ilpalign.rules.atoms import format_atom
from ilpalign.rules.errors import suggestion
from ilpalign.rules.lint import LOWER_CASE, Finding, has_capital
from ilpalign.rules.syntax import Clause, Literal, RuleSet

ABSENT = "not in the text"
# For each relation that reads a constant off a word, what its last argument is called.
KINDS = {
    ("pos", 2): "tag",
    ("upos", 2): "UPOS tag",
    ("xpos", 2): "treebank tag",
    ("dep", 3): "label",
    ("role", 2): "label",
    ("lemma", 2): "lemma",
    ("form", 2): "word",
}
FEATURE, NEAREST_UPOS = ("feat", 3), ("nearest_upos", 2)


class Inventory:
    """The constants that occur in a text, on either side."""

    def __init__(self, bitext: Bitext, background: RuleSet) -> None:
        def names(column: str) -> set[str]:
            return {name for side in bitext.sides if column in side.columns for name in side.columns[column].names}

        facts = (clause.head for clause in background.clauses if not clause.body)
        nearest = {str(fact.args[0]): str(fact.args[1]) for fact in facts if fact.signature == NEAREST_UPOS}
        self.features: dict[str, set[str]] = {}
        for feature, value in (each for feats in names("feats") for each in feat_values(feats)):
            self.features.setdefault(feature, set()).add(value)
        self.values: Mapping[str, Collection[str]] = {
            "tag": names("pos"),
            "UPOS tag": {nearest.get(tag, tag) for tag in names("pos")},
            "treebank tag": {value for tag in names("xpos") for (value,) in xpos_values(tag)},
            "label": {each for label in names("deprel") for each in (label, label.partition(":")[0])},
            "lemma": names("lemma"),
            "word": names("form"),
            "feature": self.features,
        }
        self._problems: dict[Literal, str] = {}  # finding the nearest of 100,000 words is too slow to repeat

    def absences(self, clause: Clause) -> Iterator[Finding]:
        """Warn of each literal of the clause that names a constant which the text lacks."""
        for literal in clause.body:
            if literal not in self._problems:
                self._problems[literal] = self._problem_of(literal)
            if problem := self._problems[literal]:
                yield Finding(ABSENT, literal.position, problem)

    def _problem_of(self, literal: Literal) -> str:
        if literal.signature in LOWER_CASE and not literal.negated and any(map(has_capital, literal.args)):
            return ""  # `lint` says so
        kind, value = KINDS.get(literal.signature), literal.args[-1]
        if literal.signature == FEATURE:
            feature = literal.args[1]
            if isinstance(feature, str) and feature in self.features:
                return _absence(f"{feature} value", value, self.features[feature])
            kind, value = "feature", feature
        return _absence(kind, value, self.values[kind]) if kind else ""


def _absence(kind: str, value: object, known: Collection[str]) -> str:
    if not isinstance(value, str) or value in known:
        return ""
    if not any(known):
        return f"it has no {kind}s at all."
    # A slip seldom changes both ends of a word, and comparing with every word of a large text would take a second.
    alike = [name for name in known if name[:1].lower() == value[:1].lower() or name[-2:] == value[-2:]]
    return f"it has no {kind} {format_atom(value)}.{suggestion(value, alike, format_atom)}"

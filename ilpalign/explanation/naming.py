"""Name links, rules and their tests in the words of one sentence pair."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ilpalign.explanation.kinds import paths_only
from ilpalign.explanation.reasons import Firing
from ilpalign.explanation.replay import Binding, Cell, Word
from ilpalign.explanation.why_not import NearMiss
from ilpalign.rules.gloss import condition_of
from ilpalign.rules.structure import paths_to_link
from ilpalign.rules.syntax import BLOCK, DIFFERENT, WEIGHT_UNIT, Clause, Literal, Term, Variable
from ilpalign.rules.titles import STATISTICS_TITLE, correspondence

HELPER_TEST = re.compile(r"(\w+)\(([^()]*)\) (holds|does not hold)")  # how a gloss words a relation of the user's
MARK = re.compile("\0([0-9]{1,3})\0")  # stands for a word while the gloss is put together
OF_SOMETHING = re.compile(r"( of| with| after|'s) ")  # in a title, after which "of door ↔ porte" would be misread


@dataclass(frozen=True)
class Wording:
    tokens: tuple[Sequence[str], Sequence[str]]

    def link(self, cell: Cell) -> str:
        return f"{self.tokens[0][cell[0]]} ↔ {self.tokens[1][cell[1]]}"

    def value(self, value: Word | str) -> str:
        return value if isinstance(value, str) else self.tokens[value.side][value.position]

    def name(self, firing: Firing) -> str:
        """Return the rule's title with the link that it builds on, or else its conditions in words."""
        if firing.rule.computed_weight:
            return STATISTICS_TITLE
        if not (title := path_title(firing.rule)):
            return self.conditions(firing.rule, firing.binding)
        two_paths = all(paths_to_link(paths_only(firing.rule)) or ())
        joint = " of" if two_paths and not OF_SOMETHING.search(title) else ", given"
        return f"{title}{joint} {self.link(firing.premises[0])}"

    def citation(self, firing: Firing, lead: str = "", weighed: bool = True) -> str:
        """Return the rule's name with its line and weight. `lead` goes before a name that is a statement."""
        weight = f", {format_weight(firing.weight)}" if weighed and firing.weight is not None else ""
        lead = "" if path_title(firing.rule) else lead
        return f"{lead}{self.name(firing)} ({place_of(firing.rule, firing.number)}{weight})"

    def miss(self, miss: NearMiss) -> str:
        """Return the title of a rule that does not hold, and what is the case instead of the literal that failed."""
        failed, place = miss.failed, place_of(miss.rule, miss.number)
        if failed.name == DIFFERENT:
            same = failed.args[0]
            instead = f"it needs another than “{self.value(miss.binding.get(same, str(same)))}”"
        else:
            known = Literal("known", tuple(each for each in failed.variables if each in miss.binding))
            instead = self.conditions(Clause(known, (replace(failed, negated=not failed.negated),)), miss.binding)
        title = path_title(miss.rule)
        return f"{f'{title} ({place})' if title else f'that of {place}'}, but {instead}"

    def conditions(self, clause: Clause, binding: Binding) -> str:
        """Return the clause's body in words, with the words of this pair in place of the variables."""
        marks: dict[Term, Term] = {old: Variable(f"\0{number}\0") for number, old in enumerate(binding)}
        values = [f"“{self.value(value)}”" for value in binding.values()]
        template = HELPER_TEST.sub(word_test, condition_of(clause.substitute(marks)))
        return MARK.sub(lambda mark: values[int(mark[1])], template) or "any two words may be linked"


def word_test(found: re.Match[str]) -> str:
    return f"the test “{found[1]}” {found[3]} of {found[2].replace(', ', ' and ')}"


def path_title(rule: Clause) -> str | None:
    """Return the title of the paths by which a rule reaches a link, if it has such a title."""
    paths = paths_only(rule)
    return correspondence(paths) if any(part.name == "aw" for part in paths.body) else None


def place_of(rule: Clause, number: int) -> str:
    return f"line {rule.head.position.line}" if rule.head.position else f"rule {number + 1}"


def format_weight(thousandths: int) -> str:
    return f"{thousandths / WEIGHT_UNIT:+.2f}"


def weight_label(rule: Clause, weight: int | None = None) -> str:
    """Return "veto", "plain" or the rule's weight. A computed weight is "computed" unless its value is given."""
    if rule.weight is None:
        return "veto" if rule.head.name == BLOCK else "plain"
    if weight is None and rule.computed_weight:
        return "computed"
    return format_weight(rule.weight if weight is None else weight)

"""Write a syntax tree as valid Prolog. What was read from a file and has not changed is written as it was typed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from ilpalign.rules.atoms import format_atom, quote_atom
from ilpalign.rules.errors import printable
from ilpalign.rules.syntax import DIFFERENT, WEIGHT_UNIT, Clause, Declaration, Literal, Mode, RuleSet, Term, Variable

WEIGHT_OPERATOR = ":- op(700, xfx, ::).\n"
MODE_OPERATOR = ":- op(200, fy, #).\n"
DISCONTIGUOUS = ":- discontiguous align/2, block/2, (::)/2.\n"
COMMENTS = re.compile(r"(?:[ \t\n\f\xa0]++|%[^\n]*+|/\*[\s\S]*?\*/)*+")


def format_rules(rules: RuleSet) -> str:
    """Return the text of a rule file, with its header and comments.

    :param rules: What `read_rules` or `parse_rules` returned, or a model's `rules`.
    :return: Valid Prolog, in which statements that have not changed since they were read stand as they were typed.
    >>> rules = ilpalign.parse_rules("align(E,F) :- cognate(E,F).  % names")
    >>> ilpalign.format_rules(rules).splitlines()[-1]
    'align(E,F) :- cognate(E,F).  % names'
    """
    declarations: dict[int, list[Declaration]] = defaultdict(list)
    for declaration in rules.declarations:
        declarations[min(declaration.before, len(rules.clauses))].append(declaration)
    parts = [as_comment(rules.opening), *new_declarations(rules)]
    for index, clause in enumerate((*rules.clauses, None)):
        for declaration in declarations.get(index, ()):
            parts += [as_comment(declaration.comment), declaration_text(declaration, rules)]
        if clause is not None:
            parts += [as_comment(clause.comment), clause_text(clause)]
    return "".join([*parts, as_comment(rules.closing)])


def new_declarations(rules: RuleSet) -> Iterator[str]:
    """Yield the header lines, settings and modes that the file as it was typed lacks."""
    header = "".join(each.layout.text for each in rules.declarations if each.layout.meaning is None and not each.before)
    if not re.search(r"op\([^)]*::", header):
        yield WEIGHT_OPERATOR
    if rules.modes and not re.search(r"op\([^)]*#", header):
        yield MODE_OPERATOR
    if "discontiguous" not in header:
        yield DISCONTIGUOUS
    typed = {declaration.layout.meaning for declaration in rules.declarations}
    names = {meaning[0] for meaning in typed if isinstance(meaning, tuple)}
    lines = [format_setting(name, value) for name, value in dict(rules.settings).items() if name not in names]
    lines += [format_mode(mode) for mode in rules.modes if mode not in typed]
    if lines:
        yield "\n" + "".join(f"{line}\n" for line in lines)


def declaration_text(declaration: Declaration, rules: RuleSet) -> str:
    meaning, settings = declaration.layout.meaning, dict(rules.settings)
    if isinstance(meaning, tuple) and settings.get(meaning[0]) != meaning[1]:
        return format_setting(meaning[0], settings[meaning[0]]) + "\n" if meaning[0] in settings else ""
    return "" if isinstance(meaning, Mode) and meaning not in rules.modes else declaration.layout.text


def clause_text(clause: Clause) -> str:
    if clause.layout and clause.layout.meaning == (clause.head, clause.body, clause.weight):
        return clause.layout.text
    return format_clause(clause) + "\n"


def as_comment(text: str) -> str:
    """Return a comment as it is, and make any other text into one, so that it can never be read as a clause."""
    if "\r" in text or not COMMENTS.fullmatch(text):
        return comment_lines(line.removeprefix("% ") for line in text.splitlines())
    return text + "\n" * ("%" in text.rpartition("\n")[2])


def comment_lines(lines: Iterable[str]) -> str:
    """Return these lines as a `%` comment, whatever characters they hold."""
    return "".join(f"% {printable(line)}".rstrip() + "\n" for line in lines)


def format_clause(clause: Clause) -> str:
    """Return the clause on one line, with its full stop and without its comment."""
    shared = frozenset(arg for arg, times in clause.count_terms().items() if times > 1)
    head, *body = (format_literal(literal, shared) for literal in (clause.head, *clause.body))
    weight = "" if clause.weight is None else f"{format_number(clause.weight)} :: "
    if computed := clause.computed_weight:
        weight = f"{format_term(computed)} :: "
    return f"{weight}{head} :- {', '.join(body)}." if body else f"{weight}{head}."


def format_literal(literal: Literal, shared: frozenset[Term] = frozenset()) -> str:
    """Return the literal as Prolog. Anonymous variables are written `_`, except those in `shared`."""
    if literal.name == DIFFERENT:  # a bare constant beside an operator could be read as another operator
        sides = (quote_atom(arg) if isinstance(arg, str) else format_term(arg, shared) for arg in literal.args)
        return f" {DIFFERENT} ".join(sides)
    text = f"{literal.name}({', '.join(format_term(arg, shared) for arg in literal.args)})"
    return f"\\+ {text}" if literal.negated else text


def format_term(term: Term, shared: frozenset[Term] = frozenset()) -> str:
    if isinstance(term, Variable):
        return "_" if term.anonymous and term not in shared else term.name
    return format_atom(term)


def format_number(thousandths: int) -> str:
    text = f"{thousandths / WEIGHT_UNIT:.3f}".rstrip("0")
    return text + "0" if text.endswith(".") else text


def format_setting(name: str, thousandths: int) -> str:
    return f"setting({name}, {format_number(thousandths)})."


def format_mode(mode: Mode) -> str:
    literal = "\\+ " * mode.negated + f"{mode.name}({', '.join(mode.args)})"
    return f"{'modeh' if mode.is_head else 'modeb'}({mode.recall or '*'}, {literal})."

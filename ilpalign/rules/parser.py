"""From text to syntax tree, keeping the comments and the layout. Nothing is checked here but form and size."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import accumulate, count, islice
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput

from ilpalign.formats.text import LEADING_MARKS, STRAY_BYTE, File, name_of, read_blocks
from ilpalign.rules.atoms import unquoted
from ilpalign.rules.errors import RuleError
from ilpalign.rules.limits import (
    MAX_BODY,
    MAX_CLAUSE_TOKENS,
    MAX_FACTS,
    MAX_FILE_SIZE,
    MAX_RULES,
    MAX_TOKENS,
    MAX_WEIGHT,
)
from ilpalign.rules.reserved import OPERATORS
from ilpalign.rules.syntax import (
    DIFFERENT,
    WEIGHT_UNIT,
    Aside,
    Clause,
    Layout,
    Literal,
    Mode,
    Position,
    RuleSet,
    Term,
    Variable,
)
from ilpalign.rules.syntax_errors import diagnose

Statement = Any  # a lark Tree, or a Token for the statements that are a single token
REST_OF_LINE = re.compile(r"(?:[ \t]*+(?:%[^\n]*+|/\*(?:(?!\*/)[^\n])*+\*/))*+[ \t]*+\n?")
SIGNS = re.compile(r"%.*+|/\*[\s\S]*?(?:\*/|\Z)|'(?:[^'\\\n]|\\.)*+'?|:-|\.(?![0-9])")  # with what may hide them
MAX_HEADER = 10  # lines
MAX_RECALL_DIGITS = 6


@cache
def grammar() -> Lark:
    return Lark((files(__package__) / "grammar.lark").read_text(encoding="utf-8"), parser="lalr")


@cache
def constant_pattern() -> re.Pattern[str]:
    return re.compile(r"\w+|" + grammar().get_terminal("QUOTED").pattern.to_regexp())


def read_unchecked(path: File) -> RuleSet:
    text = ""
    for block in read_blocks(path):
        text += block
        if len(text) > MAX_FILE_SIZE:
            break
    return parse_unchecked(text, name_of(path))


def parse_unchecked(text: str, name: str) -> RuleSet:
    """The statements of a file. `reader.parse_rules` also checks what they mean."""
    if len(text) > MAX_FILE_SIZE:
        raise RuleError(None, f"{name} is too large for a rule file: the limit is {MAX_FILE_SIZE:,} characters.")
    document = Document(text, name)
    if stray := STRAY_BYTE.search(document.text):
        raise document.error(stray.start(), "this is not text. Save the file as UTF-8.")
    document.check_counts()
    return document.rule_set()


class Document:
    """The text of one file, which turns lark's tokens into syntax that knows its place."""

    def __init__(self, text: str, name: str) -> None:
        text = LEADING_MARKS.sub("", re.sub(r"\r\n?", "\n", text))
        self.text, self.name = unicodedata.normalize("NFC", text.removesuffix("\n") + "\n"), name
        self.lines = self.text.split("\n")
        self.line_starts = list(accumulate((len(line) + 1 for line in self.lines), initial=0))
        self.fresh: Iterator[str] = iter(())  # names for the `_` of the clause in hand
        self.unquoted: list[Token] = []  # and its words that Prolog would not read as words

    def check_counts(self) -> None:
        """Refuse a file of too many clauses without parsing it, which would take seconds."""
        for sign, limit in ((":-", MAX_RULES + MAX_HEADER), (".", MAX_RULES + MAX_FACTS)):
            if self.text.count(sign) > limit:
                signs = (found for found in SIGNS.finditer(self.text) if found[0] == sign)
                if first := next(islice(signs, limit, None), None):
                    problem = f"a file may hold {MAX_RULES:,} rules and {MAX_FACTS:,} facts at most."
                    raise self.error(first.start(), problem)

    def rule_set(self) -> RuleSet:
        clauses: list[Clause] = []
        asides: list[Aside] = []
        opening, done = "", 0
        for statement, start, end in self.statements():
            comment, done = self.text[done:start], self.end_of_line(end)
            kind = statement.type if isinstance(statement, Token) else statement.data
            if kind in ("FACT", "clause"):
                meaning = self.fact(statement) if kind == "FACT" else self.clause(statement, start, end)
                clauses.append(Clause(*meaning, comment, Layout(self.typed(start, done), meaning)))
                continue
            if kind == "HEADER" and not clauses and not asides:
                opening, comment = comment, ""
            said = self.setting(statement) if kind == "setting" else self.mode(statement) if kind == "mode" else None
            asides.append(Aside(len(clauses), comment, Layout(self.typed(start, done), said), self.position(start)))
        meanings = [aside.layout.meaning for aside in asides]
        settings = tuple(meaning for meaning in meanings if isinstance(meaning, tuple))
        modes = tuple(meaning for meaning in meanings if isinstance(meaning, Mode))
        return RuleSet(tuple(clauses), settings, modes, tuple(asides), opening, self.text[done:])

    def statements(self) -> Iterator[tuple[Statement, int, int]]:
        """Each statement with its span. Tokens are fed one by one, so that a limit stops the parse at once."""
        parser = grammar().parse_interactive(self.text)
        spans: list[tuple[int, int]] = []
        start, last, size = 0, 0, 0
        try:
            for number, token in enumerate(parser.lexer_thread.lex(parser.parser_state), 1):
                parser.feed_token(token)
                start, last, size = start if size else token.start_pos or 0, token.end_pos or 0, size + 1
                if size > MAX_CLAUSE_TOKENS:
                    raise self.error(start, f"this clause is too long: the limit is {MAX_BODY} literals.")
                if number > MAX_TOKENS:
                    raise self.error(start, f"the file is too long: the limit is {MAX_TOKENS:,} names and signs.")
                if token.type in ("END", "FACT", "HEADER"):
                    spans.append((start, last))
                    size = 0
            tree = parser.feed_eof()
        except UnexpectedInput as stop:
            at_end = getattr(getattr(stop, "token", None), "type", "") == "$END"
            at = len(self.text) if at_end else stop.pos_in_stream or 0
            raise self.error(*diagnose(self.text, at, last, parser.accepts())) from None
        return ((statement, *span) for statement, span in zip(tree.children, spans, strict=True))

    def fact(self, token: Token) -> tuple[Literal, tuple[Literal, ...], int | None]:
        start = token.start_pos or 0
        name, *args = constant_pattern().findall(token)
        return Literal(name, tuple([self.constant(arg, start) for arg in args]), False, self.position(start)), (), None

    def clause(self, tree: Tree[Any], start: int, end: int) -> tuple[Literal, tuple[Literal, ...], int | None]:
        weight: Any = tree.children[0]
        taken = set(re.findall(r"\b_[0-9]+\b", self.text[start:end]))
        self.fresh = (name for number in count(1) if (name := f"_{number}") not in taken)
        head, *body = map(self.literal, tree.children[1:-1])
        return head, tuple(body), None if weight is None else self.thousandths(weight)

    def literal(self, tree: Any, negated: bool = False) -> Literal:
        if tree.data == "negation":
            return self.literal(tree.children[0], negated=True)
        first = tree.children[0]
        name, terms = (
            (DIFFERENT, tree.children) if tree.data == "difference" else (first.rstrip("("), tree.children[1:])
        )
        return Literal(
            name, tuple([self.term(term, name == DIFFERENT) for term in terms]), negated, self.position(first.start_pos)
        )

    def term(self, token: Token, compared: bool) -> Term:
        if token.type == "NUMBER" or (compared and token in OPERATORS):
            self.unquoted.append(token)
        if token[0] == "_" or token[0].isupper():
            return Variable(next(self.fresh) if token == "_" else token.value)
        return self.constant(token.value, token.start_pos or 0)

    def constant(self, typed: str, at: int) -> str:
        try:
            return unquoted(typed) if typed[0] == "'" else typed
        except ValueError as error:
            raise self.error(at, str(error)) from None

    def setting(self, tree: Any) -> tuple[str, int]:
        _, name, value, _ = tree.children
        return name.value, self.thousandths(value)

    def mode(self, tree: Any) -> Mode:
        keyword, recall, functor, *places, _ = tree.children
        if recall != "*" and not (recall.isdigit() and len(recall) <= MAX_RECALL_DIGITS and int(recall)):
            raise self.error(recall.start_pos, "a mode's recall is * or a small whole number above 0.")
        args, limit = tuple(place.value for place in places), None if recall == "*" else int(recall)
        return Mode(functor.rstrip("("), args, limit, keyword == "modeh(", self.position(functor.start_pos))

    def thousandths(self, token: Token) -> int:
        if abs(float(token)) > MAX_WEIGHT:
            raise self.error(token.start_pos or 0, f"weights and settings lie between -{MAX_WEIGHT} and {MAX_WEIGHT}.")
        return round(float(token) * WEIGHT_UNIT)

    def typed(self, start: int, end: int) -> str:
        """The statement's text. A number or operator that stands for a word gains quotes, so that Prolog agrees."""
        text = self.text[start:end]
        while self.unquoted:
            word = self.unquoted.pop()
            at = (word.start_pos or 0) - start
            text = f"{text[:at]}'{word}'{text[at + len(word) :]}"
        return text

    def end_of_line(self, at: int) -> int:
        rest = REST_OF_LINE.match(self.text, at)
        return rest.end() if rest else at

    def position(self, at: int) -> Position:
        line = bisect_right(self.line_starts, at)
        return Position(self.name, line, at - self.line_starts[line - 1] + 1, self.lines[line - 1])

    def error(self, at: int, problem: str) -> RuleError:
        return RuleError(self.position(at), problem)

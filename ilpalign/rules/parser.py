"""Parse text into a syntax tree, keeping the comments and the layout. Only form and size are checked here."""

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
from ilpalign.rules import limits, syntax
from ilpalign.rules.atoms import unquote_atom
from ilpalign.rules.computed import check_computed_weight, check_no_statistics
from ilpalign.rules.errors import RuleError
from ilpalign.rules.reserved import OPERATORS
from ilpalign.rules.syntax import Clause, Declaration, Layout, Literal, Mode, Position, RuleSet, Term, Variable
from ilpalign.rules.syntax_errors import diagnose

Statement = Any  # a lark Tree, or a Token for the statements that are a single token
REST_OF_LINE = re.compile(r"(?:[ \t]*+(?:%[^\n]*+|/\*(?:(?!\*/)[^\n])*+\*/))*+[ \t]*+\n?")
# Finds each `:-` and full stop, and the comments and quoted atoms inside which they do not count.
SIGNS = re.compile(r"%.*+|/\*[\s\S]*?(?:\*/|\Z)|'(?:[^'\\\n]|\\.)*+'?|:-|\.(?![0-9])")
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
        if len(text) > limits.MAX_FILE_SIZE:
            break
    return parse_unchecked(text, name_of(path))


def parse_unchecked(text: str, name: str) -> RuleSet:
    """Return the statements of a file. `reader.parse_rules` also checks what they mean."""
    if len(text) > limits.MAX_FILE_SIZE:
        raise RuleError(None, f"{name} is too large for a rule file: the limit is {limits.MAX_FILE_SIZE:,} characters.")
    document = Document(text, name)
    if stray := STRAY_BYTE.search(document.text):
        raise document.error(stray.start(), "this is not text. Save the file as UTF-8.")
    document.check_counts()
    return document.rule_set()


class Document:
    """The text of one file, with the methods that turn lark's tokens into syntax nodes that have positions."""

    def __init__(self, text: str, name: str) -> None:
        text = LEADING_MARKS.sub("", re.sub(r"\r\n?", "\n", text))
        self.text, self.name = unicodedata.normalize("NFC", text.removesuffix("\n") + "\n"), name
        self.lines = self.text.split("\n")
        self.line_starts = list(accumulate((len(line) + 1 for line in self.lines), initial=0))
        self.fresh_names: Iterator[str] = iter(())  # for each `_` of the clause that is being read
        self.bare_words: list[Token] = []  # its constants that Prolog would read as numbers or operators

    def check_counts(self) -> None:
        """Refuse a file of too many clauses without parsing it, which would take seconds."""
        for sign, limit in ((":-", limits.MAX_RULES + MAX_HEADER), (".", limits.MAX_RULES + limits.MAX_FACTS)):
            if self.text.count(sign) > limit:
                signs = (found for found in SIGNS.finditer(self.text) if found[0] == sign)
                if first := next(islice(signs, limit, None), None):
                    problem = f"a file may hold {limits.MAX_RULES:,} rules and {limits.MAX_FACTS:,} facts at most."
                    raise self.error(first.start(), problem)

    def rule_set(self) -> RuleSet:
        clauses: list[Clause] = []
        declarations: list[Declaration] = []
        opening, done = "", 0
        for statement, start, end in self.statements():
            comment, done = self.text[done:start], self.end_of_line(end)
            kind = statement.type if isinstance(statement, Token) else statement.data
            if kind in ("FACT", "clause"):
                meaning = self.fact(statement) if kind == "FACT" else self.clause(statement, start, end)
                clauses.append(Clause(*meaning, comment, Layout(self.source_text(start, done), meaning)))
                continue
            if kind == "HEADER" and not clauses and not declarations:
                opening, comment = comment, ""
            value = self.setting(statement) if kind == "setting" else self.mode(statement) if kind == "mode" else None
            layout = Layout(self.source_text(start, done), value)
            declarations.append(Declaration(len(clauses), comment, layout, self.position(start)))
        meanings = [each.layout.meaning for each in declarations]
        settings = tuple(meaning for meaning in meanings if isinstance(meaning, tuple))
        modes = tuple(meaning for meaning in meanings if isinstance(meaning, Mode))
        return RuleSet(tuple(clauses), settings, modes, tuple(declarations), opening, self.text[done:])

    def statements(self) -> Iterator[tuple[Statement, int, int]]:
        """Return each statement with its start and end. Tokens are fed singly, so a limit stops the parse at once."""
        parser = grammar().parse_interactive(self.text)
        spans: list[tuple[int, int]] = []
        start, last, size = 0, 0, 0
        try:
            for number, token in enumerate(parser.lexer_thread.lex(parser.parser_state), 1):
                parser.feed_token(token)
                start, last, size = start if size else token.start_pos or 0, token.end_pos or 0, size + 1
                if size > limits.MAX_CLAUSE_TOKENS:
                    raise self.error(start, f"this clause is too long: the limit is {limits.MAX_BODY} literals.")
                if number > limits.MAX_TOKENS:
                    problem = f"the file is too long: the limit is {limits.MAX_TOKENS:,} names and signs."
                    raise self.error(start, problem)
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
        self.fresh_names = (name for number in count(1) if (name := f"_{number}") not in taken)
        head, *body = map(self.literal, tree.children[1:-1])
        if weight is None or weight.type == "NUMBER":
            check_no_statistics(body)
            return head, tuple(body), None if weight is None else self.thousandths(weight)
        check_computed_weight(Variable(weight.value), Clause(head, tuple(body)), self.position(start))
        return head, tuple(body), syntax.WEIGHT_UNIT

    def literal(self, tree: Any, negated: bool = False) -> Literal:
        if tree.data == "negation":
            return self.literal(tree.children[0], negated=True)
        first = tree.children[0]
        compared = tree.data == "difference"
        name, terms = (syntax.DIFFERENT, tree.children) if compared else (first.rstrip("("), tree.children[1:])
        args = tuple([self.term(term, compared) for term in terms])
        return Literal(name, args, negated, self.position(first.start_pos))

    def term(self, token: Token, compared: bool) -> Term:
        if token.type == "NUMBER" or (compared and token in OPERATORS):
            self.bare_words.append(token)
        if token[0] == "_" or token[0].isupper():
            return Variable(next(self.fresh_names) if token == "_" else token.value)
        return self.constant(token.value, token.start_pos or 0)

    def constant(self, text: str, at: int) -> str:
        try:
            return unquote_atom(text) if text[0] == "'" else text
        except ValueError as error:
            raise self.error(at, str(error)) from None

    def setting(self, tree: Any) -> tuple[str, int]:
        _, name, value, _ = tree.children
        return name.value, self.thousandths(value)

    def mode(self, tree: Any) -> Mode:
        keyword, recall, absence, functor, *places, _ = tree.children
        is_head = keyword == "modeh("
        if absence and is_head:
            raise self.error(functor.start_pos, "only a modeb can be negated.")
        if recall != "*" and not (recall.isdigit() and len(recall) <= MAX_RECALL_DIGITS and int(recall)):
            raise self.error(recall.start_pos, "a mode's recall is * or a small whole number above 0.")
        args, limit = tuple(place.value for place in places), None if recall == "*" else int(recall)
        return Mode(functor.rstrip("("), args, limit, is_head, self.position(functor.start_pos), bool(absence))

    def thousandths(self, token: Token) -> int:
        if abs(float(token)) > limits.MAX_WEIGHT:
            problem = f"weights and settings lie between -{limits.MAX_WEIGHT} and {limits.MAX_WEIGHT}."
            raise self.error(token.start_pos or 0, problem)
        return round(float(token) * syntax.WEIGHT_UNIT)

    def source_text(self, start: int, end: int) -> str:
        """Return a statement as typed, but with quotes on numbers and operators that stand for words, for Prolog."""
        text = self.text[start:end]
        while self.bare_words:
            word = self.bare_words.pop()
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

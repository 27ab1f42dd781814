"""Messages for syntax errors: common typing mistakes, and the parts of Prolog that rule files leave out."""

import re
from collections.abc import Collection

NOTHING_RUNS = "A rule file holds rules, facts and settings, and nothing in it is ever run."
QUOTE_IT = "Put the word in single quotes, with \\' for an apostrophe: 'l\\'', 'peut-être', ','."
CONFLICT_MARKER = re.compile(r"^(?:<{7}|={7}|>{7}|\|{7})(?!\S)", re.MULTILINE)  # as git and the workbench write them
CONFLICT = (
    "this line marks a conflict between two versions of the file. "
    "Keep the lines that you want, and delete the others and the markers <<<<<<<, ======= and >>>>>>>."
)

# (pattern, message), tried in order on the text where the parser stopped.
COMMON_ERRORS = (
    (r"[‘’“”„«»´`]", "this is not a straight quotation mark. " + QUOTE_IT),
    (r'"', "double quotes make a string, not a word. " + QUOTE_IT),
    (r"'[^'\n]*(?:\n|$)", "this quotation is not closed on its line. " + QUOTE_IT),
    (r"/\*", "this comment is never closed. End it with */."),
    (r"(?::-|::|\\\+|\\==)[-+*/\\]", "Prolog would read these signs as one name. Put a space between them."),
    (r"#|//", "a comment starts with %."),
    (r"[−–—][0-9]", "this is not a plain minus sign. Type - instead."),
    (r";|\||\*?->|or\b", "there is no 'or' in a body. Write one clause for each alternative."),
    (r"!", "there is no cut: the order of clauses never matters."),
    (r"\\=(?!=)|=\\=", "write \\== for 'is different from'."),
    (r"<-|-->|:=|=>", "write :- between the head and the body."),
    (r"=<|<|>|is\b|=:=", "there is no arithmetic. Use next/2 for word order and levels for scores."),
    (r"=", "there is no = or ==. Use the same variable, or the constant itself, in both places."),
    (r"[\[{]", "there are no lists. Write one fact for each member, as in negator(not). negator(never)."),
    (r"\.(?=[^\W\d])", "a full stop needs a space or a new line after it."),
)


def diagnose(text: str, at: int, last: int, expected: Collection[str]) -> tuple[int, str]:
    """Return the offset to point at and the message, given where the parser stopped and its `last` token ended."""
    rest, before = text[at : at + 1000], text[max(0, last - 100) : last]
    if marker := CONFLICT_MARKER.search(text, at):
        return marker.start(), CONFLICT
    between_clauses = "HEADER" in expected
    if between_clauses and re.match(r":-\s*mode[hb]\(", rest):
        return at, "a mode is a fact here. Leave out the :- before it."
    if between_clauses and rest.startswith((":-", "?-")):
        return at, f"directives are not allowed, other than the header's op and discontiguous. {NOTHING_RUNS}"
    if not rest:
        return last, "the file ends inside a clause. End the clause with a full stop."
    for pattern, problem in COMMON_ERRORS:
        if re.match(pattern, rest):
            return at, problem
    if "END" in expected and before.endswith(")") and re.match(r"[-\w]|\\\+", rest):
        on_new_line = "\n" in text[last:at]
        return last, "a full stop or a comma is missing here." if on_new_line else "a comma is missing here."
    return at, describe_unexpected(rest, before, expected)


def describe_unexpected(rest: str, before: str, expected: Collection[str]) -> str:
    if "PLACE" in expected or "STAR" in expected:
        return "a mode reads modeb(*, relation(+word, -word, #constant))."
    if re.search(r"setting\([^)]*$", before):
        return "a setting reads setting(threshold, 0.5)."
    if rest[0] == "(" and re.search(r"not\(\s*\w+$", before):
        return "write \\+ before a literal, in place of not(…)."
    if rest[0] == "(" and re.search(r"\([^()]*\w$", before):
        return "terms cannot be nested: an argument is a variable or a constant. Is a ) missing before this?"
    if rest[0] == "(" and before[-1:].isalnum():
        return "no space may stand between a relation's name and its bracket."
    if rest[0] == "(" or (rest[0] == "," and re.search(r"\\\+\s*\([^()]*\([^()]*\)$", before)):
        return "brackets cannot group literals. Give the group a name as a helper, and use that."
    if rest.startswith(":-"):
        return "unexpected :-. Does the clause before this one end in a full stop, and are its brackets closed?"
    if re.search(r"(?:^|\n)\s*[-+]?[0-9.]+$", before):
        return "a weight reads 1.5 :: align(E, F) :- …, with a decimal point and two colons."
    if rest[0] == "." and "RPAR" in expected and "QUOTED" not in expected:
        return "a closing bracket is missing here."
    if re.search(r"\([^()]*$", before):
        return f"unexpected {rest[0]!r} among the arguments. {QUOTE_IT}"
    wanted = "a clause" if "HEADER" in expected else "a literal" if "FUNCTOR" in expected else "a comma or a full stop"
    return f"expected {wanted}, and found {rest[0]!r}."

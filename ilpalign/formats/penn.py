"""Penn Treebank brackets: `(S (NP (PRP I)) (VP (VBP agree)))`, on one line or on many."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from ilpalign.corpus.errors import InputError
from ilpalign.corpus.side import NO_HEAD
from ilpalign.corpus.trees import Node, Tree, Trees
from ilpalign.formats.text import read_text

TOKEN = re.compile(r"[()]|[^() \t\r\n]+")
TRACE = "-NONE-"  # the tag of an empty element, which is no word of the sentence
BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
ESCAPE = re.compile(r"\\([*/])")
FUNCTION_TAG = re.compile(r"([^-=]+)(?:-([^-=\d][^-=]*))?")  # NP-SBJ-1 is an NP whose role is SBJ


@dataclass
class _Bracket:
    offset: int
    label: str = ""
    word: str | None = None
    parts: list["_Bracket"] = field(default_factory=list)
    is_leaf: bool = True  # even if its parts were all traces, a phrase takes no word
    number: int = NO_HEAD


def read_penn(path: Path, encoding: str | None = None) -> Trees:
    return parse_penn(read_text(path, encoding), str(path))


def parse_penn(text: str, name: str = "<text>") -> Trees:
    """Traces, and brackets with no label, make no node. `()` is a sentence with no words."""

    def fault(offset: int, message: str) -> InputError:
        line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
        return InputError(f"{name}:{line}:{column}: {message}")

    trees: list[Tree] = []
    opened: list[_Bracket] = []
    closed: list[_Bracket] = []
    for match in TOKEN.finditer(text):
        token = match[0]
        if token != "(" and not opened:
            raise fault(match.start(), f"{token!r} stands outside every bracket. A tree starts with '('.")
        if token == "(":
            if opened and opened[-1].word is not None:
                raise fault(match.start(), "a bracket follows a word. Each word needs its own: (TAG word).")
            opened.append(_Bracket(match.start()))
        elif token == ")":
            _close(opened, closed)
            if not opened:
                trees.append(_tree(closed))
                closed = []
        elif opened[-1].word is not None or not opened[-1].is_leaf:
            raise fault(match.start(), f"the word {token!r} needs a bracket of its own: (TAG {token}).")
        elif opened[-1].label:
            opened[-1].word = token
        else:
            opened[-1].label = token
    if opened:
        raise fault(opened[0].offset, "this bracket is never closed.")
    return Trees.of(trees)


def _close(opened: list[_Bracket], closed: list[_Bracket]) -> None:
    bracket = opened.pop()
    kept = bracket.parts
    if bracket.label not in ("", TRACE) and (bracket.parts or bracket.word is not None):
        closed.append(bracket)
        kept = [bracket]
    if opened:
        opened[-1].is_leaf = False
        opened[-1].parts += kept


def _tree(closed: list[_Bracket]) -> Tree:
    forms = [BRACKETS.get(leaf.word) or ESCAPE.sub(r"\1", leaf.word) for leaf in closed if leaf.word is not None]
    brackets = sorted(closed, key=lambda bracket: bracket.word is None)
    for number, bracket in enumerate(brackets):
        bracket.number = number
    parent = {part.number: bracket.number for bracket in brackets for part in bracket.parts}
    nodes = []
    for bracket in brackets:
        tagged = FUNCTION_TAG.match(bracket.label) if bracket.word is None else None
        label, role = tagged.groups("") if tagged else (bracket.label, "")
        nodes.append(Node(label, parent.get(bracket.number, NO_HEAD), role))
    return Tree(forms, nodes)

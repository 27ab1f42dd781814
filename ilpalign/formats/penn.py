"""Penn Treebank brackets: `(S (NP (PRP I)) (VP (VBP agree)))`, on one line or on many."""

import re
from itertools import pairwise
from pathlib import Path

from ilpalign.corpus import NO_HEAD, InputError, Tree, Trees
from ilpalign.formats.text import read_text

TOKEN = re.compile(r"(\()[ \t\r\n]*([^() \t\r\n]*)|\)|[^() \t\r\n]+")  # "(" with its label, ")", or a word
TRACE = "-NONE-"  # the tag of an empty element, which is no word of the sentence
BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
ESCAPE = re.compile(r"\\([*/])")
FUNCTION_TAG = re.compile(r"([^-=]+)(?:-([^-=\d][^-=]*))?")  # NP-SBJ-1 is an NP whose role is SBJ


def read_penn(path: Path, encoding: str | None = None) -> Trees:
    return parse_penn(read_text(path, encoding), str(path))


def parse_penn(text: str, name: str = "<text>") -> Trees:
    """Return the trees in the text, or raise an error with the position of the first misplaced token."""

    def fault(token: re.Match[str], message: str) -> InputError:
        line, column = text.count("\n", 0, token.start()) + 1, token.start() - text.rfind("\n", 0, token.start())
        return InputError(f"{name}:{line}:{column}: {message}")

    trees: list[Tree] = []
    tokens: list[re.Match[str]] = []  # of the tree that is being read
    depth = 0
    for token in TOKEN.finditer(text):
        if token[1]:
            if tokens and _is_word(tokens[-1]):
                raise fault(token, "a bracket follows a word. Each word needs its own: (TAG word).")
            depth += 1
        elif not depth:
            raise fault(token, f"{token[0]!r} stands outside every bracket. A tree starts with '('.")
        elif token[0] == ")":
            depth -= 1
        elif not tokens[-1][1]:
            raise fault(token, f"the word {token[0]!r} needs a bracket of its own: (TAG {token[0]}).")
        tokens.append(token)
        if not depth:
            trees.append(_tree(tokens))
            tokens = []
    if tokens:
        raise fault(tokens[0], "this bracket is never closed.")
    return Trees.of(trees)


def _is_word(token: re.Match[str]) -> bool:
    return token[0][0] not in "()"


def _tree(tokens: list[re.Match[str]]) -> Tree:
    """Build one tree. Traces, and brackets with no label, make no node, so `()` is a sentence with no words."""
    labels, roles, forms = [], [], {}
    parents: list[int] = []
    opened: list[tuple[str, list[int]]] = [(tokens[0][2], [])]  # each open bracket's label and children
    for previous, token in pairwise(tokens):
        if token[1]:
            opened.append((token[2], []))
        elif token[0] == ")":
            label, children = opened.pop()
            if label not in ("", TRACE) and (children or _is_word(previous)):
                node, role = len(parents), ""
                if not children:
                    forms[node] = BRACKETS.get(previous[0]) or ESCAPE.sub(r"\1", previous[0])
                elif tagged := FUNCTION_TAG.match(label):
                    label, role = tagged.groups("")
                for child in children:
                    parents[child] = node
                labels.append(label)
                roles.append(role)
                parents.append(NO_HEAD)
                children = [node]
            if opened:
                opened[-1][1].extend(children)
    phrases = [node for node in range(len(parents)) if node not in forms]
    return Tree(labels, parents, list(forms.values()), roles).renumber([*forms, *phrases])

"""Token labels: a line of labels for each sentence, or a line for each token with its label last (CoNLL-2003)."""

from collections.abc import Sequence
from itertools import pairwise

from ilpalign.corpus import InputError, Side
from ilpalign.formats.text import File, name_of, nfc, one_token, read_text, split_lines, split_tokens
from ilpalign.formats.tsv import format_table

TokenLabels = Sequence[Sequence[str]]
DOCUMENT_START = "-DOCSTART-"


def read_labels(path: File, side: Side, encoding: str | None = None) -> tuple[list[list[str]], str]:
    """Return a label for every word of the side, and the file's format: "lines" or "conll"."""
    name, lines = name_of(path), [split_tokens(nfc(line)) for line in split_lines(read_text(path, encoding))]
    if [len(line) for line in lines] == side.lengths.tolist():
        return lines, "lines"
    first = next((line for line in lines if line and line[0] != DOCUMENT_START), [])
    if len(first) > 1 and len(side.form) and first[0] == one_token(side.form[0]):
        return _parse_conll(lines, side, name), "conll"
    for number, (line, words) in enumerate(zip(lines, side.lengths, strict=False), 1):
        if len(line) != words:
            raise InputError(
                f"{name}:{number}: {len(line)} labels for a sentence of {words} words. Each word needs one."
            )
    raise InputError(f"{name} has {len(lines):,} lines of labels for {len(side):,} sentences.")


def field_labels(side: Side, field: str) -> list[list[str]]:
    """Return a column, such as "pos", as labels for each sentence. Tags are in capitals, as CoNLL-U has them."""
    column = side.pos.map(str.upper) if field == "pos" else getattr(side, field)
    if len(column) and not any(column.names):
        raise InputError(f"The words to project from have no {field}. Give that side as CoNLL-U.")
    column = column.map(one_token)
    return [column.strings(start, stop) for start, stop in pairwise(side.starts)]


def format_labels(labels: TokenLabels, side: Side, format: str) -> bytes:
    if format == "lines":
        return "".join(" ".join(map(one_token, own)) + "\n" for own in labels).encode()
    sentences = [list(zip(side.tokens(k), own, strict=True)) for k, own in enumerate(labels)]
    if format == "conll":
        blocks = ("".join(f"{one_token(word)} {one_token(label)}\n" for word, label in own) for own in sentences)
        return "".join(block + "\n" for block in blocks).encode()
    rows = ((k, i, *labelled) for k, own in enumerate(sentences, 1) for i, labelled in enumerate(own))
    return format_table([("pair", "position", "token", "label"), *rows])


def _parse_conll(lines: list[list[str]], side: Side, name: str) -> list[list[str]]:
    """Return each line's last field. Tokens are matched against the text, so blank lines need not be trusted."""
    rows = ((number, line) for number, line in enumerate(lines, 1) if line and line[0] != DOCUMENT_START)
    labels: list[list[str]] = [[] for _ in range(len(side))]
    for sentence, own in enumerate(labels):
        for word in side.tokens(sentence):
            number, line = next(rows, (0, []))
            if not line:
                raise InputError(f"{name} ends before the word {word!r} of sentence {sentence + 1:,}.")
            parts = split_tokens(word)
            if len(line) < 2 or not (line[0] == one_token(word) or line[:-1][: len(parts)] == parts):
                raise InputError(
                    f"{name}:{number}: expected the word {word!r} of sentence {sentence + 1:,} and a label."
                )
            own.append(line[-1])
    if extra := next(rows, None):
        raise InputError(f"{name}:{extra[0]}: the labels go on after the last sentence.")
    return labels

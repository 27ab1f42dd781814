"""CoNLL-U and CoNLL-X: one word on each line, with its lemma, tag, governor and label."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import Any

import numpy as np

from ilpalign.corpus import NO_HEAD, Column, Ints, Side
from ilpalign.formats import conllu_scan as scanner
from ilpalign.formats.batches import NEWLINE, BadSentence, ByteBatch, Bytes, cut_batches, line_ends, raise_first
from ilpalign.formats.conllu_scan import DEPREL, FEATS, FORM, LEMMA, UPOS, XPOS
from ilpalign.formats.interning import column_of
from ilpalign.formats.sentences import DecodedSide, Multiword, sentence_errors
from ilpalign.formats.text import File, name_of, nfc, read_blocks

SUFFIXES = (".conllu", ".conllx", ".conll")
BATCH_SIZE = 10_000  # sentences decoded at a time by `read_conllu`
MISSING = "_"
# The field that each column of strings is read from.
FIELD_OF = {"form": FORM, "lemma": LEMMA, "pos": UPOS, "xpos": XPOS, "feats": FEATS, "deprel": DEPREL}
WORD_LINE = re.compile(r"\d+([-.]\d+)?(\t[^\t]*){5}\t(\d+|_)\t")
NAMING_COMMENT = re.compile(rb"^#\s*(sent_id|text)\s*=", re.MULTILINE)
FIELD_BREAKS = re.compile(r"[\t\r\n]")
MULTIWORD_LINE = re.compile(rb"(\d{1,9})-(\d{1,9})\t([^\t]*)")


def looks_like_conllu(lines: list[str]) -> bool:
    words = [line for line in lines if line.strip() and not line.startswith("#")]
    named = any(line.startswith("# sent_id =") for line in lines)
    return named or 2 * sum(bool(WORD_LINE.match(line)) for line in words) > len(words)


def read_conllu(path: File, encoding: str | None = None) -> Side:
    sides = []
    for batch in conllu_batches(read_blocks(path, encoding), name_of(path), BATCH_SIZE):
        decoded = decode_conllu(batch)
        raise_first(decoded.bad_sentences)
        sides.append(decoded.side)
    return Side.join(sides)


def read_comments(path: File, key: str) -> list[str]:
    """Return the value of each sentence's comment `# key = value`, or ""."""
    batches = conllu_batches(read_blocks(path, None), name_of(path), BATCH_SIZE)
    return [value for batch in batches for value in _comment_values(batch, sentence_ends(batch.array), key).strings()]


def conllu_batches(blocks: Iterable[str], name: str, size: int) -> Iterator[ByteBatch]:
    return cut_batches(chain(blocks, ["\n"]), name, size, sentence_ends)  # the last blank line is often left out


def sentence_ends(data: Bytes) -> Ints:
    """Return the ends of the blank lines that follow words, or the naming comment of an empty sentence."""
    ends = line_ends(data)
    starts = np.concatenate(([0], ends[:-1]))
    initials = data[starts]
    for line in np.flatnonzero((initials == scanner.SPACE) | (initials == scanner.TAB)).tolist():
        initials[line] = data[starts[line] : ends[line]].tobytes().lstrip(b" \t")[0]
    blanks = np.flatnonzero(initials == NEWLINE)
    firsts = np.concatenate(([0], blanks[:-1] + 1))[: len(blanks)]
    words = np.concatenate(([0], np.cumsum((initials != NEWLINE) & (initials != scanner.HASH))))
    closing = words[blanks] > words[firsts]
    for block in np.flatnonzero(~closing & (blanks > firsts)).tolist():
        closing[block] = bool(NAMING_COMMENT.search(data[starts[firsts[block]] : ends[blanks[block]]].tobytes()))
    return ends[blanks[closing]]


def decode_conllu(batch: ByteBatch, with_ids: bool = False) -> DecodedSide:
    """Decode whole sentences, and their `sent_id` comments if `with_ids`."""
    data, ends = batch.array, sentence_ends(batch.array)
    room = len(batch.lines)
    spans, multiword_rows = np.empty((2 * len(FIELD_OF), room), np.int64), np.empty((room, 3), np.int64)
    heads, lines = np.empty(room, np.int32), np.empty(room, np.int32)
    starts, faults = np.empty(len(ends) + 1, np.int64), np.zeros((len(ends), 2), np.int64)
    wanted = np.array(list(FIELD_OF.values()))
    tokens = scanner.scan(data, ends, wanted, spans, heads, lines, starts, faults, multiword_rows)
    words = starts[-1]
    scanner.check_trees(starts, heads, lines, faults, np.zeros(words, np.int32))

    raw = {name: column_of(data, spans[2 * k, :words], spans[2 * k + 1, :words]) for k, name in enumerate(FIELD_OF)}
    columns: dict[str, Any] = {name: _normalise(name, raw) for name in raw}
    sent_id = _comment_values(batch, ends, "sent_id") if with_ids else None
    side = Side(starts, head=np.maximum(heads[:words] - 1, NO_HEAD), sent_id=sent_id, **columns)
    bad = [batch.bad_sentence(s, lines[starts[s] + word], cause) for s, word, cause in sentence_errors(side)]
    bad += _bad_sentences(batch, faults)
    multiwords = []
    for sentence, line, at in multiword_rows[:tokens].tolist():
        found = MULTIWORD_LINE.match(batch.data, at)
        if found and 0 < int(found[1]) <= int(found[2]) <= side.lengths[sentence]:
            spelling = nfc(found[3].decode(errors="replace"))
            multiwords.append(Multiword(sentence, int(found[1]) - 1, int(found[2]) - 1, spelling))
        elif not faults[sentence, 0]:
            bad.append(batch.bad_sentence(sentence, line, "this range is not a run of its sentence's words."))
    return DecodedSide(side, bad, multiwords)


def format_conllu(side: Side, first: int = 0, comments: Sequence[str] = ()) -> bytes:
    """Return CoNLL-U. Sentences with no id are numbered from `first` + 1, and an empty one is its comments alone.

    `comments` has further lines for each sentence.
    """
    blank = Column.constant("", len(side.form))
    columns = side.columns | {"pos": side.pos.map(str.upper)}
    form, lemma, pos, xpos, feats, deprel = (columns.get(name, blank).map(_format_field).strings() for name in FIELD_OF)
    heads, starts = (side.head + 1).tolist(), side.starts.tolist()
    lines = []
    for sentence, (start, stop) in enumerate(pairwise(starts)):
        parsed = any(deprel[w] != MISSING or heads[w] for w in range(start, stop))
        name = (side.sent_id and side.sent_id[sentence]) or first + sentence + 1
        lines.append(
            f"# sent_id = {name}\n{comments[sentence] if comments else ''}# text = {' '.join(form[start:stop])}\n"
        )
        for w in range(start, stop):
            word, head = f"{w - start + 1}\t{form[w]}\t{lemma[w]}", heads[w] if parsed else MISSING
            lines.append(f"{word}\t{pos[w]}\t{xpos[w]}\t{feats[w]}\t{head}\t{deprel[w]}\t_\t_\n")
        lines.append("\n")
    return "".join(lines).encode()


def _format_field(name: str) -> str:
    return FIELD_BREAKS.sub(" ", name) or MISSING


def _normalise(name: str, raw: dict[str, Column]) -> Column:
    """Return one column as a Side holds it."""
    if name == "form":
        return raw[name]
    if name == "lemma":
        return _fill_missing_lemmas(raw[name], raw["form"])
    filled = raw[name].map(lambda text: "" if text == MISSING else text.strip())
    return filled.map(str.lower) if name in ("pos", "deprel") else filled


def _comment_values(batch: ByteBatch, ends: Ints, key: str) -> Column:
    """Return the value of each sentence's comment `# key = value`, or ""."""
    pattern = re.compile(rb"^[ \t]*#[ \t]*%s[ \t]*=(.*)" % key.encode(), re.MULTILINE)
    found = (pattern.search(batch.data, start, end) for start, end in pairwise([0, *ends.tolist()]))
    return Column.of(nfc(comment[1].decode(errors="replace").strip()) if comment else "" for comment in found)


def _fill_missing_lemmas(lemma: Column, form: Column) -> Column:
    """Return the lemmas, with the lower-cased form in place of each missing one."""
    missing = [lemma.names.index(name) for name in (MISSING, "") if name in lemma.names]
    if not missing:
        return lemma
    both = Column.join([lemma, form.map(str.lower)])
    return both.take(np.arange(len(lemma)) + len(lemma) * np.isin(lemma.codes, missing))


def _bad_sentences(batch: ByteBatch, faults: Ints) -> list[BadSentence]:
    broken = np.flatnonzero(faults[:, 0]).tolist()
    lines = batch.data.split(b"\n") if broken else []
    return [
        batch.bad_sentence(sentence, line, _describe_fault(fault, lines[line].decode(errors="replace").split("\t")))
        for sentence, (fault, line) in zip(broken, faults[broken].tolist(), strict=True)
    ]


def _describe_fault(fault: int, fields: list[str]) -> str:
    if fault == scanner.BAD_FIELDS:
        return f"a CoNLL-U line has {scanner.FIELDS} fields with tabs between them, and this one has {len(fields)}."
    word, head = fields[scanner.ID][:20], fields[scanner.HEAD][:20]
    if fault == scanner.BAD_ID:
        return f"the ID {word!r} is out of order. Words count from 1, and a blank line ends each sentence."
    if fault == scanner.BAD_HEAD:
        return f"the head of word {word} is {head!r}. It must be a word's number, or 0 for a root."
    if fault == scanner.CYCLE:
        return f"the heads form a cycle through word {word}, so they are not a tree."
    if head == MISSING:
        return f"word {word} has no head, though other words of its sentence have one."
    return f"the head of word {word} is {head}, and its sentence has no such word."

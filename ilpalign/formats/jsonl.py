"""JSON Lines: an object for each pair, with its tokens, and its links with their words, confidence and rule."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from ilpalign.corpus import Bitext, Gold, InputError
from ilpalign.formats.listing import LinkListing
from ilpalign.formats.text import split_lines

Details = Mapping[str, Sequence[Any]]  # further fields, each with a value for every link, in the links' order

# Some readers end a line at these characters, which JSON allows inside a string.
LINE_BREAKS = {ord(mark): f"\\u{ord(mark):04x}" for mark in "\x85\u2028\u2029"}
OBJECT_START = re.compile(r'\{\s*"[^"]*"\s*:')
POSITIONS = range(10**9)


def parse_jsonl(text: str, name: str) -> LinkListing:
    rows, words = [], []
    lines = [(number, line) for number, line in enumerate(split_lines(text), 1) if line.strip()]
    for pair, (number, line) in enumerate(lines):
        try:
            record = json.loads(line)
            rows += [(pair, *_parse_link(link), number) for link in record["links"]]
            if "source" in record:
                words.append((_check_tokens(record["source"]), _check_tokens(record["target"])))
        except (json.JSONDecodeError, RecursionError) as error:
            raise InputError(f"{name}:{number}: this line is not JSON: {getattr(error, 'msg', 'too deep')}.") from None
        except (KeyError, TypeError, ValueError):
            raise InputError(
                f'{name}:{number}: expected {{"source": [tokens], "target": [tokens], '
                '"links": [{"source": 0, "target": 1}, …]}.'
            ) from None
    return LinkListing.of_rows(name, len(lines), rows, words=words if len(words) == len(lines) else None)


def format_jsonl(gold: Gold, bitext: Bitext | None, first: int = 0, details: Details | None = None) -> bytes:
    sure = gold.possible.among(gold.sure).tolist()
    lines, at = [], 0
    for pair, own in enumerate(gold.possible.lists()):
        record: dict[str, Any] = {"pair": first + pair + 1}
        if bitext is not None:
            record |= {"source": bitext.source.tokens(pair), "target": bitext.target.tokens(pair)}
        record["links"] = []
        for i, j in own:
            link: dict[str, object] = {"source": i, "target": j}
            if bitext is not None:
                link["words"] = record["source"][i], record["target"][j]
            if not sure[at]:
                link["sure"] = False
            record["links"].append(link | {field: values[at] for field, values in (details or {}).items()})
            at += 1
        lines.append(json.dumps(record, ensure_ascii=False) + "\n")
    text = "".join(lines)
    return (text.translate(LINE_BREAKS) if any(chr(mark) in text for mark in LINE_BREAKS) else text).encode()


def _parse_link(link: Any) -> tuple[int, int, bool]:
    is_list = isinstance(link, list)
    source, target = link if is_list else (link["source"], link["target"])
    if type(source) is not int or type(target) is not int or source not in POSITIONS or target not in POSITIONS:
        raise ValueError(link)
    return source, target, is_list or bool(link.get("sure", True))


def _check_tokens(tokens: Any) -> list[str]:
    if not isinstance(tokens, list):
        raise TypeError(tokens)
    "".join(tokens).encode()  # all are strings, and none holds half a character
    return tokens

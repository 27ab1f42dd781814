"""GIZA++ A3 files: for each pair a comment, the target sentence, and the source words with their target positions."""

import re

from ilpalign.corpus import Bitext, InputError, Links
from ilpalign.formats.listing import LinkListing
from ilpalign.formats.text import one_token, split_lines, split_tokens

HEADER = re.compile(r"# Sentence pair \((\d{1,9})\)")
LINKED_WORD = re.compile(r"[ \t]*([^ \t]+) +\(\{((?: +[0-9]{1,9})*) *\}\)[ \t]*")


def parse_a3(text: str, name: str) -> LinkListing:
    """Read the pairs into the places that their numbers say: MGIZA reorders them, and GIZA++ leaves some out."""
    lines = split_lines(text)
    sentences: dict[int, tuple[list[str], list[str]]] = {}
    rows = []
    at = 0
    while at < len(lines):
        if not lines[at].strip():
            at += 1
            continue
        header = HEADER.match(lines[at])
        if not header or at + 2 >= len(lines):
            raise InputError(f"{name}:{at + 1}: a pair takes three lines, and the first starts `# Sentence pair (N)`.")
        pair = int(header[1]) - 1
        if pair in sentences or not 0 <= pair < len(lines):
            raise InputError(f"{name}:{at + 1}: pair {pair + 1} is repeated, or the file lacks most pairs before it.")
        words = _parse_linked_words(lines[at + 2], f"{name}:{at + 3}")[1:]
        sentences[pair] = [word for word, _ in words], split_tokens(lines[at + 1])
        rows += [(pair, i, int(j) - 1, True, at + 3) for i, (_, targets) in enumerate(words) for j in targets.split()]
        at += 3
    pairs = [sentences.get(pair, ([], [])) for pair in range(max(sentences, default=-1) + 1)]
    return LinkListing.of_rows(name, len(pairs), rows, words=pairs)


def format_a3(links: Links, bitext: Bitext, first: int = 0) -> bytes:
    """Return A3 text. A target word with several links is listed under each source word, as GIZA++ never does."""
    sources, targets = (side.form.map(one_token) for side in bitext.sides)
    lines = []
    for pair, own in enumerate(links.lists()):
        source = sources.strings(*bitext.source.starts[pair : pair + 2])
        target = targets.strings(*bitext.target.starts[pair : pair + 2])
        positions: list[list[int]] = [[] for _ in source]
        for i, j in own:
            positions[i].append(j)
        unlinked = sorted(set(range(len(target))) - {j for _, j in own})
        words = zip(["NULL", *source], [unlinked, *positions], strict=True)
        lines += [
            f"# Sentence pair ({first + pair + 1}) source length {len(source)} target length {len(target)}"
            " alignment score : 1\n",
            "".join(f"{word} " for word in target) + "\n",
            "".join(f"{word} ({{ {''.join(f'{j + 1} ' for j in js)}}}) " for word, js in words) + "\n",
        ]
    return "".join(lines).encode()


def _parse_linked_words(line: str, where: str) -> list[tuple[str, str]]:
    words, at = [], 0
    while found := LINKED_WORD.match(line, at):
        words.append((found[1], found[2]))
        at = found.end()
    if at < len(line) or not words or words[0][0] != "NULL":
        raise InputError(f"{where}: expected `NULL ({{ }}) word ({{ 1 2 }}) …`, but found {line[at : at + 30]!r}.")
    return words

"""Write any word as a Prolog atom, and read it back."""

import re
import unicodedata

BARE = re.compile(r"[a-z][a-zA-Z0-9_]*")
ESCAPE = re.compile(r"''|\\(?:x([0-9a-fA-F]+)\\|([0-7]+)\\|u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|(.))")
NAMED_ESCAPES = dict(zip("abfnrtves\\'\"`", "\a\b\f\n\r\t\v\x1b \\'\"`", strict=True))
SURROGATES = range(0xD800, 0xE000)


def format_atom(word: str) -> str:
    return word if BARE.fullmatch(word) else quote_atom(word)


def quote_atom(word: str) -> str:
    text = word.replace("\\", "\\\\").replace("'", "\\'")
    composed = unicodedata.is_normalized("NFC", text)  # the reader composes accents, unless they are escaped
    if not (composed and text.isprintable()):
        text = "".join(c if c.isprintable() and (composed or c.isascii()) else f"\\x{ord(c):x}\\" for c in text)
    return f"'{text}'"


def unquote_atom(token: str) -> str:
    """Return the word that a quoted atom spells. Raise ValueError on an escape that Prolog does not know."""
    inside = token[1:-1]
    return ESCAPE.sub(decode_escape, inside) if "\\" in inside or "'" in inside else inside


def decode_escape(escape: re.Match[str]) -> str:
    hexadecimal, octal, short, long, letter = escape.groups()
    if escape[0] == "''":
        return "'"
    if letter in NAMED_ESCAPES:
        return NAMED_ESCAPES[letter]
    code = -1 if letter else int(octal, 8) if octal else int(hexadecimal or short or long, 16)
    if not 0 <= code <= 0x10FFFF or code in SURROGATES:
        raise ValueError(f"unknown escape {escape[0][:12]}. Write \\\\ for a backslash.")
    return chr(code)

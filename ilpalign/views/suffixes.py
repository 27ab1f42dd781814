"""A drawing is always SVG and a report always HTML, so a file name must not promise another format."""

from pathlib import Path

from ilpalign.corpus import InputError
from ilpalign.formats.output import is_stream


def check_drawing_name(path: Path | None) -> None:
    _check(path, (".svg",), "The drawing is SVG", "convert that, as with `rsvg-convert -f pdf` or `-f png`")


def check_report_name(path: Path | None) -> None:
    _check(path, (".html", ".htm"), "The report is HTML", "open that in a browser, which can print it as PDF")


def _check(path: Path | None, suffixes: tuple[str, ...], fact: str, advice: str) -> None:
    """Refuse a file whose suffix is none of these. It may have no suffix, and may be compressed."""
    if path is None or is_stream(path):
        return
    plain = path.with_suffix("") if path.suffix == ".gz" else path
    if plain.suffix.lower() not in ("", *suffixes):
        raise InputError(f"{fact}, not {plain.suffix}. Write {plain.with_suffix(suffixes[0])}, and {advice}.")

"""manifest.json: what a model is for, how it was made, and which part of its rule file was learned."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from ilpalign.corpus import NO_SCHEME, InputError
from ilpalign.induction.options import LearningOptions
from ilpalign.rules.background import RELATIONS

MANIFEST = "manifest.json"
FORMAT = 2  # raise it when an earlier release would misread a model; every earlier format stays readable


@dataclass(frozen=True)
class Manifest:
    anchors: str  # the method whose anchors the rules start from
    methods: tuple[str, ...]  # every source of evidence; where two give one predicate, the first counts
    evidence: dict[str, tuple[str, ...]]  # the predicates that they give, with their levels
    statistics: dict[str, float] = field(default_factory=dict)  # the weight of each measure in statistics/3
    relations: int = FORMAT  # the format whose background relations the rules were learned with
    languages: tuple[str, ...] = ()  # of the source and the target, where they were named
    parsed: tuple[bool, bool] = (False, False)  # whether the model learned from that side's trees
    parsers: tuple[str, str] = ("", "")  # the spaCy model and its version, where ilpalign parsed that side
    schemes: tuple[str, str] = (NO_SCHEME, NO_SCHEME)
    settings: dict[str, Any] = field(default_factory=dict)  # the options of learning, and the size of its input
    frequent: tuple[dict[str, int], dict[str, int]] = field(default_factory=lambda: ({}, {}))  # counts of words
    words: tuple[int, int] = (0, 0)  # how many words those were counted in
    gold: tuple[str, ...] = ()  # the sets of gold pairs that it was taught, which are kept beside its folder
    learned: tuple[str, ...] = ()  # the clauses and settings that were learned; any other is the user's
    asked: tuple[str, ...] = ()  # the rules of the questions that learning asked
    switched_off: tuple[str, ...] = ()  # learned clauses that the user deleted or said no to, before the last learning
    written: str = ""  # a short checksum of each line that learning wrote, to tell the user's comments from ours
    unedited: dict[str, str] = field(default_factory=dict)  # SHA-256 of each editable file, without the user's work
    files: dict[str, str] = field(default_factory=dict)  # SHA-256 of each file, as it was saved

    def __post_init__(self) -> None:
        if self.anchors not in self.methods or len(self.languages) not in (0, 2):
            raise ValueError("its fields do not agree")
        if any(Path(name).name != name or name == ".." for name in (*self.files, *self.gold)):
            raise ValueError("it names a file outside the model")

    @property
    def langs(self) -> tuple[str, str] | None:
        return (self.languages[0], self.languages[1]) if self.languages else None

    @property
    def relation_files(self) -> tuple[str, ...]:
        """The files of background/ that the rules are read with."""
        return ("format1",) if self.relations == 1 else RELATIONS

    @property
    def options(self) -> LearningOptions:
        try:
            return msgspec.convert(self.settings, LearningOptions, strict=False)
        except msgspec.ValidationError as error:
            raise damage_error(MANIFEST, f"in its settings: {error}") from None


@dataclass(frozen=True)
class FormatVersion:
    """The one field that every format has. It is read first, since a later format may change the others."""

    ilpalign_format: int


def settings_of(options: LearningOptions, pairs: int, gold_pairs: int) -> dict[str, Any]:
    """Return `Manifest.settings`, as JSON gives them back. Options that are left to the recipe are left out."""
    stored = {name: value for name, value in vars(options).items() if value is not None}
    encoded = msgspec.json.encode(stored | {"pairs": pairs, "gold_pairs": gold_pairs}, enc_hook=str, order="sorted")
    return msgspec.json.decode(encoded)


def format_manifest(manifest: Manifest) -> bytes:
    return msgspec.json.format(msgspec.json.encode(vars(FormatVersion(FORMAT)) | vars(manifest)), indent=1) + b"\n"


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        raise InputError(f"{folder} is not a model: it has no {MANIFEST}. Make one with `ilpalign learn`.")
    try:
        fields = json.loads(path.read_bytes())  # unlike msgspec, it takes a byte-order mark and gives an error's line
        if (version := msgspec.convert(fields, FormatVersion).ilpalign_format) > FORMAT:
            raise InputError(
                f"{path}: the model has format {version}, and this release reads up to format {FORMAT}. "
                "Install a newer ilpalign, or learn the model again."
            )
        return msgspec.convert({"relations": version} | fields, Manifest)
    except json.JSONDecodeError as error:
        raise damage_error(f"{path}:{error.lineno}", error.msg.lower()) from None
    except (msgspec.ValidationError, ValueError, RecursionError) as error:
        raise damage_error(path, str(error)) from None


def damage_error(where: Path | str, cause: str) -> InputError:
    return InputError(f"{where}: the model is truncated or damaged ({cause}). Copy it again, or learn it again.")

"""The gold pairs that a model was taught. They are sentences, so they are kept beside its folder and not in it.

Each set has a folder that is named after its content and never changes. A manifest lists the names, so a model that is
replaced, or brought back by an undo, has its own gold.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ilpalign.corpus import Annotated, InputError, Words, count_noun
from ilpalign.formats.gold_folder import LINKS, folder_of, format_gold_folder, read_places, write_gold_folder
from ilpalign.formats.text import File
from ilpalign.model.manifest import MANIFEST, Manifest, read_manifest
from ilpalign.reading.inputs import Inputs
from ilpalign.reading.links import read_gold_folder
from ilpalign.runtime.workers import Workers

GIVEN, CORRECTED = "given", "corrected"
NAME_DIGITS = 12
GOLD, CORRECTIONS = "gold", "corrections"  # in the work folder


def work_folder_of(model: Path) -> Path:
    """Return the folder for the user's sentences and work: beside the model, so that sharing it gives none away."""
    return Path(f"{model.resolve()}.workbench")


def checksum_of_path(folder: Path) -> str:
    return hashlib.sha256(bytes(folder.resolve())).hexdigest()[:NAME_DIGITS]


def find_corrections(name: File) -> Path:
    """Return the folder of corrections: this one, the one in this work folder, or the one beside this model."""
    for folder in (Path(name), Path(name) / CORRECTIONS, work_folder_of(Path(name)) / CORRECTIONS):
        if (folder / LINKS).is_file():
            return folder
    raise InputError(f"There are no corrections in {name}. The workbench keeps them in MODEL.workbench/{CORRECTIONS}.")


@dataclass(frozen=True, eq=False)
class GoldSet:
    """Gold pairs that were given together."""

    name: str  # their origin, a hyphen, and a checksum
    content: Annotated | Path  # a folder is read only when the pairs are needed

    @classmethod
    def of(cls, pairs: Annotated, origin: str = GIVEN) -> "GoldSet":
        checksum = hashlib.sha256(b"\0".join(format_gold_folder(pairs).values())).hexdigest()
        return cls(f"{origin}-{checksum[:NAME_DIGITS]}", pairs)

    @cached_property
    def pairs(self) -> Annotated:
        return read_gold_folder(self.content) if isinstance(self.content, Path) else self.content

    @cached_property
    def words(self) -> Counter[Words]:
        return Counter(self.pairs.bitext.pair_words())


def gold_sets_of(gold: Annotated | Sequence[Annotated] | None) -> list[GoldSet]:
    return [GoldSet.of(each) for each in ([gold] if isinstance(gold, Annotated) else gold or ())]


def read_gold_sets(inputs: Inputs, workers: Workers) -> list[GoldSet]:
    """Read the gold files. Those that the workbench wrote rank as corrections."""
    folders = (folder_of(links) for _, _, links in inputs.gold_files)
    origins = (CORRECTED if folder and any(read_places(folder)) else GIVEN for folder in folders)
    return list(map(GoldSet.of, inputs.read_gold(workers), origins))


def renewed_origins(sets: Iterable[GoldSet]) -> set[str]:
    """Return the origins that name a folder of corrections, whose present content takes the place of the earlier."""
    return {origin_of(each.name) for each in sets} - {GIVEN, CORRECTED}


def origin_of(name: str) -> str:
    return name.rpartition("-")[0]


def words_in(sets: Iterable[GoldSet]) -> Counter[Words]:
    """Return how often each pair counts: as often as the last set with it has it."""
    return Counter({words: count for each in sets for words, count in each.words.items()})


def count_new(sets: Iterable[GoldSet], known: Iterable[GoldSet]) -> int:
    """Return how many pairs of these sets are in none of the `known` ones."""
    seen = words_in(known)
    return sum(count for words, count in words_in(sets).items() if words not in seen)


def add_gold(earlier: Sequence[GoldSet], given: Sequence[GoldSet]) -> list[GoldSet]:
    """Return the sets in rising order of rank: the later above the earlier, and corrections above all."""
    renewed, names = renewed_origins(given), {each.name for each in given}
    kept = [each for each in earlier if origin_of(each.name) not in renewed and each.name not in names]
    distinct = {each.name: each for each in (*kept, *given) if len(each.pairs)}
    return sorted(distinct.values(), key=lambda each: origin_of(each.name) != GIVEN)


def absent_pairs(manifest: Manifest, at_hand: Sequence[GoldSet]) -> int:
    """Return how many gold pairs a model was taught that are not beside it, as when it came from someone else."""
    return max(manifest.settings.get("gold_pairs", 0) - words_in(at_hand).total(), 0)


def gold_beside(model: Path, manifest: Manifest) -> tuple[GoldSet, ...]:
    folder = work_folder_of(model) / GOLD
    return tuple(GoldSet(name, folder / name) for name in manifest.gold if (folder / name).is_dir())


def keep_gold(model: Path, sets: Iterable[GoldSet]) -> None:
    """Write the sets that are not beside the model yet."""
    folder = work_folder_of(model) / GOLD
    for each in sets:
        if not (folder / each.name).exists():
            write_gold_folder(folder / each.name, each.pairs)


def check_gold_is_kept(model: Path, sets: Sequence[GoldSet], absent: int = 0, forcible: bool = True) -> None:
    """Stop if the model in this folder was taught gold that its successor lacks.

    The successor has these `sets`, and has taken over what was learned from `absent` further pairs.
    """
    if not (model / MANIFEST).exists() or not (manifest := read_manifest(model)).settings.get("gold_pairs"):
        return
    beside = gold_beside(model, manifest)
    renewed = renewed_origins(sets)
    lost = count_new((each for each in beside if origin_of(each.name) not in renewed), sets)
    # Pairs that are not at hand cannot be compared, so as many others are taken to be those.
    lost += max(absent_pairs(manifest, beside) - absent - count_new(sets, beside), 0)
    if lost:
        cure = "Give --update to build on them, or --force to discard them" if forcible else "Choose another folder"
        raise InputError(f"{model} was taught {count_noun(lost, 'gold pair')} that the new model would lack. {cure}.")

"""A model's folder: finding it, checking it, and replacing it without losing anybody's work."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib import resources
from pathlib import Path

from ilpalign.corpus import InputError
from ilpalign.formats.output import check_folder_writable
from ilpalign.formats.text import File
from ilpalign.formats.together import (
    checksum,
    finish_change,
    reading_together,
    sole_writer,
    writing_together,
)
from ilpalign.model.manifest import MANIFEST, Manifest, damage_error, read_manifest
from ilpalign.runtime.temporary import UNFINISHED

RULES, BACKGROUND = "rules.pl", "background.pl"


def shipped_folder() -> Path:
    return Path(str(resources.files("ilpalign.rules_out")))


def find_model(name: File) -> Path:
    """Return the user's folder of this name, or else that of the model that ships."""
    shipped = {path.parent.name: path.parent for path in sorted(shipped_folder().glob(f"*/{MANIFEST}"))}
    finish_change(folder := Path(name))
    if str(name) in shipped and not (folder / MANIFEST).exists() and not (folder / RULES).exists():
        return shipped[str(name)]
    if not folder.exists():
        raise InputError(
            f"There is no model {name}. Give a folder that `learn` wrote, or one of: {', '.join(shipped)}."
        )
    return folder


def find_rules(name: File) -> Path:
    """Return the user's file of this name, or else the rule file that ships."""
    shipped = {path.stem: path for path in shipped_folder().glob("*.pl")}
    return Path(name) if Path(name).exists() else shipped.get(str(name).removesuffix(".pl"), Path(name))


def model_files(folder: Path) -> list[Path]:
    with reading_together(folder) as whole:
        names = {MANIFEST, RULES, BACKGROUND, *read_manifest(whole).files}
    return [folder / name for name in sorted(names) if (folder / name).exists()]


def verify_files(folder: Path, manifest: Manifest) -> dict[str, str]:
    """Check that no file is missing and that only the editable ones have changed. Return their checksums."""
    found = {BACKGROUND: checksum(folder / BACKGROUND)} if (folder / BACKGROUND).is_file() else {}
    for name, expected in manifest.files.items():
        if not (folder / name).is_file():
            raise damage_error(folder / name, "this file is missing")
        found[name] = checksum(folder / name)
        if found[name] != expected and name not in manifest.unedited:
            raise damage_error(folder / name, "this file is not as it was written")
    return found


def check_destination(folder: Path, kept: Mapping[str, str], forcible: bool = True) -> None:
    """Stop if saving here would fail or lose someone's work.

    `kept` has the checksums of edited files that are taken over. `forcible` is whether the command has --force and
    --update to offer.
    """
    prepare_destination(folder)
    if folder.exists():
        with reading_together(folder) as whole:
            if not all(path.match(UNFINISHED) for path in whole.iterdir()):
                check_unedited(whole, kept, forcible)


def prepare_destination(folder: Path) -> None:
    """Stop if no model can be written here, even by force. Finish the replacement that a killed run has left."""
    with suppress(OSError):  # which the next check words
        if folder.is_file():
            raise InputError(f"{folder} is a file, and a model is a folder. Choose another name.")
    check_folder_writable(folder)
    finish_change(folder)


def check_unedited(folder: Path, kept: Mapping[str, str], forcible: bool) -> None:
    try:
        manifest = read_manifest(folder)
    except InputError:
        cure = ", or give --force to write the model into it" if forcible else ""
        raise InputError(
            f"{folder} exists and is not a model that this release can read. Choose another folder{cure}."
        ) from None
    for name in sorted({RULES, BACKGROUND, *manifest.unedited}):
        path = folder / name
        if path.is_file() and checksum(path) not in (manifest.unedited.get(name), kept.get(name)):
            keep = "--update to learn again and keep the edits" if name in (RULES, BACKGROUND) else "another folder"
            cure = f"Give {keep}, or --force to overwrite them" if forcible else "Choose another folder"
            raise InputError(f"{path} has been edited. {cure}.")


@contextmanager
def replacing_model(folder: Path) -> Iterator[Path]:
    """Yield an empty folder, whose files take the place of the model once the block ends without an error.

    The folder itself stays, with any files of the user's. Other readers and writers wait, and an edit to the rules
    from now on stops the replacement. So what the block finds in the folder is what will be replaced.
    """
    folder = folder.resolve()
    try:
        with sole_writer(folder):
            earlier: Collection[str] = ()
            with suppress(InputError):
                earlier = read_manifest(folder).files
            with writing_together(folder, earlier, editable=(RULES, BACKGROUND)) as staging:
                yield staging
    except OSError as error:
        raise InputError(f"Cannot write the model {folder}: {error.strerror or error}.") from None

"""Writing files so that a failed or interrupted run leaves the earlier file as it was."""

import errno
import gzip
import os
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import BinaryIO, cast

from ilpalign.corpus import InputError
from ilpalign.formats.text import STANDARD_STREAM, File, name_of
from ilpalign.runtime.temporary import temporary_path

STDIN, STDOUT = 0, 1
OPEN_FILES = ("/dev/std", "/dev/fd/")
GZIP_LEVEL = 4  # a third of the time of the highest level, for files a few percent larger


@contextmanager
def open_output(path: File | None) -> Iterator[BinaryIO]:
    """Yield a binary file that takes the place of `path` once the block ends without an error.

    `None` and "-" are standard output. A name that ends in .gz is compressed.
    """
    standard = path is None or str(path) == STANDARD_STREAM
    name = Path(STANDARD_STREAM if path is None else path)
    try:
        with _standard_output() if standard else _open_atomically(name) as file:
            if name.suffix == ".gz":
                with gzip.GzipFile("", "wb", GZIP_LEVEL, file, mtime=0) as zipped:
                    yield cast(BinaryIO, zipped)
            else:
                yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"Cannot write {'the output' if standard else path}: {error.strerror or error}.") from None


def write_bytes(path: File | None, data: bytes) -> None:
    with open_output(path) as file:
        file.write(data)


def write_text(path: File | None, text: str) -> None:
    write_bytes(path, text.encode())


def check_outputs(outputs: Iterable[File | None], inputs: Iterable[File | None]) -> None:
    """Stop, before the work that they are to hold, if one of these files cannot be written or is an input."""
    outputs = list(outputs)
    refuse_overwriting(outputs, inputs)
    for path in outputs:
        check_writable(path)


def check_writable(path: File | None) -> None:
    """Stop if `open_output` could not write the file."""
    if path is None:
        return
    try:
        if Path(path).is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        if not is_stream(path):
            with _replacement_for(Path(path).resolve()):
                pass
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from None


def check_folder_writable(folder: Path) -> None:
    """Stop if files could not be written into the folder, which need not exist yet."""
    try:
        nearest = next(path for path in (folder.resolve(), *folder.resolve().parents) if path.exists())
        with temporary_path(nearest):
            pass
    except OSError as error:
        raise InputError(f"Cannot write {folder}: {error.strerror or error}.") from None


def refuse_overwriting(outputs: Iterable[File | None], inputs: Iterable[File | None]) -> None:
    """Stop if an output is one of the inputs, under any of its names."""
    read = {_identity(path, STDIN): path for path in inputs if path is not None}
    for output in outputs:
        identity = _identity(STANDARD_STREAM if output is None else output, STDOUT)
        if identity and identity in read:
            raise InputError(
                f"The output would overwrite {name_of(read[identity])}, which is an input. Choose another name."
            )


def is_stream(path: File | None) -> bool:
    """Return whether this is standard output, a device or a named pipe, which cannot be replaced by a file."""
    if path is None or str(path) == STANDARD_STREAM or str(path).startswith(OPEN_FILES):
        return True
    return Path(path).exists() and not Path(path).is_file()


def _identity(path: File, descriptor: int) -> tuple[int, int] | None:
    try:
        status = os.fstat(descriptor) if str(path) == STANDARD_STREAM else Path(path).stat()
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


@contextmanager
def _standard_output() -> Iterator[BinaryIO]:
    """Yield standard output with a buffer: under PYTHONUNBUFFERED, a write may stop part-way and raise nothing."""
    sys.stdout.flush()
    if sys.stdout is sys.__stdout__:
        with open(STDOUT, "wb", closefd=False) as file:
            yield file
    else:
        yield sys.stdout.buffer


@contextmanager
def _open_atomically(path: Path) -> Iterator[BinaryIO]:
    if is_stream(path):
        with path.open("ab") as file:
            yield file
        return
    path = path.resolve()  # write through a symbolic link
    with _replacement_for(path) as partial:
        with partial.open("xb") as file:
            if path.exists():
                shutil.copymode(path, partial)
            yield file
            file.flush()
            os.fsync(file.fileno())  # some file systems report a full disk only now
        partial.replace(path)


def _replacement_for(path: Path) -> AbstractContextManager[Path]:
    if path.exists():
        path.open("ab").close()  # a file that its owner has write-protected stays
    return temporary_path(path.parent)

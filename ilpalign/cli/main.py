"""The `ilpalign` command."""

import gc
import logging
import sys
from typing import Annotated

import typer

from ilpalign.cli import aligning, coverage, explaining, files, induce, scoring, subtrees, viewing
from ilpalign.cli.display import Display
from ilpalign.corpus import InputError
from ilpalign.runtime.interrupts import INTERRUPTED, stop, stop_on_signals
from ilpalign.runtime.progress import log

# Importing Numba makes some 200,000 objects that all stay, so frequent collections only cost time.
COLLECT_AFTER = 100_000

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for commands in (aligning, explaining, viewing, scoring, coverage, files, subtrees, induce):
    app.add_typer(commands.app)


def print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"ilpalign {version('ilpalign')}")
        raise typer.Exit


@app.callback()
def about(
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Show no progress.")] = False,
    version: Annotated[bool, typer.Option("--version", callback=print_version, help="Print the version.")] = False,
) -> None:
    """Align the words of a bitext with Prolog rules that you can read and edit."""
    log.setLevel(logging.WARNING if quiet else logging.INFO)


def run() -> int | str:
    """Run the command, and return its exit status or the message of its failure."""
    try:
        app(prog_name="ilpalign")
    except SystemExit as end:
        return end.code or 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except InputError as error:
        return str(error)
    except OSError as error:
        return f"{error.filename or 'ilpalign'}: {error.strerror or error}."
    except MemoryError:
        return "There is not enough memory. Learn from fewer pairs and apply the model with `align --model`."
    return 0


def main() -> None:
    gc.set_threshold(COLLECT_AFTER)
    stop_on_signals()
    display = Display()
    log.addHandler(display)
    log.propagate = False
    status = run()
    display.erase()
    if status == INTERRUPTED:
        stop()
    gc.freeze()  # or the interpreter's exit walks through every object once more
    sys.exit(status)

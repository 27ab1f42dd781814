"""Start the workbench."""

import errno
import socket
import webbrowser
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from threading import Thread

from ilpalign.corpus import InputError
from ilpalign.formats.text import File
from ilpalign.model.folder import find_model, replacing_model
from ilpalign.model.model import Model
from ilpalign.model.opening import open_corpus
from ilpalign.reading.inputs import Inputs
from ilpalign.reading.links import read_partial_gold
from ilpalign.reading.options import Reading
from ilpalign.rules.syntax import RuleSet
from ilpalign.runtime.progress import log
from ilpalign.workbench.proposals import copy_model
from ilpalign.workbench.session import Session
from ilpalign.workbench.view_state import ViewState

USUAL_PORT = 8765


def serve(
    src: File,
    tgt: File | None = None,
    *,
    model: File,
    gold: File | None = None,
    corrections: File | None = None,
    port: int | None = None,
    browser: bool = True,
    reading: Reading | None = None,
) -> None:
    """Serve the workbench on 127.0.0.1 until interrupted.

    :param src: the source text, or one file with both sides.
    :param tgt: the target text.
    :param model: the model to inspect and edit. One that ships is first copied into the current folder.
    :param gold: the right links of the text or of its first pairs. This file is never written.
    :param corrections: the folder for corrected pairs, by default in `MODEL.workbench`.
    :param port: the port to listen on, by default 8765 or else any that is free.
    :param browser: whether to open the page in a browser.
    :param reading: how to read the files.
    >>> import subprocess, sys
    >>> call = "ilpalign.serve('examples/unseen.en.conllu', 'examples/unseen.fr.conllu', model='en-fr', browser=False)"
    >>> with subprocess.Popen([sys.executable, "-c", f"import ilpalign; {call}"], stderr=subprocess.PIPE) as server:
    ...     print(next(line for line in server.stderr if b"http" in line).decode(), end="")
    ...     server.kill()
    The workbench is at http://127.0.0.1:.../ and Ctrl-C stops it. Your work is saved as you go.
    """
    for package in ("NiceGUI", "merge3"):
        if not find_spec(package.lower()):
            raise InputError(f'The workbench needs {package}. In a clone of ilpalign, run: pip install ".[workbench]"')
    import uvicorn

    from ilpalign.workbench.app import application
    from ilpalign.workbench.guard import ADDRESS

    with listen(ADDRESS, port) as listening:
        app = application(open_workbench(src, tgt, model, gold, corrections, reading or Reading()))
        url = f"http://{ADDRESS}:{listening.getsockname()[1]}/"
        log.warning(f"The workbench is at {url} and Ctrl-C stops it. Your work is saved as you go.")
        if browser:
            Thread(target=webbrowser.open, args=[url], daemon=True).start()
        uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2)).run([listening])


def listen(address: str, port: int | None) -> socket.socket:
    """Return a listening socket. With no port given, take the usual one if it is free, and otherwise any."""
    try:
        return socket.create_server((address, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return socket.create_server((address, 0))
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise InputError(f"Cannot listen on port {port}: {cause}. Choose another with --port.") from None


def open_workbench(
    src: File, tgt: File | None, model: File, gold: File | None, corrections: File | None, reading: Reading
) -> ViewState:
    """Read the text and the model. The rules may have errors: the workbench is a good place to mend them."""
    with_ids = replace(reading, extras=(*reading.extras, "sent_id"))
    _, corpus, _ = open_corpus(Inputs(src, tgt, reading=with_ids), Model.load(model, RuleSet()))
    if not len(corpus):
        raise InputError(f"{src} has no sentence pairs.")
    links = None if gold is None else read_partial_gold(gold, corpus, reading)
    log.info("Aligning the first pairs")
    corrections_folder = None if corrections is None else Path(corrections)
    return ViewState(Session(editable_folder(model), corpus, links, corrections_folder, reading))


def editable_folder(model: File) -> Path:
    """Return the model's folder. One that ships is first copied to the current folder, where its name then finds it."""
    folder = find_model(model)
    if folder == Path(model):
        return folder
    if Path(model).exists():
        raise InputError(f"The model {model} must be copied to be edited, and ./{model} is in the way. Work elsewhere.")
    with replacing_model(Path(model)) as staging:
        copy_model(folder, staging)
    log.warning(f"The model {model} was copied to ./{model}, which takes your edits.")
    return Path(model)

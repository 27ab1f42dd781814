"""Start the workbench."""

import errno
import socket
import webbrowser
from importlib.util import find_spec
from pathlib import Path
from threading import Thread

from ilpalign.corpus.errors import InputError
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
    """Serve until interrupted. `gold` has the links of the corpus or of its first pairs, and is never written."""
    for package in ("NiceGUI", "merge3"):
        if not find_spec(package.lower()):
            raise InputError(f'The workbench needs {package}. In a clone of ilpalign, run: pip install ".[workbench]"')
    import uvicorn

    from ilpalign.workbench.app import application
    from ilpalign.workbench.guard import ADDRESS

    with listener(ADDRESS, port) as listening:
        app = application(open_desk(src, tgt, model, gold, corrections, reading or Reading()))
        url = f"http://{ADDRESS}:{listening.getsockname()[1]}/"
        log.warning(f"The workbench is at {url} and Ctrl-C stops it. Your work is saved as you go.")
        if browser:
            Thread(target=webbrowser.open, args=[url], daemon=True).start()
        uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2)).run([listening])


def listener(address: str, port: int | None) -> socket.socket:
    """With no port given, the usual one if it is free, and otherwise any."""
    try:
        return socket.create_server((address, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return socket.create_server((address, 0))
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise InputError(f"Cannot listen on port {port}: {cause}. Choose another with --port.") from None


def open_desk(
    src: File, tgt: File | None, model: File, gold: File | None, corrections: File | None, reading: Reading
) -> ViewState:
    """The rules may have errors: the workbench is a good place to mend them."""
    _, corpus, _ = open_corpus(Inputs(src, tgt, reading=reading), Model.load(model, RuleSet()))
    if not len(corpus):
        raise InputError(f"{src} has no sentence pairs.")
    links = None if gold is None else read_partial_gold(gold, corpus, reading)
    log.info("Aligning the first pairs")
    return ViewState(
        Session(editable(model), corpus, links, None if corrections is None else Path(corrections), reading)
    )


def editable(model: File) -> Path:
    """A model that ships is copied into the current folder, where its name finds it from then on."""
    folder = find_model(model)
    if folder == Path(model):
        return folder
    if Path(model).exists():
        raise InputError(f"The model {model} must be copied to be edited, and ./{model} is in the way. Work elsewhere.")
    with replacing_model(Path(model)) as staging:
        copy_model(folder, staging)
    log.warning(f"The model {model} was copied to ./{model}, which takes your edits.")
    return Path(model)

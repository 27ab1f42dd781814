import re
import shutil
import subprocess

import pytest

from ilpalign.api.learning import learn
from ilpalign.reading.files import read_bitext
from ilpalign.rules.reader import parse_rules
from tests.models import COMMAND, TRAIN, UNSEEN

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
QUIET = "--disable-background-networking --disable-component-update --disable-sync --no-first-run --disable-quic"
PATIENCE = 120_000  # milliseconds; only a failing test waits that long
RULES = """% Written for these tests.
1.5 :: align(E, F) :- det(E2, E), det(F2, F), aw(E2, F2).
1.0 :: align(E, F) :- subj(E, E2), subj(F, F2), aw(E2, F2).
1.0 :: align(E, F) :- adj(E2, E), adj(F2, F), aw(E2, F2).
"""


@pytest.fixture(scope="session")
def stored(tmp_path_factory):
    """A model of three written rules over the paper's anchors, which learns again by the paper's quick recipe."""
    folder = tmp_path_factory.mktemp("workbench") / "model"
    learn(read_bitext(*TRAIN), rules=parse_rules(RULES), recipe="paper", sample=30).save(folder)
    return folder


@pytest.fixture
def folder(stored, tmp_path):
    return shutil.copytree(stored, tmp_path / "model")


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    playwright = pytest.importorskip("playwright.sync_api")
    playwright.expect.set_options(timeout=PATIENCE)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=QUIET.split())


@pytest.fixture
def page(browser):
    """A page that may raise no error and ask for nothing but the workbench."""
    page, faults = browser.new_page(viewport={"width": 1440, "height": 900}), []
    page.set_default_timeout(PATIENCE)
    page.on("pageerror", faults.append)
    page.on("request", lambda sent: sent.url.startswith(("http://127.0.0.1:", "data:")) or faults.append(sent.url))
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    yield page
    page.close()
    assert not faults


@pytest.fixture
def serve(folder):
    servers = []

    def start(*text, port=0):
        command = [*COMMAND, "serve", *text, "--model", folder, "--port", str(port), "--no-browser"]
        servers.append(server := subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        return server, next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line)))

    yield start
    for server in servers:
        server.kill()
        assert "Traceback" not in server.communicate()[1]


@pytest.fixture
def server(serve, page):
    """The server of the unseen text, with `page` open on it."""
    server, url = serve(*UNSEEN)
    page.goto(url)
    page.wait_for_function("window.socket?.connected && window.typedTextArrives")
    return server

"""What works, and what is refused at once, on a machine with no SWI-Prolog."""

import pytest
from typer.testing import CliRunner

from ilpalign.cli.main import app
from ilpalign.corpus import InputError
from ilpalign.evidence import hmm
from ilpalign.induction.ilp import bridge
from ilpalign.model import opening
from tests.models import GOLD, TRAIN, UNSEEN, needs_parsers, plain


@pytest.fixture(autouse=True)
def starts(monkeypatch):
    """Make Prolog fail to start, and return a list with an item for each attempt."""
    attempts = []

    def missing():
        attempts.append(True)
        raise InputError(bridge.MISSING)

    monkeypatch.setattr(bridge, "_connection", missing)
    return attempts


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout_bytes


@pytest.mark.parametrize(
    "given", [plain(TRAIN), (*TRAIN, "--no-parse", "--langs", "en-fr")], ids=["plain", "trees that are not used"]
)
def test_plain_text_is_aligned_at_once_as_it_is_by_learn_then_align(given, starts, tmp_path):
    at_once = run("align", *given, "--scores")
    run("learn", *given, "-o", tmp_path)
    assert run("align", *given, "--model", tmp_path, "--scores") == at_once
    assert at_once.count(b"\n") == 315
    assert not starts


@pytest.mark.parametrize(
    ("given", "module", "long_work"),
    [
        pytest.param(TRAIN, hmm, "learn", id="trees"),
        pytest.param((*plain(TRAIN), "--gold", *plain(UNSEEN), GOLD), opening, "read_corpus", id="gold"),
        pytest.param((*plain(TRAIN), "--recipe", "paper"), opening, "read_corpus", id="the paper's recipe"),
        pytest.param((*plain(TRAIN), "--langs", "en-fr"), opening, "read_corpus", id="parsing", marks=needs_parsers),
    ],
)
def test_a_search_is_refused_before_the_long_work(given, module, long_work, monkeypatch):
    monkeypatch.setattr(module, long_work, lambda *_: pytest.fail(f"{long_work} came before the error"))
    with pytest.raises(InputError, match="needs SWI-Prolog"):
        run("align", *given)

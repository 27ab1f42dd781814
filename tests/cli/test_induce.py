from pathlib import Path

import pytest
from typer.testing import CliRunner

from ilpalign.api.inducing import induce
from ilpalign.cli.main import app
from ilpalign.corpus.errors import InputError

TASKS = Path(__file__).parents[2] / "examples/induce"
MODES = "modeh(1, big(+thing)).\nmodeb(1, heavy(+thing)).\n"


def clauses(*names):
    result = CliRunner().invoke(app, ["induce", *(str(TASKS / f"{name}.pl") for name in names)])
    assert result.exit_code == 0
    return sorted(line for line in result.stdout.splitlines() if not line.startswith("%"))


def test_aunts_are_by_blood_or_by_marriage():
    assert clauses("family", "aunts", "not_aunts") == [
        "aunt(A, B) :- parent(C, B), sibling(C, D), married(D, A), female(A).",
        "aunt(A, B) :- sibling(A, C), parent(C, B), female(A).",
    ]


@pytest.mark.parametrize("negatives", [["west"], []])
def test_eastbound_trains_have_a_short_closed_wagon(negatives):
    assert clauses("trains", "east", *negatives) == ["eastbound(A) :- wagon(A, B), size(B, short), roof(B, closed)."]


def test_des_goes_with_a_plural_that_has_no_determiner():
    assert clauses("nouns", "des", "not_des") == [r"takes_des(A) :- \+ det(A, _), num(A, plural)."]


def test_a_negated_mode_needs_no_facts(tmp_path):
    (tmp_path / "b").write_text(MODES + r"modeb(1, \+ hollow(+thing, #part)). heavy(a). heavy(b).")
    (tmp_path / "f").write_text("big(a). big(b).")
    assert [found.positives for found in induce(tmp_path / "b", tmp_path / "f", minscore=-9)] == [2]


@pytest.mark.parametrize(
    ("background", "positives", "message"),
    [
        ("heavy(a).", "big(a).", "has no modeh"),
        (MODES + "heavy(a).", "", "no positive examples"),
        (MODES + "heavy(a).", "bog(a).", "f:1:1: this is no example of"),
        (MODES + "heavy(a).", "big(b).", "n:1:1: this negative example is a positive one too"),
        (MODES + "heavi(a).", "big(a).", "b:2:.*no facts of heavy/1. Did you mean heavi"),
        (MODES + "heavy(X) :- big(X).", "big(a).", "b:3:1: only facts"),
        (MODES + "modeb(1, big(+thing)). heavy(a).", "big(a).", "recursive clauses are not learned"),
        (MODES + r"modeb(1, \+ big(+thing)). heavy(a).", "big(a).", "recursive clauses are not learned"),
        (r"modeh(1, \+ big(+thing)).", "big(a).", "b:1:.*only a modeb can be negated"),
        (MODES + ":- shell(ls).", "big(a).", "b:3:1"),
    ],
)
def test_a_mistake_is_told_with_its_place(tmp_path, background, positives, message):
    for name, text in (("b", background), ("f", positives), ("n", "big(b).")):
        (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        induce(tmp_path / "b", tmp_path / "f", tmp_path / "n")

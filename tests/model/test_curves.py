import pytest

from ilpalign.api.learning import learn
from ilpalign.api.scoring import score
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.model.curves import curve
from ilpalign.reading.files import read_bitext
from ilpalign.reading.links import read_annotated
from ilpalign.views.curves import curve_plot, curve_table
from ilpalign.views.plots import save_figure
from tests.models import GOLD, TRAIN, UNSEEN


@pytest.fixture(scope="module")
def data():
    return read_bitext(*TRAIN), read_annotated(*UNSEEN, GOLD)


def test_each_corpus_gets_a_point_at_each_size_that_it_reaches(data, tmp_path):
    train, test = data
    points = curve({"whole": train, "part $x^$": train.take(range(20))}, test, [30, 10], recipe="paper")
    assert [row[:2] for row in curve_table(points).rows] == [
        ["whole", 10],
        ["whole", 30],
        ["part $x^$", 10],
        ["part $x^$", 20],
    ]
    model = learn(Bitext.join([train, test.bitext]), recipe="paper", sample=30)
    assert points[1].scores == score(model.align(test.bitext).links, test.gold)
    for name in ("a.svg", "b.svg"):
        save_figure(curve_plot(points), tmp_path / name)
    assert (tmp_path / "a.svg").read_bytes() == (tmp_path / "b.svg").read_bytes()


def test_more_text_gives_fewer_errors(data):
    few, many = curve({"train": data[0]}, data[1], [12, 100], vary="text", recipe="paper")
    assert many.scores.aer < few.scores.aer


def test_varying_the_gold_needs_gold(data):
    with pytest.raises(InputError, match="--gold"):
        curve({"train": data[0]}, data[1], [10], vary="gold")

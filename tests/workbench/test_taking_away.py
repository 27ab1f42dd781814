"""Corrections come out again: in the whole text's links, and as gold that is matched to its pairs."""

import json

import pytest

from ilpalign.api.scoring import score
from ilpalign.corpus import InputError
from ilpalign.formats.gold_folder import read_places
from ilpalign.formats.links import FORMATS, read_links
from ilpalign.model.model import Model
from ilpalign.reading.files import read_bitext
from tests.models import TRAIN, UNSEEN, ilpalign
from tests.workbench.steps import do, open_model, saved_gold


@pytest.fixture
def corrected(folder):
    """The folder of two corrections: one pair with a link toggled, and an earlier one with a possible link."""
    state = do(open_model(folder, gold=None), "mode correct", "pair 16", "word 0 0", "word 1 3")
    return do(state, "pair 4", "move 1", "toggle possible").session.corrections.folder


def test_the_whole_text_gets_the_models_links_but_for_the_corrected_pairs(folder, corrected, tmp_path):
    done = ilpalign("align", *UNSEEN, "--model", folder, "--corrections", corrected, "-o", tmp_path / "links")
    found, own = read_links(tmp_path / "links"), Model.load(folder).align(read_bitext(*UNSEEN)).links
    assert found.take([4, 16]) == saved_gold(folder).gold and "2 corrected pairs" in done.stderr
    others = [pair for pair in range(own.pairs) if pair not in (4, 16)]
    assert found.sure.take(others) == own.take(others)


def test_the_download_is_what_align_writes_in_every_format(folder, corrected, server, page):
    page.click('[data-pick="mode correct"]')
    for format in FORMATS:
        with page.expect_download() as download:
            page.click(f'a[href="/export/{format}"]')
        written = ilpalign("align", *UNSEEN, "--model", folder, "--corrections", folder, "--format", format).stdout
        assert download.value.path().read_text() == written
    assert {link["rule"] for link in json.loads(written.splitlines()[16])["links"]} == {"correction"}


def test_corrections_keep_their_number_and_id_in_the_order_of_the_text(folder, tmp_path):
    named = tmp_path / "named.conllu"
    sentences = UNSEEN[0].read_text().strip().split("\n\n")
    named.write_text("".join(f"# sent_id = story-{number}\n{each}\n\n" for number, each in enumerate(sentences, 1)))
    state = do(open_model(folder, (named, UNSEEN[1]), None), "mode correct", "pair 16", "confirm", "pair 4", "confirm")
    corrections = do(open_model(folder, TRAIN, None), "mode correct", "confirm", "undo").session.corrections.folder
    assert [(place.pair, place.pairs) for place in read_places(corrections)] == [
        (pair, len(state.session.corpus)) for pair in (4, 16)
    ]
    assert (corrections / "source.conllu").read_text().startswith("# sent_id = story-5\n# pair = 5 of ")


def test_the_whole_texts_links_are_scored_on_the_pairs_that_were_corrected(folder, corrected):
    links = Model.load(folder).align(read_bitext(*UNSEEN)).links
    right = score(links.take([4, 16]), saved_gold(folder).gold)
    assert 0 < right.aer < 20
    assert score(links, corrected) == score(links, corrected / "links.gold") == score(links, folder) == right
    with pytest.raises(InputError, match="not clear which of them"):
        score(links.take(range(20)), corrected / "links.gold")


def test_corrections_of_the_first_release_have_no_numbers_until_the_next_is_made(folder, corrected, tmp_path):
    for path in corrected.glob("*.conllu"):
        path.write_text("".join(line for line in path.read_text().splitlines(True) if not line.startswith("# pair")))
    ilpalign("align", *UNSEEN, "--model", folder, "-o", links := tmp_path / "links")
    assert "--src and --tgt" in ilpalign("score", links, corrected / "links.gold", status=1).stderr
    by_words = ilpalign("score", links, corrected, "--src", UNSEEN[0], "--tgt", UNSEEN[1], "--json").stdout
    assert json.loads(by_words)["aer"] == pytest.approx(
        score(read_links(links).sure.take([4, 16]), saved_gold(folder).gold).aer, abs=0.01
    )
    do(open_model(folder), "mode correct", "pair 9", "confirm")
    assert [place.pair for place in read_places(corrected)] == [4, 9, 16]

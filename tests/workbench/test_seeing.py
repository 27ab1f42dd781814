"""The layout of the page in Chromium: what is in sight, at what size, and where it is scrolled to."""

import pytest

from tests.browsing import box_of, expect, pick
from tests.models import UNSEEN

SMALL_WINDOW = {"width": 1024, "height": 640}
IN_SIGHT = """([pane, selector]) => {
    const outer = document.querySelector(pane).getBoundingClientRect();
    return [...document.querySelectorAll(`${pane} ${selector}`)].map((each) => each.getBoundingClientRect())
        .filter((box) => box.left >= outer.left && box.right <= outer.right)
        .filter((box) => box.top >= outer.top && box.bottom <= Math.min(outer.bottom, innerHeight)).length;
}"""


def chain(name, length):
    """Return a sentence in which the first word governs all others, so that its tree is very tall."""
    rows = (f"{n}\t{name}{n}\t_\tNOUN\t_\t_\t{int(n > 1)}\tdep\t_\t_\n" for n in range(1, length + 1))
    return f"# sent_id = story-{length}\n{''.join(rows)}\n"


@pytest.fixture
def small_page(serve, page, tmp_path):
    """A small window on a text that starts with a long pair, and one with a short translation."""
    starts = chain("word", 70) + chain("word", 60), chain("mot", 70) + chain("mot", 3)
    paths = tmp_path / "source.conllu", tmp_path / "target.conllu"
    for path, start, original in zip(paths, starts, UNSEEN, strict=True):
        path.write_text(start + original.read_text())
    page.set_viewport_size(SMALL_WINDOW)
    page.goto(serve(*paths)[1])
    return page


def wait_in_sight(page, pane, selector):
    page.wait_for_function(IN_SIGHT, arg=[pane, selector])


def test_both_sentences_are_in_sight_on_every_screen_of_a_small_window(small_page):
    page = small_page
    for screen in ("correct", "learn", "inspect"):
        pick(page, f"mode {screen}")
        expect(page.locator(f".is-{screen}")).to_be_visible()
        for number in (2, 1):
            page.fill(".side input", f"#{number}")
            expect(page.locator("#title")).to_have_text(f"Pair {number}")
            for side, text in enumerate((".source", ".target")):
                wait_in_sight(page, ".drawing", f'[data-pick^="word {side}"] rect')
                wait_in_sight(page, text, "span")


def test_fit_shows_all_of_a_pair_zoom_goes_by_steps_and_the_panes_keep_their_size(small_page):
    page = small_page
    pick(page, "fit")
    wait_in_sight(page, ".drawing", "svg")
    fitted = box_of(page, ".drawing svg")["width"]
    page.locator('[data-pick="zoom 1"]').dblclick()
    page.keyboard.press("-")
    assert box_of(page, ".drawing svg")["width"] == pytest.approx(1.2 * fitted, abs=1)

    for handle, right, down in (("side", 60, 0), ("lower", 0, 50), ("text", 0, 30), ("editor", -40, 0)):
        box = box_of(page, f'[data-size="{handle}"]')
        x, y = box["x"] + box["width"] / 4, box["y"] + box["height"] / 2
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + right, y + down)
        page.mouse.up()
        moved = box_of(page, f'[data-size="{handle}"]')
        assert (moved["x"], moved["y"]) == pytest.approx((box["x"] + right, box["y"] + down), abs=1.5)
    sizes = [box_of(page, pane) for pane in (".side", ".drawing", ".editing")]
    page.reload()
    assert [box_of(page, pane) for pane in (".side", ".drawing", ".editing")] == sizes


def test_a_word_that_is_searched_for_is_in_sight_and_keys_go_on_from_a_number(small_page):
    page = small_page
    page.fill(".side input", "mot66")
    expect(page.locator("#found")).to_have_text("1 pair")
    for pane, mark in ((".pairs", "mark"), (".target", "mark"), (".drawing", ".found")):
        wait_in_sight(page, pane, mark)

    page.fill(".side input", "#17")
    for key, title in (("j", "Pair 18"), ("j", "Pair 19"), ("k", "Pair 18")):
        page.keyboard.press(key)
        expect(page.locator("#title")).to_have_text(title)


def test_an_explanation_starts_at_its_top_and_a_click_moves_no_word_under_the_pointer(small_page):
    page = small_page
    pick(page, "pair 2")
    expect(page.locator("#title")).to_have_text("Pair 3")
    page.locator('.source [data-pick="word 0 0"]').click()
    pick(page, "votes")
    expect(page.locator(".why")).to_contain_text("The sum in round")
    assert page.evaluate("document.querySelector('.why').scrollTop = 99; document.querySelector('.why').scrollTop")
    page.keyboard.press("ArrowRight")
    page.wait_for_function("document.querySelector('.why').scrollTop === 0")

    pick(page, "pair 0")
    expect(page.locator("#title")).to_have_text("Pair 1")
    wait_in_sight(page, ".drawing", '[data-pick="word 0 0"] rect')
    last = page.evaluate(IN_SIGHT, [".drawing", '[data-pick^="word 0"] rect']) - 1
    word = f'.drawing [data-pick="word 0 {last}"] text'
    before = box_of(page, word)
    page.click(word)
    expect(page.locator(".source .chosen")).to_have_text(f"word{last + 1}")
    assert box_of(page, word) == before

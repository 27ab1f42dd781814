"""No slip of the hand, late key or stale tab becomes data. The page in Chromium, served by the real command."""

from urllib.parse import urlsplit

from tests.browsing import box_of, expect, pick, stalled, type_rule
from tests.models import UNSEEN

OBJECTS = "\nalign(E, F) :- obj(E2, E), obj(F2, F), aw(E2, F2).\n"


def centre(page, command):
    box = box_of(page, f'[data-pick="{command}"]')
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_click(page, command, until):
    """Click twice at one place, the second time after `until` has waited for the page to be redrawn."""
    page.locator(f'[data-pick="{command}"]:visible').first.hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        if count == 1:
            until()
    settle(page)


def settle(page):
    """Wait until the server has answered all that was sent, by changing the order of the list and back."""
    for _ in range(2):
        label = page.locator('[data-pick="order"]').inner_text()
        page.evaluate("send('order')")
        expect(page.locator('[data-pick="order"]')).not_to_have_text(label)


def open_to_correct(page, pair):
    pick(page, "mode correct")
    expect(page.locator("#corrected")).to_be_visible()
    pick(page, f"pair {pair}")
    expect(page.locator("#title")).to_have_text(f"Pair {pair + 1}")


def gold_lines(folder):
    path = folder.with_suffix(".workbench") / "corrections" / "links.gold"
    return [line.split() for line in path.read_text().splitlines()] if path.exists() else []


def test_a_double_click_counts_once_whatever_is_drawn_under_it_meanwhile(server, page, folder):
    pick(page, "word 0 0")
    pick(page, "word 1 4")
    double_click(page, "add link", page.locator('[data-pick="add veto"]').wait_for)
    double_click(page, "save", page.locator('[data-pick="add"]').wait_for)
    expect(page.locator(".effect")).to_contain_text("saved")
    rules = (folder / "rules.pl").read_text()
    assert rules.count("align(E, F)") == 4 and "block(" not in rules

    open_to_correct(page, 2)
    double_click(page, "confirm", lambda: expect(page.locator("#title")).not_to_have_text("Pair 3"))
    assert len(gold_lines(folder)) == 1


def test_a_double_click_on_a_word_is_one_click_and_quick_clicks_elsewhere_all_count(server, page, folder):
    open_to_correct(page, 2)
    pick(page, "word 0 0")
    page.mouse.dblclick(*centre(page, "word 1 4"))
    with stalled(server):
        for word in ("0 1", "1 5", "0 2", "1 6"):
            page.mouse.click(*centre(page, f"word {word}"))
    expect(page.locator('.drawing [data-pick="link 2 6"]')).to_be_attached()
    assert {"0-4", "1-5", "2-6"} <= set(gold_lines(folder)[0]) and "1-4" not in gold_lines(folder)[0]

    with stalled(server):
        page.mouse.click(*centre(page, "undo"), click_count=3)
    expect(page.locator("#corrected")).to_have_text("0 pairs")
    pick(page, "mode inspect")
    expect(page.locator(".why")).to_be_visible()
    page.mouse.dblclick(*centre(page, "step 1"))
    expect(page.locator("#title")).to_have_text("Pair 5")


def test_keys_typed_ahead_count_within_a_pair_and_never_reach_the_next(server, page, folder):
    open_to_correct(page, 2)
    with stalled(server):
        for key in ("ArrowRight", "p", "ArrowDown", "ArrowLeft", "Space", "Enter", "ArrowRight", "Space", "Enter"):
            page.keyboard.press(key)
    expect(page.locator(".q-notification")).to_contain_text("not done: another pair")
    settle(page)
    (links,) = gold_lines(folder)
    assert "0p0" in links and sum(link.startswith("0-") for link in links) == 1


def test_an_enter_that_bounces_confirms_one_pair_even_if_the_next_is_drawn_in_between(server, page, folder):
    open_to_correct(page, 2)
    page.evaluate("""async () => {
        const [first, second] = [0, 1].map(() => new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
        document.body.dispatchEvent(first);
        while (document.querySelector("#title").textContent === "Pair 3") await new Promise(requestAnimationFrame);
        document.body.dispatchEvent(second);
    }""")
    settle(page)
    assert len(gold_lines(folder)) == 1


def test_two_tabs_that_switch_off_the_same_rule_switch_off_no_other(server, page, browser, folder):
    pick(page, "mode rules")
    with browser.new_page(viewport=page.viewport_size) as other:
        other.goto(page.url)
        other.wait_for_function("window.socket.connected")
        places = [(tab, centre(tab, "off 0")) for tab in (page, other)]
        with stalled(server):
            for tab, place in places:
                tab.mouse.click(*place)
        for tab in (page, other):
            tab.evaluate("send('mode inspect')")
            expect(tab.locator(".why")).to_be_visible()
            settle(tab)
    assert (folder / "rules.pl").read_text().count("% off:") == 1


def test_a_click_on_a_rule_is_dropped_if_the_file_changed_under_it_but_saving_typed_text_is_not(server, page, folder):
    rules = folder / "rules.pl"
    pick(page, "mode rules")
    place = centre(page, "off 0")
    with stalled(server):
        rules.write_text(OBJECTS + rules.read_text())
        page.mouse.click(*place)
    expect(page.locator(".q-notification")).to_contain_text("not done: the rules had changed")
    expect(page.locator(".cm-content")).to_contain_text("obj(E2, E)")
    with stalled(server):
        type_rule(page, "% typed ahead")
        page.keyboard.press("Control+s")
    expect(page.locator('[data-pick="undo"]')).to_be_enabled()
    assert "% typed ahead" in rules.read_text() and "% off:" not in rules.read_text()


def test_what_is_pressed_while_the_server_is_away_is_not_replayed(server, serve, page, folder):
    open_to_correct(page, 2)
    page.evaluate("void socket.disconnect()")
    expect(page.locator(".absence")).to_be_visible()
    page.keyboard.press("Enter")
    page.evaluate("void socket.connect()")
    expect(page.locator(".absence")).to_be_hidden()
    settle(page)

    server.kill()
    server.wait()
    expect(page.locator(".absence")).to_contain_text("The server is away")
    page.keyboard.press("Enter")
    page.mouse.click(*centre(page, "confirm"))
    serve(*UNSEEN, port=urlsplit(page.url).port)
    expect(page.locator(".why")).to_contain_text("Click a link")
    assert not gold_lines(folder)

"""The workbench in Chromium, served by the real command."""

import re
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from ilpalign.model.model import Model
from tests.browsing import expect, pick, type_rule
from tests.models import TRAIN

OBJECTS = "align(E, F) :- obj(E2, E), obj(F2, F), aw(E2, F2)."
MARKUP = ["<script>window.ran=1</script>", "<img/src=x/onerror=window.ran=1>", "`${window.ran=1}`", "{{7*7}}\\"]


def test_inspect_edit_correct_and_relearn(serve, page, folder):
    server, url = serve(*TRAIN)
    rules, gold = folder / "rules.pl", folder.with_suffix(".workbench") / "corrections" / "links.gold"
    page.goto(url)

    pick(page, "mode rules")
    pick(page, "uses 0")
    expect(page.locator(".why")).to_contain_text("det(E2, E), det(F2, F)")
    expect(page.locator(".drawing .lit")).to_have_count(2)
    chosen = page.locator(".drawing .link").last.get_attribute("data-pick")
    page.keyboard.press("Escape")
    expect(page.locator(".why")).to_contain_text("Click a link")
    pick(page, chosen)
    expect(page.locator(".why")).to_contain_text("It rests on")
    pick(page, "votes")
    expect(page.locator(".why")).to_contain_text("The sum in round")

    type_rule(page, "\n% objects go together\nalign(E, F) :- objj(E2, E), obj(F2, F), aw(E2, F2).")
    expect(page.locator(".mistake")).to_have_text("objj")
    expect(page.locator(".problem")).to_contain_text("Did you mean obj/2?")
    page.reload()
    page.click(".outcome .bad")
    page.dblclick(".mistake")
    page.keyboard.type("obj")
    expect(page.locator(".effect .gained")).to_have_text(re.compile(r"[1-9]\d* links gained"))
    page.keyboard.press("Control+s")
    expect(page.locator(".effect")).to_contain_text("saved")
    assert "% objects go together\nalign(E, F) :- obj(E2, E)" in rules.read_text()

    rules.write_text(rules.read_text() + "\n% from another editor\nblock(E, F) :- pos(E, punct).\n")
    expect(page.locator(".cm-content")).to_contain_text("from another editor")
    expect(page.locator(".effect .lost")).to_have_text(re.compile(r"[1-9]\d* lost"))

    pick(page, "mode correct")
    expect(page.locator("#found")).to_have_text("315 pairs")
    pick(page, "word 0 0")
    pick(page, "word 1 4")
    expect(page.locator("#corrected")).to_have_text("1 pair")
    assert "0-4" in gold.read_text().split()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("p")
    title = page.locator("#title").inner_text()
    page.keyboard.press("Enter")
    expect(page.locator("#title")).not_to_have_text(title)
    pick(page, "confirm")
    expect(page.locator("#corrected")).to_have_text("2 pairs")
    assert "0p5" in gold.read_text().split()

    server.kill()
    page.goto(serve(*TRAIN)[1])
    pick(page, "mode correct")
    expect(page.locator("#corrected")).to_have_text("2 pairs")
    page.keyboard.press("Control+z")
    expect(page.locator("#corrected")).to_have_text("1 pair")

    pick(page, "learn")
    expect(page.locator(".review")).to_contain_text("Review the new rules")
    assert len(Model.load(folder).rules.rules) == 5
    pick(page, "accept")
    expect(page.locator(".notice")).to_have_text("The new model is saved.")
    assert len(Model.load(folder).rules.rules) > 5
    assert "% objects go together" in rules.read_text() and "% from another editor" in rules.read_text()


def test_a_question_is_answered_with_a_click_and_its_example_opens_the_pair(serve, page, folder):
    rules = folder / "rules.pl"
    rules.write_text(f"{rules.read_text()}\n% Link {MARKUP[0]} objects?\n% ask: {OBJECTS}\n")
    page.goto(serve(*TRAIN)[1])
    pick(page, "mode questions")
    expect(page.locator(".question p")).to_have_text(f"Link {MARKUP[0]} objects?")
    page.locator(".answers button", has_text="Yes").click()
    expect(page.locator(".answers .primary")).to_have_text("Yes")
    assert f"?\n{OBJECTS}" in rules.read_text()
    page.locator(".question .example").first.click()
    expect(page.locator(".why")).to_contain_text("Linked by a plain rule")
    assert page.evaluate("window.ran") is None


def test_markup_in_words_and_rules_stays_text(serve, page, tmp_path):
    words = " ".join(MARKUP)
    for name, original in zip(("source.conllu", "target.conllu"), TRAIN, strict=True):
        rows = [f"{n}\t{word}\t{word}\t{word}\t_\t_\t{n - 1}\t{word}\t_\t_\n" for n, word in enumerate(MARKUP, 1)]
        (tmp_path / name).write_text("".join(rows) + "\n" + original.read_text())
    page.goto(serve(tmp_path / "source.conllu", tmp_path / "target.conllu")[1])
    expect(page.locator(".item").first).to_contain_text(words)
    pick(page, "word 0 0")
    pick(page, "word 1 1")
    expect(page.locator(".why h2")).to_have_text(f"{MARKUP[0]} ↔ {MARKUP[1]}")
    pick(page, "add link")
    expect(page.locator(".why")).to_contain_text("by a plain rule")
    page.fill(".side input", MARKUP[0])
    expect(page.locator("#found")).to_have_text("1 pair")
    pick(page, "mode rules")
    page.reload()
    expect(page.locator(".rules")).to_contain_text("window.ran=1")
    type_rule(page, f"align(E, F) :- '{MARKUP[1]}'(E).")
    expect(page.locator(".problem")).to_be_visible()
    assert page.locator("#app script, #app img[src='x/onerror=window.ran=1']").count() == 0
    assert page.evaluate("window.ran") is None


def test_requests_and_websockets_from_other_origins_or_host_names_are_refused(serve):
    address = urlsplit(serve(*TRAIN)[1])
    socket = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    upgrade["Sec-WebSocket-Key"] = "AAAAAAAAAAAAAAAAAAAAAA=="

    def status(path, **headers):
        with closing(HTTPConnection(address.hostname, address.port)) as connection:
            connection.request("GET", path, headers=headers | (upgrade if path == socket else {}))
            return connection.getresponse().status

    assert address.hostname == "127.0.0.1"
    for path, accepted in (("/", 200), ("/drawing.svg", 200), (socket, 101)):
        assert status(path, Origin=f"http://{address.netloc}") == accepted
        assert status(path, Origin="http://other.example") == 403
        assert status(path, Host=f"other.example:{address.port}") == 403

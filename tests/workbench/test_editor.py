"""The editor loses no text, whoever else changes the rules meanwhile. The page in Chromium."""

from urllib.parse import urlsplit

from tests.browsing import expect, pick, stalled, type_rule
from tests.models import UNSEEN
from tests.workbench.steps import OBJECTS, VETO, rules_on, write_outside

MINE = "align(E, F) :- adv(E2, E), adv(F2, F), aw(E2, F2)."


def wait_for_text(page, text):
    expect(page.locator(".cm-content")).to_contain_text(text)


def save(page):
    """Press Save as the page now shows it, with all that was typed and merged."""
    expect(page.locator('[data-pick="save"]')).to_be_enabled()
    page.keyboard.press("Control+s")
    expect(page.locator('[data-pick="add"]')).to_be_visible()


def test_undoing_in_the_editor_takes_back_what_was_typed_and_never_an_outside_change(server, page, folder):
    earlier = rules_on(folder)
    type_rule(page, MINE)
    expect(page.locator(".effect")).to_contain_text("draft")
    write_outside(folder, VETO)
    wait_for_text(page, "punct")
    for _ in range(3):
        page.keyboard.press("Control+z")
    page.keyboard.press("Control+Home")
    page.keyboard.insert_text("% noted\n")
    save(page)
    assert rules_on(folder).split() == f"% noted\n{earlier}{VETO}".split()


def test_keys_typed_during_merges_all_land_in_their_own_clause(server, page, folder):
    earlier, notes = rules_on(folder), [f"% outside {number} 😀\n" for number in range(6)]
    type_rule(page, "")
    for number, note in enumerate(notes):
        (folder / "rules.pl").write_text(note + rules_on(folder) if number % 2 else rules_on(folder) + note)
        page.keyboard.type(MINE[9 * number : 9 * number + 4], delay=70)
        with stalled(server):
            page.keyboard.type(MINE[9 * number + 4 : 9 * number + 9], delay=130 * (number % 2))
    wait_for_text(page, notes[-1].strip())
    save(page)
    assert sorted(filter(None, rules_on(folder).split("\n"))) == sorted((earlier + "".join(notes) + MINE).split("\n"))


def test_two_tabs_that_type_at_once_both_keep_their_text(server, page, browser, folder):
    with browser.new_page(viewport=page.viewport_size) as other:
        other.goto(page.url)
        other.wait_for_function("window.typedTextArrives")
        with stalled(server):
            type_rule(page, MINE)
            type_rule(other, VETO)
        wait_for_text(other, "adv(E2")
    wait_for_text(page, "punct")
    save(page)
    assert rules_on(folder).count(MINE) == rules_on(folder).count(VETO) == 1


def test_a_conflict_is_called_one_and_a_warning_stands_beside_its_rule(server, page, folder):
    type_rule(page, "align(E, F) :- cognate(E, F), pos(E, nuon).\n")
    expect(page.locator(".warning")).to_contain_text("Did you mean noun?")
    expect(page.locator(".doubt")).to_have_text("pos")
    page.locator(".cm-line", has_text="these tests").click()
    page.keyboard.press("End")
    page.keyboard.insert_text(" Typed.")
    (folder / "rules.pl").write_text(rules_on(folder).replace("tests.", "tests. Saved."))
    expect(page.locator(".problem")).to_contain_text("a conflict between two versions")
    for version in ("tests. Typed.", "tests. Saved."):
        wait_for_text(page, version)


def test_text_typed_while_the_server_is_away_reaches_the_draft_once_it_is_back(server, serve, page, folder):
    server.kill()
    server.wait()
    expect(page.locator(".absence")).to_be_visible()
    type_rule(page, MINE)
    write_outside(folder, OBJECTS)
    serve(*UNSEEN, port=urlsplit(page.url).port)
    wait_for_text(page, "objects go together")
    expect(page.locator(".absence")).to_be_hidden()
    page.reload()
    wait_for_text(page, MINE)
    save(page)
    assert rules_on(folder).count(MINE) == rules_on(folder).count(OBJECTS) == 1


def test_text_that_was_typed_for_one_model_is_not_given_to_another(server, page):
    offer = {"model": "another", "page": None, "agreed": "", "unanswered": None, "text": MINE}
    assert page.request.post(f"{page.url}draft", data=offer).status == 409
    pick(page, "mode rules")
    expect(page.locator(".rule")).to_have_count(3)

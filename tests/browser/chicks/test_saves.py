"""Saves as files, saves that cannot be read, and one save shared by two tabs."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.chicks.factory import KEY, SAMPLE, Factory
from tests.browser.helpers import asks_before_leaving


def import_save(factory, content):
    with factory.page.expect_file_chooser() as chooser:
        factory.press("Import save")
    chooser.value.set_files({"name": "save.json", "mimeType": "text/plain", "buffer": content})


def download(factory, button):
    with factory.page.expect_download() as started:
        factory.press(button)
    return started.value


def lay_belt(factory, x):
    factory.pick("belt")
    factory.drag((x, 15), (x, 17))


def shows(factory, text):
    """News from another tab comes in real time, and is drawn on the test's clock."""
    for _ in range(200):
        factory.wait()
        if text in factory.page.locator(".chicks").inner_text():
            break
    expect(factory.page.locator(".chicks")).to_contain_text(text)


@pytest.mark.journey
def test_a_damaged_autosave_is_kept_and_a_save_file_comes_in_and_goes_out(phone):
    damaged, sample = '{"format": "chick-sorter", "version": 1}', SAMPLE.read_bytes()
    phone.store(damaged)
    expect(phone.dialog.locator(".error")).to_contain_text("could not be opened")
    phone.press("Back to the game")
    lay_belt(phone, 12)
    phone.reload()
    expect(phone.hud("cash")).to_have_text("¥470")
    phone.press("Menu")
    assert download(phone, "Download the unreadable save").path().read_text() == damaged

    import_save(phone, sample[:900])
    expect(phone.dialog.locator(".error")).to_contain_text("damaged: it is cut short")
    import_save(phone, b"\xef\xbb\xbf" + sample + b"\r\n")
    expect(phone.dialog).to_contain_text("would replace your factory (Standard, day 1, ¥470)")
    assert phone.saved()["cash"] == 470
    phone.press("Yes, give up")
    phone.press("Menu")
    expect(phone.dialog).to_contain_text("Relaxed, day 23")
    export = download(phone, "Export save")
    assert export.suggested_filename == "chick-sorter-day-23.json"
    exported = json.loads(export.path().read_bytes())["game"]
    assert exported == phone.saved()
    assert exported.items() >= json.loads(sample)["game"].items()


def test_a_foreign_or_oversized_file_is_refused(phone, tmp_path):
    phone.press("Menu")
    before, file = phone.saved(), tmp_path / "save.json"
    for content, reason in [
        (b'{"best": 120}', "not a Chick Sorter save"),
        (b" " * 16_000_001, "the limit is 16 MB"),
    ]:
        file.write_bytes(content)
        phone.dialog.locator("[type=file]").set_input_files(file)
        expect(phone.dialog.locator(".error")).to_contain_text(reason)
    assert phone.saved() == before


def test_it_plays_with_storage_blocked_and_does_not_claim_to_save(new_page, site):
    page = new_page(device_scale_factor=1)
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 1 }})")
    phone = Factory(page, f"{site}/chicks/")
    phone.press("Menu")
    expect(phone.dialog.locator(".error")).to_contain_text("full or blocked")
    phone.press("Back to the game")
    phone.press("NEXT DAY")
    phone.wait(6000)
    expect(phone.button("Unsaved")).to_be_visible()
    assert asks_before_leaving(page)


def test_two_tabs_build_one_factory_and_its_day_runs_in_one_at_a_time(desktop):
    other = Factory(desktop.page.context.new_page(), desktop.page.url)
    lay_belt(desktop, 12)
    shows(other, "¥470")
    lay_belt(other, 13)
    shows(desktop, "¥440")
    expect(desktop.coach).to_contain_text("other tab")
    expect(desktop.button("Undo")).to_be_disabled()
    desktop.press("NEXT DAY")
    desktop.wait(6000)
    shows(other, "Resume")
    other.press("Resume")
    other.wait(250)
    shows(desktop, "Resume")
    other.wait(6000)
    shows(other, "Pause")
    other.page.evaluate("(key) => localStorage.setItem(key, 'from a newer release')", KEY)
    shows(desktop, "Unsaved")


def test_a_question_and_the_news_stay_true_when_another_tab_plays(desktop):
    lay_belt(desktop, 12)
    other = Factory(desktop.page.context.new_page(), desktop.page.url + "?seed=clover")
    lay_belt(desktop, 13)
    shows(other, "would replace your factory (Standard, day 1, ¥440)")
    assert not asks_before_leaving(desktop.page)
    other.press("Yes, give up")
    shows(desktop, "the game that you opened in your other tab")


def test_a_page_kept_for_the_back_button_saves_as_it_leaves_and_catches_up(desktop):
    desktop.press("NEXT DAY")
    desktop.wait(6000)
    before = desktop.saved()["tick"]
    desktop.wait(250)
    desktop.page.evaluate("() => dispatchEvent(new Event('pagehide'))")
    assert desktop.saved()["tick"] == before + 5
    desktop.page.evaluate(
        """(key) => {
            localStorage[key] = localStorage[key].replace('"cash":500', '"cash":777');
            dispatchEvent(new Event("pageshow"));
        }""",
        KEY,
    )
    shows(desktop, "¥777")

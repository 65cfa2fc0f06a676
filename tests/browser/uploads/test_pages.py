import pytest
from playwright.sync_api import expect

from tests.browser.comments.steps import post, shows, sign_in
from tests.browser.fonts import in_each_font
from tests.browser.helpers import DESKTOP, PHONE, axe_violations, enlarge_text, scrolls_sideways
from tests.games import GAMES
from tests.sites import Site

FIFTY = """
from doors.models import Door
Door.objects.update(hidden=True)
for number in range(50):
    title = "W" * 100 if number == 7 else f"Game {number}"
    Door(f"game-{number}", number, digest="0", title=title, summary=title * 2, how=title).save()
"""


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("crowded")).serving() as site:
        site.run("shell", "-c", FIFTY)
        yield site


@pytest.mark.journey
def test_one_form_puts_a_game_live_with_comments(new_page, crowded, tmp_path):
    page = new_page()
    page.goto(f"{crowded.url}/admin/")
    sign_in(page).goto(f"{crowded.url}/admin/doors/door/add/")
    (tmp_path / "huge.html").write_bytes(b" " * 21_000_000)
    page.get_by_label("File").set_input_files(tmp_path / "huge.html")
    assert "over 20 MB" in page.get_by_label("File").evaluate("(field) => field.validationMessage")
    page.get_by_label("File").set_input_files(GAMES / "counter.html")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Play it").click()
    expect(page.frame_locator("iframe").locator("#count")).to_contain_text("Count 0")
    post(page, "It counts")
    shows(page, "It counts")


@in_each_font
def test_fifty_doors_and_long_words_fit_at_twice_the_text_size(new_page, crowded):
    page = new_page()
    enlarge_text(page)
    page.route("**/play/", lambda route: route.fulfill(body=""))
    for path in ["/", "/game-7/"]:
        page.goto(crowded.url + path)
        assert not scrolls_sideways(page), path


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_an_uploaded_doors_page_is_accessible(new_page, site, device, scheme):
    page = new_page(device, color_scheme=scheme)
    page.goto(f"{site.url}/counter/")
    expect(page.frame_locator("iframe").locator("#count")).to_be_visible()
    assert axe_violations(page) == []

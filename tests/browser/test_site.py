import pytest

from tests.browser.fonts import in_each_font
from tests.browser.helpers import (
    DESKTOP,
    PHONE,
    axe_violations,
    broken_words,
    enlarge_text,
    scrolls_sideways,
)


@in_each_font
@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_each_page_is_accessible_and_fits(new_page, site, device, scheme):
    page = new_page(device, color_scheme=scheme)
    for path in ["/", "/about/", "/missing", "/roundup/comments/"]:
        page.goto(site + path)
        assert axe_violations(page) == [], path
        assert not scrolls_sideways(page), path


@in_each_font
def test_no_word_of_the_front_page_breaks_at_twice_the_text_size(new_page, site):
    page = new_page(viewport={"width": 320, "height": 454})
    enlarge_text(page)
    page.goto(site)
    assert broken_words(page.locator("main")) == []
    assert not scrolls_sideways(page)


@pytest.mark.journey
def test_reading_sets_no_cookie_and_asks_no_other_origin(new_page, site):
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(site)
    page.get_by_role("link", name="Goat Roundup").tap()
    page.wait_for_url(f"{site}/roundup/")
    assert [url for url in asked if not url.startswith(site)] == []
    assert page.context.storage_state() == {"cookies": [], "origins": []}


def test_the_documented_rule_paints_every_door(new_page, site):
    page = new_page(bypass_csp=True)
    page.goto(site)
    page.add_style_tag(content=".doors li { --paint: teal }")
    paints = page.locator(".leaf").evaluate_all(
        "(leaves) => leaves.map((leaf) => getComputedStyle(leaf).backgroundColor)"
    )
    assert paints == ["rgb(0, 128, 128)"] * 3

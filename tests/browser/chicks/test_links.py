"""Giving a friend the same seed and rules, and opening such a link."""

from playwright.sync_api import expect

from tests.browser.chicks.factory import SHARE_SHEET, Factory

LINK = "?seed=clover&rules=relaxed"
BOAST = "I went bankrupt on day 9 of Chick Sorter on Relaxed."


def go_bankrupt(factory, before=SHARE_SHEET):
    factory.page.add_init_script(before)
    factory.choose_rules("relaxed")
    factory.reach_last_tick(9, 0, seed="clover")
    factory.settle()


def dealt(factory):
    return factory.saved()["seed"], factory.saved()["mode"]


def test_the_link_follows_the_pages_address_into_a_comment_or_a_field_to_copy(phone, site):
    go_bankrupt(phone, "Object.defineProperty(navigator, 'clipboard', {})")
    phone.page.evaluate("() => history.replaceState(null, '', '/games/chicks/?utm=1#game')")
    link = f"{site}/games/chicks/{LINK}"
    phone.press("Send a friend")
    expect(phone.sheet.get_by_role("textbox")).to_have_value(f"{BOAST} Try the same seed: {link}")
    expect(phone.sheet).not_to_contain_text("Copied")
    phone.press("Put it in a comment")
    expect(phone.page.locator("#comments [name=attachment]")).to_have_value(f"{BOAST} {link}")


def test_the_download_claims_no_link_and_takes_the_seed_by_hand(new_page, downloaded):
    factory = Factory(new_page(), downloaded("chicks"))
    go_bankrupt(factory)
    expect(factory.button("Put it in a comment")).to_be_hidden()
    factory.press("Share my result")
    words = f"{BOAST} For the same seed, open it with {LINK}"
    assert factory.page.evaluate("() => sheets") == [{"text": words}]
    for query, edition in ("?seed=barley", 1), ("?seed=barley&edition=2", 2):
        factory.visit(query)
        assert (*dealt(factory), factory.saved()["edition"]) == ("barley", "standard", edition)


def test_a_link_asks_once_before_it_replaces_a_game_and_a_cut_one_says_so(phone):
    phone.make_rich("standard")
    phone.visit("?seed=clover&rules=rel")
    expect(phone.coach).to_contain_text("neither Standard nor Relaxed")
    for answer, game in [
        ("Back to the game", ("7", "standard")),
        ("Yes, give up", ("clover", "relaxed")),
    ]:
        phone.visit(LINK)
        expect(phone.dialog).to_contain_text("replace your factory (Standard, day 1, ¥20,000)")
        assert phone.page.locator('[property="og:url"]').count() == 0
        phone.press(answer)
        phone.reload()
        expect(phone.dialog).to_be_hidden()
        assert dealt(phone) == game

import re

from playwright.sync_api import expect

from tests.browser.sheep.player import GAME, TINY, Player

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def test_share_is_not_under_the_last_tap_and_a_second_go_is_shared_as_one(visit):
    player = visit(TINY, **CLIPBOARD)
    place = player.button("Roll").bounding_box()
    player.finish_tiny()
    share = player.button("Share my game").bounding_box()
    assert share["x"] + share["width"] < place["x"]
    player.click("Undo", "Pass")
    with player.page.expect_download() as download:
        player.click("Share my game")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    expect(player.notice.get_by_label("The link")).to_have_value(re.compile("beat=0-seen&"))
    copied = player.page.evaluate("() => navigator.clipboard.readText()")
    assert "0 of 2 sheep saved (second go, knowing the dice)." in copied


def test_the_download_plays_offline_and_does_not_claim_to_have_a_link(new_page, downloaded):
    player = Player(new_page(offline=True, **CLIPBOARD), downloaded("sheep") + TINY)
    player.finish_tiny()
    expect(player.figure("best")).to_have_text("1")
    player.click("Invite a friend")
    expect(player.notice).to_contain_text("A downloaded game has no link. The message is copied.")
    assert player.page.evaluate("() => navigator.clipboard.readText()").endswith("&mode=classic")


def test_links_keep_the_path_that_the_page_is_under(visit, site):
    player = visit(GAME, prepare="history.replaceState(null, '', '/farm/sheep/?seed=b3')")
    assert player.invitation() == f"{site}/farm/sheep/?beat=me&seed=b3&mode=classic"
    expect(player.figure("sheet-link")).to_contain_text(f"{site}/farm/sheep/?")


def test_a_board_handed_out_before_its_first_roll_stays_in_recent_games(visit):
    player = visit(GAME)
    for hand_out in player.page.pdf, player.invitation, lambda: player.click("Print"):
        hand_out()
        player.click("Play Wolf", "Play Wolf")
    assert len(player.recent_games()) == 4
    first = player.game.locator(".recent li").last
    expect(first.locator(".ewe")).to_have_count(13)
    expect(first.locator("time")).to_have_text(re.compile(r"\d{4}"))

"""Racing a friend by link or by comment, and racing yourself."""

import re
import uuid

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP
from tests.browser.roundup.player import HERD
from tests.race_links import race_query

RACE = race_query("cleared")
SHARE_SHEET = """
window.sheets = [];
navigator.canShare = () => true;
navigator.share = async (sheet) => { sheets.push(sheet) };
"""


def shared(player, button):
    player.press(button)
    return player.page.evaluate("() => sheets.at(-1)")


def clear_and_finish(player, after=0):
    player.wait(after)
    player.clear_herd()
    player.press("Finish round")
    player.wait(1)
    return player.times("mine")[0]


def verdict(player):
    return player.page.locator("[data-card=verdict]")


@pytest.mark.journey
def test_two_phones_race_through_a_link_and_back(visit):
    first = visit("", before=SHARE_SHEET)
    herd = first.start().deal()
    slow = clear_and_finish(first, after=6)
    sheet = shared(first, "Share with a friend")
    assert f"herd cleared in {slow}, no cats bothered" in sheet["text"]
    assert len(sheet["url"]) <= 300

    second, requests = visit(sheet["url"], before=SHARE_SHEET), []
    second.page.on("request", lambda request: requests.append(request.url))
    score = first.hud["score"]
    expect(second.page.locator(".challenge")).to_be_in_viewport()
    expect(second.page.locator(".challenge")).to_contain_text(f"{score} points, herd cleared in")
    expect(second.page.locator(".sign")).to_contain_text(f"Beat {slow} Your rival scored {score}")
    assert second.start().deal() == herd
    quick = clear_and_finish(second)
    margin = float(slow[:-2]) - float(quick[:-2])
    expect(verdict(second)).to_contain_text(f"You win by {margin:.1f} s")
    assert second.hud["rival"] == score
    answer = shared(second, "Share a link back")
    back = answer["url"]
    assert f"I win by {margin:.1f} s" in answer["text"]
    assert [url for url in requests if "favicon" not in url] == []
    assert second.page.evaluate("() => Object.keys(localStorage)") == ["goatRoundupBest"]
    expect(visit(back).page.locator(".sign")).to_contain_text(f"Beat {quick}")


@pytest.mark.parametrize("copy", ["door", "download"])
def test_the_rivals_score_runs_beside_the_players(visit, downloaded, copy):
    player = visit((downloaded("roundup") if copy == "download" else "") + RACE).start()
    lead = player.page.locator(".lead")
    expect(lead).to_have_text("Neck and neck")
    player.tap_a(*HERD)
    expect(lead).to_have_text("1 animal ahead")
    player.wait(5)
    assert player.hud["rival"] == 70
    expect(lead).to_have_text("7 animals behind")
    mine, theirs = (bar.bounding_box()["width"] for bar in player.page.locator(".lane i").all())
    assert theirs == pytest.approx(8 * mine, abs=1)
    player.wait(17.7)
    expect(lead).to_contain_text("behind")
    player.wait(0.2)
    expect(player.event_line).to_have_text("Your rival has cleared the herd.")
    player.finish()
    assert player.hud["rival"] == 650
    expect(verdict(player)).to_have_text("Your rival wins by clearing the herd.")
    expect(player.start().page.locator(".lanes bdi")).to_have_text("Rival")


def post_score(player, name, words):
    """By a double tap, which must send nothing."""
    page = player.page
    player.tap_twice(page.get_by_role("button", name="Post my score"), gap=0.15)
    player.release_clock()
    # The card waits in the main form until a reply's form has come and taken the focus.
    expect(page.locator("#comments textarea:focus")).to_have_count(1)
    form = page.locator("#comments form", has=page.locator(".attachment:visible"))
    expect(form.locator(".attachment")).to_contain_text(
        f"herd cleared in {player.times('mine')[0]}"
    )
    expect(form.locator("textarea")).to_have_value("")
    form.locator("textarea").fill(words)
    form.locator("[name=name]").fill(name)
    player.press(form.get_by_role("button", name="Post", exact=True))
    expect(page.locator(".comment", has_text=words)).to_have_count(1)


@pytest.mark.journey
def test_a_race_by_comment_is_answered_and_the_challenger_is_told(visit):
    mary, dare, answer = visit().start(), *(f"{word} {uuid.uuid4().hex[:6]}" for word in "AB")
    slow = clear_and_finish(mary, after=3)
    post_score(mary, "Mary <b>", dare)

    tom = visit("")
    invitation = tom.page.locator(".comment", has_text=dare).locator(".words a")
    expect(invitation).to_have_text(re.compile(rf"Race this round: \d+ points, .* {slow}, no cats"))
    with tom.page.expect_navigation():
        invitation.tap()
    sign = tom.page.get_by_role("button", name=f"Beat {slow} Mary <b> scored")
    expect(sign).to_be_in_viewport()
    tom.tap(tom.middle_of(sign))
    expect(tom.button).to_have_text("Start round")
    for _ in range(2):
        margin = float(slow[:-2]) - float(clear_and_finish(tom.start())[:-2])
        expect(verdict(tom)).to_contain_text(f"You beat Mary <b> by {margin:.1f} s")
    post_score(tom, "Tom", answer)

    mary.page.reload()
    expect(mary.page.get_by_role("link", name="1 new reply")).to_be_visible()
    conversation = mary.page.locator(".conversations > li", has_text=dare)
    reply = conversation.locator(".words", has_text=answer)
    expect(reply).to_contain_text(f"I beat Mary <b> by {margin:.1f} s")
    expect(reply.get_by_role("link")).to_contain_text("Race this round")


def test_todays_herd_has_its_date_and_back_finds_the_rival_again(visit):
    player = visit(RACE, before=SHARE_SHEET)
    page, name = player.page, player.page.locator(".herd-name")
    player.press("Today's herd")
    assert page.url.endswith("/roundup/?seed=2027-03-14")
    expect(name).to_have_text("Today's herd, March 14, 2027")
    expect(page.locator(".challenge")).to_be_hidden()
    assert "rival" not in player.hud
    player.finish()
    expect(player.card).to_contain_text("Today's herd, March 14, 2027")
    assert "on the herd of March 14, 2027" in shared(player, "Share")["text"]

    page.go_back()
    expect(player.event_line).to_have_text("Next round: Herd “clover”.")
    expect(name).to_have_text("Today's herd, March 14, 2027")
    expect(page.locator(".challenge")).to_be_visible()
    assert "rival" in player.start().hud
    expect(name).to_have_text("Herd “clover”")
    player.skip(12 * 60 * 60)
    player.press("Today's herd")
    assert page.url.endswith("/roundup/?seed=2027-03-15")


def test_a_round_by_keys_is_marked_on_its_card_and_in_its_link(visit):
    player = visit(device=DESKTOP, before=SHARE_SHEET).start()
    player.tap_a(*HERD)
    player.finish()
    expect(player.card).not_to_contain_text("keys")
    player.button.press("Enter")
    player.page.keyboard.press("Space")
    player.finish()
    expect(player.card).to_contain_text("You played by keys, against touch.")
    sheet = shared(player, "Share")
    assert "by keys" in sheet["text"]
    expect(visit(sheet["url"]).page.locator(".sign")).to_contain_text("by keys")


def test_a_cut_link_plays_its_seed_and_says_that_the_rival_was_lost(visit):
    player = visit(RACE[:-9])
    expect(player.event_line).to_contain_text("your rival was lost")
    expect(player.page.locator(".sign")).to_contain_text("your rival was lost")
    assert player.start().sprites() == visit("?seed=clover").start().sprites()
    assert "rival" not in player.hud


def test_the_download_shares_its_result_alone(visit, downloaded):
    player = visit(downloaded("roundup"), before=SHARE_SHEET).start()
    player.finish()
    words = f"My Goat Roundup: {player.hud['score']} points."
    assert shared(player, "Share my score") == {"text": words}


def test_a_double_tap_on_share_opens_one_sheet(visit):
    still_open = """
    navigator.share = (sheet) => sheets.length
      ? Promise.reject(new DOMException("open", "InvalidStateError"))
      : new Promise(() => sheets.push(sheet));"""
    player = visit(before=SHARE_SHEET + still_open).start()
    player.finish()
    share = player.page.locator("[data-share]")
    for _ in range(2):
        player.tap(player.middle_of(share))
    assert player.page.evaluate("() => sheets.length") == 1
    expect(share).to_have_text("Share with a friend")
    expect(player.card.get_by_role("textbox")).to_be_hidden()


def test_a_second_tap_after_post_my_score_never_presses_post(visit):
    count_clicks = """addEventListener("click", () => {
      document.body.dataset.clicks = Number(document.body.dataset.clicks ?? 0) + 1;
    }, true)"""
    player = visit(before=count_clicks).start()
    player.finish()
    page = player.page
    post = page.get_by_role("button", name="Post", exact=True)
    page.locator("#comments textarea").fill("Half a thought")
    page.evaluate("""() => addEventListener("submit", (event) => {
      window.submitted = true;
      event.preventDefault();
      event.stopPropagation();
    }, true)""")
    # The worst that a screen's size can do: Post arrives exactly under the finger.
    move_under = """(button, [x, y]) => Object.assign(button.style, {
      position: "fixed", left: `${x - 20}px`, top: `${y - 20}px`, zIndex: 9
    })"""

    def tap_and_await_its_click(point):
        clicks = int(page.locator("body").get_attribute("data-clicks"))
        player.tap(point)
        expect(page.locator("body")).to_have_attribute("data-clicks", str(clicks + 1))

    for gap, submits in [(0.15, False), (0.65, False), (2, True)]:
        post.evaluate("(button) => { button.style.position = 'static' }")
        player.card.scroll_into_view_if_needed()
        point = player.middle_of(page.get_by_role("button", name="Post my score"))
        player.wait(1)
        tap_and_await_its_click(point)
        expect(page.locator("#comments textarea")).to_be_focused()
        post.evaluate(move_under, point)
        assert player.middle_of(post) == pytest.approx(point, abs=20)
        player.wait(gap)
        tap_and_await_its_click(point)
        assert page.evaluate("() => Boolean(window.submitted)") == submits
    expect(page.locator("#comments textarea")).to_have_value("Half a thought")

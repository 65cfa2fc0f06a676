"""A visitor at the sheep door, and one whole game for them to play."""

import time

from playwright.sync_api import expect

# Each round of GAME: quarter turns, then the fence's top left, then its middle.
GAME = "?seed=b3"
MOVES = [
    (1, (0, 6), (0.4, 6.5)),
    (0, (0, 4), (0.5, 5)),
    (3, (5, 1), (6.2, 1.2)),
    (1, (1, 1), (1.8, 1.2)),
    (1, (3, 1), (3.8, 1.2)),
    (0, (6, 4), (6.8, 5.2)),
    (2, (6, 2), (6.8, 2.8)),
    (3, (1, 6), (2.2, 6.8)),
    (3, (3, 6), (3.7, 6.5)),
    (0, (0, 2), (0.5, 3)),
    (1, (4, 6), (5, 6.5)),
]
RESULT = "12 of 13 sheep saved."

# Two rounds: a U round the sheep at b2, and a straight to close it.
TINY = "?size=3x3&sheep=b2,c3&bushes=a1s&rolls=12"

# Two Us and two straights can pen both sheep.
TWO_PENS = "?size=3x3&sheep=a1,c3&rolls=1122"

TO_SCREEN = """(svg, [x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    return [point.x, point.y];
}"""

# A press far from the next one, so that two quick steps of a test are not a double tap.
PRESS_ELSEWHERE = """() => document.body.dispatchEvent(
    new PointerEvent("pointerdown", {bubbles: true, clientX: -999}))"""


class Player:
    def __init__(self, page, url):
        self.page = page
        self.game = page.locator(".sheep")
        self.board = page.get_by_role("application", name="The board")
        self.prompt = self.game.get_by_role("status")
        self.notice = self.game.locator(".floating")
        self.review = self.game.locator(".review")
        self.visit(url)

    def visit(self, url):
        self.page.goto(url)
        expect(self.board).to_be_visible()
        self.game.evaluate("game => game.scrollIntoView()")

    def button(self, name):
        return self.game.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            self.pause()
            self.button(name).click()
        self.pause()

    def tap_button(self, name):
        self.pause()
        self.button(name).tap()

    def pause(self):
        self.page.evaluate(PRESS_ELSEWHERE)

    def double_tap(self, point, *, mouse=False):
        """Stamped 150 ms apart, however slow the machine is."""
        devtools = self.page.context.new_cdp_session(self.page)
        spot, start = dict(zip("xy", point, strict=True)), time.time()
        self.pause()
        for count, delay in (1, 0), (2, 0.15):
            if mouse:
                press = {"button": "left", "clickCount": count, **spot}
                events = [{"type": kind, **press} for kind in ("mousePressed", "mouseReleased")]
            else:
                events = [
                    {"type": "touchStart", "touchPoints": [spot]},
                    {"type": "touchEnd", "touchPoints": []},
                ]
            for event in events:
                method = "Input.dispatchMouseEvent" if mouse else "Input.dispatchTouchEvent"
                devtools.send(method, event | {"timestamp": start + delay})

    def middle_of(self, name):
        self.button(name).scroll_into_view_if_needed()
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def recent_games(self):
        self.game.locator(".recent summary").click()
        games = self.game.locator(".recent li button")
        expect(games.first).to_be_visible()
        return games.all_text_contents()

    def invitation(self):
        self.click("Invite a friend")
        field = self.notice.get_by_label("The link")
        expect(field).to_be_visible()
        link = field.input_value()
        self.click("Close")
        return link

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def spot(self, x, y):
        """Where a point of the board, in cells, is on the screen."""
        return self.board.locator("svg").evaluate(TO_SCREEN, [x, y])

    def tap(self, x, y):
        self.page.touchscreen.tap(*self.spot(x, y))

    def play(self, *moves):
        """Each move is where a finger aims the fence, or None to pass."""
        for move in moves:
            self.board.press("Enter")
            if move:
                self.tap(*move)
            self.board.press("Enter" if move else "p")

    def figure(self, name):
        return self.game.locator(f"[data-{name}]")

    def reads(self, words):
        expect(self.prompt).to_contain_text(words)

    def flock(self):
        return self.page.locator("#sheep-board").text_content()

    def stored(self):
        return self.page.evaluate("() => ({...localStorage})")

    def finish_tiny(self):
        self.board.focus()
        self.press("Enter", "Enter", "Enter", *["ArrowUp"] * 3, "ArrowDown")
        self.press("ArrowRight", "Enter")
        self.reads("1 of 2 sheep saved.")

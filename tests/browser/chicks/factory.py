"""Plays Chick Sorter as a person does, by mouse or by finger, on a clock that the test turns."""

import json
from pathlib import Path

from playwright.sync_api import expect

SAMPLE = Path(__file__).parents[2] / "js/chicks/format-1.save"
KEY = "chicks.save"
# What the view fits, as left, top, right and bottom in cells.
STARTING_FACTORY = (3, 8, 17, 23)
STARTING_LAND = (0, 0, 20, 20)

SHARE_SHEET = """
window.sheets = [];
navigator.canShare = () => true;
navigator.share = async (sheet) => { sheets.push(sheet) };
"""
SAME_SEED = "crypto.getRandomValues = (numbers) => numbers.fill(7)"


def cell(x, y):
    """A cell's number in a save."""
    return (y + 128) * 256 + x + 128


class Factory:
    def __init__(self, page, url):
        self.page = page
        self.touch = page.viewport_size["width"] < 600
        self.devtools = page.context.new_cdp_session(page)
        self.coach = page.locator(".coach p")
        self.panel = page.locator(".chicks .panel")
        self.sheet = page.locator(".chicks .sheet")
        self.dialog = page.locator(".chicks dialog")
        self.canvas = page.locator(".chicks .stage canvas")
        page.add_init_script(SAME_SEED)
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.goto(url)
        self.arrive()
        self.fitted(*STARTING_FACTORY, 0.6 if self.touch else 2.5)

    def fitted(self, *view):
        """Notes what the game has just fitted into the floor: left, top, right, bottom, margin."""
        self.view = view
        self.floor_height = self.canvas.bounding_box()["height"]

    def arrive(self):
        """Scrolls to the game, and waits until its observers have seen that."""
        self.page.locator(".chicks").evaluate("""(game) => new Promise((seen) => {
            game.scrollIntoView();
            new IntersectionObserver(seen).observe(game);
        })""")
        self.wait()

    def reload(self):
        self.page.reload()
        self.arrive()

    def visit(self, query):
        self.page.goto(self.page.url.partition("?")[0] + query)
        self.arrive()

    def wait(self, ms=20):
        """One frame, this long after the last."""
        self.page.clock.fast_forward(ms)

    def saved(self):
        return json.loads(self.page.evaluate("(key) => localStorage[key]", KEY))["game"]

    def machine(self, kind):
        return next(m for m in self.saved()["machines"] if m["type"] == kind)

    def edit(self, **changes):
        """Goes on from the stored game with some fields changed."""
        save = json.loads(self.page.evaluate("(key) => localStorage[key]", KEY))
        self.store(json.dumps(save | {"game": save["game"] | changes}))

    def store(self, text):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
        self.reload()

    def choose_rules(self, rules):
        """For a game not yet begun, which this also stores."""
        self.press("▾")
        self.push(self.page.locator(f"[data-menu={rules}]"))

    def make_rich(self, rules="relaxed"):
        self.choose_rules(rules)
        self.edit(cash=20_000)

    def reach_last_tick(self, day, cash, **changes):
        """Goes on from the end of that day, with its rent still to pay."""
        history = [{"income": 100 * n, "rent": 60, "cash": cash} for n in range(1, day)]
        self.edit(day=day, cash=cash, history=history, phase="run", tick=1199, **changes)

    def settle(self):
        self.press("Resume")
        self.wait(250)
        self.wait(2000)
        expect(self.sheet).to_be_visible()

    def double_tap(self, control):
        box = control.bounding_box()
        self.double_tap_screen((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    def double_tap_screen(self, point):
        self.hesitate()
        for _ in range(2):
            self.tap_screen(point)
            self.wait(100)

    def button(self, name):
        return self.page.locator(".chicks").get_by_role("button", name=name).first

    def hud(self, name):
        return self.page.locator(f'[data-hud="{name}"]')

    def hesitate(self):
        """Long enough that the next tap is not the second of a double tap."""
        self.wait(400)

    def push(self, button):
        self.hesitate()
        button.tap() if self.touch else button.click()
        self.wait()

    def press(self, name):
        self.push(self.button(name))

    def pick(self, tool):
        if self.panel.is_visible():
            self.press("Done")
        self.push(self.page.locator(f'[data-tool="{tool}"]'))
        if margin := {"lot": 7.5, "inbound": 3}.get(tool):
            self.fitted(*STARTING_LAND, margin)

    def point(self, x, y):
        """Where a cell's middle is on the screen."""
        # A tall panel shortens the floor without moving it.
        box = self.canvas.bounding_box() | {"height": self.floor_height}
        left, top, right, bottom, margin = self.view
        scale = min(
            box["width"] / (right - left + 2 * margin), box["height"] / (bottom - top + 2 * margin)
        )
        return (
            box["x"] + box["width"] / 2 + (x + 0.5 - (left + right) / 2) * scale,
            box["y"] + box["height"] / 2 + (y + 0.5 - (top + bottom) / 2) * scale,
        )

    def tap_screen(self, point):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)
        self.wait()

    def tap(self, x, y):
        self.hesitate()
        self.tap_screen(self.point(x, y))

    def keys(self, *names):
        for name in names:
            self.page.keyboard.press(name)
            self.wait()

    def place(self, x, y):
        """A click builds at once; a tap moves the ghost, and the panel's button builds."""
        self.tap(x, y)
        if self.touch:
            self.push(self.panel.locator(".main"))

    def fingers(self, *moments):
        """Each moment lists where the fingers are."""
        for index, points in enumerate([*moments, []]):
            kind = "touchEnd" if not points else "touchMove" if index else "touchStart"
            touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        self.wait()

    def drag(self, *cells, button="left"):
        self.hesitate()
        points = [self.point(*xy) for xy in cells]
        if self.touch:
            self.fingers(*([point] for point in points))
            return
        self.page.mouse.move(*points[0])
        self.page.mouse.down(button=button)
        for point in points[1:]:
            self.page.mouse.move(*point, steps=2)
        self.page.mouse.up(button=button)
        self.wait()

    def run_day(self, sort=False):
        self.press("NEXT DAY")
        self.press("4×")
        self.finish_day(sort)

    def finish_day(self, sort=False):
        """At 4x, a second of the day at a time. On day 1 the right buttons are green."""
        hinted = self.page.locator(".sorter .main:visible")
        for _ in range(61):
            self.wait(250)
            if sort and hinted.count():
                hinted.last.tap() if self.touch else hinted.last.click()
        self.wait(2000)
        expect(self.page.locator(".sheet")).to_be_visible()

    def choose_card(self):
        while self.page.locator(".sheet").is_visible():
            self.push(self.page.locator(".cards button").first)

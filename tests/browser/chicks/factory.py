"""Plays Chick Sorter as a person does, by mouse or by finger, on a clock that the test turns."""

import json
from pathlib import Path

from playwright.sync_api import expect

SAMPLE = Path(__file__).parents[2] / "js/chicks/format-1.save"
KEY = "chicks.save"
# What the view fits, as left, top, right and bottom in cells.
STARTING_FACTORY = (3, 8, 17, 23)
STARTING_LAND = (0, 0, 20, 20)

SAME_SEED = "crypto.getRandomValues = (numbers) => numbers.fill(7)"


def cell(x, y):
    """A cell's number in a save."""
    return (y + 128) * 256 + x + 128


class Factory:
    def __init__(self, page, url):
        self.page = page
        self.touch = page.viewport_size["width"] < 600
        self.view = (*STARTING_FACTORY, 0.6 if self.touch else 2.5)
        self.devtools = page.context.new_cdp_session(page)
        self.coach = page.locator(".coach p")
        self.panel = page.locator(".chicks .panel")
        self.canvas = page.locator(".chicks canvas")
        page.add_init_script(SAME_SEED)
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.goto(url)
        self.arrive()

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

    def wait(self, ms=20):
        """One frame, this long after the last."""
        self.page.clock.fast_forward(ms)

    def saved(self):
        return json.loads(self.page.evaluate("(key) => localStorage[key]", KEY))["game"]

    def machine(self, kind):
        return next(m for m in self.saved()["machines"] if m["type"] == kind)

    def edit(self, **changes):
        """Goes on from the stored game with some fields changed."""
        self.store(
            json.dumps({"format": "chick-sorter", "version": 1, "game": self.saved() | changes})
        )

    def store(self, text):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
        self.reload()

    def make_rich(self):
        self.press("Menu")
        self.press("New game")
        self.press("Yes, give up")
        self.edit(cash=20_000)

    def hud(self, name):
        return self.page.locator(f'[data-hud="{name}"]')

    def push(self, button):
        button.tap() if self.touch else button.click()
        self.wait()

    def press(self, name):
        self.push(self.page.locator(".chicks").get_by_role("button", name=name).first)

    def pick(self, tool):
        if self.panel.is_visible():
            self.press("Done")
        self.push(self.page.locator(f'[data-tool="{tool}"]'))
        if margin := {"lot": 7.5, "inbound": 3}.get(tool):
            self.view = (*STARTING_LAND, margin)

    def point(self, x, y):
        """Where a cell's middle is on the screen."""
        box = self.canvas.bounding_box()
        left, top, right, bottom, margin = self.view
        scale = min(
            box["width"] / (right - left + 2 * margin), box["height"] / (bottom - top + 2 * margin)
        )
        return (
            box["x"] + box["width"] / 2 + (x + 0.5 - (left + right) / 2) * scale,
            box["y"] + box["height"] / 2 + (y + 0.5 - (top + bottom) / 2) * scale,
        )

    def tap(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.point(x, y))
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
        hinted = self.page.locator(".sorter .hinted:visible")
        for _ in range(61):
            self.wait(250)
            if sort and hinted.count():
                self.push(hinted.last)
        self.wait(2000)
        expect(self.page.locator(".sheet")).to_be_visible()

    def choose_card(self):
        while self.page.locator(".sheet").is_visible():
            self.push(self.page.locator(".cards button").first)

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
# The game's time passes only in `step`. Timers stay real, for axe-core and the share sheet.
STEPPED_FRAMES = """{
let [now, frames] = [3600, []];
performance.now = () => now;
const afterRealFrame = requestAnimationFrame.bind(window);
window.drawn = () => new Promise((done) => afterRealFrame(() => setTimeout(done)));
window.requestAnimationFrame = (frame) => frames.push(frame) && frame;
window.cancelAnimationFrame = (frame) => { frames = frames.filter((other) => other !== frame) };
window.step = (ms) => {
    now += ms;
    for (const frame of frames.splice(0)) frame(now);
};
const stamp = (press) => Object.defineProperty(press, "timeStamp", { value: now });
addEventListener("pointerdown", stamp, true);
}"""
FLOOR_BOX = """(canvas) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return { x, y: y - canvas.closest(".chicks").getBoundingClientRect().y, width, height };
}"""
# On day 1 the right sorting buttons are green.
PLAY_THE_DAY = """(game, sort) => {
    for (let frame = 0; frame < 300 && game.dataset.phase === "run"; frame++) {
        step(250);
        if (sort) [...game.querySelectorAll(".sorter .main")].at(-1)?.click();
    }
    step(2000);
}"""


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
        page.add_init_script(STEPPED_FRAMES)
        page.goto(url)
        self.arrive()

    def fitted(self, *view):
        """Notes what the game has just fitted into the floor: left, top, right, bottom, margin."""
        self.view = view
        self.floor = self.canvas.evaluate(FLOOR_BOX)

    def arrive(self):
        """Scrolls to the game, and waits until its observers have seen that."""
        self.page.locator(".chicks").evaluate("""(game) => new Promise((seen) => {
            game.scrollIntoView();
            new IntersectionObserver(seen).observe(game);
        })""")
        self.wait()
        self.fitted(*STARTING_FACTORY, 0.6 if self.touch else 2.5)

    def reload(self):
        self.page.reload()
        self.arrive()

    def visit(self, query):
        self.page.goto(self.page.url.partition("?")[0] + query)
        self.arrive()

    def wait(self, ms=20):
        """One frame, this long after the last."""
        self.page.evaluate("(ms) => step(ms)", ms)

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

    def make_rich(self, rules="relaxed", **changes):
        self.choose_rules(rules)
        self.edit(cash=20_000, **changes)

    def machines_with(self, **changes):
        """The stored machines, with some fields changed in those of each named type."""
        return [m | changes.get(m["type"], {}) for m in self.saved()["machines"]]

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
        self.wait(800)

    def push(self, button):
        self.hesitate()
        button.tap() if self.touch else button.click()
        self.let_press_end()

    def let_press_end(self):
        """A dialog says that it has closed only with the browser's own next frame."""
        self.page.evaluate("() => drawn()")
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
        # Long advice or a tall panel shortens the floor without moving it.
        box, top_of_game = self.floor, self.page.locator(".chicks").bounding_box()["y"]
        left, top, right, bottom, margin = self.view
        scale = min(
            box["width"] / (right - left + 2 * margin), box["height"] / (bottom - top + 2 * margin)
        )
        return (
            box["x"] + box["width"] / 2 + (x + 0.5 - (left + right) / 2) * scale,
            top_of_game + box["y"] + box["height"] / 2 + (y + 0.5 - (top + bottom) / 2) * scale,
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
            self.let_press_end()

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

    def drag(self, *cells):
        self.hesitate()
        points = [self.point(*xy) for xy in cells]
        if self.touch:
            self.fingers(*([point] for point in points))
            return
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point, steps=2)
        self.page.mouse.up()
        self.wait()

    def run_day(self, sort=False):
        self.press("NEXT DAY")
        self.press("4×")
        self.finish_day(sort)

    def finish_day(self, sort=False):
        self.page.locator(".chicks").evaluate(PLAY_THE_DAY, sort)
        expect(self.page.locator(".sheet")).to_be_visible()

    def choose_card(self):
        while self.page.locator(".sheet").is_visible():
            self.push(self.page.locator(".cards button").first)

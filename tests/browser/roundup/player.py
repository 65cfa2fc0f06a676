"""Plays Goat Roundup through the page's public markup, on a clock that moves only when told."""

from math import dist
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import expect

CLOCK = Path(__file__).with_name("clock.js")
HERD = ("goat", "chicken", "turkey")

SPRITES = """() => [...document.querySelectorAll("button[data-kind]")].map((button) => {
  const { x, y, width } = button.getBoundingClientRect();
  return [button.dataset.kind, [x + width / 2, y + width / 2], width / 2];
})"""

HUD = """() => Object.fromEntries([...document.querySelectorAll("[data-hud]")].map(
  (number) => [number.dataset.hud, Number(number.textContent)]
))"""

CLEAR_HERD = """(pause) => {
  while (!document.querySelector(".cleared, [data-phase=over]")) {
    const next = document.querySelector("[data-kind=goat],[data-kind=chicken],[data-kind=turkey]");
    if (next) {
      const { x, y, width } = next.getBoundingClientRect();
      const press = { bubbles: true, clientX: x + width / 2, clientY: y + width / 2 };
      next.dispatchEvent(new PointerEvent("pointerdown", press));
    }
    testClock.run(pause);
  }
}"""

ON_BANNER = "([x, y]) => Boolean(document.elementFromPoint(x, y)?.closest('.clear-banner'))"


class Sprite(NamedTuple):
    kind: str
    centre: list[float]
    radius: float

    def covers(self, point, margin=0):
        return dist(self.centre, point) <= self.radius + margin


class Player:
    def __init__(self, page, url, touch):
        self.page, self.touch = page, touch
        self.button = page.locator("[data-start]")
        self.event_line = page.locator("[data-event]")
        self.card = page.locator(".end-card")
        page.add_init_script(path=CLOCK)
        page.goto(url)
        self.devtools = page.context.new_cdp_session(page)

    def press(self, control):
        """Presses a control, or the button of that name, too late to be part of a double tap."""
        if isinstance(control, str):
            control = self.page.get_by_role("button", name=control)
        self.wait(0.82)
        control.tap() if self.touch else control.click()

    def start(self):
        self.press(self.button)
        expect(self.button).to_have_text("Restart round")
        return self

    def wait(self, seconds):
        self.page.evaluate("(ms) => testClock.run(ms)", round(seconds * 1000))

    def skip(self, seconds):
        """In one long frame."""
        self.page.evaluate("(ms) => testClock.skip(ms)", round(seconds * 1000))

    def release_clock(self):
        """For the comment box and axe, which wait on timers."""
        self.page.evaluate("() => testClock.release()")

    def wait_for(self, find, step=0.2):
        """Lets the round run until `find` finds something, and gives that."""
        while not (found := find()):
            assert self.hud["time"] > 0, "the round ended first"
            self.wait(step)
        return found

    def tap(self, point):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)

    def fingers(self, action, *points, radius=1):
        touches = [
            {"id": index, "x": x, "y": y, "radiusX": radius, "radiusY": radius}
            for index, (x, y) in enumerate(points)
        ]
        self.devtools.send("Input.dispatchTouchEvent", {"type": action, "touchPoints": touches})

    def drag(self, x, y, down):
        self.fingers("touchStart", (x, y))
        for step in range(1, 6):
            self.fingers("touchMove", (x, y + down * step / 5))
        self.fingers("touchEnd")

    @property
    def hud(self):
        return self.page.evaluate(HUD)

    @property
    def penned(self):
        hud = self.hud
        return sum(hud[kind] for kind in HERD)

    def sprites(self, *kinds):
        everyone = [Sprite(*sprite) for sprite in self.page.evaluate(SPRITES)]
        return [sprite for sprite in everyone if not kinds or sprite.kind in kinds]

    def deal(self):
        """Who stands where in the pasture, however the page above it is laid out."""
        script = "(all) => all.map((each) => [each.dataset.kind, each.style.cssText])"
        return self.page.locator("[data-kind]").evaluate_all(script)

    def alone(self, *kinds, margin=0):
        """Those of `kinds` with nobody else within `margin` of their centre."""
        everyone = self.sprites()
        return [
            sprite
            for sprite in everyone
            if sprite.kind in kinds
            and sum(other.covers(sprite.centre, margin) for other in everyone) == 1
        ]

    def tap_a(self, *kinds):
        def uncovered():
            centres = [sprite.centre for sprite in self.alone(*kinds)]
            return [centre for centre in centres if not self.page.evaluate(ON_BANNER, centre)]

        self.tap(self.wait_for(uncovered)[0])

    def clear_herd(self, pause=0.2):
        """From inside the page, which is quicker than real touches."""
        self.page.evaluate(CLEAR_HERD, pause * 1000)
        assert self.penned == 35

    def finish(self):
        """Runs out the clock in one long frame, and lets the end card settle."""
        self.skip(60)
        self.wait(1)
        expect(self.button).to_have_text("Play again")

    def middle_of(self, control):
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_twice(self, control, gap):
        """At one spot, whatever is there by the second time."""
        self.wait(0.82)
        point = self.middle_of(control)
        self.tap(point)
        self.wait(gap)
        self.tap(point)

    def times(self, row):
        """The clear time and the cats in that row of the end card."""
        return self.page.locator(f"[data-card={row}] td").all_inner_texts()

    def box(self, selector):
        return self.page.locator(selector).bounding_box()

    def style(self, selector, name):
        script = "(all, name) => all.map((each) => getComputedStyle(each).getPropertyValue(name))"
        return self.page.locator(selector).evaluate_all(script, name)

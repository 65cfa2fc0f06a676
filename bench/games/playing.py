"""Plays a game for a moment, and notes what a player or a console would show."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from urllib.parse import urlsplit

from PIL import Image
from playwright.async_api import Browser, Error, FloatRect, Page, Request

WIDTH, HEIGHT = 480, 360
# The bar under a door's game.
BAR = 52
PATIENCE_SECONDS = 60
# Both servers' games get the same dice, and ten frames a second, which spares the processor.
EVEN_AND_CHEAP = """{
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const [later, now] = [setTimeout, performance.now.bind(performance)];
  window.requestAnimationFrame = (draw) => later(() => draw(now()), 100);
  window.cancelAnimationFrame = clearTimeout.bind(window);
}"""


@dataclass
class Outcome:
    errors: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    is_drawn: bool = False

    def shortfalls(self, plain: "Outcome") -> list[str]:
        """Errors are counted, since the same fault can be worded differently in a sandbox."""
        found = [f"missing {name}" for name in sorted({*self.missing} - {*plain.missing})]
        if len({*self.errors}) > len({*plain.errors}):
            found += sorted({*self.errors} - {*plain.errors})
        return found + ["nothing drawn"] * (plain.is_drawn and not self.is_drawn)


async def play(browser: Browser, url: str, is_door: bool) -> Outcome:
    outcome = Outcome()

    def note_missing(request: Request) -> None:
        address = urlsplit(request.url)
        name = address.path.rpartition("/")[2]
        is_own = address.port == urlsplit(url).port and name != "favicon.ico"
        if is_own and request.failure != "net::ERR_ABORTED":
            outcome.missing.append(name)

    async with await browser.new_context(
        viewport={"width": WIDTH, "height": HEIGHT + BAR * is_door}
    ) as context:
        await context.add_init_script(EVEN_AND_CHEAP)
        context.on("weberror", lambda thrown: outcome.errors.append(thrown.error.message[:200]))
        context.on("requestfailed", note_missing)
        context.on("response", lambda got: note_missing(got.request) if got.status > 399 else None)
        # A game that hangs has drawn nothing.
        with suppress(TimeoutError, Error):
            async with asyncio.timeout(PATIENCE_SECONDS):
                page = await context.new_page()
                await start(page, url, is_door)
                outcome.is_drawn = await press_and_look(page)
    return outcome


async def start(page: Page, url: str, is_door: bool) -> None:
    await page.goto(url, timeout=0)
    if is_door:
        async with page.expect_event("framenavigated", timeout=0) as arrival:
            await page.locator("[data-play]").click(timeout=0)
        await (await arrival.value).wait_for_load_state(timeout=0)


async def press_and_look(page: Page) -> bool:
    await asyncio.sleep(0.5)
    # Before the keys too, since they can scroll a page to an empty part.
    is_drawn = await shows_something(page)
    await page.mouse.click(WIDTH / 2, HEIGHT / 2)
    for key in ("Enter", "Space", "ArrowRight"):
        await page.keyboard.press(key, delay=120)
    for _ in range(4):
        await asyncio.sleep(0.5)
        if is_drawn or await shows_something(page):
            return True
    return False


async def shows_something(page: Page) -> bool:
    inside = FloatRect(x=4, y=4, width=WIDTH - 8, height=HEIGHT - 8)
    picture = Image.open(BytesIO(await page.screenshot(clip=inside, timeout=0)))
    return picture.getcolors(maxcolors=1) is None

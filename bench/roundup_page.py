"""Goat Roundup's weight, layout shift and frame cost, on a real server in a real browser.

Run it as `python -m bench.roundup_page`. It clears the herd against a rival, in real time.
"""

import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from playwright.sync_api import Browser, Page

from bench import harness
from bench.frames import traced
from bench.site.contenders import fill

CPU_SLOWDOWN = 4
TAPS_PER_SECOND = 2
TURN_SECONDS = 3
RACE = (
    "?seed=bench&race="
    "t0q0O1e1D212q2P3f3E434t4Q5h5E637j7F858u8S9h9H9Wa5avaTbibIc8cxcVdndIe8exeXfkmeykz9M2kGR"
)

LAYOUT_SHIFT = """() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""

NEXT_TARGET = """() => {
  const sprite = document.querySelector("[data-kind=macaw], [data-kind=pig]")
    ?? document.querySelector("[data-kind]:not([data-kind=cat])");
  const box = sprite?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""

# The least that the specification's way of drawing can cost on this machine. A tap does the least
# that it asks of one: a new button, a tally mark, the score and the event line.
BARE_BUTTONS = """<meta charset="utf-8"><meta name="viewport" content="width=device-width">
<p id="score"></p><p id="line"></p><p id="pen"></p>
<template><button data-kind="goat" style="position: absolute"></button></template><script>
  const model = document.querySelector("template").content.firstChild;
  const newButton = () => document.body.appendChild(model.cloneNode());
  const buttons = Array.from({ length: 12 }, newButton);
  addEventListener("pointerdown", () => {
    buttons.shift().remove();
    buttons.push(newButton());
    pen.append("🐐");
    score.textContent = 10 * pen.childNodes.length;
    line.textContent = `Goat penned. ${score.textContent} points.`;
  });
  let request;
  addEventListener("pagehide", () => cancelAnimationFrame(request));
  addEventListener("pageshow", () => { request = requestAnimationFrame(frame); });
  function frame(now) {
    request = requestAnimationFrame(frame);
    buttons.forEach(({ style }, index) => {
      style.left = style.top = `${(now / 20 + index * 25) % 300}px`;
    });
  }
</script>"""

# Both pages stop their loops on `pagehide`, so that they can take turns.
SEND = "(type) => dispatchEvent(new Event(type))"


def open_phone(browser: Browser) -> Page:
    return browser.new_page(
        viewport={"width": 360, "height": 740},
        device_scale_factor=2,
        is_mobile=True,
        has_touch=True,
    )


def page_weight(browser: Browser, url: str) -> dict[str, int]:
    """Bytes on the wire, headers included, of each request until the round starts, by path."""
    with open_phone(browser) as page:
        paths: dict[str, str] = {}
        sizes: Counter[str] = Counter()

        def sent(event: Any) -> None:
            paths[event["requestId"]] = urlsplit(event["request"]["url"]).path

        def received(event: Any) -> None:
            sizes[paths[event["requestId"]]] += int(event["encodedDataLength"])

        devtools = page.context.new_cdp_session(page)
        devtools.on("Network.requestWillBeSent", sent)
        devtools.on("Network.loadingFinished", received)
        devtools.send("Network.enable")
        page.goto(url, wait_until="networkidle")
        page.get_by_role("link", name="Play now").tap()
        page.locator("[data-gate]").tap()
        page.wait_for_timeout(1000)
        # A headless browser may not ask for the icon, which a visitor's would.
        icon = page.locator("link[rel=icon]").first.get_attribute("href") or ""
        if icon not in sizes:
            page.evaluate("(src) => Object.assign(new Image(), { src }).decode()", icon)
            page.wait_for_timeout(500)
        return sizes


def layout_shift(browser: Browser, url: str) -> float:
    """A returning player's slow load, with the game on screen before its script arrives."""
    with open_phone(browser) as page:
        page.add_init_script("localStorage.setItem('goatRoundupBest', '675')")
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send(
            "Network.emulateNetworkConditions",
            {"offline": False, "latency": 150, "downloadThroughput": 20e3, "uploadThroughput": -1},
        )
        page.goto(url, wait_until="networkidle")
        return float(page.evaluate(LAYOUT_SHIFT))


def play_turn(page: Page) -> None:
    for _ in range(TURN_SECONDS * TAPS_PER_SECOND):
        next_tap = time.monotonic() + 1 / TAPS_PER_SECOND
        if target := page.evaluate(NEXT_TARGET):
            page.touchscreen.tap(*target)
        time.sleep(max(0, next_tap - time.monotonic()))


@contextmanager
def slowed(page: Page) -> Iterator[None]:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    yield
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def trace_turn(browser: Browser, page: Page, act: Callable[[Page], None]) -> list[float]:
    costs: list[float] = []
    with traced(browser, page, costs), slowed(page):
        page.evaluate(SEND, "pageshow")
        act(page)
        page.evaluate(SEND, "pagehide")
    return costs


def compare_frames(browser: Browser, url: str) -> None:
    """The game and the bare buttons take turns, so that the machine's load falls on both."""
    floor: list[float] = []
    tapped: list[float] = []
    race: list[float] = []
    with open_phone(browser) as game, open_phone(browser) as bare:
        bare.goto(f"data:text/html,{quote(BARE_BUTTONS)}")
        bare.evaluate(SEND, "pagehide")
        game.goto(url, wait_until="networkidle")
        game.locator("[data-start]").tap()
        game.evaluate(SEND, "pagehide")
        while costs := trace_turn(browser, game, play_turn):
            if game.locator(".cleared").count():
                break
            race += costs
            floor += trace_turn(browser, bare, lambda _: time.sleep(TURN_SECONDS))
            tapped += trace_turn(browser, bare, play_turn)
    print(f"A frame, with the CPU slowed {CPU_SLOWDOWN} times:")
    report_frames("twelve bare buttons", floor, floor)
    report_frames("the same, tapped", tapped, floor)
    report_frames("a race, until the herd is cleared", race, floor)


def report_frames(name: str, costs: list[float], floor: list[float]) -> None:
    ours, least = (statistics.quantiles(each, n=100) for each in (costs, floor))
    figures = [
        f"{label} {ours[at]:.1f} ms ({ours[at] / least[at]:.2f}x)"
        for label, at in [("median", 49), ("p99", 98)]
    ]
    print(f"  {name}: {', '.join(figures)}, of {len(costs):,} frames")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data_dir,
        harness.serve(Path(data_dir)) as site,
        harness.chromium() as browser,
    ):
        url = f"{site}/roundup/"
        fill(Path(data_dir) / "db.sqlite3", 100)
        sizes = page_weight(browser, url)
        print(f"Before the first round, with 20 comments: {sum(sizes.values()):,} bytes")
        for path, size in sizes.items():
            print(f"{size:>8,}  {path}")

        queries = ["", "?seed=bench#game", RACE, f"{RACE}#game", f"{RACE[:-1]}#game"]
        shift = sum(layout_shift(browser, url + query) for query in queries)
        print(f"Layout shift on load: {shift:g}")
        compare_frames(browser, f"{url}{RACE}#game")


if __name__ == "__main__":
    main()

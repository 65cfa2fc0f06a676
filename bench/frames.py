"""What a page's animation frames cost, by Chromium's trace."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page

SCRIPT_AND_LAYOUT = {
    "FireAnimationFrame",
    "EventDispatch",
    "TimerFire",
    "FunctionCall",
    "UpdateLayoutTree",
    "Layout",
}


def frame_costs(events: Iterable[Any]) -> list[float]:
    """Milliseconds of script, style and layout from each animation frame to the next.

    Taps and timers count toward the frame they fall in. Time is the page's thread's own,
    which leaves out waiting for other programs.
    """
    costs: list[float] = []
    busy_until = 0
    spans = [event for event in events if event["name"] in SCRIPT_AND_LAYOUT and "dur" in event]
    for event in sorted(spans, key=lambda event: (event["ts"], -event["dur"])):
        if event["ts"] < busy_until:
            continue  # Nested in a span that is already counted.
        busy_until = event["ts"] + event["dur"]
        if event["name"] == "FireAnimationFrame":
            costs.append(0)
        if costs:
            costs[-1] += event.get("tdur", event["dur"]) / 1000
    return costs


@contextmanager
def traced(browser: Browser, page: Page, costs: list[float]) -> Iterator[None]:
    """Adds the cost of each frame within the block to `costs`."""
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    yield
    costs += frame_costs(json.loads(browser.stop_tracing())["traceEvents"])

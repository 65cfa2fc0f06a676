"""How fast 13 Sheep's Show best and its review answer, in the real page: `python -m bench.sheep`.

Each game gets a fresh page load, so the time includes compiling the search and slicing it.
"""

import statistics
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, Page

from bench import harness
from bench.frames import traced

GAMES = 100
SETTLE_MS = 300
LARGEST_GAMES = 10
LARGEST = [("classic", 13, 7), ("wolf", 40, 40), ("wolf", 81, 7)]

PRESS_SHOW_BEST = """async () => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    document.querySelector("[data-action=best]").click();
    let [last, frame, answer] = [start, 0, null];
    while (!answer) {
        await new Promise(requestAnimationFrame);
        frame = Math.max(frame, performance.now() - last);
        last = performance.now();
        answer = document.querySelector("[data-best]");
    }
    return [answer.dataset.proved === "true", last - start, frame];
}"""

# Redo makes the last move of a stored game, and the review starts by itself.
FINISH_GAME = """async () => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    document.querySelector("[data-action=redo]").click();
    const review = document.querySelector("[data-action=review]");
    let [last, frame] = [start, 0];
    const nextFrame = async () => {
        await new Promise(requestAnimationFrame);
        frame = Math.max(frame, performance.now() - last);
        last = performance.now();
    };
    do await nextFrame(); while (review.ariaDisabled === "true");
    const ready = last - start;
    review.click();
    await nextFrame();
    await nextFrame();
    return [!document.querySelector(".rounds").textContent.includes("?"), ready, frame];
}"""


@dataclass(frozen=True)
class Answer:
    proved: bool
    ms: float
    longest_frame_ms: float


def open_board(page: Page, url: str) -> None:
    """A page's first frames take up to 100 ms with no search at all, and nobody moves in them."""
    page.goto(url)
    page.locator(".sheep").evaluate("(game) => game.scrollIntoView()")
    page.wait_for_timeout(SETTLE_MS)


def time_show_best(page: Page, url: str) -> Answer:
    open_board(page, url)
    return Answer(*page.evaluate(PRESS_SHOW_BEST))


def report_usual_games(page: Page, door: str, mode: str) -> None:
    answers = [time_show_best(page, f"{door}?mode={mode}&seed=bench{n}") for n in range(GAMES)]
    quick = sum(answer.proved and answer.ms <= 1000 for answer in answers)
    times = [answer.ms for answer in answers]
    print(
        f"{mode}: {quick} of {GAMES} proved within a second; "
        f"{sum(answer.proved for answer in answers)} proved in all; "
        f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
    )


def time_review(browser: Browser, page: Page, door: str, save: str, costs: list[float]) -> Answer:
    page.evaluate("(save) => localStorage.setItem('sheep-games', `[${save}]`)", save)
    open_board(page, door)
    with traced(browser, page, costs):
        return Answer(*page.evaluate(FINISH_GAME))


def report_reviews(browser: Browser, page: Page, door: str, mode: str) -> None:
    players = ["node", str(Path(__file__).with_name("sheep-games.js")), mode, str(GAMES)]
    saves = subprocess.check_output(players, text=True).splitlines()
    page.goto(door)
    costs: list[float] = []
    answers = [time_review(browser, page, door, save, costs) for save in saves]
    quick = sum(answer.proved and answer.ms <= 3000 for answer in answers)
    times = [answer.ms for answer in answers]
    print(
        f"{mode}, review: {quick} of {GAMES} proved for every round within three seconds; "
        f"{sum(answer.proved for answer in answers)} proved in all; "
        f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms; "
        f"longest frame {max(answer.longest_frame_ms for answer in answers):.0f} ms; "
        f"most script, style and layout in a frame {max(costs):.0f} ms"
    )


def report_largest_games(page: Page, door: str, mode: str, sheep: int, bushes: int) -> None:
    settings = f"mode={mode}&size=9x9&rounds=32&sheep={sheep}&bushes={bushes}"
    answers = [
        time_show_best(page, f"{door}?{settings}&seed=bench{n}") for n in range(LARGEST_GAMES)
    ]
    frame = max(answer.longest_frame_ms for answer in answers)
    proved = sum(answer.proved for answer in answers)
    print(
        f"{mode}, 9 x 9, 32 rounds, {sheep} sheep, {bushes} bushes: "
        f"{proved} proved, {LARGEST_GAMES - proved} best found; "
        f"slowest {max(answer.ms for answer in answers):.0f} ms; "
        f"longest frame {frame:.0f} ms"
    )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data_dir,
        harness.serve(Path(data_dir)) as site,
        harness.chromium() as browser,
    ):
        page, door = browser.new_page(), f"{site}/sheep/"
        for mode in ("classic", "wolf"):
            report_usual_games(page, door, mode)
            report_reviews(browser, page, door, mode)
        for mode, sheep, bushes in LARGEST:
            report_largest_games(page, door, mode, sheep, bushes)


if __name__ == "__main__":
    main()

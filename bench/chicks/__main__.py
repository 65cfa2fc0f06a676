"""The tick and the balance in Node, and the frame rate in Chromium."""

import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import Browser

from bench import harness

HERE = Path(__file__).parent
CELLS = 2000
SECONDS = 10
SCREENS = [("1280 x 800", 1280, 800, 1), ("360 x 740 at 2x density", 360, 740, 2)]

# Times the game's own frame callbacks.
TIME_FRAMES = """
window.frameTimes = [];
const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => request((now) => {
    const start = performance.now();
    callback(now);
    frameTimes.push(performance.now() - start);
});
"""


def measure_frames(browser: Browser, url: str, save: bytes) -> None:
    for name, width, height, density in SCREENS:
        page = browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=density
        )
        page.add_init_script(TIME_FRAMES)
        page.goto(f"{url}/chicks/#game")
        page.locator(".chicks [type=file]").set_input_files(
            {"name": "busy.json", "mimeType": "application/json", "buffer": save}
        )
        page.get_by_role("button", name="Resume").click()
        page.wait_for_timeout(1000)
        start = page.evaluate("() => (frameTimes.length = 0, performance.now())")
        page.wait_for_timeout(SECONDS * 1000)
        times, end = page.evaluate("() => [frameTimes, performance.now()]")
        if not page.get_by_role("button", name="Pause").is_visible():
            raise RuntimeError("The day was not running.")
        times.sort()
        print(
            f"  {name}: {1000 * len(times) / (end - start):.0f} frames a second;",
            f"script {times[len(times) // 2]:.1f} ms median,",
            f"{times[int(0.99 * len(times))]:.1f} ms at p99",
            flush=True,
        )
        page.close()


def main() -> None:
    subprocess.run(["node", HERE / "tick.js"], check=True)
    save = subprocess.check_output(["node", HERE / "print-save.js", str(CELLS)])
    with (
        tempfile.TemporaryDirectory() as data_dir,
        harness.serve(Path(data_dir)) as url,
        harness.chromium() as browser,
    ):
        print(
            f"Chick Sorter in Chromium, {CELLS} conveyor cells and items, all in view", flush=True
        )
        measure_frames(browser, url, save)
    subprocess.run(["node", HERE / "balance.js"], check=True)


if __name__ == "__main__":
    main()

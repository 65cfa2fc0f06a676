from pathlib import Path

PHONE = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


def axe_violations(page):
    """axe-core needs timers, so let a paused clock run first."""
    page.evaluate(AXE.read_text())
    found = page.evaluate("() => axe.run({rules: {'target-size': {enabled: true}}})")["violations"]
    return [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found]


def scrolls_sideways(page):
    width = page.evaluate("() => document.documentElement.scrollWidth")
    return width > page.viewport_size["width"]


def spilling(boxes):
    """The text of those boxes that are too narrow for it."""
    return boxes.evaluate_all("""(boxes) => boxes
        .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent)""")


def enlarge_text(page):
    """The browser's text size at 200%."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})


def broken_words(elements):
    """Those of their words that are split over two lines."""
    return elements.evaluate_all("""(elements) => elements.flatMap((element) => {
        const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), broken = [];
        while (texts.nextNode()) {
            for (const { 0: word, index } of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
                const range = new Range();
                range.setStart(texts.currentNode, index);
                range.setEnd(texts.currentNode, index + word.length);
                // A ::first-letter has a box of its own, on the same line.
                const [first, ...rest] = range.getClientRects();
                if (rest.some((box) => box.top > first.top + first.height / 2)) broken.push(word);
            }
        }
        return broken;
    })""")


def asks_before_leaving(page):
    return page.evaluate("() => !dispatchEvent(new Event('beforeunload', {cancelable: true}))")

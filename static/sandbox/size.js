import { isPageFixed } from "./overflow.js";

// A game that follows its window's size has done so by then.
const SETTLE_MS = 150;

/** The width of a game that was not made for phones. */
function widthNeeded() {
  if (document.querySelector("meta[name=viewport]")) return 0;
  const { scrollWidth } = document.scrollingElement ?? document.documentElement;
  // A centred game also sticks out on the left, which no scrolling reaches.
  const lefts = [...document.body.children].map((each) => each.getBoundingClientRect().left);
  return scrollWidth - Math.min(0, ...lefts.map((left) => left + window.pageXOffset));
}

/** The height of a canvas that sticks out where no scrolling reaches. */
function heightNeeded() {
  const box = document.querySelector("canvas")?.getBoundingClientRect();
  if (!box) return 0;
  const top = box.top + window.pageYOffset;
  if (top < -1) return box.height;
  return isPageFixed("overflowY") && top < window.innerHeight ? top + box.height : 0;
}

/**
 * Tells the page how much room the game has and needs, so that it can be shrunk to fit.
 * @param {(message: object) => void} tellPage
 */
export function reportSize(tellPage) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const report = () => {
    tellPage({ side: "width", has: window.innerWidth, needs: widthNeeded() });
    tellPage({ side: "height", has: window.innerHeight, needs: heightNeeded() });
  };
  const reportSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(report, SETTLE_MS);
  };
  addEventListener("load", () => {
    // Many games show their canvas only after a Start button.
    const sizes = new ResizeObserver(reportSoon);
    for (const each of document.querySelectorAll("body, canvas")) sizes.observe(each);
    addEventListener("resize", reportSoon);
    reportSoon();
  });
}

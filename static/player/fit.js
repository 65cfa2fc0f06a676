// Less than this is a margin around a canvas that takes whatever room it is given.
const SLACK_PX = 24;

/** What a game needs in one direction, learnt from its reports. */
class Need {
  px = 0;
  #had = 0;
  #lacked = Number.POSITIVE_INFINITY;

  /** @param {number} mostPx */
  constructor(mostPx) {
    this.mostPx = mostPx;
  }

  /** @param {{ has: number, needs: number }} report */
  learn({ has, needs }) {
    const fits = !(needs > has + SLACK_PX);
    if (fits && this.px) this.#lacked = Number.POSITIVE_INFINITY;
    if (fits || has <= this.#had) return;
    // A game that lacks no less in a larger frame is sized by its frame, and would never fit.
    const isCloser = needs - has < this.#lacked;
    this.px = isCloser ? Math.min(needs, this.mostPx) : 0;
    this.#lacked = isCloser ? needs - has : 0;
    this.#had = has;
  }
}

/**
 * Shrinks a game that was made for a desktop until it fits, as a phone's browser would.
 * @param {HTMLElement} box
 * @param {HTMLIFrameElement} frame
 * @param {import("./game-pages.js").GamePages} pages
 */
export function shrinkToFit(box, frame, pages) {
  const [width, height] = [new Need(1280), new Need(1080)];
  const fit = () => {
    const widen = Math.max(1, width.px / box.clientWidth, height.px / box.clientHeight);
    frame.style.setProperty("--widen", String(widen));
  };
  pages.hear((report) => {
    if (!report.side) return;
    (report.side === "width" ? width : height).learn(report);
    fit();
  });
  new ResizeObserver(fit).observe(box);
}

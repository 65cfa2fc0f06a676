const MOST_REPORTS = 200;
const LONGEST_REPORT = 500;

/**
 * Dispatches `game:report` with `{ kind, detail }`, once for each thing that went wrong.
 * @param {HTMLElement} player @param {import("./game-pages.js").GamePages} pages
 */
export function passOnReports(player, pages) {
  const seen = new Set();
  /** @param {{ kind: unknown, detail: unknown }} message */
  const passOn = ({ kind, detail }) => {
    if (typeof kind !== "string" || typeof detail !== "string") return;
    const report = { kind, detail: detail.slice(0, LONGEST_REPORT) };
    const text = JSON.stringify(report);
    if (seen.has(text) || seen.size >= MOST_REPORTS) return;
    seen.add(text);
    player.dispatchEvent(new CustomEvent("game:report", { detail: report, bubbles: true }));
  };
  pages.hear(passOn);
  // The game tried to take its own frame elsewhere, and is no longer there to say so.
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
    if (effectiveDirective !== "frame-src") return;
    passOn({ kind: "error", detail: `The game tried to leave for ${blockedURI}` });
  });
}

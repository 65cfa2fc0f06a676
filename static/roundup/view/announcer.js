const ANNOUNCEMENT_GAP_MS = 1000;

/**
 * Feeds a live region one message a second. Of those that must wait, it keeps the weightiest,
 * and of equals the latest.
 * @param {{ textContent: string | null }} region
 */
export function createAnnouncer(region) {
  /** @type {{ text: string, weight: number } | null} */
  let waiting = null;
  let speaking = false;

  function speakNext() {
    speaking = waiting !== null;
    if (!waiting) return;
    region.textContent = waiting.text;
    waiting = null;
    setTimeout(speakNext, ANNOUNCEMENT_GAP_MS);
  }

  /** @param {string} text @param {number} weight */
  return function announce(text, weight) {
    if (!waiting || weight >= waiting.weight) waiting = { text, weight };
    if (!speaking) speakNext();
  };
}

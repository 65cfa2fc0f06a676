// A decision loads a new page, and another card's button arrives under the finger.
{
  const SENT_KEY = "comments:sent";
  const DOUBLE_TAP_MS = 600;
  const FINGER_PX = 40;

  /** @param {string} key @param {string} [text] Stored if given. */
  const session = (key, text) => {
    try {
      if (text !== undefined) sessionStorage.setItem(key, text);
      return sessionStorage.getItem(key) ?? "";
    } catch {
      return "";
    }
  };

  /** @type {number[]} */
  let tap = [];
  let isLeaving = false;

  /** @param {MouseEvent} event */
  const dropSecondTap = (event) => {
    // A key's click has no detail, and no finger.
    tap = event.detail ? [Date.now(), event.screenX, event.screenY] : [];
    const [time, x, y] = session(SENT_KEY).split(" ").map(Number);
    const isSecond =
      tap[0] - time < DOUBLE_TAP_MS && Math.hypot(tap[1] - x, tap[2] - y) < FINGER_PX;
    if (!isSecond) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", dropSecondTap, true);

  addEventListener("submit", (event) => {
    if (isLeaving) return event.preventDefault();
    isLeaving = true;
    session(SENT_KEY, tap.join(" "));
    // In case the answer never comes, or Back returns here.
    setTimeout(() => {
      isLeaving = false;
    }, 3000);
  });

  // A reply outlives a trip to the sign-in page.
  addEventListener("DOMContentLoaded", () => {
    const reply = document.querySelector("textarea[name=reply]");
    if (document.querySelector(".decided")) session("comments:reply", "");
    if (!(reply instanceof HTMLTextAreaElement)) return;
    const here = `${location.pathname}\n`;
    const draft = session("comments:reply");
    if (!reply.value && draft.startsWith(here)) reply.value = draft.slice(here.length);
    reply.addEventListener("input", () => session("comments:reply", here + reply.value));
  });
}

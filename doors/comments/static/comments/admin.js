// A tap loads a new page or brings up the bulk bar, and another button arrives under the finger.
{
  const TAP_KEY = "comments:tap";
  const DRAFT_KEY = "comments:typed";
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

  /** @type {Element | null} What the last tap on this page pressed. */
  let pressed = null;
  let isLeaving = false;

  /** @param {MouseEvent} event */
  const dropSecondTap = (event) => {
    // A key's click has no detail, and no finger.
    if (!event.detail || !(event.target instanceof Element)) return;
    const control = event.target.closest("a, button, [type=submit]");
    const [time, x, y] = session(TAP_KEY).split(" ").map(Number);
    const isNear = Math.hypot(event.screenX - x, event.screenY - y) < FINGER_PX;
    if (control && control !== pressed && isNear && Date.now() - time < DOUBLE_TAP_MS) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    pressed = control;
    session(TAP_KEY, `${Date.now()} ${event.screenX} ${event.screenY}`);
  };
  addEventListener("click", dropSecondTap, true);

  addEventListener("submit", (event) => {
    if (isLeaving) return event.preventDefault();
    isLeaving = true;
    // In case the answer never comes, or Back returns here.
    setTimeout(() => {
      isLeaving = false;
    }, 3000);
  });

  // A reply, or a list of words to block, outlives a trip to the sign-in page.
  addEventListener("DOMContentLoaded", () => {
    const box = document.querySelector("textarea:is([name=reply], [name=word])");
    if (document.querySelector(".decided")) session(DRAFT_KEY, "");
    if (!(box instanceof HTMLTextAreaElement)) return;
    const here = `${location.pathname}\n`;
    const draft = session(DRAFT_KEY);
    if (!box.value && draft.startsWith(here)) box.value = draft.slice(here.length);
    box.addEventListener("input", () => session(DRAFT_KEY, here + box.value));
  });
}

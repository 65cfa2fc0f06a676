// A tap loads a new page or brings up the bulk bar, and another button arrives under the finger.
{
  const TAP_KEY = "comments:tap";
  const DRAFT_KEY = "comments:typed";
  const FIELDS = "[method=post] :is(textarea, select, input):not([type=hidden], [type=file])";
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

  // A form outlives a trip to the sign-in page. A long text outlives a reload too.
  addEventListener("DOMContentLoaded", () => {
    // A decision on a comment's own page succeeds without posting the reply that is typed there.
    const wasDecision = new URLSearchParams(session(DRAFT_KEY)).get("pressed") === "decide";
    if (document.querySelector(".messagelist .success") && !wasDecision) session(DRAFT_KEY, "");
    const wasSignedOut = document.querySelector(".messagelist .signed-out");
    const fields = () => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(FIELDS)]);
    const isTick = (/** @type {HTMLInputElement} */ { type }) => /radio|checkbox/.test(type);

    const draft = new URLSearchParams(session(DRAFT_KEY));
    for (const field of draft.get("page") === location.pathname ? fields() : []) {
      if (!wasSignedOut && (field.type !== "textarea" || field.value)) continue;
      if (isTick(field)) field.checked = draft.getAll(field.name).includes(field.value);
      else field.value = draft.get(field.name) ?? field.value;
    }

    const keep = (pressed = "") => {
      const filled = fields().filter((field) => field.checked || !isTick(field));
      const pairs = filled.map(({ name, value }) => [name, value]);
      const about = Object.entries({ page: location.pathname, pressed });
      session(DRAFT_KEY, String(new URLSearchParams([...about, ...pairs])));
    };
    addEventListener("submit", ({ target, submitter }) => {
      if (target === fields()[0]?.form) keep(submitter?.getAttribute("name") ?? "");
    });
    addEventListener("input", ({ target }) => target instanceof HTMLTextAreaElement && keep());
  });
}

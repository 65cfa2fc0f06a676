const COUNT_FROM_LAST = 200;

/** Counts as the server does: code points, with the ends trimmed. @param {HTMLElement} box */
export function countAsTyped(box) {
  box.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLTextAreaElement) || !target.form) return;
    const left = Number(target.dataset.limit) - [...target.value.trim()].length;
    const counter = /** @type {HTMLElement} */ (target.form.querySelector(".counter"));
    counter.hidden = left > COUNT_FROM_LAST;
    counter.classList.toggle("over", left < 0);
    counter.textContent = left < 0 ? `${-left} too many` : `${left} left`;
  });
}

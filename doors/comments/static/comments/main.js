import { openAttached, takeAttachments } from "./attachments.js";
import { mergeCopies } from "./copies.js";
import { countAsTyped } from "./counter.js";
import { keepDrafts, reopenDrafts } from "./drafts.js";
import { guideForms } from "./forms.js";
import { joinPage, workInFrame } from "./frame.js";
import { useHtmx } from "./htmx.js";
import { showRefusals, showUnreachable } from "./refusals.js";
import { dropStrayTaps } from "./taps.js";
import { localiseTimes } from "./times.js";
import { keepUnsentOnLeaving } from "./unsent.js";

const isEmbedded = document.documentElement.matches(".door-comments-embedded");

function startBoxes() {
  /** @type {NodeListOf<HTMLElement>} */
  const boxes = document.querySelectorAll(".door-comments[data-htmx]");
  for (const box of boxes) {
    // Whatever a game listens for, typing here is only typing.
    for (const type of ["keydown", "keyup"]) {
      box.addEventListener(type, (event) => event.stopPropagation());
    }
    if (isEmbedded) workInFrame(box);
    dropStrayTaps(box);
    countAsTyped(box);
    localiseTimes(box);
    mergeCopies(box);
    keepDrafts(box);
    takeAttachments(box);
    guideForms(box);
    showRefusals(box);
    useHtmx(box, (control) => showUnreachable(box, control));
    reopenDrafts(box).then(() => openAttached(box));
  }
}

keepUnsentOnLeaving();
if (isEmbedded) joinPage().then(startBoxes);
else startBoxes();

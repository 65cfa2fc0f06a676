import { find } from "../kit/page.js";
import { countAsTyped } from "./counter.js";
import { keepDrafts } from "./drafts.js";
import { guideForms } from "./forms.js";
import { showRefusals } from "./refusals.js";
import { localiseTimes } from "./times.js";

const box = find("#comments");
// Whatever a game listens for, typing here is only typing.
for (const type of ["keydown", "keyup"]) {
  box.addEventListener(type, (event) => event.stopPropagation());
}
countAsTyped(box);
keepDrafts(box);
guideForms(box);
showRefusals(box);
localiseTimes(box);

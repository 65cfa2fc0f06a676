import { onContent } from "./htmx.js";

/** @param {HTMLElement} box */
export function localiseTimes(box) {
  // The reader's own way with dates, if it is one of the box's language.
  const [language] = box.lang.split("-");
  const locale = navigator.languages.find((own) => own.split("-")[0] === language) ?? box.lang;
  const local = new Intl.DateTimeFormat(locale || undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  onContent(box, (content) => {
    for (const time of content.querySelectorAll("time")) {
      time.textContent = local.format(new Date(time.dateTime));
    }
  });
}

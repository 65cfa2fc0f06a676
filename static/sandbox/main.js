// Runs in each page of an uploaded game, before the game. Nothing here is trusted by the site.

import { removeWhatThrows } from "./absences.js";
import { mendRequests } from "./addresses.js";
import { callDoorPage } from "./door-page.js";
import { mendElements, mendImports, mendWrittenFrames } from "./elements.js";
import { restoreFocus } from "./focus.js";
import { warnBeforeLeaving } from "./leaving.js";
import { keepLinksFromEndingGame } from "./links.js";
import { reportFaults } from "./reports.js";
import { provideSaves } from "./saves.js";
import { keepScrollingInGame } from "./scrolling.js";
import { reportSize } from "./size.js";
import { mendWorkers, mendWorklets } from "./workers.js";

const ourScript = /** @type {HTMLScriptElement} */ (document.currentScript);
const gameRoot = new URL(ourScript.dataset.root ?? "", location.href).href;
const hasOwnOrigin = window.origin !== "null";
const currentBase = () => document.baseURI;

// The <meta> that came with it has done its work.
ourScript.previousElementSibling?.remove();
ourScript.remove();
ourScript.dataset.root = gameRoot;
if (!("ownImports" in ourScript.dataset)) mendImports(gameRoot);
mendRequests(gameRoot, currentBase);
mendWorkers(gameRoot, currentBase, hasOwnOrigin);
mendWorklets(gameRoot);
mendElements(gameRoot);
mendWrittenFrames(ourScript.outerHTML);

callDoorPage((doorPage, { saves, isPreview }) => {
  /** @type {import("./reports.js").Report} */
  const report = (kind, detail) => isPreview && doorPage.postMessage({ kind, detail });
  removeWhatThrows(hasOwnOrigin, report);
  provideSaves(doorPage, saves);
  if (isPreview) reportFaults(gameRoot, hasOwnOrigin, report);
  if (top === window) return;
  warnBeforeLeaving();
  keepScrollingInGame();
  restoreFocus();
  keepLinksFromEndingGame(gameRoot);
  if (parent !== top) return;
  reportSize((message) => doorPage.postMessage(message));
  // Also on leaving, since `history` changes the hash with no event.
  for (const type of ["hashchange", "beforeunload"]) {
    addEventListener(type, () => doorPage.postMessage({ hash: location.hash }));
  }
});

import { focusOnArrival } from "../kit/focus.js";
import { find, readSpec } from "../kit/page.js";
import { askBeforeLeaving } from "../kit/storage.js";
import { guardDoubleTaps } from "../kit/taps.js";
import { createActions } from "./actions.js";
import { listenToButtons, listenToKeys, listenToPointers } from "./input.js";
import { openingGame, rememberGameInTab } from "./opening.js";
import { Play } from "./play.js";
import { isUnderWay } from "./rules/game.js";
import { Store } from "./storage.js";
import { bringBoardIntoView } from "./view/board.js";
import { askFirst, hideNotice, showNotice } from "./view/messages.js";
import { damageWords } from "./view/notes.js";
import { listenToRecent } from "./view/recent.js";
import { listenToSettings } from "./view/settings.js";
import { createView } from "./view/view.js";

const sheepSpec = readSpec();
const sheepStore = new Store(sheepSpec);
const opening = openingGame(sheepStore, location.search);
const sheepPlay = new Play(sheepStore, opening.game, createView(sheepSpec));
const sheepPage = { askFirst, showNotice, hideNotice, bringBoardIntoView };
const sheepActions = createActions(sheepPlay, sheepPage);

if (opening.problem) showNotice(`${opening.problem} ${damageWords(sheepStore.damagedKeys)}`.trim());
else sheepPlay.save();
for (const type of ["storage", "pageshow"]) {
  addEventListener(type, () => sheepPlay.followOtherTabs());
}
// Back from "Play now" stays on this page, but brings back the address that it had then.
addEventListener("popstate", () => rememberGameInTab(sheepPlay.game));
addEventListener("beforeprint", () => sheepPlay.save(true));
askBeforeLeaving(() => sheepPlay.unsaved && isUnderWay(sheepSpec, sheepPlay.game));
guardDoubleTaps();
focusOnArrival(() => find(".meadow"));
listenToButtons(sheepPlay, sheepActions.buttons);
listenToKeys(sheepPlay, sheepActions.buttons);
listenToPointers(sheepPlay);
listenToSettings(sheepSpec, sheepActions.deal);
listenToRecent(sheepStore, sheepActions.open);

// The page's side of an uploaded game. Whatever the game sends may be anything.

import { focusOnArrival } from "../kit/focus.js";
import { find } from "../kit/page.js";
import { shrinkToFit } from "./fit.js";
import { offerFullScreen } from "./full-screen.js";
import { GamePages } from "./game-pages.js";
import { passOnReports } from "./reports.js";
import { keepSaves } from "./saves.js";
import { keepHash } from "./session.js";

const player = find(".player");
const playButton = find("[data-play]", player);
const gameTemplate = /** @type {HTMLTemplateElement} */ (find("template", player));
const gameFrame = /** @type {HTMLIFrameElement} */ (
  document.importNode(find("iframe", gameTemplate.content))
);

function showWhoHasKeys() {
  player.classList.toggle("has-keys", document.activeElement === gameFrame);
}

function play() {
  const { slug = "", played } = player.dataset;
  const isPreview = "preview" in player.dataset;
  const pages = new GamePages(gameFrame);
  pages.welcome(keepSaves(slug, pages).then((saves) => ({ saves, isPreview })));
  if (isPreview) passOnReports(player, pages);
  if (played) navigator.sendBeacon(played);
  shrinkToFit(find(".screen", player), gameFrame, pages);

  // Through URL, so that a hash from the game can be nothing but a hash.
  const place = { search: location.search, hash: keepHash(slug, pages) };
  gameFrame.src = Object.assign(new URL(gameFrame.src), place).href;
  find(".poster", player).replaceWith(gameFrame);
  player.classList.add("playing");
  player.scrollIntoView({ block: "nearest" });
  gameFrame.focus({ preventScroll: true });
  showWhoHasKeys();
}

playButton.addEventListener("click", play);
offerFullScreen(player, gameFrame);
if (player.closest("#game")) focusOnArrival(() => (gameFrame.isConnected ? gameFrame : playButton));
// The frame becomes the active element only after the page's blur.
addEventListener("blur", () => setTimeout(showWhoHasKeys));
addEventListener("focus", () => setTimeout(showWhoHasKeys));

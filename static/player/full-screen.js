import { find } from "../kit/page.js";

/**
 * An iPhone gives no element the whole screen, so there the game fills the window instead.
 * @param {HTMLElement} player @param {HTMLIFrameElement} frame
 */
export function offerFullScreen(player, frame) {
  find("[data-full-screen]", player).addEventListener("click", () => {
    const isEntering = player.classList.toggle("full");
    if (isEntering) player.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    frame.focus({ preventScroll: true });
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) player.classList.remove("full");
  });
}

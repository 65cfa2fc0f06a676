import { ownAddress } from "./addresses.js";

/**
 * A link to another site would put the browser's error page in the game's place.
 * @param {string} root
 */
export function keepLinksFromEndingGame(root) {
  addEventListener("click", (event) => {
    const link = event.composedPath().find((each) => each instanceof HTMLAnchorElement);
    if (!link || event.defaultPrevented || !/^https?:/.test(link.protocol)) return;
    const own = ownAddress(link.href, root, root);
    if (!own) {
      event.preventDefault();
      window.open(link.href, "_blank", "noopener");
    } else if (own !== link.href) link.href = own;
  });
}

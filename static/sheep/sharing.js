/** @import { Game } from "./rules/game.js" */
/** @import { Spec } from "./rules/grid.js" */
import { linkWith, share } from "../kit/share.js";
import { phaseOf } from "./rules/game.js";
import { linkQuery } from "./rules/links.js";
import { tell } from "./view/notice.js";
import { boardPicture } from "./view/picture.js";
import { resultWords } from "./view/words.js";

/** Once a table's game is over, its rolls go in the link. @param {Spec} spec @param {Game} game */
function friendsLink(spec, game) {
  const { link, dice } = game.setup;
  const finished = !dice && phaseOf(spec, game) === "over";
  return finished ? { ...link, rolls: game.rolls.join("") } : link;
}

/** @param {Record<string, string>} link @param {string} boast @param {File} [file] */
async function offerLink(link, boast, file) {
  const url = linkWith(link);
  const query = `?${linkQuery(link)}`;
  const dare = url ? "Try the same flock:" : `For the same flock, open it with ${query}`;
  const outcome = await share({ text: `${boast} ${dare}`, url, file });
  if (outcome === "shared" || outcome === "cancelled") return;
  const copied = outcome === "copied" ? "The link is copied." : "Copy this link to share it.";
  tell(file ? `The picture is in your downloads. ${copied}` : copied, url || query);
}

/** @param {Spec} spec @param {Game} game */
export function inviteFriend(spec, game) {
  return offerLink(friendsLink(spec, game), "Play 13 Sheep with me.");
}

/** The picture is of the board as the page now shows it. @param {Spec} spec @param {Game} game */
export async function shareGame(spec, game) {
  const result = `${resultWords(spec, game)}${game.practice ? " (practice)" : ""}`;
  const title = `13 Sheep · ${spec.modes[game.setup.mode].name}`;
  const file = await boardPicture(title, result);
  await offerLink(friendsLink(spec, game), `My game of 13 Sheep: ${result}.`, file);
}

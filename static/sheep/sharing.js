/** @import { Game } from "./rules/game.js" */
/** @import { Spec } from "./rules/grid.js" */
import { shareInvitation } from "../kit/invitation.js";
import { challengeFrom, linkToBeat } from "./rules/challenge.js";
import { linkQuery } from "./rules/links.js";
import { friendsLink } from "./rules/replays.js";
import { showNotice } from "./view/messages.js";
import { boardPicture } from "./view/picture.js";
import { markWords, resultWords } from "./view/words.js";

/**
 * @param {Spec} spec @param {Game} game
 * @param {string} opening @param {Promise<File | undefined>} [file]
 */
async function shareLink(spec, game, opening, file) {
  const parameters = linkToBeat(friendsLink(spec, game), challengeFrom(spec, game));
  const query = `?${linkQuery(parameters)}`;
  const invitation = { opening, dealName: "flock", parameters, query, file };
  const { outcome, message, link } = await shareInvitation(invitation);
  if (outcome === "shared" || outcome === "cancelled") return;
  const hasLink = link !== query;
  const what = hasLink ? "link" : "message";
  const news = [
    (await file) && "The picture is in your downloads.",
    !hasLink && "A downloaded game has no link.",
    outcome === "copied" ? `The ${what} is copied.` : `Copy this ${what} to share it.`,
  ];
  showNotice(news.filter(Boolean).join(" "), hasLink ? link : message);
}

/** @param {Spec} spec @param {Game} game */
export function inviteFriend(spec, game) {
  return shareLink(spec, game, "Play 13 Sheep with me.");
}

/** The picture is of the board as the page now shows it. @param {Spec} spec @param {Game} game */
export async function shareGame(spec, game) {
  const marks = [...markWords(game), ...(game.secondGo ? ["knowing the dice"] : [])].join(", ");
  const result = `${resultWords(spec, game)}${marks && ` (${marks})`}`;
  const title = `13 Sheep · ${spec.modes[game.setup.mode].name}`;
  const file = boardPicture(title, result);
  await shareLink(spec, game, `My game of 13 Sheep: ${result}.`, file);
}

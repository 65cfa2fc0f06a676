// The end card's ways to pass a round on.

import { attachToComment, commentField } from "../../kit/comment.js";
import { selectForCopying, shareInvitation } from "../../kit/invitation.js";
import { find, setText } from "../../kit/page.js";
import { linkWith } from "../../kit/share.js";
import { raceParameters } from "../links.js";
import { summary, verdict } from "../race-words.js";

/** @import { Play, Result } from "../play.js" */

/** @param {HTMLElement} card @param {Play} play @param {Result} result */
export function offerSharing(card, { round: { seed }, rival }, result) {
  const shareButton = find("[data-share]", card);
  const postButton = find("[data-post]", card);
  const answer = rival && !rival.isOwn ? verdict(result, rival, "I") : "";
  const parameters = raceParameters(seed, result);
  const link = linkWith(parameters);
  const invitation = answer ? "Share a link back" : "Share with a friend";

  card.classList.remove("copy-by-hand");
  setText(shareButton, link ? invitation : "Share my score");
  shareButton.onclick = async () => {
    const opening = `My Goat Roundup: ${summary(result, seed)}. ${answer}`.trim();
    const { outcome, message } = await shareInvitation({ opening, dealName: "herd", parameters });
    if (outcome === "copied") setText(shareButton, "Copied. Now paste it");
    if (outcome !== "uncopied") return;
    card.classList.add("copy-by-hand");
    selectForCopying(find("input", card), message);
  };
  postButton.hidden = !commentField();
  const label = `${summary(result)}. ${answer}`.trim();
  // The thread words the link as the result, so the text need not.
  const text = `${answer} ${link}`.trim();
  postButton.onclick = () => attachToComment({ label, text, replyTo: rival?.commentId });
}

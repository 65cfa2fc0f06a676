// Inviting a friend to the same deal of a game.

import { linkWith, share } from "./share.js";

/**
 * @typedef {object} Invitation
 * @property {string} opening The first sentence, such as the player's score.
 * @property {string} dealName What the game calls a deal, such as "herd".
 * @property {Record<string, string>} parameters Those of the link that deals it again.
 * @property {string} [query] The same for typing by hand, as a downloaded copy has no link to
 *   give. Without it, such a copy shares the opening alone.
 * @property {File | Promise<File | undefined>} [file]
 */

/**
 * Shares it by the best means that the device has.
 * @param {Invitation} invitation
 * @returns The outcome of `share`, with the whole message and its link to show after "uncopied".
 */
export async function shareInvitation({ opening, dealName, parameters, query = "", file }) {
  const url = linkWith(parameters);
  const challenge = url
    ? `Try the same ${dealName}:`
    : query && `For the same ${dealName}, open it with ${query}`;
  const text = `${opening} ${challenge}`.trim();
  const outcome = await share({ text, url, file });
  return { outcome, message: `${text} ${url}`.trim(), link: url || query };
}

/** @param {HTMLInputElement} field It must be visible already. @param {string} text */
export function selectForCopying(field, text) {
  field.value = text;
  field.focus();
  field.select();
}

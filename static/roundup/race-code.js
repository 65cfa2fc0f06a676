// A run as the `race` part of a link. doors/pages/races.py reads it too.
//
// In base 62, whose digits no chat app rewrites: T for touch or K for keys, one for the cats
// bothered, two for each moment, and three that check those and the seed against cuts and slips.
// The oldest links begin with t or k, and have no digit for the cats.

import { seededRandom } from "../kit/random.js";
import { inTenths } from "./rules/race.js";
import { HERD_KINDS, VISITOR_KINDS } from "./rules/state.js";

/** @import { Run } from "./rules/race.js" @import { Spec } from "./rules/state.js" */

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const CODED_KINDS = [...HERD_KINDS, ...VISITOR_KINDS];
const RACE_CODE = /^((?:[tk]|[TK]([\da-zA-Z]))((?:[\da-zA-Z]{2}){0,45}))(\w{3})$/;

/** @param {number} number @param {number} length @returns {string} Its last digits. */
function digitsOf(number, length) {
  return length ? digitsOf(Math.floor(number / 62), length - 1) + DIGITS[number % 62] : "";
}

/** @param {string} seed @param {string} body */
function checkDigits(seed, body) {
  return digitsOf(seededRandom(seed, body).state, 3);
}

/** @param {string} seed @param {Run} run */
export function encodeRun(seed, { moments, byKeys, cats = 0 }) {
  let body = (byKeys ? "K" : "T") + digitsOf(cats, 1);
  for (const { kind, tenths } of moments) {
    body += digitsOf(tenths * CODED_KINDS.length + CODED_KINDS.indexOf(kind), 2);
  }
  return body + checkDigits(seed, body);
}

/**
 * @param {Spec} spec @param {string} seed @param {string} code
 * @returns {Run | null} Null if it is damaged, out of order or longer than a round.
 */
export function decodeRun(spec, seed, code) {
  const [, body, catDigit, pairs, check] = RACE_CODE.exec(code) ?? [];
  if (!body || check !== checkDigits(seed, body)) return null;
  const moments = (pairs.match(/../g) ?? []).map(([high, low]) => {
    const number = DIGITS.indexOf(high) * 62 + DIGITS.indexOf(low);
    const kinds = CODED_KINDS.length;
    return { kind: CODED_KINDS[number % kinds], tenths: Math.floor(number / kinds) };
  });
  const end = inTenths(spec.roundSeconds);
  const inOrder = moments.every(({ tenths }, at) => tenths <= (moments[at + 1]?.tenths ?? end));
  const cats = catDigit ? DIGITS.indexOf(catDigit) : undefined;
  return inOrder ? { moments, byKeys: /^k/i.test(body), cats } : null;
}

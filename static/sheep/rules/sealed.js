// Rolls written so that nobody reads them off a link by accident. It is no secret from a program.

import { randomIndex, seededRandom } from "../../kit/random.js";

/** With no vowel they spell nothing, and so never "table". */
const SEAL_LETTERS = "bcdfghjkmnpqrstvwxz";

/**
 * Each letter depends on all before it, so that a run of one face does not show.
 * @param {string} before @param {number} face
 */
function sealLetter(before, face) {
  const shift = randomIndex(seededRandom(before, "seal"), SEAL_LETTERS.length);
  return SEAL_LETTERS[(shift + face) % SEAL_LETTERS.length];
}

/** @param {string} text */
export function looksSealed(text) {
  return text.length > 1 && [...text].every((letter) => SEAL_LETTERS.includes(letter));
}

/**
 * A letter for each face, and a last one that shows the code to be whole.
 * @param {number[]} faces
 */
export function sealRolls(faces) {
  return [...faces, 0].reduce((code, face) => code + sealLetter(code, face), "");
}

/** The faces as digits, or null if the code was cut or changed. @param {string} code */
export function unsealRolls(code) {
  const digits = [...code].map((letter, index) => {
    const zero = SEAL_LETTERS.indexOf(sealLetter(code.slice(0, index), 0));
    return (SEAL_LETTERS.indexOf(letter) - zero + SEAL_LETTERS.length) % SEAL_LETTERS.length;
  });
  const whole = digits.pop() === 0 && digits.every((face) => face >= 1 && face <= 6);
  return whole ? digits.join("") : null;
}

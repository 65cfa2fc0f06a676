/** @import { Board, Size, Spec } from "./grid.js" */
import { readQuery } from "../../kit/query.js";
import { randomItem, randomSample, seededRandom } from "../../kit/random.js";
import { cellName, cellSides, edgeCount, edgeName, SIDES, upTo } from "./grid.js";
import { looksSealed, unsealRolls } from "./sealed.js";

/**
 * All that is settled before the first roll. Links, saves and the settings form all arrive here.
 * @typedef {object} Setup
 * @property {keyof Spec["modes"]} mode
 * @property {Board} board
 * @property {number} rounds In Wolf mode the last few are the risky ones.
 * @property {number[] | null} dice Null at a table, where the player enters each roll.
 * @property {Record<string, string>} link The one way to write this setup.
 */

const LINK_NAMES = ["mode", "size", "rounds", "sheep", "bushes", "rolls", "seed"];

/** Its message is for the player. */
export class LinkError extends Error {}

/** @param {string} text */
function quoted(text) {
  return `“${text.replace(/^(.{24}).+/su, "$1…")}”`;
}

/** Case, spaces and full-width forms make no difference. @param {string} text */
function normalized(text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, "")
    .normalize();
}

/** The field that a name is, or looks like a misspelling of. @param {string} text */
export function intendedField(text) {
  const name = normalized(text);
  return LINK_NAMES.find(
    (known) => name.startsWith(known.slice(0, 3)) && name.length <= known.length + 1,
  );
}

/**
 * The game's part of a query. Other names, such as a tracker's, are passed over.
 * @param {string} query
 */
export function linkFields(query) {
  /** @type {Record<string, string>} */
  const fields = {};
  for (const [name, value] of [...readQuery(query)].map((pair) => pair.map(normalized))) {
    const meant = intendedField(name);
    if (!meant) continue;
    if (name !== meant) throw new LinkError(`There is no ${quoted(name)}; try “${meant}”.`);
    if (name in fields) throw new LinkError(`“${name}” is given twice.`);
    fields[name] = value;
  }
  return fields;
}

/** @param {string} what @param {string} text @param {{ min: number, max: number }} range */
function readCount(what, text, { min, max }) {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new LinkError(`${what} must be a whole number from ${min} to ${max}, not ${quoted(text)}.`);
}

/** @param {Spec} spec @param {string} text @returns {Size} */
export function readSize({ limits }, text) {
  const [, width, height] = text.match(/^(\d+)[x×](\d+)$/) ?? [];
  if (!width) throw new LinkError(`The size must be written like 7x8, not ${quoted(text)}.`);
  return {
    width: readCount("The size’s width", width, limits.side),
    height: readCount("The size’s height", height, limits.side),
  };
}

/** @param {Size} size @param {string} what @param {string} name */
function readCell({ width, height }, what, name) {
  const x = name.charCodeAt(0) - 97;
  const y = Number.parseInt(name.slice(1), 10) - 1;
  if (x < width && y >= 0 && y < height) return y * width + x;
  throw new LinkError(`The ${what} at ${quoted(name)} is off the ${width} × ${height} board.`);
}

/** @param {Size} size @param {string} name */
function readSheep(size, name) {
  if (/^[a-z]\d+$/.test(name)) return readCell(size, "sheep", name);
  throw new LinkError(`The sheep ${quoted(name)} must be a column and a row, like c2.`);
}

/** @param {Size} size @param {string} name */
function readBush(size, name) {
  if (/^[a-z]\d+[nesw]$/.test(name)) {
    return cellSides(size, readCell(size, "bush", name))[SIDES.indexOf(name.slice(-1))].edge;
  }
  throw new LinkError(`The bush ${quoted(name)} must be a cell and a side (n, e, s, w), like c2n.`);
}

/** How sheep and bushes are counted, read and written. @param {Size} size */
export function boardPieces(size) {
  return {
    sheep: { min: 1, max: size.width * size.height, read: readSheep, write: cellName },
    bushes: { min: 0, max: edgeCount(size), read: readBush, write: edgeName },
  };
}

/**
 * Sheep or bushes: a number of them for the seed to scatter, or a list of places.
 * @param {"sheep" | "bushes"} what @param {string} text @param {Size} size @param {string} seed
 */
function readPieces(what, text, size, seed) {
  const kind = boardPieces(size)[what];
  if (/^-?[\d.]+$/.test(text)) {
    const count = readCount(`The number of ${what}`, text, kind);
    const places = randomSample(seededRandom(seed, what), upTo(kind.max), count);
    return { places: places.sort((a, b) => a - b), text: `${count}`, seeded: count > 0 };
  }
  /** @type {number[]} */
  const places = [];
  // Spaces are gone by now, so a list typed without commas is split where each name starts.
  for (const name of text.split(/[,、]|(?<=\d[nesw]?)(?=[a-z]\d)/).filter(Boolean)) {
    const place = kind.read(size, name);
    if (places.includes(place)) throw new LinkError(`Two ${what} stand at ${quoted(name)}.`);
    places.push(place);
  }
  if (places.length < kind.min) throw new LinkError(`The board has no ${what}.`);
  const names = places.sort((a, b) => a - b).map((place) => kind.write(size, place));
  return { places, text: names.join(",") || "0", seeded: false };
}

/** @param {Spec} spec @param {string} text @param {number} most */
function readRolls(spec, text, most) {
  const digits = looksSealed(text) ? unsealRolls(text) : text;
  if (digits === null) throw new LinkError(`The rolls ${quoted(text)} were cut short or changed.`);
  const rolls = [...digits.replace(/[,、]/g, "")];
  const stray = rolls.find((roll) => !spec.fences.some(({ face }) => `${face}` === roll));
  if (stray) throw new LinkError(`The rolls must be digits from 1 to 6, not ${quoted(stray)}.`);
  if (rolls.length === 0) throw new LinkError("The rolls are empty; write them like 3142563.");
  if (rolls.length > most) {
    throw new LinkError(`There are ${rolls.length} rolls, but this game has at most ${most}.`);
  }
  return rolls.map(Number);
}

/** @param {Spec} spec @param {string} text */
function readMode(spec, text) {
  if (Object.hasOwn(spec.modes, text)) return /** @type {Setup["mode"]} */ (text);
  const modes = Object.keys(spec.modes).join(" or ");
  throw new LinkError(`The mode must be ${modes}, not ${quoted(text)}.`);
}

/**
 * @param {Spec} spec
 * @param {Record<string, string | undefined>} fields
 * @param {string} spareSeed Decides whatever the fields leave to chance, if they have no seed.
 * @returns {Setup}
 */
export function readSetup(spec, fields, spareSeed) {
  const { limits } = spec;
  const mode = readMode(spec, fields.mode ?? "classic");
  const usual = spec.modes[mode];
  const seed = fields.seed || spareSeed;
  if ([...seed].length > limits.seedLength) {
    throw new LinkError(`The seed is longer than ${limits.seedLength} characters.`);
  }

  const usualSize = `${usual.width}x${usual.height}`;
  const size = readSize(spec, fields.size ?? usualSize);
  const sheep = readPieces("sheep", fields.sheep ?? `${usual.sheep}`, size, seed);
  const usualBushes = `${sheep.seeded ? usual.bushes : 0}`;
  const bushes = readPieces("bushes", fields.bushes ?? usualBushes, size, seed);

  const rounds = readCount("The rounds", fields.rounds ?? `${usual.rounds}`, limits.rounds);
  const random = seededRandom(seed, "dice");
  /** @type {Setup["dice"]} */
  let dice = null;
  if (fields.rolls === undefined) {
    dice = upTo(rounds).map(() => randomItem(random, spec.fences).face);
  } else if (fields.rolls !== "table") {
    const openEnded = !fields.rounds && usual.wolfOn.length === 0;
    dice = readRolls(spec, fields.rolls, openEnded ? limits.rounds.max : rounds);
  }

  const rollsText = fields.rolls && looksSealed(fields.rolls) ? fields.rolls : dice?.join("");
  const sizeText = `${size.width}x${size.height}`;
  const link = {
    mode,
    ...(sizeText !== usualSize && { size: sizeText }),
    ...(rounds !== usual.rounds && { rounds: `${rounds}` }),
    ...(sheep.text !== `${usual.sheep}` && { sheep: sheep.text }),
    ...(bushes.text !== usualBushes && { bushes: bushes.text }),
    ...(fields.rolls !== undefined && { rolls: rollsText ?? "table" }),
    ...((sheep.seeded || bushes.seeded || fields.rolls === undefined) && { seed }),
  };
  const board = { ...size, sheep: sheep.places, bushes: bushes.places };
  return { mode, board, rounds, dice, link };
}

/** Equal for equal setups. @param {Record<string, string>} link */
export function linkQuery(link) {
  return String(new URLSearchParams(link)).replaceAll("%2C", ",");
}

/**
 * Fields for another game like this one. A typed board stays, as it is on someone's sheet.
 * @param {Setup} setup
 */
export function similarFields({ dice, link }) {
  const { seed, rolls, ...settings } = link;
  return { ...settings, ...(!dice && { rolls: "table" }) };
}

// An earlier name, which owners' scripts may use.
export const meantField = intendedField;

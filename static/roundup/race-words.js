// What is said of a result: as a dare, as a boast, and against a rival.

import { todaysSeed } from "../kit/seeds.js";
import { secondsText } from "./narration.js";
import { judge } from "./rules/race.js";

/** @import { Result, Rival } from "./play.js" @import { Standing } from "./rules/race.js" */

/** "March 14, 2027" for the seed of that day's herd, and otherwise "". @param {string} seed */
function dayOf(seed) {
  const noon = new Date(`${seed}T12:00`);
  const isDay = noon.getFullYear() > 0 && todaysSeed(noon) === seed;
  return isDay ? noon.toLocaleDateString("en-US", { dateStyle: "long" }) : "";
}

/** @param {string | null} seed */
export function herdName(seed) {
  if (!seed) return "A new herd every round";
  const day = dayOf(seed);
  if (!day) return `Herd “${seed}”`;
  return seed === todaysSeed() ? `Today's herd, ${day}` : `The herd of ${day}`;
}

/** What stands beside a time. The oldest links do not count cats. @param {Result} result */
export function mannerOf({ clearedAt, cats, byKeys }) {
  const bothered = `, ${cats || "no"} cat${cats === 1 ? "" : "s"} bothered`;
  return `${clearedAt === null || cats === undefined ? "" : bothered}${byKeys ? ", by keys" : ""}`;
}

/** As doors/pages/races.py words it. @param {Result} result */
export function summary(result, seed = "") {
  const { score, clearedAt } = result;
  const cleared = clearedAt === null ? "" : `, herd cleared in ${secondsText(clearedAt)}`;
  const day = dayOf(seed);
  return `${score} points${cleared}${mannerOf(result)}${day && `, on the herd of ${day}`}`;
}

/** @param {Rival} rival */
export function rivalName({ name, isOwn }) {
  return name ?? (isOwn ? "Your best round" : "Your rival");
}

/** A headline and its small print. @param {Rival} rival */
export function dare(rival) {
  const { score, clearedAt } = rival;
  const scored = `${rivalName(rival)} scored ${score} points${mannerOf(rival)}.`;
  if (clearedAt === null) return [`Beat ${score}`, scored];
  return [`Beat ${secondsText(clearedAt)}`, `${scored} First to pen the whole herd wins.`];
}

/**
 * Who won: told to the player, or by the player to a friend.
 * @param {Result} mine @param {Rival} rival @param {"You" | "I"} [player]
 */
export function verdict(mine, rival, player = "You") {
  const { by, margin } = judge(mine, rival);
  const [myWay, theirWay] = [mine, rival].map(({ byKeys }) => (byKeys ? "keys" : "touch"));
  const caveat = myWay === theirWay ? "" : ` ${player} played by ${myWay}, against ${theirWay}.`;
  if (margin === 0) return `A dead heat${rival.name ? ` with ${rival.name}` : ""}.${caveat}`;
  const size = Math.abs(margin);
  const how = {
    clearing: "clearing the herd",
    seconds: secondsText(size),
    points: `${size} points`,
  };
  const beaten = rival.isOwn ? "your best round" : rival.name;
  const won = beaten ? `${player} beat ${beaten}` : `${player} win`;
  const lost = `${player === "I" ? (rival.name ?? "The challenger") : rivalName(rival)} wins`;
  const outscored = margin * (mine.score - rival.score) < 0 ? ", though not on points" : "";
  return `${margin > 0 ? won : lost} by ${how[by]}${outscored}.${caveat}`;
}

/**
 * Who leads in mid-round, by the measure that will decide the race.
 * @param {Standing} mine @param {Standing} theirs So far. @param {Rival} rival
 */
export function leadOf(mine, theirs, rival) {
  const { by, margin } = judge(mine, theirs);
  if (by !== "points") return { margin, words: margin > 0 ? "Cleared first" : "Beaten to it" };
  const byHerd = rival.clearedAt !== null && mine.loose > 0;
  const lead = byHerd ? theirs.loose - mine.loose : margin;
  const size = Math.abs(lead);
  const unit = `${byHerd ? "animal" : "point"}${size === 1 ? "" : "s"}`;
  const words = lead ? `${size} ${unit} ${lead > 0 ? "ahead" : "behind"}` : "Neck and neck";
  return { margin: lead, words };
}

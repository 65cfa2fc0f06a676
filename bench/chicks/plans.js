// Plans for Standard: the best one, two that differ in kind, and the best without each system.

/** @import { CardId } from "../../static/chicks/sim/types.js" */
/** @import { Plan } from "./planner.js" */

const OPENING = ["farm 1 level 2", "farm 1 level 3", "scanner 1"];

const WHOLE_FACTORY = [
  ...OPENING,
  ...["scanner 2", "shredder branch", "farm 2", "coal", "scanner 3", "sausages"],
  ...["farm 2 mochi", "scanner 4", "worker", "fast waste", "fast scrap", "farm 2 level 4"],
  ...["fast chicks", "far bridges", "east lines", "scrap farm", "scrap farm mochi", "west worker"],
  ...["biomass", "scrap farm fuel", "farm 1 level 4", "farm 2 level 5"],
];

/** @type {CardId[]} */
const CARDS = [
  "shredder",
  "ribbon",
  "sausage",
  "mixer",
  "lease",
  "roost",
  "grant",
  "tuneAll",
  "diet",
  "overhaul",
  "rollers",
  "lullaby",
  "tuneOne",
];

/** The whole factory, less the projects whose names match. @param {RegExp} pattern */
const without = (pattern) => WHOLE_FACTORY.filter((name) => !pattern.test(name));

/**
 * The usual cards, with some moved up to a place in the list.
 * @param {number} place @param {...CardId} cards
 */
const promoting = (place, ...cards) => [...CARDS.slice(0, place), ...cards, ...CARDS.slice(place)];

/** A name that comes twice counts where it first stands. @type {Record<string, Plan>} */
export const PLANS = {
  "whole factory": { projects: WHOLE_FACTORY, cards: CARDS },
  "chicks first": {
    projects: [
      ...OPENING,
      ...["scanner 2", "shredder branch", "farm 2", "coal", "scanner 3", "farm 2 mochi"],
      ...["scanner 4", "fast chicks"],
      ...WHOLE_FACTORY,
    ],
    cards: CARDS,
    declines: "sausages",
  },
  "sausages first": {
    projects: [...OPENING, "farm 2", "coal", "sausages", "shredder branch", ...WHOLE_FACTORY],
    cards: promoting(1, "sausage", "mixer"),
  },
  "random cards": { projects: WHOLE_FACTORY },
  "no building after day 20": { projects: WHOLE_FACTORY, cards: CARDS, lastBuildDay: 20 },
  "no land": { projects: without(/east|west|scrap farm/), cards: CARDS },
  // Enough Henhouse Radios take a top-level farm to prime quality.
  "no mochi": { projects: without(/mochi/), cards: promoting(4, "roost", "lullaby") },
  "no biomass": {
    projects: [...without(/biomass|fuel|east/), "unsorted farm"],
    cards: CARDS,
  },
  "no workers": { projects: without(/worker|bridges/), cards: promoting(5, "overhaul") },
  "no Boost Conveyors": {
    projects: without(/fast|scrap farm mochi/),
    cards: promoting(4, "rollers"),
    plainBelts: true,
  },
  "no Shredder": {
    projects: without(/shredder|scrap|west/),
    cards: CARDS.filter((card) => card !== "shredder"),
  },
};

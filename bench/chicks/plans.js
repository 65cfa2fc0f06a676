// Plans for Standard: each trade with land, and the best that it can do with two farms.

/** @import { CardId } from "../../static/chicks/sim/types.js" */
/** @import { Plan } from "./planner.js" */

const OPENING = ["farm 1 level 2", "farm 1 level 3", "scanner 1"];

/** All that the starting land can hatch, sorted, with the males made into sausages. */
const TWO_SORTED_FARMS = [
  ...OPENING,
  ...["scanner 2", "shredder branch", "farm 2", "coal", "scanner 3", "sausages", "farm 2 mochi"],
  ...["scanner 4", "fast chicks", "farm 1 mochi", "fast waste", "worker", "fast scrap"],
  ...["farm 2 level 4", "farm 1 level 4", "far bridges"],
];

/** All that the starting land can hatch, shredded. */
const TWO_SCRAP_FARMS = [
  ...OPENING,
  ...[
    "shredder branch",
    "clear the floor",
    "scrap farm 2",
    "scrap mochi",
    "scrap worker",
    "furnace",
  ],
  ...["scrap farm 1 level 4", "scrap farm 2 level 4"],
];

/** @type {CardId[]} */
const HATCHERY_CARDS = [
  "hatchery",
  "ribbon",
  "sausage",
  "mixer",
  "grant",
  "lease",
  "roost",
  "shredder",
  "diet",
  "tuneAll",
  "rollers",
  "overhaul",
  "lullaby",
  "tuneOne",
];

/** @type {CardId[]} */
const SCRAPYARD_CARDS = [
  "scrapyard",
  "shredder",
  "roost",
  "rollers",
  "grant",
  "lease",
  "lullaby",
  "overhaul",
  "boots",
  "ribbon",
];

const HATCHERY = [...TWO_SORTED_FARMS, "line 3", "east worker", "line 4", "farm 2 level 5"];
const SCRAPYARD = [...TWO_SCRAP_FARMS, "scrap farm 3", "scrap farm 3 level 4", "fuel farm"];

/** @type {Record<string, Plan>} */
export const PLANS = {
  hatchery: { projects: HATCHERY, cards: HATCHERY_CARDS },
  scrapyard: { projects: SCRAPYARD, cards: SCRAPYARD_CARDS },
  // What it saves on land goes into quality, which is the only way left to grow.
  "hatchery, no land": {
    projects: [...TWO_SORTED_FARMS, "farm 2 level 5", "farm 1 level 5"],
    cards: HATCHERY_CARDS,
  },
  "scrapyard, no land": { projects: TWO_SCRAP_FARMS, cards: SCRAPYARD_CARDS },
  "hatchery, cards at random": { projects: HATCHERY, cards: ["hatchery"] },
  "scrapyard, cards at random": { projects: SCRAPYARD, cards: ["scrapyard"] },
};

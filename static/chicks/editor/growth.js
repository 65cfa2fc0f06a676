// What to build next. A tip is given only if the factory could power it and would gain by it.

import { beltSpeed, machinesFedFrom } from "../sim/belts.js";
import { contractText, finesDue } from "../sim/contracts.js";
import { rentOn } from "../sim/day.js";
import { farmOutput } from "../sim/farms.js";
import { usualIncome } from "../sim/forecast.js";
import { farmLimit, lotPrice } from "../sim/land.js";
import { refundOf, yenText } from "../sim/ledger.js";
import { machinePrice, machinesOf, nameOf, outletsOf } from "../sim/machines.js";
import { sparePowerFor } from "../sim/power-forecast.js";
import { cooldownSeconds, isScanner, machineAtExit } from "../sim/scanners.js";
import { tipForFullBelt, tipForMeatBelt, tipToFavour } from "./conveyor-tips.js";
import { runsOutText } from "./outlook.js";
import { contractsAtRisk, isPrime, lastPace, paceNeeded, ruinDay } from "./pace.js";
import { isOutOfReach } from "./reach.js";

/** @import { Command } from "../commands/commands.js" */
/** @import { Contract, Game, Goods, Machine, MachineType } from "../sim/types.js" */
/**
 * @typedef {object} Tip
 * @property {string} text
 * @property {Machine} [about]
 * @property {number} [cost]
 * @property {string} [goal] What to save for.
 * @property {[string, Command]} [button] A label, and the command that carries the tip out.
 * @property {boolean} [warns] It opens with a threat to the campaign.
 * @property {boolean} [isRerouting] It takes no preparing, and would only lose money if done early.
 */
/** @typedef {(game: Game) => Tip | undefined | false} Tipster */

/** Allowed for the conveyors and wire of each new machine. */
const FITTINGS_YEN = 250;
const SHORT_WIRE_YEN = 50;
/** The part of its usual income that a poor day still makes. */
const POOR_DAY = 0.6;
/** Another scanner pays only if its farm could grow to this much of what is sorted now. */
const SURPLUS = 1.25;
/** A factory that keeps growing is always forecast to fail some day, so later is no news. */
const DAYS_OF_WARNING = 4;
const LAST_DAYS = 10;

/** The scanners whose picks go straight to the Truck. @param {Game} game */
export function scannersFeedingTruck(game) {
  return game.machines.filter(
    (machine) => isScanner(machine) && machineAtExit(game, machine, 0)?.type === "truck",
  );
}

/**
 * Each farm, with the items a day that it makes and that its share of its scanners can sort.
 * A hand is taken to keep up with a new Auto Scanner.
 * @param {Game} game
 */
function linesOf(game) {
  const { day, machines } = game.spec;
  const lines = machinesOf(game, "farm").map((farm) => ({
    farm,
    scanners: machinesFedFrom(game, outletsOf(game, farm)[0]).filter(isScanner),
  }));
  /** @param {Machine} scanner */
  const share = (scanner) => {
    const rest = scanner.type === "auto" ? cooldownSeconds(game, scanner) : machines.auto.seconds;
    const farms = lines.filter(({ scanners }) => scanners.includes(scanner));
    return day.seconds / (rest ?? 1) / farms.length;
  };
  return lines.map(({ farm, scanners }) => ({
    farm,
    makes: Math.round(day.seconds / farmOutput(game, farm).seconds),
    sorts: Math.round(scanners.reduce((sum, scanner) => sum + share(scanner), 0)) || Infinity,
  }));
}

/**
 * A tip to build some machines, with whatever more it takes to power the last of them.
 * @param {Game} game @param {string} text @param {...MachineType} types @returns {Tip}
 */
function buildingTip(game, text, ...types) {
  /** @param {string} note @param {...MachineType} more */
  const tip = (note, ...more) => {
    const all = [...types, ...more];
    return {
      text: `${text} ${note}`.trim(),
      cost: all.reduce((sum, type) => sum + machinePrice(game, type) + FITTINGS_YEN, 0),
      goal: all.map((type) => game.spec.machines[type].name).join(", "),
    };
  };
  const last = types[types.length - 1];
  // A mochi truck must leave power for a coal truck, and the two draw as much as a scanner.
  const load = last === "inbound" ? "auto" : last;
  if (!game.spec.machines[last].volts || sparePowerFor(game, load)) return tip("");
  if (machinesOf(game, "coal").length > 0) return tip("It will take more coal.");
  return sparePowerFor(game, "inbound")
    ? tip("For power, add a Coal Generator and an Inbound Truck.", "coal", "inbound")
    : tip("For power, add a Biomass Generator.", "biomass");
}

/** @param {Game} game @param {Machine} farm @returns {Tip} */
function mochiTip(game, farm) {
  const text = `Speed up ${nameOf(game, farm)}: belt zunda mochi past it from an Inbound Truck.`;
  const tip = buildingTip(game, text, "inbound");
  return { ...tip, about: farm, goal: `zunda mochi, by ${tip.goal}` };
}

/**
 * For a contract that any item fills, when the farms already hatch enough.
 * @param {Game} game @param {Contract} contract @param {MachineType} type
 */
function tipToDivert(game, contract, type) {
  const [about] = machinesOf(game, type);
  const hatched = linesOf(game).reduce((sum, { makes }) => sum + makes, 0);
  const isFed = game.machines
    .flatMap((machine) => outletsOf(game, machine))
    .some((port) => machinesFedFrom(game, port).includes(about));
  // One that was only joined this morning has not been tried yet.
  if (isFed && !about.used) return undefined;
  const text = `${isFed ? "Send more" : "Branch a conveyor"} into the ${nameOf(game, about)}.`;
  if (hatched < paceNeeded(game, contract)) return undefined;
  return { text, about, ...tipToFavour(game, about), isRerouting: true };
}

/**
 * What a contract takes, other than a bigger factory.
 * @type {Record<Goods, (game: Game, contract: Contract) => ReturnType<Tipster>>}
 */
const CURES = {
  chicks: () => undefined,
  scrap: (game, contract) => tipToDivert(game, contract, "shredder"),
  sausages: (game) => tipForSausages(game),
  fuel: (game, contract) =>
    machinesOf(game, "biomass").length === 0
      ? buildingTip(game, "Build a Biomass Generator, and branch leftovers into it.", "biomass")
      : tipToDivert(game, contract, "biomass"),
  prime(game) {
    const [farm] = machinesOf(game, "farm").sort((a, b) => b.level - a.level);
    const costs = game.spec.farm.levelCosts.slice(farm.level - 1);
    if (costs.length === 0) return !isPrime(game, farm) && mochiTip(game, farm);
    return {
      text: `Upgrade ${nameOf(game, farm)} to its top level, and feed it zunda mochi.`,
      about: farm,
      cost: costs.reduce((sum, cost) => sum + cost),
      goal: "a top-level Egg Farm",
    };
  },
};

/** @param {Game} game @param {Tip} tip */
function isAffordable(game, { cost = 0 }) {
  const reserve = rentOn(game) + finesDue(game) - POOR_DAY * usualIncome(game);
  return cost === 0 || cost <= game.cash - Math.max(0, reserve);
}

/** The top level adds quality but few chicks. @param {boolean} toTop @returns {Tipster} */
const tipToUpgrade = (toTop) => (game) => {
  const { levelCosts } = game.spec.farm;
  const lines = linesOf(game).filter(
    ({ farm, makes, sorts }) => makes < sorts && farm.level < levelCosts.length + Number(toTop),
  );
  const { farm } = lines.sort((a, b) => a.farm.level - b.farm.level).at(0) ?? {};
  if (!farm) return undefined;
  const [name, cost] = [nameOf(game, farm), levelCosts[farm.level - 1]];
  const mochi = mochiTip(game, farm);
  const isMochiComing = machinesOf(game, "inbound").some(({ used, order }) => !used && order.mochi);
  if (farm.boost === 0 && (mochi.cost ?? 0) < cost) return !isMochiComing && mochi;
  const text = `Hatch more chicks: upgrade ${name}.`;
  return { text, about: farm, cost, goal: `${name}, level ${farm.level + 1}` };
};

/** @type {Tipster} */
const tipToAutomate = (game) => {
  const manual = scannersFeedingTruck(game).find(({ type }) => type === "manual");
  if (!manual || !sparePowerFor(game, "auto")) return undefined;
  return {
    text: `Tired of sorting? Make ${nameOf(game, manual)} an Auto Scanner, and wire it.`,
    cost: machinePrice(game, "auto") - refundOf(game, manual.paid, manual.used) + SHORT_WIRE_YEN,
    goal: game.spec.machines.auto.name,
    about: manual,
  };
};

/** An Auto Scanner there would take the power that a second line needs. @type {Tipster} */
const tipToBypass = (game) => {
  const manual = machinesOf(game, "manual").find(
    (scanner) => machineAtExit(game, scanner, 0)?.type === "mixer",
  );
  if (!manual || machinesOf(game, "auto").length === 0) return undefined;
  return {
    text: `Sell ${nameOf(game, manual)} and belt straight on to the Mixer. Poop is fined there, but no hand or power is needed.`,
    about: manual,
  };
};

/** @type {Tipster} */
const tipForSecondLine = (game) =>
  scannersFeedingTruck(game).length < 2 &&
  machinesOf(game, "farm").length < farmLimit(game) &&
  buildingTip(
    game,
    "Build a second Egg Farm and Auto Scanner, and join their belts to the old ones.",
    "farm",
    "auto",
  );

/** @type {Tipster} */
const tipForSausages = (game) =>
  machinesOf(game, "sausage").length === 0 &&
  buildingTip(game, "Sausages pay more. Build a Sausage Machine after the Mixer.", "sausage");

/** A hatchery has no contract that wants its leftovers elsewhere. @type {Tipster} */
const tipForMoreMeat = (game) => {
  if (!game.cards.hatchery || machinesOf(game, "sausage").length === 0) return undefined;
  const [mixer] = machinesOf(game, "mixer");
  return tipToFavour(game, mixer) ?? tipForMeatBelt(game, mixer);
};

/** @type {Tipster} */
const tipToStopSorting = (game) => {
  const { farm } = linesOf(game).find(({ sorts }) => sorts < Infinity) ?? {};
  const text = "straight into the Shredder: a scanner only slows it.";
  return farm && { text: `Belt ${nameOf(game, farm)} ${text}`, about: farm };
};

/** @type {Tipster} */
const tipForSurplus = (game) => {
  const { day, belts } = game.spec;
  const most = (day.seconds * beltSpeed(game, "boost")) / belts.spacing;
  const line = linesOf(game).find(({ makes, sorts }) => makes >= sorts && most > SURPLUS * sorts);
  if (!line) return undefined;
  const text = `${nameOf(game, line.farm)} can make more, but only ${line.sorts} a day get sorted.`;
  return {
    ...buildingTip(game, `${text} Branch to another Auto Scanner.`, "auto"),
    about: line.farm,
  };
};

/** @type {Tipster} */
const tipForWorker = (game) => {
  const spent = -(game.totals.repairs?.yen ?? 0);
  const text = `Repairs have cost ${yenText(spent)}. A Maintenance Room's worker makes them free.`;
  const isWorthIt = spent > machinePrice(game, "room") && machinesOf(game, "room").length === 0;
  return isWorthIt && buildingTip(game, text, "room");
};

/** @type {Tipster} */
const tipForFarm = (game) => {
  const limit = farmLimit(game);
  if (machinesOf(game, "farm").length < limit)
    return (
      limit < Infinity && buildingTip(game, "Your land feeds one more Egg Farm. Build it.", "farm")
    );
  return {
    text: `Your land feeds only ${limit} Egg Farms. Buy a lot for one more.`,
    cost: lotPrice(game) + machinePrice(game, "farm"),
    goal: "a lot, and a farm on it",
  };
};

/** The best use of money first. */
const SORTING_TIPSTERS = [
  tipForFullBelt,
  tipForMoreMeat,
  tipToUpgrade(false),
  tipToAutomate,
  tipToBypass,
  tipForSecondLine,
  tipForSausages,
  tipForWorker,
  tipForSurplus,
  tipForFarm,
  tipToUpgrade(true),
];
const SCRAP_TIPSTERS = [
  tipToStopSorting,
  tipForFullBelt,
  tipToUpgrade(false),
  tipForWorker,
  tipForFarm,
];

/**
 * Near the winning day, nothing is worth more than half of what a farm would earn by then.
 * @param {Game} game @param {Tip} tip
 */
function paysInTime(game, { cost = 0 }) {
  const daysLeft = game.spec.day.toWin - game.day + 1;
  const farmIncome = usualIncome(game) / machinesOf(game, "farm").length;
  return daysLeft < 1 || daysLeft > LAST_DAYS || cost <= (daysLeft * farmIncome) / 2;
}

/** @param {Game} game */
function nextImprovement(game) {
  const tipsters = game.cards.scrapyard ? SCRAP_TIPSTERS : SORTING_TIPSTERS;
  return tipsters.map((tipster) => tipster(game)).find((tip) => tip && paysInTime(game, tip));
}

/**
 * What would cost the campaign most, and what to do about it: bankruptcy, and then the dearest
 * contract that is slipping.
 * @param {Game} game @returns {{ warning: string, cure?: Tip }}
 */
function worstThreat(game) {
  const slipping = contractsAtRisk(game)
    .filter((contract) => !isOutOfReach(game, contract))
    .map((contract) => ({ contract, cure: CURES[contract.goods](game, contract) || undefined }))
    .find(({ contract, cure }) => contract.from <= game.day || !cure?.isRerouting);
  const ruin = ruinDay(game) ?? Infinity;
  const isNearTheEnd = game.spec.day.toWin - game.day < LAST_DAYS;
  const isNews = ruin < game.day + (isNearTheEnd && !slipping ? LAST_DAYS : DAYS_OF_WARNING);
  const runsOut = isNews ? `At this income, ${runsOutText(game, ruin)}.` : "";
  // A contract that falls due first may be what pays that rent, so then both are named.
  if (!slipping || (isNews && slipping.contract.due > ruin)) return { warning: runsOut };
  const { contract, cure } = slipping;
  const pace = `needs ${paceNeeded(game, contract)} a day; you did ${lastPace(game, contract.goods)}`;
  const when = contract.from > game.day ? `from day ${contract.from}` : `by day ${contract.due}`;
  return { warning: `${runsOut} “${contractText(game, contract)}”, ${when}, ${pace}.`, cure };
}

/**
 * The worst threat, and the next thing worth building. If that would take tonight's rent, the tip
 * is to save for it.
 * @param {Game} game @returns {Tip | undefined}
 */
export function growthTip(game) {
  if (machinesOf(game, "farm").length === 0)
    return { text: "With no Egg Farm there is nothing to sell. Build one." };
  if (game.day === 1)
    return { text: "Your factory is ready. Press NEXT DAY, then sort the chicks as they come." };
  const { warning, cure } = worstThreat(game);
  let tip = cure || nextImprovement(game) || { text: "" };
  if (!isAffordable(game, tip))
    tip = { text: `Save about ${yenText(tip.cost ?? 0)}, besides the rent. Next: ${tip.goal}.` };
  const text = `${warning} ${tip.text}`.trim();
  return text ? { ...tip, text, warns: Boolean(warning) } : undefined;
}

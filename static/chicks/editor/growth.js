// What to build next. A tip is given only if the factory could power it and would gain by it.

import { beltAtOutlet, beltSpeed, machinesFedFrom } from "../sim/belts.js";
import { contractsAhead, contractText, finesDue } from "../sim/contracts.js";
import { rentOn } from "../sim/day.js";
import { farmOutput } from "../sim/farms.js";
import { usualIncome } from "../sim/forecast.js";
import { farmLimit, lotPrice } from "../sim/land.js";
import { refundOf, yenText } from "../sim/ledger.js";
import { machinePrice, machinesOf, nameOf, outletsOf } from "../sim/machines.js";
import { sparePowerFor } from "../sim/power-forecast.js";
import { cooldownSeconds, isScanner, machineAtExit } from "../sim/scanners.js";

/** @import { Game, Goods, Machine, MachineType } from "../sim/types.js" */
/** @typedef {{ text: string, about?: Machine, cost?: number, goal?: string }} Tip The goal is what to save for. */
/** @typedef {(game: Game) => Tip | undefined | false} Tipster */

/** Allowed for the conveyors and wire of each new machine. */
const FITTINGS_YEN = 250;
const SHORT_WIRE_YEN = 50;
/** The part of its usual income that a poor day still makes. */
const POOR_DAY = 0.6;
/** A smaller excess of eggs would not pay for a scanner. */
const SURPLUS = 1.25;

/** The scanners whose picks go straight to the Truck. @param {Game} game */
export function scannersFeedingTruck(game) {
  return game.machines.filter(
    (machine) => isScanner(machine) && machineAtExit(game, machine, 0)?.type === "truck",
  );
}

/**
 * Each farm that feeds a scanner, with the items a day that it makes and that its share of those
 * scanners can sort. A hand is taken to keep up with a new Auto Scanner.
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
  return lines
    .filter(({ scanners }) => scanners.length > 0)
    .map(({ farm, scanners }) => ({
      farm,
      makes: Math.round(day.seconds / farmOutput(game, farm).seconds),
      sorts: Math.round(scanners.reduce((sum, scanner) => sum + share(scanner), 0)),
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
  if (!game.spec.machines[last].volts || sparePowerFor(game, last)) return tip("");
  if (machinesOf(game, "coal").length > 0) return tip("It will take more coal.");
  return sparePowerFor(game, "inbound")
    ? tip("For power, add a Coal Generator and an Inbound Truck.", "coal", "inbound")
    : tip("For power, add a Biomass Generator.", "biomass");
}

/** What a factory still lacks to deliver any of these. @type {Partial<Record<Goods, Tipster>>} */
const MEANS = {
  scrap(game) {
    const [shredder] = machinesOf(game, "shredder");
    const isFed = game.machines
      .flatMap((machine) => outletsOf(game, machine))
      .some((port) => machinesFedFrom(game, port).includes(shredder));
    return !isFed && { text: "Branch a conveyor into the Shredder.", about: shredder };
  },
  sausages: (game) =>
    machinesOf(game, "sausage").length === 0 &&
    buildingTip(game, "Build a Sausage Machine after the Mixer.", "sausage"),
  fuel: (game) =>
    machinesOf(game, "biomass").length === 0 &&
    buildingTip(game, "Build a Biomass Generator, and branch leftovers into it.", "biomass"),
};

/** @param {Game} game @param {Tip} tip */
function isAffordable(game, { cost = 0 }) {
  const reserve = rentOn(game) + finesDue(game) - POOR_DAY * usualIncome(game);
  return cost === 0 || cost <= game.cash - Math.max(0, reserve);
}

/** @type {Tipster} */
const tipToStart = (game) => {
  if (machinesOf(game, "farm").length === 0)
    return { text: "With no Egg Farm there is nothing to sell. Build one." };
  const text = "Your factory is ready. Press NEXT DAY, then sort the chicks as they come.";
  return game.day === 1 && { text };
};

/** @type {Tipster} */
const tipForContract = (game) => {
  for (const contract of contractsAhead(game).filter(({ from }) => from <= game.day)) {
    const tip = MEANS[contract.goods]?.(game);
    if (tip && isAffordable(game, tip))
      return { ...tip, text: `For “${contractText(game, contract)}”: ${tip.text}` };
  }
  return undefined;
};

/**
 * Prime goods take days of saving, so they are named well before their contract opens.
 * @type {Tipster}
 */
const tipForPrime = (game) => {
  const { farm: farms, contracts } = game.spec;
  const contract = contractsAhead(game).find(
    ({ goods, from }) => goods === "prime" && from - contracts.days <= game.day,
  );
  const [farm] = machinesOf(game, "farm").sort((a, b) => b.level - a.level);
  if (!contract || farm.level > farms.levelCosts.length) return undefined;
  const name = `“${contractText(game, contract)}”`;
  return {
    text: `For ${name}: upgrade ${nameOf(game, farm)} to its top level, and feed it zunda mochi.`,
    about: farm,
    cost: farms.levelCosts.slice(farm.level - 1).reduce((sum, cost) => sum + cost),
    goal: `a top-level Egg Farm, for ${name}`,
  };
};

/** @type {Tipster} */
const tipToUpgrade = (game) => {
  const { levelCosts } = game.spec.farm;
  const lines = linesOf(game).filter(
    ({ farm, makes, sorts }) => makes < sorts && farm.level <= levelCosts.length,
  );
  const { farm } = lines.sort((a, b) => a.farm.level - b.farm.level).at(0) ?? {};
  if (!farm) return undefined;
  const [name, cost] = [nameOf(game, farm), levelCosts[farm.level - 1]];
  const mochi = buildingTip(
    game,
    `You could sort more. Speed up ${name}: belt zunda mochi past it from an Inbound Truck.`,
    "inbound",
  );
  if (farm.boost === 0 && (mochi.cost ?? 0) < cost)
    return { ...mochi, about: farm, goal: `zunda mochi, by ${mochi.goal}` };
  const text = `Rent keeps rising, so hatch more chicks: upgrade ${name}.`;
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
const tipForSausages = (game) => {
  const tip = MEANS.sausages?.(game);
  return tip && { ...tip, text: `Sausages pay more. ${tip.text}` };
};

/** @type {Tipster} */
const tipForSurplus = (game) => {
  for (const { farm, makes, sorts } of linesOf(game)) {
    const { type = "belt" } = beltAtOutlet(game, outletsOf(game, farm)[0]) ?? {};
    const carries = Math.round(
      (game.spec.day.seconds * beltSpeed(game, type)) / game.spec.belts.spacing,
    );
    const facts = `${nameOf(game, farm)} can make ${makes} a day, but only`;
    if (carries < Math.min(makes, sorts))
      return { text: `${facts} ${carries} fit on its belt. Drag Boost over it.`, about: farm };
    if (makes > SURPLUS * sorts) {
      const text = `${facts} ${sorts} get sorted. Branch to another Auto Scanner.`;
      return { ...buildingTip(game, text, "auto"), about: farm };
    }
  }
  return undefined;
};

/** @type {Tipster} */
const tipForWorker = (game) => {
  const spent = -(game.totals.repairs?.yen ?? 0);
  const text = `Repairs have cost ${yenText(spent)}. A Maintenance Room's worker makes them free.`;
  const isWorthIt = spent > machinePrice(game, "room") && machinesOf(game, "room").length === 0;
  return isWorthIt && buildingTip(game, text, "room");
};

/** @type {Tipster} */
const tipForLand = (game) =>
  machinesOf(game, "farm").length >= farmLimit(game) && {
    text: `Your land feeds only ${farmLimit(game)} Egg Farms. Buy a lot for one more.`,
    cost: lotPrice(game) + machinePrice(game, "farm"),
    goal: "a lot, and a farm on it",
  };

/** The best use of money first. */
const TIPSTERS = [
  tipToStart,
  tipForContract,
  tipForPrime,
  tipToUpgrade,
  tipToAutomate,
  tipToBypass,
  tipForSecondLine,
  tipForSausages,
  tipForWorker,
  tipForSurplus,
  tipForLand,
];

/**
 * The next thing worth building. If it would take tonight's rent, the tip is to save for it.
 * @param {Game} game @returns {Tip | undefined}
 */
export function growthTip(game) {
  for (const tipster of TIPSTERS) {
    const tip = tipster(game);
    if (!tip) continue;
    if (isAffordable(game, tip)) return tip;
    return { text: `Save about ${yenText(tip.cost ?? 0)}, besides the rent. Next: ${tip.goal}.` };
  }
  return undefined;
}

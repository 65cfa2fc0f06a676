// The hole that an exploded machine leaves among its conveyors, and the commands that fill it.

import { beltAtOutlet, destinationOf, isInletFed, liveExits } from "../sim/belts.js";
import { cellAt, DIRECTIONS } from "../sim/grid.js";
import { inletsOf, outletsOf } from "../sim/machines.js";
import { siteProblem } from "../sim/placement.js";
import { wantedChick } from "../sim/shipping.js";

/** @import { Site } from "../sim/machines.js" */
/** @import { Game, Kind, MachineType } from "../sim/types.js" */

/**
 * A free site with a conveyor ready at every port. It is found from the floor, as the game
 * remembers an explosion for only a day.
 * @param {Game} game @returns {Site | undefined}
 */
export function findGap(game) {
  const deadEnds = [...game.belts.values()].filter((belt) => liveExits(game, belt).length === 0);
  /** @type {MachineType[]} */
  const types = [...game.lost, "auto", "sausage"];
  const origin = cellAt(0, 0);
  const sites = types.flatMap((type) => {
    const { inlets, turns } = game.spec.machines[type];
    return (inlets ? DIRECTIONS.slice(0, turns ? 4 : 1) : []).flatMap((turn) => {
      const [inlet] = inletsOf(game, { type, turn, cell: origin });
      return deadEnds.map(({ cell }) => ({ type, turn, cell: origin + cell - inlet.cell }));
    });
  });
  return sites.find(
    (site) =>
      inletsOf(game, site).every((port) => isInletFed(game, port)) &&
      outletsOf(game, site).every((port) => beltAtOutlet(game, port)) &&
      !siteProblem(game, site),
  );
}

/**
 * The setting that suits a scanner's conveyors: the Truck's chicks to the Truck, or else the
 * others to the Mixer.
 * @param {Game} game @param {Site} site @returns {{ kind: Kind, swapped: boolean }}
 */
export function sortingFor(game, site) {
  const goals = outletsOf(game, site).map((port) => destinationOf(game, port)?.type);
  const wanted = wantedChick(game);
  const other = wanted === "male" ? "female" : "male";
  return !goals.includes("truck") && goals.includes("mixer")
    ? { kind: other, swapped: goals[1] === "mixer" }
    : { kind: wanted, swapped: goals[1] === "truck" };
}

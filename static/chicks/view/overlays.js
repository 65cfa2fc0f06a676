// What is drawn over the factory: voltages, lots for sale, the selection and the tool's ghost.

import { quote } from "../commands/commands.js";
import { beltsAlong, wiresAlong } from "../commands/laying.js";
import { runThrough } from "../sim/belts.js";
import { isGenerator, outputOf } from "../sim/generators.js";
import { cellX, cellY } from "../sim/grid.js";
import { lotCells, lotOf, lotPrice, neighbouringLots } from "../sim/land.js";
import { yenText } from "../sim/ledger.js";
import { bodyOf, machineById } from "../sim/machines.js";
import { bridgeCells } from "../sim/placement.js";
import { wireLosses } from "../sim/power.js";
import { steadyOutput } from "../sim/power-forecast.js";
import { voltageText } from "../sim/power-status.js";
import { shownSupplyOf, supplyText } from "../sim/status.js";
import { routesFrom } from "../sim/workers.js";
import { INK } from "./art.js";
import { middleOf } from "./brush.js";
import { centreOf, paintSite } from "./buildings.js";
import { boxAround } from "./camera.js";
import { paintWires, wirePoint } from "./ground.js";
import { PLATES } from "./labels.js";

/** @import { Command } from "../commands/commands.js" */
/** @import { Editor } from "../editor/editor.js" */
/** @import { Game, Machine } from "../sim/types.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Label } from "./labels.js" */

const ALLOWED_TINT = "#2fbf5f38";
const REFUSED_TINT = "#f0302480";

/** @param {Brush} brush @param {Game} game */
export function paintPower(brush, game) {
  brush.fillView("#10142866");
  paintWires(brush, game);
  const outputNow = game.phase === "run" ? outputOf : steadyOutput;
  const live = game.machines
    .filter((machine) => isGenerator(game, machine) && outputNow(game, machine) > 0)
    .flatMap((generator) => [...wireLosses(game, generator).keys()]);
  brush.stampAll("bolt", live.map(wirePoint), 0.45);
}

/**
 * Between days the fires are out, so these give what the day will bring.
 * @param {Game} game @param {Machine[]} machines @returns {Label[]} Those that lack power first.
 */
export function powerLabels(game, machines) {
  const labels = machines.flatMap((machine) => {
    const { on, volts } = shownSupplyOf(game, machine);
    const look = { at: centreOf(game, machine), pixels: 11 };
    if (isGenerator(game, machine))
      return { ...look, text: `Bus ${voltageText(volts)}`, plate: PLATES.source };
    if (!game.spec.machines[machine.type].volts) return [];
    return { ...look, text: supplyText(game, machine), plate: on ? PLATES.good : PLATES.bad };
  });
  return labels.sort((a, b) => Number(b.plate === PLATES.bad) - Number(a.plate === PLATES.bad));
}

/** @param {Brush} brush @param {number[]} cells @param {string} colour */
function paintOutline(brush, cells, colour) {
  const { left, top, right, bottom } = boxAround(cells, 0.05);
  for (const [strokeStyle, pixels] of Object.entries({ [INK]: 5, [colour]: 2.5 })) {
    Object.assign(brush.pen, { strokeStyle, lineWidth: pixels / brush.camera.scale });
    brush.pen.strokeRect(left, top, right - left, bottom - top);
  }
}

/** Gives their prices as labels. @param {Brush} brush @param {Game} game */
export function paintLotsForSale(brush, game) {
  const half = game.spec.land.lot / 2;
  return neighbouringLots(game).map((lot) => {
    paintOutline(brush, lotCells(game, lot), "#fffaf0");
    const text = quote(game, { do: "lot", cell: lot }).plan ? yenText(lotPrice(game)) : "Occupied";
    return { text, at: { x: cellX(lot) + half, y: cellY(lot) + half }, pixels: 13 };
  });
}

/** @param {Brush} brush @param {Editor} editor */
export function paintSelection(brush, { game, selectedCell: selected, selectedMachine: machine }) {
  if (selected === undefined) return;
  const belt = game.belts.get(selected);
  const run = belt ? runThrough(game, belt).map(({ cell }) => cell) : [];
  brush.fillCells(run, "#ffe45e44");
  if (machine?.type === "room") {
    const walks = [...routesFrom(game, machine).values()].map((path) => path.map(middleOf));
    brush.stroke(walks, "#3b78d8", 0.16, 0.33);
  }
  paintOutline(brush, machine ? bodyOf(game, machine) : [selected], "#ffe45e");
}

/**
 * Paints what a command would add, and gives the cells that it touches.
 * @param {Brush} brush @param {Game} game @param {Command} command
 */
function paintDraft(brush, game, command) {
  switch (command.do) {
    case "build":
    case "move": {
      const type = command.do === "build" ? command.type : machineById(game, command.id)?.type;
      if (!type) return [];
      paintSite(brush, game, { ...command, type });
      return bodyOf(game, { ...command, type });
    }
    case "belts":
      return beltsAlong(game, command.path, command.turn).map(({ cell, exits }) => {
        brush.stamp(command.type, middleOf(cell), 1, exits.at(-1));
        return cell;
      });
    case "wires":
      brush.stroke([command.path.map(wirePoint)], "#f39a3d", 0.14);
      return wiresAlong(game, command.path);
    case "bridge":
      brush.stamp("bridge", middleOf(command.cell), 1, command.turn % 2);
      return bridgeCells(game, command);
    case "lot":
      return lotCells(game, lotOf(game, command.cell));
    case "blast":
      brush.stampAll("blast", command.cells.map(middleOf), 0.9);
      return command.cells;
    case "sell":
      return game.machines.flatMap((machine) =>
        machine.id === command.id ? bodyOf(game, machine) : [],
      );
    default:
      return "cells" in command ? command.cells : [];
  }
}

/** @param {Brush} brush @param {Editor} editor */
export function paintGhost(brush, { game, draft, cursor, hovering, tool }) {
  if (draft) {
    brush.pen.globalAlpha = 0.8;
    const cells = paintDraft(brush, game, draft);
    brush.pen.globalAlpha = 1;
    brush.fillCells(cells, quote(game, draft).refusal ? REFUSED_TINT : ALLOWED_TINT);
  }
  const pointing = hovering && (!draft || tool === "blast");
  if (pointing && cursor !== undefined) paintOutline(brush, [cursor], "#fffaf0");
}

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
import { supplyOf, wireLosses } from "../sim/power.js";
import { voltageText } from "../sim/power-status.js";
import { supplyText } from "../sim/status.js";
import { routesFrom } from "../sim/workers.js";
import { middleOf } from "./brush.js";
import { centreOf, paintSite } from "./buildings.js";
import { boxAround } from "./camera.js";
import { paintWires, wirePoint } from "./ground.js";

/** @import { Command } from "../commands/commands.js" */
/** @import { Editor } from "../editor/editor.js" */
/** @import { Game } from "../sim/types.js" */
/** @import { Brush } from "./brush.js" */

const ALLOWED_TINT = "#2fbf5f38";
const REFUSED_TINT = "#f0302480";

/** @param {Brush} brush @param {Game} game */
export function paintPower(brush, game) {
  const { left, top, right, bottom } = brush.box;
  brush.pen.fillStyle = "#10142866";
  brush.pen.fillRect(left, top, right - left, bottom - top);
  paintWires(brush, game);
  const generators = game.machines.filter((machine) => isGenerator(game, machine));
  const live = generators
    .filter((generator) => outputOf(game, generator) > 0)
    .flatMap((generator) => [...wireLosses(game, generator).keys()]);
  brush.stampAll("bolt", live.map(wirePoint), 0.45);
  for (const machine of game.machines.filter(({ cell }) => brush.isInView(cell, 3))) {
    const { on, volts } = supplyOf(game, machine);
    const needs = game.spec.machines[machine.type].volts;
    const centre = centreOf(game, machine);
    const look = { plate: on ? "#25702f" : "#c2281e", pixels: 11 };
    if (needs) brush.label(supplyText(game, machine), centre, look);
    else if (generators.includes(machine)) {
      brush.label(`Bus ${voltageText(volts)}`, centre, {
        ...look,
        plate: "#ffd93b",
        colour: "#33291c",
      });
    }
  }
}

/** @param {Brush} brush @param {number[]} cells @param {string} colour */
function paintOutline(brush, cells, colour) {
  const { left, top, right, bottom } = boxAround(cells, 0.05);
  for (const [strokeStyle, pixels] of [
    ["#33291c", 5],
    [colour, 2.5],
  ]) {
    Object.assign(brush.pen, { strokeStyle, lineWidth: Number(pixels) / brush.camera.scale });
    brush.pen.strokeRect(left, top, right - left, bottom - top);
  }
}

/** @param {Brush} brush @param {Game} game */
export function paintLotsForSale(brush, game) {
  const half = game.spec.land.lot / 2;
  for (const lot of neighbouringLots(game)) {
    paintOutline(brush, lotCells(game, lot), "#fffaf0");
    brush.label(
      quote(game, { do: "lot", cell: lot }).plan ? yenText(lotPrice(game)) : "Occupied",
      { x: cellX(lot) + half, y: cellY(lot) + half },
      { pixels: 13 },
    );
  }
}

/** @param {Brush} brush @param {Editor} editor */
export function paintSelection(brush, { game, selectedCell: selected, selectedMachine: machine }) {
  if (selected === undefined) return;
  const belt = game.belts.get(selected);
  if (belt)
    brush.fillCells(
      runThrough(game, belt).map(({ cell }) => cell),
      "#ffe45e44",
    );
  if (machine?.type === "room") {
    const walks = [...routesFrom(game, machine).values()].map((path) => path.map(middleOf));
    brush.pen.setLineDash([0, 0.33]);
    brush.stroke(walks, "#3b78d8", 0.16);
    brush.pen.setLineDash([]);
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

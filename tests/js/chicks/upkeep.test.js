import assert from "node:assert/strict";
import { test } from "node:test";
import { perform } from "../../../static/chicks/commands/commands.js";
import { beside, cellAt, DIRECTIONS } from "../../../static/chicks/sim/grid.js";
import { machineAt } from "../../../static/chicks/sim/machines.js";
import { bridgeCells } from "../../../static/chicks/sim/placement.js";
import { statusOf } from "../../../static/chicks/sim/status.js";
import { recordWork } from "../../../static/chicks/sim/wear.js";
import { routesFrom } from "../../../static/chicks/sim/workers.js";
import { debrisVelocity } from "../../../static/chicks/view/effects.js";
import {
  bareLand,
  finishDay,
  lay,
  must,
  near,
  put,
  putPowered,
  run,
  startingFactory,
  the,
  wire,
} from "./helpers.js";

const bridge = (x, y, turn) => ({ do: "bridge", cell: cellAt(x, y), turn });
const typesOf = (events) => events.filter((event) => event.machine).map((event) => event.type);

function farmWithWear(wear) {
  const game = startingFactory();
  return { game, farm: Object.assign(the(game, "farm"), { wear }) };
}

/** A room in the west and a worn scanner in the east. */
function workshop() {
  const game = bareLand();
  const room = putPowered(game, "room", 3, 5);
  return { game, room, worn: Object.assign(put(game, "manual", 15, 5), { wear: 300 }) };
}

test("a machine warns at 300 items, and stops at 400", () => {
  const { game, farm } = farmWithWear(299);
  assert.equal(statusOf(game, farm).fault, undefined);
  farm.wear = 300;
  assert.equal(statusOf(game, farm).fault, "worn");
  farm.wear = 399;
  assert.deepEqual(typesOf(run(game, 30)), ["broke"]);
  assert.equal(farm.today, 1);
});

test("it warns sooner if yesterday's pace would break it today", () => {
  const { game, farm } = farmWithWear(260);
  farm.today = 147;
  assert.equal(statusOf(game, farm).fault, "worn");
});

test("it explodes only after a whole day broken", () => {
  const { game, farm } = farmWithWear(399);
  assert.deepEqual(typesOf(finishDay(game)), ["broke"]);
  assert.deepEqual(typesOf(finishDay(game)), ["exploded"]);
  assert.deepEqual([machineAt(game, farm.cell), game.lost], [undefined, ["farm"]]);
});

test("60 yen between days saves it", () => {
  const { game, farm } = farmWithWear(399);
  finishDay(game);
  assert.equal(must(game, { do: "repair", id: farm.id }), 60);
  assert.deepEqual(typesOf(finishDay(game)), []);
});

test("debris keeps 82% of its sideways speed and all of its upward speed", () => {
  const { x, y } = debrisVelocity(bareLand().spec, Math.atan2(4, 3), 5);
  near(x, 3 * 0.82);
  near(y, -4);
});

test("a worker walks four ways, from beside the room to beside the machine, and mends in 4 s", () => {
  const { game, room, worn } = workshop();
  const path = routesFrom(game, room).get(worn);
  const around = (cell) => DIRECTIONS.map((side) => beside(cell, side));
  assert.ok(path.slice(1).every((cell, index) => around(path[index]).includes(cell)));
  assert.deepEqual([path[0], path.at(-1)], [cellAt(5, 5), cellAt(14, 5)]);
  run(game, 3 + 4);
  assert.equal(worn.wear, 300);
  assert.deepEqual(typesOf(run(game, 0.1)), ["mended"]);
  run(game, 3);
  assert.deepEqual([worn.wear, room.worker], [0, null]);
});

test("wires do not stop a worker; conveyors, rocks, machines and the fence do", () => {
  const walls = {
    wires: (game) => wire(game, [10, 0, 10, 19]),
    belts: (game) => lay(game, [10, 0, 10, 19]),
    rocks: (game) => Array.from({ length: 20 }, (_, y) => game.rocks.add(cellAt(10, y))),
    machines: (game) => Array.from({ length: 10 }, (_, y) => put(game, "starter", 10, 2 * y)),
  };
  for (const [name, buildWall] of Object.entries(walls)) {
    const { game, worn } = workshop();
    buildWall(game);
    run(game, 20);
    assert.equal(worn.wear, name === "wires" ? 0 : 300, name);
  }
});

test("a 90 yen Footbridge lets a worker over a conveyor, which works as before", () => {
  const { game, worn } = workshop();
  lay(game, [10, 0, 10, 19]);
  const belts = structuredClone(game.belts);
  assert.equal(must(game, bridge(10, 9, 0)), 90);
  assert.deepEqual(game.belts, belts);
  must(game, { do: "reverse", cell: cellAt(10, 0) });
  run(game, 20);
  assert.equal(worn.wear, 0);
});

test("a Footbridge is 3 x 1 or 1 x 3, and shares no cell with a wire", () => {
  const game = bareLand();
  assert.deepEqual(bridgeCells(game, bridge(5, 5, 0)), [cellAt(4, 5), cellAt(5, 5), cellAt(6, 5)]);
  assert.deepEqual(bridgeCells(game, bridge(5, 5, 1)), [cellAt(5, 4), cellAt(5, 5), cellAt(5, 6)]);
  wire(game, [4, 5]);
  assert.match(perform(game, bridge(5, 5, 0)), /not both/);
  must(game, bridge(5, 5, 1));
  assert.match(perform(game, { do: "wires", type: "wire", path: [cellAt(5, 6)] }), /Footbridge/);
});

test("a broken machine comes first, two workers take two jobs, and a dark room sends nobody", () => {
  const { game, room, worn } = workshop();
  const broken = Object.assign(put(game, "manual", 15, 15), { wear: 400, brokeOn: 1 });
  const dark = put(game, "room", 12, 10);
  const second = putPowered(game, "room", 3, 15);
  run(game, 0.05);
  assert.deepEqual(
    [room.worker.target, dark.worker, second.worker.target],
    [broken.id, null, worn.id],
  );
});

test("a worn machine is not promised the worker of a room with no power", () => {
  const { game, farm } = farmWithWear(300);
  put(game, "room", 12, 8);
  assert.match(statusOf(game, farm).text, /Maintenance Room in reach has no power/);
  wire(game, [9, 15, 11, 15, 11, 9]);
  assert.deepEqual(statusOf(game, farm), {
    text: "Worn: it breaks in 100 items. A worker can reach it.",
  });
});

test("only what can be bought again wears, so no explosion is beyond mending", () => {
  const game = startingFactory();
  for (const machine of game.machines) {
    for (let item = 0; item < 400; item++) recordWork(game, machine);
  }
  finishDay(game);
  finishDay(game);
  const left = game.machines.map(({ type }) => type);
  assert.deepEqual(left.sort(), ["mixer", "shredder", "starter", "truck"]);
});

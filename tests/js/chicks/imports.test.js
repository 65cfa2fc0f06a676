import assert from "node:assert/strict";
import { test } from "node:test";
import { perform } from "../../../static/chicks/commands/commands.js";
import { bareLand, building, lay, must, put, run, the, wire } from "./helpers.js";

function truckWith(order, seed) {
  const game = bareLand(seed);
  assert.equal(must(game, building("inbound", 4, -2)), 350);
  const truck = the(game, "inbound");
  put(game, "starter", 2, 0);
  wire(game, [4, 0]);
  assert.equal(must(game, { do: "order", id: truck.id, ...order }), 0);
  return { game, truck };
}

function scheduleOf(seed) {
  const { game, truck } = truckWith({ coal: 20, mochi: 10 }, seed);
  must(game, { do: "start" });
  return truck.due;
}

test("an order is charged at day start: 2 yen a coal and 4 a mochi", () => {
  assert.equal(must(truckWith({ coal: 50, mochi: 30 }).game, { do: "start" }), 220);
});

test("an order is at most 80 whole items", () => {
  const { game, truck } = truckWith({ coal: 1, mochi: 2 });
  const refusal = (coal, mochi) => perform(game, { do: "order", id: truck.id, coal, mochi });
  assert.match(refusal(41, 40), /carries 80/);
  for (const bad of [-1, 1.5, Number.NaN]) assert.match(refusal(bad, 0), /whole number/);
  assert.deepEqual(truck.order, { coal: 1, mochi: 2 });
});

test("deliveries are spread over the day, with a jitter that the seed fixes", () => {
  const due = scheduleOf("a");
  assert.deepEqual(
    due.map(({ tick }) => Math.floor(tick / 40)),
    [...Array(30).keys()],
  );
  assert.equal(due.filter(({ kind }) => kind === "coal").length, 20);
  assert.deepEqual(scheduleOf("a"), due);
  assert.notDeepEqual(scheduleOf("b"), due);
});

test("a blocked truck keeps its load and unloads when the way clears", () => {
  const { game, truck } = truckWith({ coal: 10, mochi: 0 });
  const generator = Object.assign(put(game, "coal", 5, 1), { brokeOn: 1 });
  lay(game, [5, -1, 5, 1]);
  run(game, 40);
  assert.equal(truck.due.length, 7);
  generator.brokeOn = 0;
  run(game, 20);
  assert.equal(generator.today, 10);
});

test("what is undelivered at day end is gone, with no refund", () => {
  const { game, truck } = truckWith({ coal: 10, mochi: 0 });
  const before = game.cash;
  run(game, 60);
  assert.deepEqual([truck.due, truck.trays, before - game.cash], [[], [[]], 20 + 60]);
});

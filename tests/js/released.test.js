// The public JavaScript of each release keeps its paths, its names and its results.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const recording = (name) =>
  JSON.parse(readFileSync(new URL(`../release/${name}.json`, import.meta.url), "utf8"));

for (const release of ["1e80110", "89c3e9c"]) {
  for (const [path, names] of Object.entries(recording(`${release}/js-exports`))) {
    test(`${path} exports all that it did in ${release}`, async () => {
      const module = await import(`../../static/${path}`);
      const missing = names.filter((name) => module[name] === undefined);
      assert.deepEqual(missing, []);
    });
  }

  for (const [name, result] of Object.entries(recording(`${release}/games-results`))) {
    test(`an owner's ${name} gives what it gave in ${release}`, async (t) => {
      const program = await import(`../release/${release}/games.js`);
      // Saving a file starts a timer of a minute, which Node would wait for.
      t.mock.method(globalThis, "setTimeout", () => 0);
      assert.deepEqual(await program[name](), result);
    });
  }
}

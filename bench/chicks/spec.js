import { readFileSync } from "node:fs";

/** @type {import("../../static/chicks/sim/types.js").Spec} */
export const spec = JSON.parse(
  readFileSync(new URL("../../static/chicks/spec.json", import.meta.url), "utf8"),
);

/** @deprecated Use `power-forecast.js`. */
export * from "./power-forecast.js";

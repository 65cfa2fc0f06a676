/** @deprecated Use `power-forecast.js`. */
export {
  burnersFedBy,
  consumersOf,
  fuelNeeded,
  fuelPerDay,
  sparePowerFor,
  steadyOutput,
  steadySupplyOf,
} from "./power-forecast.js";

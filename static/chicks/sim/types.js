// The shapes that the simulation shares. A cell is one number (see grid.js), a direction is 0 to 3
// clockwise from east, and a timer is whole milliseconds.

/** @import { Random } from "../../kit/random.js" */

/**
 * @typedef {typeof import("../spec.json")} SpecFile
 * @typedef {keyof SpecFile["items"]} Kind
 * @typedef {keyof SpecFile["machines"]} MachineType
 * @typedef {keyof SpecFile["cards"]} CardId
 * @typedef {keyof SpecFile["wires"]} WireType
 * @typedef {"belt" | "boost"} BeltType
 * @typedef {"alternate" | "fixed" | "overflow"} BranchMode
 * @typedef {"build" | "run" | "cards" | "bankrupt"} Phase
 * @typedef {"chicks" | "sausages" | "mixer" | "scrap" | "grant" | "refunds" | "wrong" | "spoiled"
 *   | "imports" | "building" | "repairs" | "rent"} Line
 */

/**
 * @typedef {object} MachineSpec Sizes and ports are given unturned.
 * @property {string} name
 * @property {string} label Its name where room is short.
 * @property {number[]} size
 * @property {number} [cost] Without one it can be neither built nor sold.
 * @property {number[][]} [inlets]
 * @property {number[][]} [outlets]
 * @property {boolean} [hopper] Takes items on every side.
 * @property {boolean} [edge] Stands just outside owned land.
 * @property {boolean} [turns]
 * @property {boolean} [wears]
 * @property {number} [seconds] Its rest between items.
 * @property {number} [volts]
 * @property {number} [load]
 * @property {number} [output]
 * @property {{ kinds: Kind[], volts: number, seconds: number }} [fuel]
 */

/**
 * @typedef {object} CardSpec
 * @property {string} name
 * @property {string} text
 * @property {string} art
 * @property {number} factor Applied once for each copy held.
 * @property {number} [yen]
 * @property {number} [max] Copies that one game can hold.
 * @property {MachineType[]} [needs]
 * @property {MachineType[]} [targets]
 */

/**
 * @typedef {Omit<SpecFile, "machines" | "cards"> & {
 *   machines: Record<MachineType, MachineSpec>, cards: Record<CardId, CardSpec> }} Spec
 */

/**
 * @typedef {object} Item It belongs to the cell whose centre it is approaching.
 * @property {Kind} kind
 * @property {number} quality
 * @property {number} heading The direction in which it came.
 * @property {number} at From 0 at the last cell's centre to TILE at this one's.
 * @property {number} moved How far it went in the last tick.
 */

/**
 * @typedef {object} Belt
 * @property {number} cell
 * @property {BeltType} type
 * @property {number[]} exits A fixed or overflow branch prefers the first.
 * @property {BranchMode} mode
 * @property {number} lastIn
 * @property {number} lastOut
 * @property {boolean} used
 * @property {Item[]} items The leading item first.
 */

/**
 * @typedef {{ cell: number, type: WireType, used: boolean }} Wire
 * @typedef {{ cell: number, turn: number, used: boolean }} Bridge Its cell is the middle one.
 * @typedef {{ target: number, path: number[], walked: number, repaired: number }} Worker
 * @typedef {{ coal: number, mochi: number }} Order
 */

/**
 * @typedef {object} Machine
 * @property {number} id Lower is older.
 * @property {MachineType} type
 * @property {number} cell Its top left.
 * @property {number} turn Quarter turns clockwise.
 * @property {number} paid
 * @property {boolean} used
 * @property {number} today Items handled since the last day began.
 * @property {number} wear
 * @property {number} brokeOn The day, or 0 while it works.
 * @property {boolean} overhauled
 * @property {number} level A farm's level, or 1 plus the tuning cards on another machine.
 * @property {number} timer
 * @property {Item[]} held
 * @property {Item[][]} trays For each outlet, the item waiting to leave.
 * @property {Kind} kind What a scanner sends to its first exit.
 * @property {boolean} swapped Whether a scanner's exits have changed sides.
 * @property {number} boost A farm's mochi time.
 * @property {number[]} pulses Time left on each fuel item in a generator.
 * @property {Order} order
 * @property {{ tick: number, kind: Kind }[]} due Imports still on the truck.
 * @property {Worker | null} worker Null while indoors.
 */

/**
 * @typedef {{ type: "taken", cell: number, heading: number, kind: Kind }
 *   | { type: "paid", machine: Machine, yen: number, times: number }
 *   | { type: "broke" | "mended" | "exploded", machine: Machine }} GameEvent
 */

/**
 * @typedef {object} Cache What follows from the state. Any command that builds empties it.
 * @property {Map<number, Machine>} [floor]
 * @property {import("./lanes.js").Network} [network]
 * @property {Map<Belt, Machine | undefined>} [destinations]
 * @property {Map<Machine, Map<Machine, number>>} [losses]
 * @property {Map<Machine, import("./power.js").Supply>} [supply]
 * @property {boolean} [outputsChanged] Since `supply` was worked out.
 * @property {Map<Machine, Map<Machine, number[]>>} [routes]
 */

/**
 * @typedef {object} Game
 * @property {string} seed
 * @property {number} day
 * @property {Phase} phase
 * @property {number} tick
 * @property {number} cash
 * @property {number} nextId
 * @property {{ eggs: Random, scrap: Random }} random
 * @property {Set<number>} lots Each lot's top left cell.
 * @property {Set<number>} rocks
 * @property {Map<number, Belt>} belts
 * @property {Map<number, Wire>} wires
 * @property {Bridge[]} bridges
 * @property {Machine[]} machines Oldest first.
 * @property {Partial<Record<CardId, number>>} cards
 * @property {CardId[]} offer
 * @property {Partial<Record<Line, { count: number, yen: number }>>} ledger The current day's.
 * @property {{ income: number, rent: number, cash: number }[]} history
 * @property {MachineType[]} lost What exploded on the last day.
 * @property {{ made: number, gone: number }} tally Items that entered and left the factory.
 * @property {Spec} spec
 * @property {Cache} cache
 * @property {GameEvent[]} events What happened in the last tick.
 */

export {};

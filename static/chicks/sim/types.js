// The shapes that the simulation shares. A cell is one number (see grid.js), a direction is 0 to 3
// clockwise from east, and a timer is whole milliseconds.

/** @import { Random } from "../../kit/random.js" */

/**
 * @typedef {typeof import("../spec.json")} SpecFile
 * @typedef {keyof SpecFile["items"]} Kind
 * @typedef {keyof SpecFile["machines"]} MachineType
 * @typedef {keyof SpecFile["cards"] | keyof SpecFile["standard"]["cards"]} CardId
 * @typedef {keyof SpecFile["wires"]} WireType
 * @typedef {"belt" | "boost"} BeltType
 * @typedef {"alternate" | "fixed" | "overflow"} BranchMode
 * @typedef {"build" | "run" | "cards" | "bankrupt"} Phase
 * @typedef {"standard" | "relaxed"} Mode
 * @typedef {keyof SpecFile["contracts"]["goods"]} Goods
 * @typedef {"chicks" | "sausages" | "mixer" | "scrap" | "bonuses" | "grant" | "refunds" | "wrong"
 *   | "spoiled" | "imports" | "building" | "repairs" | "missed" | "rent"} Line
 * @typedef {Partial<Record<Line, { count: number, yen: number }>>} Ledger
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
 * @property {number} [belowLevel] Its farm must be.
 * @property {MachineType[]} [needs]
 * @property {MachineType[]} [targets]
 * @property {Partial<Record<CardId, number>>} [gives] A trade comes with these copies of others.
 * @property {Round[]} [rounds] A trade's contracts.
 */

/**
 * @typedef {{ goods: Goods, count: number, bonus: number, fine: number }} Terms
 * @typedef {{ due: number[], terms: Terms[] }} Round
 */

/**
 * @typedef {object} SpecDetails What the file's own type leaves out or cannot tell.
 * @property {Record<MachineType, MachineSpec>} machines
 * @property {Record<CardId, CardSpec>} cards
 * @property {SpecFile["rent"] & { byDay?: number[] }} rent It grows on from the last day listed.
 * @property {SpecFile["farm"] & { limit?: number }} farm The limit is for the starting land.
 * @property {Omit<SpecFile["contracts"], "rounds"> & { rounds: Round[] }} contracts
 * @property {SpecFile["shredder"] & { worthless?: Kind[] }} shredder
 * @property {number} [tradeDay] On its evening the cards on offer are the trades.
 * @property {boolean} [cardsNeedWork] A machine that was idle all day brings no card.
 * @property {Spec} [relaxed] In Standard's numbers, the file that they came from.
 * @typedef {Omit<SpecFile, keyof SpecDetails> & SpecDetails} Spec
 */

/**
 * @typedef {object} Progress
 * @property {number} from The first day on which deliveries count.
 * @property {number} due The last.
 * @property {number} delivered
 * @property {number} filledOn The day, or 0.
 * @typedef {Terms & Progress} Contract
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
 *   | { type: "paid", machine: Machine, yen: number, times: number, contract?: Contract }
 *   | { type: "broke" | "mended" | "exploded", machine: Machine }} GameEvent
 */

/**
 * @typedef {object} Cache What follows from the state. Any command that builds empties it.
 * @property {Map<number, Machine>} [floor]
 * @property {import("./lanes.js").Network} [network]
 * @property {Map<Belt, Machine[]>} [destinations]
 * @property {Map<Machine, Map<Machine, number>>} [losses]
 * @property {Map<Machine, import("./power.js").Supply>} [supply]
 * @property {boolean} [outputsChanged] Since `supply` was worked out.
 * @property {{ tick: number, supply: Map<Machine, import("./power.js").Supply> }} [steady]
 * @property {Map<Machine, Map<Machine, number[]>>} [routes]
 */

/**
 * @typedef {object} Game
 * @property {string} seed
 * @property {Mode} mode
 * @property {number} edition Of its mode's rules. Relaxed has only one.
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
 * @property {Contract[]} contracts By deadline. Relaxed has none.
 * @property {Ledger} ledger The current day's.
 * @property {Ledger} totals Of the settled days.
 * @property {{ income: number, rent: number, cash: number }[]} history
 * @property {MachineType[]} lost What exploded on the last day.
 * @property {{ made: number, gone: number }} tally Items that entered and left the factory.
 * @property {Spec} spec The numbers of its mode.
 * @property {Cache} cache
 * @property {GameEvent[]} events What happened in the last tick.
 */

export {};

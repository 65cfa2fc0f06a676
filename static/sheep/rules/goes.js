// The earlier path of replays.js, which owners' scripts may import.
export { flockQuery, friendsLink, isRewound, redoAll, retryFrom, tableSetup } from "./replays.js";

import { find, readSpec } from "../kit/page.js";
import { createGame } from "./game.js";
import { listenForTaps } from "./input.js";
import { createView } from "./view/view.js";

const game = createGame(readSpec(), createView());
listenForTaps(game.tap);
find("[data-start]").addEventListener("click", game.start);
find("[data-herd]").addEventListener("click", game.switchHerd);
addEventListener("resize", game.resize);

import { focusOnArrival } from "../kit/focus.js";
import { readSpec } from "../kit/page.js";
import { guardDoubleTaps } from "../kit/taps.js";
import { createGame } from "./game.js";
import { listenForControls, listenForTaps } from "./input.js";
import { readChallenger } from "./links.js";
import { createView } from "./view/view.js";

const roundupView = createView();
const roundupGame = createGame(readSpec(), roundupView, readChallenger());
listenForTaps(roundupGame.tap, roundupView.focusAnimal);
listenForControls(roundupGame);
guardDoubleTaps();
focusOnArrival(roundupView.keyTarget);

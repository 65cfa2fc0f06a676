import { focusOnArrival } from "../kit/focus.js";
import { find, readSpec } from "../kit/page.js";
import { guardDoubleTaps } from "../kit/taps.js";
import { App } from "./app.js";
import { connectControls } from "./input/controls.js";
import { watchForSecondTaps } from "./input/double-taps.js";
import { connectPointer } from "./input/pointer.js";
import { connectOrder } from "./ui/dock.js";

const app = new App(find(".chicks"), readSpec());
watchForSecondTaps();
guardDoubleTaps();
connectControls(app);
connectPointer(app.scene.canvas, app.editor, app.scene.camera);
connectOrder(find(".order", app.root), app.editor);
app.start();
focusOnArrival(() => app.keyTarget);

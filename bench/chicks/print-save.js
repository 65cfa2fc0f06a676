// Prints the save of a busy factory. Usage: node bench/chicks/print-save.js CELLS

import { saveText } from "../../static/chicks/save/save.js";
import { busyFactory } from "./factory.js";

process.stdout.write(saveText(busyFactory(Number(process.argv[2]))));

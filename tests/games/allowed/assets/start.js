import { word } from "/assets/word.js";

window.started = word;

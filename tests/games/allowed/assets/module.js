import { word } from "./word.js";

self.onmessage = ({ data }) => postMessage(`${data} ${word}`);

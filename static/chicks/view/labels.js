// Words on the floor. They keep their size at any zoom, and step aside rather than overlap.

import { INK } from "./art.js";
import { clamp } from "./camera.js";

/** @import { Brush, Point } from "./brush.js" */
/** @typedef {{ text: string, at: Point, plate?: string, pixels?: number, alpha?: number }} Label */

export const PLATES = { plain: "#33291cd9", good: "#25702f", bad: "#c2281e", source: "#ffd93b" };
/** The lines up or down from its place that a label tries, in turn. */
const SIDESTEPS = [0, -1, 1, -2, 2];

/**
 * Earlier labels choose first. One that finds no room is left out, until the player zooms in.
 * @param {Brush} brush @param {Label[]} labels
 */
export function paintLabels({ pen, camera, box, textScale }, labels) {
  /** In CSS pixels. @type {{ x: number, y: number, width: number, height: number }[]} */
  const placed = [];
  pen.save();
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  for (const { text, at, plate = PLATES.plain, pixels = 10, alpha = 1 } of labels) {
    const size = pixels * textScale;
    pen.font = `600 ${size}px system-ui, sans-serif`;
    const [width, height] = [pen.measureText(text).width + 0.7 * size, 1.3 * size];
    const [left, top] = [(at.x - box.left) * camera.scale, (at.y - box.top) * camera.scale];
    if (left < 0 || left > camera.width) continue;
    const x = clamp(left, width / 2, camera.width - width / 2);
    const rivals = placed.filter((other) => Math.abs(other.x - x) < (other.width + width) / 2 + 1);
    const y = SIDESTEPS.map((lines) => Math.round(top + lines * (height + 2))).find((y) =>
      rivals.every((other) => Math.abs(other.y - y) >= (other.height + height) / 2),
    );
    if (y === undefined) continue;
    placed.push({ x, y, width, height });
    Object.assign(pen, { globalAlpha: alpha, fillStyle: plate });
    pen.beginPath();
    pen.roundRect(x - width / 2, y - height / 2, width, height, 0.4 * size);
    pen.fill();
    pen.fillStyle = plate === PLATES.source ? INK : "#fffaf0";
    pen.fillText(text, x, y);
  }
  pen.restore();
}

// Paints the page's SVG symbols on a canvas, so that a button and the floor share one picture.

import { find } from "../../kit/page.js";

export const INK = "#33291c";
const UNITS_PER_CELL = 40;

/** Two machines share their name with an item. @param {string} type */
export function machineArt(type) {
  if (type === "sausage") return "sausage-machine";
  return type === "coal" ? "coal-generator" : type;
}

/** @param {Element} element @param {string} name */
function numberAttribute(element, name) {
  return Number(element.getAttribute(name));
}

/** @param {Element} shape */
function outlineOf(shape) {
  const [x, y, width, height, cx, cy, r, rx, ry] = "x y width height cx cy r rx ry"
    .split(" ")
    .map((name) => numberAttribute(shape, name));
  const path = new Path2D(shape.getAttribute("d") ?? "");
  if (shape.tagName === "rect") path.roundRect(x, y, width, height, rx);
  if (r || ry) path.ellipse(cx, cy, r || rx, r || ry, 0, 0, 2 * Math.PI);
  return path;
}

/** @param {CanvasRenderingContext2D} pen @param {SVGSymbolElement} symbol @param {number} width */
function paintSymbol(pen, symbol, width) {
  const zoom = width / symbol.viewBox.baseVal.width;
  pen.scale(zoom, zoom);
  for (const shape of Array.from(symbol.querySelectorAll(":not(g)"))) {
    pen.save();
    if (shape instanceof SVGUseElement) {
      pen.translate(numberAttribute(shape, "x"), numberAttribute(shape, "y"));
      paintSymbol(pen, find(shape.href.baseVal), numberAttribute(shape, "width"));
    } else {
      const { fill, stroke, strokeWidth } = getComputedStyle(shape);
      const lineWidth = Number.parseFloat(strokeWidth);
      Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth });
      if (fill !== "none") pen.fill(outlineOf(shape));
      if (stroke !== "none") pen.stroke(outlineOf(shape));
    }
    pen.restore();
  }
}

export function newContext(canvas = document.createElement("canvas"), alpha = true) {
  const pen = canvas.getContext("2d", { alpha });
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/** @param {string} name @param {number} cellPixels */
export function renderSprite(name, cellPixels) {
  /** @type {SVGSymbolElement} */
  const symbol = find(`#art-${name}`);
  const { width, height } = symbol.viewBox.baseVal;
  const pen = newContext();
  pen.canvas.width = Math.ceil((width * cellPixels) / UNITS_PER_CELL);
  pen.canvas.height = Math.ceil((height * cellPixels) / UNITS_PER_CELL);
  pen.lineCap = pen.lineJoin = "round";
  paintSymbol(pen, symbol, pen.canvas.width);
  return pen.canvas;
}

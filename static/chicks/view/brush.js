// Drawing in cells rather than pixels, with each picture kept at the screen's own resolution.

import { cellX, cellY, DX, DY } from "../sim/grid.js";
import { INK, newContext, renderSprite } from "./art.js";

/** @import { Camera } from "./camera.js" */
/** @typedef {{ x: number, y: number }} Point */

/** @param {number} cell @returns {Point} */
export function middleOf(cell) {
  return { x: cellX(cell) + 0.5, y: cellY(cell) + 0.5 };
}

/** @param {Point} point @param {number} direction @param {number} distance @returns {Point} */
export function toward({ x, y }, direction, distance) {
  return { x: x + DX[direction] * distance, y: y + DY[direction] * distance };
}

/**
 * The two ends of a line across a direction.
 * @param {Point} middle @param {number} direction @param {number} reach
 */
export function across(middle, direction, reach) {
  return [1, 3].map((turn) => toward(middle, (direction + turn) % 4, reach));
}

export class Brush {
  /** Device pixels to a cell, and the device position of the world's origin. */
  #unit = 0;
  #left = 0;
  #top = 0;
  /** @type {Map<string, HTMLCanvasElement>} */
  #sprites = new Map();
  /** The browser's text size against the usual. */
  textScale = 1;

  /** @param {Camera} camera @param {HTMLCanvasElement} [canvas] */
  constructor(camera, canvas) {
    this.camera = camera;
    this.box = camera.box;
    this.pen = newContext(canvas, false);
  }

  /** Follows the camera. Call it before each picture. */
  begin() {
    const { pen, camera } = this;
    const [width, height] = [camera.width, camera.height].map((side) =>
      Math.max(1, Math.round(side * devicePixelRatio)),
    );
    if (pen.canvas.width !== width || pen.canvas.height !== height) {
      Object.assign(pen.canvas, { width, height });
    }
    const unit = camera.scale * devicePixelRatio;
    if (unit !== this.#unit) this.#sprites.clear();
    this.textScale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    this.box = camera.box;
    this.#unit = unit;
    this.#left = -this.box.left * unit;
    this.#top = -this.box.top * unit;
    pen.lineCap = pen.lineJoin = "round";
    this.#useCells();
  }

  #useCells() {
    this.pen.setTransform(this.#unit, 0, 0, this.#unit, this.#left, this.#top);
  }

  /** @param {number} cell */
  isInView(cell, margin = 1) {
    const { left, top, right, bottom } = this.box;
    const [x, y] = [cellX(cell), cellY(cell)];
    return (
      x > left - margin - 1 && x < right + margin && y > top - margin - 1 && y < bottom + margin
    );
  }

  /** @param {Brush} other */
  copy(other) {
    this.pen.resetTransform();
    this.pen.drawImage(other.pen.canvas, 0, 0);
    this.#useCells();
  }

  /** @param {string} name @param {Point[]} middles @param {number} size Times its natural size. */
  stampAll(name, middles, size) {
    const sprite = this.#sprite(name, size);
    const [left, top] = [this.#left - sprite.width / 2, this.#top - sprite.height / 2];
    const unit = this.#unit;
    this.pen.resetTransform();
    for (const { x, y } of middles)
      this.pen.drawImage(sprite, Math.round(left + x * unit), Math.round(top + y * unit));
    this.#useCells();
  }

  /** @param {string} name @param {Point} middle */
  stamp(name, middle, size = 1, quarterTurns = 0) {
    const sprite = this.#sprite(name, size);
    const [left, top] = [this.#left + middle.x * this.#unit, this.#top + middle.y * this.#unit];
    // Whole pixels keep a picture sharp.
    this.pen.setTransform(1, 0, 0, 1, Math.round(left), Math.round(top));
    this.pen.rotate((quarterTurns * Math.PI) / 2);
    this.pen.drawImage(sprite, -sprite.width >> 1, -sprite.height >> 1);
    this.#useCells();
  }

  /** @param {string} name @param {number} size */
  #sprite(name, size) {
    const key = `${name} ${size}`;
    const sprite = this.#sprites.get(key) ?? renderSprite(name, this.#unit * size);
    this.#sprites.set(key, sprite);
    return sprite;
  }

  /** @param {Point[][]} lines @param {string} colour @param {number} width */
  stroke(lines, colour, width, dotSpacing = 0) {
    const { pen } = this;
    Object.assign(pen, { strokeStyle: colour, lineWidth: width });
    pen.setLineDash(dotSpacing ? [0, dotSpacing] : []);
    pen.beginPath();
    for (const points of lines) {
      pen.moveTo(points[0].x, points[0].y);
      for (let index = 1; index < points.length; index++)
        pen.lineTo(points[index].x, points[index].y);
    }
    pen.stroke();
    pen.setLineDash([]);
  }

  /** @param {number[]} cells @param {string} colour */
  fillCells(cells, colour, side = 1) {
    const boxes = cells.map((cell) => [cellX(cell), cellY(cell), side, side]);
    this.fillBoxes(boxes, 0, colour);
  }

  /**
   * @param {number[][]} boxes x, y, width, height. @param {number} radius
   * @param {string} colour
   */
  fillBoxes(boxes, radius, colour) {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    for (const [x, y, width, height] of boxes) this.pen.roundRect(x, y, width, height, radius);
    this.pen.fill();
  }

  /** @param {string} colour */
  fillView(colour) {
    const { left, top, right, bottom } = this.box;
    this.fillBoxes([[left - 1, top - 1, right - left + 2, bottom - top + 2]], 0, colour);
  }

  /** @param {Point} middle @param {number} radius @param {string} colour */
  disc({ x, y }, radius, colour) {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.fillAndOutline(colour);
  }

  /** @param {Point} middle @param {number} direction @param {string} colour */
  triangle(middle, direction, colour, radius = 0.26) {
    const corners = across(toward(middle, direction, -0.7 * radius), direction, radius);
    this.pen.beginPath();
    for (const { x, y } of [...corners, toward(middle, direction, radius)]) this.pen.lineTo(x, y);
    this.pen.closePath();
    this.fillAndOutline(colour);
  }

  /** For the current path. @param {string} fillStyle */
  fillAndOutline(fillStyle) {
    Object.assign(this.pen, { fillStyle, strokeStyle: INK, lineWidth: 0.05 });
    this.pen.fill();
    this.pen.stroke();
  }
}

/** @import { Path } from "../rules/fences.js" */

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svgElement(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, `${value}`);
  element.append(...children);
  return element;
}

/** @param {string} className @param {string} d */
export function shape(className, d) {
  return svgElement("path", { class: className, d });
}

/** @param {string} className @param {...Node} children */
export function group(className, ...children) {
  return svgElement("g", { class: className }, ...children);
}

/** Art is drawn about the origin, 100 units to a cell. @param {number[]} point @param {Node} art */
export function placedAt([x, y], art, scale = 1) {
  return svgElement("g", { transform: `translate(${x} ${y}) scale(${scale / 100})` }, art);
}

/** @param {string} className @param {string | number} text */
export function caption(className, text) {
  return svgElement("text", { class: className, y: 10 }, `${text}`);
}

/** @param {number} x @param {number} y @param {number} rx */
export function oval(x, y, rx, ry = rx) {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
}

/**
 * A line of unit steps, with round corners: two that touch do not seem to cross.
 * @param {Path} points
 */
export function bentLine(points) {
  /** @param {number[]} from @param {number[]} to */
  const toward = (from, to) => from.map((side, axis) => side + 0.22 * (to[axis] - side));
  const bends = points
    .slice(1, -1)
    .map(
      (point, index) =>
        `L${toward(point, points[index])}Q${point} ${toward(point, points[index + 2])}`,
    );
  return `M${points[0]}${bends.join("")}L${points.at(-1)}`;
}

/** An oval with a scalloped edge. @param {number} rx @param {number} ry @param {number} puffs */
export function cloud(rx, ry, puffs) {
  const points = Array.from({ length: puffs + 1 }, (_, index) => {
    const angle = (2 * Math.PI * index) / puffs;
    return `${(rx * Math.cos(angle)).toFixed(1)} ${(ry * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${points.join("A1 1 0 0 1 ")}Z`;
}

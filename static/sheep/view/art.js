// Every picture is paths and text alone, which is all that picture.js can copy to a canvas.

/** @import { Path } from "../rules/fences.js" */
import { pathSpan } from "../rules/fences.js";
import { upTo } from "../rules/grid.js";
import { bentLine, caption, cloud, group, oval, shape, svgElement } from "./svg.js";

/** By face, the spots of a three-by-three grid that have a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function sheepArt() {
  return group(
    "ewe",
    shape("legs", "M-11 14v16M11 14v16"),
    shape("wool", cloud(25, 18, 10)),
    shape("hide", `${oval(-9, 1, 10, 13)}${oval(-21, -5, 6, 4)}${oval(3, -5, 6, 4)}`),
    shape("gleam", `${oval(-13, 1, 2)}${oval(-5, 1, 2)}${oval(-9, -12, 8, 5)}`),
  );
}

/** @param {boolean} upright */
export function bushArt(upright) {
  return svgElement(
    "g",
    { class: "bush", transform: `rotate(${upright ? 90 : 0})` },
    shape("leaves", cloud(25, 11, 10)),
    shape("berries", `${oval(-14, -2, 3)}${oval(1, 5, 3)}${oval(13, -4, 3)}`),
  );
}

export function wolfArt() {
  return group(
    "wolf",
    shape("pelt", "M-30-40-12-22H12L30-40 33-6 42 10 20 22 0 42-20 22-42 10-33-6Z"),
    shape("gleam", "M-32 11-11 9 0-2 11 9 32 11 17 19 0 36-17 19Z"),
    shape("hide", `M-26-29-18-20-27-13ZM26-29 18-20 27-13Z${oval(0, 24, 7, 5)}`),
    shape("eyes", "M-23-7-8-1-18 3ZM23-7 8-1 18 3Z"),
  );
}

/** What is left where the wolf got in. */
export function pawArt() {
  const toes = [oval(-21, -3, 6, 8), oval(-8, -17, 6, 9), oval(8, -17, 6, 9), oval(21, -3, 6, 8)];
  return shape("paw", `${toes.join("")}M0-2C10-2 22 16 14 21Q0 17-14 21C-22 16-10-2 0-2`);
}

/** @param {boolean} legal */
export function verdictArt(legal) {
  const mark = legal ? "M-9 0-3 7 9-7" : "M-7-7 7 7M7-7-7 7";
  return group("verdict", shape("disc", oval(0, 0, 18)), shape("mark", mark));
}

/** @param {string} text */
export function tagArt(text) {
  const half = 8 * text.length - 6;
  const pill = `M${-half}-18H${half}a18 18 0 0 1 0 36H${-half}a18 18 0 0 1 0-36`;
  return group("tag", shape("disc", pill), caption("points", text));
}

/** In cells. The posts show where one fence stops and the next begins. @param {Path[]} paths */
export function fenceArt(paths) {
  const rails = paths.map(bentLine).flatMap((d) => [shape("rail-edge", d), shape("rail", d)]);
  const ends = paths.flatMap((path) => [path[0], path[path.length - 1]]);
  return [...rails, shape("posts", ends.map(([x, y]) => oval(x, y, 0.105)).join(""))];
}

/**
 * A fence on a scrap of grid that shows its length, for a view box of 100 about the origin.
 * @param {Path} path
 */
export function fencePicture(path) {
  const [width, height] = pathSpan(path);
  const transform = `scale(40) translate(${-width / 2} ${-height / 2})`;
  // A straight fence has no square to show, and would hide lines as short as the others'.
  const [outX, outY] = [width, height].map((span) => (span === 0 ? 0.7 : 0.2));
  const across = upTo(height + 1).map((y) => `M${-outX} ${y}H${width + outX}`);
  const down = upTo(width + 1).map((x) => `M${x} ${-outY}V${height + outY}`);
  const squares = shape("grid", [...across, ...down].join(""));
  return svgElement("g", { class: "sample", transform }, squares, ...fenceArt([path]));
}

/** @param {number} face */
export function dieArt(face) {
  const pips = [...PIPS[face - 1]]
    .map(Number)
    .map((spot) => oval((spot % 3) * 23 - 23, Math.floor(spot / 3) * 23 - 23, 9));
  const cube = "M-28-46H28q18 0 18 18V28q0 18-18 18H-28q-18 0-18-18V-28q0-18 18-18";
  return group("die", shape("wool", cube), shape("hide", pips.join("")));
}

// The board as a PNG. It is copied path by path, so the stylesheet stays the only palette.

import { find } from "../../kit/page.js";

const PICTURE = { width: 1080, margin: 50, head: 130, foot: 120 };

/** @param {CanvasRenderingContext2D} pen @param {SVGGraphicsElement} element */
function copyShape(pen, element) {
  const style = getComputedStyle(element);
  pen.fillStyle = style.fill;
  if (element instanceof SVGTextElement) {
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    pen.fillText(element.textContent ?? "", 0, Number(element.getAttribute("y")));
    return;
  }
  const path = new Path2D(element.getAttribute("d") ?? "");
  pen.globalAlpha = Number(style.fillOpacity);
  if (style.fill !== "none") pen.fill(path);
  pen.globalAlpha = Number(style.strokeOpacity);
  pen.strokeStyle = style.stroke;
  pen.lineWidth = Number.parseFloat(style.strokeWidth);
  if (style.stroke !== "none") pen.stroke(path);
}

/** @param {CanvasRenderingContext2D} pen @param {SVGSVGElement} svg @param {number} scale Pixels to a cell. */
function copyBoard(pen, svg, scale) {
  const { x, y, width } = svg.viewBox.baseVal;
  const cellsToCanvas = new DOMMatrix()
    .translate((PICTURE.width - width * scale) / 2, PICTURE.head)
    .scale(scale)
    .translate(-x, -y);
  const screenToCanvas = cellsToCanvas.multiply(svg.getScreenCTM()?.inverse());
  for (const animation of svg.getAnimations({ subtree: true })) animation.finish();
  for (const element of svg.querySelectorAll("path, text")) {
    if (!(element instanceof SVGGraphicsElement)) continue;
    pen.save();
    pen.setTransform(screenToCanvas.multiply(element.getScreenCTM() ?? undefined));
    copyShape(pen, element);
    pen.restore();
  }
}

/** @param {string} title @param {string} result @returns {Promise<File | undefined>} */
export async function boardPicture(title, result) {
  const { width, margin, head, foot } = PICTURE;
  const svg = /** @type {SVGSVGElement} */ (find(".meadow svg"));
  const box = svg.viewBox.baseVal;
  const scale = (width - 2 * margin) / Math.max(box.width, box.height - 1);
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = head + box.height * scale + foot;
  const pen = canvas.getContext("2d");
  if (!pen) return;

  const page = getComputedStyle(document.body);
  pen.fillStyle = page.backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.textAlign = "center";
  pen.lineCap = pen.lineJoin = "round";
  pen.fillStyle = page.color;
  pen.font = `700 64px ${page.getPropertyValue("--serif")}`;
  pen.fillText(title, width / 2, head - 35);
  pen.font = `44px ${page.fontFamily}`;
  pen.fillText(result, width / 2, canvas.height - 55, width - 2 * margin);
  copyBoard(pen, svg, scale);

  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  return png ? new File([png], "13-sheep.png", { type: png.type }) : undefined;
}

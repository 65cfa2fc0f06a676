// The board as a PNG. It is copied path by path, so the stylesheet stays the only palette.

import { find } from "../../kit/page.js";

const PICTURE = { width: 1080, margin: 50, head: 130, foot: 120 };

/** @param {CanvasRenderingContext2D} context @param {SVGGraphicsElement} element */
function copyShape(context, element) {
  const style = getComputedStyle(element);
  context.fillStyle = style.fill;
  if (element instanceof SVGTextElement) {
    context.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    context.fillText(element.textContent ?? "", 0, Number(element.getAttribute("y")));
    return;
  }
  const path = new Path2D(element.getAttribute("d") ?? "");
  context.globalAlpha = Number(style.fillOpacity);
  if (style.fill !== "none") context.fill(path);
  context.globalAlpha = Number(style.strokeOpacity);
  context.strokeStyle = style.stroke;
  context.lineWidth = Number.parseFloat(style.strokeWidth);
  if (style.stroke !== "none") context.stroke(path);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {SVGSVGElement} svg
 * @param {number} scale Pixels to a cell.
 */
function copyBoard(context, svg, scale) {
  const { x, y, width } = svg.viewBox.baseVal;
  const cellsToCanvas = new DOMMatrix()
    .translate((PICTURE.width - width * scale) / 2, PICTURE.head)
    .scale(scale)
    .translate(-x, -y);
  const screenToCanvas = cellsToCanvas.multiply(svg.getScreenCTM()?.inverse());
  for (const animation of svg.getAnimations({ subtree: true })) animation.finish();
  for (const element of svg.querySelectorAll("path, text")) {
    if (!(element instanceof SVGGraphicsElement)) continue;
    context.save();
    context.setTransform(screenToCanvas.multiply(element.getScreenCTM() ?? undefined));
    copyShape(context, element);
    context.restore();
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
  const context = canvas.getContext("2d");
  if (!context) return;

  const page = getComputedStyle(document.body);
  context.fillStyle = page.backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.textAlign = "center";
  context.lineCap = context.lineJoin = "round";
  context.fillStyle = page.color;
  context.font = `700 64px ${page.getPropertyValue("--serif")}`;
  context.fillText(title, width / 2, head - 35);
  context.font = `44px ${page.fontFamily}`;
  context.fillText(result, width / 2, canvas.height - 55, width - 2 * margin);
  copyBoard(context, svg, scale);

  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  return png ? new File([png], "13-sheep.png", { type: png.type }) : undefined;
}

// Gives an embedded box the text colour and font of the page around it, and the owner's colours.

import { part } from "./elements.js";

/** As `dataset` names them. */
const COLOURS = ["accent", "onAccent", "error", "muted", "line", "field", "notice", "background"];

/**
 * Says whether that changed anything.
 * @param {{color: string, fontFamily: string}} page @param {URLSearchParams} attributes
 */
export function takeLook({ color, fontFamily }, attributes) {
  const { style } = document.documentElement;
  const before = style.cssText;
  const text = chosen(attributes, "text") ?? color;
  style.color = text;
  style.colorScheme = isLight(text) ? "dark" : "light";
  // The page's web fonts do not reach into a frame.
  style.fontFamily = `${fontFamily}, system-ui, sans-serif`;
  const accent = chosen(attributes, "accent");
  if (accent) style.setProperty("--comments-on-accent", isLight(accent) ? "#000" : "#fff");
  for (const name of COLOURS) {
    const colour = chosen(attributes, name);
    if (colour) style.setProperty(`--comments-${hyphenated(name)}`, colour);
  }
  return style.cssText !== before;
}

/** Nothing but a colour gets into a style. @param {URLSearchParams} attributes @param {string} name */
function chosen(attributes, name) {
  const typed = attributes.get(name)?.trim();
  if (!typed) return null;
  const colour = typed.replace(/^([\da-f]{3}){1,2}$/i, "#$&");
  if (CSS.supports("color", colour) && !colour.includes("var(")) return colour;
  const mistake = `data-${hyphenated(name)} must be a colour such as #2f6b34, not “${typed}”.`;
  part(document.body, ".mistakes p").textContent = mistake;
  return null;
}

/** @param {string} name */
function hyphenated(name) {
  return name.replace(/[A-Z]/g, "-$&").toLowerCase();
}

/** Whether black reads better on it than white. @param {string} colour */
function isLight(colour) {
  const probe = part(document.body, ".mistakes");
  probe.style.outlineColor = `color-mix(in xyz, ${colour}, ${colour})`;
  const luminance = getComputedStyle(probe).outlineColor.split(" ")[2];
  return Number(luminance) > 0.18;
}

/** @import { Spec, Sprite } from "../rules/state.js" */

/** @param {string} className @param {...(Node | string)} children */
export function span(className, ...children) {
  const element = document.createElement("span");
  element.className = className;
  element.append(...children);
  return element;
}

/** A sprite's emoji in its own coat. @param {Spec} spec @param {Sprite} sprite */
export function spriteEmoji(spec, sprite) {
  const element = span("emoji", spec.cast[sprite.kind].emoji);
  element.style.filter = sprite.filter;
  return element;
}

/** The same at its size on the field. @param {Spec} spec @param {Sprite} sprite */
export function spriteFigure(spec, sprite) {
  const figure = span("figure", spriteEmoji(spec, sprite));
  figure.style.fontSize = `${spec.look.emojiPixels * sprite.scale}px`;
  return figure;
}

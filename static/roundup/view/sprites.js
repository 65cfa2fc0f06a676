// The buttons that run about the pasture, and which of them has the keyboard's focus.

import { LAYERS } from "../rules/round.js";
import { spritesOf } from "../rules/state.js";
import { span, spriteFigure } from "./dom.js";

/** @import { Round, Spec, Sprite } from "../rules/state.js" */

/** A bounce in each step. It rides on `top`, since a CSS animation would restyle every frame. */
const BOUNCE_PIXELS = 3;
const STEPS_A_SECOND = { goat: 3.5, chicken: 6, turkey: 2.5, cat: 1.5, pig: 2.5, macaw: 5 };

/** @param {Spec} spec @param {Sprite} sprite */
function spriteButton(spec, sprite) {
  const button = document.createElement("button");
  button.dataset.kind = sprite.kind;
  button.dataset.id = String(sprite.id);
  button.setAttribute("aria-label", spec.cast[sprite.kind].name);
  Object.assign(button.style, {
    width: `${2 * sprite.radius}px`,
    height: `${2 * sprite.radius}px`,
    zIndex: LAYERS[sprite.kind],
  });
  button.append(spriteFigure(spec, sprite));
  if (sprite.kind === "pig") {
    button.append(span("pips", ...Array.from({ length: spec.cast.pig.taps }, () => span("pip"))));
  }
  return button;
}

/** @param {HTMLElement} button @param {Sprite} sprite @param {number} seconds Spent stepping. */
function updateButton(button, sprite, seconds) {
  const steps = seconds * (STEPS_A_SECOND[sprite.kind] + sprite.id / 100);
  const bounce = BOUNCE_PIXELS * Math.abs(Math.sin(Math.PI * steps));
  button.style.left = `${sprite.x - sprite.radius}px`;
  button.style.top = `${Math.max(0, sprite.y - sprite.radius - bounce)}px`;
  button.classList.toggle("rightward", sprite.headingRight);
  if (sprite.kind !== "pig") return;
  button.querySelectorAll(".pip").forEach((pip, index) => {
    pip.classList.toggle("spent", index < sprite.taps);
  });
}

/** @param {HTMLElement} pasture */
export function createSprites(pasture) {
  /** @type {Map<Sprite, HTMLElement>} */
  const buttons = new Map();
  const reducedMotion = matchMedia("(prefers-reduced-motion)");

  /** Never a cat: with only cats left, the pasture holds the focus for whoever comes next. */
  function focusNext() {
    const next = [...buttons].find(([sprite]) => sprite.kind !== "cat")?.[1];
    (next ?? pasture).focus({ preventScroll: true });
  }

  /** Gives each sprite of the round a button, and takes the others away. @param {Round} round */
  function draw(round) {
    const sprites = spritesOf(round);
    const focused = document.activeElement;
    const seconds = reducedMotion.matches ? 0 : round.elapsed;
    let refocus = false;
    for (const sprite of sprites.filter((sprite) => !buttons.has(sprite))) {
      buttons.set(sprite, pasture.appendChild(spriteButton(round.spec, sprite)));
      refocus ||= pasture === focused;
    }
    for (const [sprite, button] of buttons) {
      if (sprites.includes(sprite)) updateButton(button, sprite, seconds);
      else {
        buttons.delete(sprite);
        button.remove();
        refocus ||= button === focused;
      }
    }
    if (refocus) focusNext();
  }

  /** For a cat, who stays on the field when tapped. @param {Sprite} sprite */
  function passFocusFrom(sprite) {
    if (buttons.get(sprite) === document.activeElement) focusNext();
  }

  return { draw, focusNext, passFocusFrom };
}

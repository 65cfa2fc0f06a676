// Passing feedback over the field. It takes no taps, and feedback.css does the moving.

import { span, spriteFigure } from "./dom.js";

/** @import { Happening, Point, Round, Sprite } from "../rules/state.js" */

/** How long each effect stays, in milliseconds. */
const LIFETIMES = { float: 800, hop: 420, drive: 1500, speech: 1500, exit: 500, jolt: 350 };

/** Words keep this far inside the pasture's sides and top, so that they are not cut off. */
const WORD_MARGIN = 56;

/** @param {HTMLElement} layer */
export function createEffects(layer) {
  /** @param {keyof typeof LIFETIMES} name @param {Point} at @param {Node | string} content */
  function addEffect(name, { x, y }, content = "") {
    const effect = span(`effect ${name}`, content);
    effect.style.left = `${x}px`;
    effect.style.top = `${y}px`;
    effect.style.animationDuration = `${LIFETIMES[name]}ms`;
    layer.append(effect);
    setTimeout(() => effect.remove(), LIFETIMES[name]);
    return effect;
  }

  /** @param {Round} round @param {Sprite} sprite @param {number} margin */
  function readableSpot({ pasture }, { x, y }, margin) {
    return {
      x: Math.min(pasture.width - margin, Math.max(margin, x)),
      y: Math.max(WORD_MARGIN, y),
    };
  }

  /** @param {Round} round @param {Sprite} sprite @param {string} text */
  function floatText(round, sprite, text) {
    const spot = readableSpot(round, sprite, WORD_MARGIN / 2);
    addEffect("float", spot, text).classList.add(sprite.kind);
  }

  /**
   * A likeness of a sprite that has left the field, travelling to a point.
   * @param {"hop" | "drive" | "exit"} name
   * @param {Round} round @param {Sprite} sprite @param {Point} to
   */
  function glideLikeness(name, { spec }, sprite, to) {
    const effect = addEffect(name, sprite, spriteFigure(spec, sprite));
    effect.style.setProperty("--travel", `${to.x - sprite.x}px ${to.y - sprite.y}px`);
    effect.classList.toggle("rightward", to.x > sprite.x);
    return effect;
  }

  /** @param {Round} round @param {Sprite} sprite @param {number} rise */
  function glideOffField(round, sprite, rise) {
    const x = sprite.x + (sprite.headingRight ? 3 : -3) * sprite.radius;
    glideLikeness("exit", round, sprite, { x, y: sprite.y - rise });
  }

  /** @param {Happening} happening @param {Round} round */
  function show(happening, round) {
    // The banner is about to stand where these are.
    if (happening.type === "cleared")
      for (const old of layer.querySelectorAll(".float")) old.remove();
    if (!("sprite" in happening)) return;
    const { sprite } = happening;
    const { spec, pasture } = round;
    const gate = { x: pasture.width / 2, y: pasture.height };
    if ("points" in happening) floatText(round, sprite, `+${happening.points}`);
    switch (happening.type) {
      case "penned": {
        const { dog } = happening;
        const effect = glideLikeness(dog ? "drive" : "hop", round, sprite, gate);
        if (dog) effect.append(span("dog", span("figure", spec.dogs.emoji), span("tag", dog)));
        break;
      }
      case "squawked":
        addEffect("speech", readableSpot(round, sprite, WORD_MARGIN), happening.words);
        glideOffField(round, sprite, 3 * sprite.radius);
        break;
      case "crossed":
        glideOffField(round, sprite, 0);
        break;
      case "nudged":
        addEffect("jolt", sprite);
        break;
      case "bothered":
        addEffect("jolt", sprite).classList.add("cat");
        floatText(round, sprite, `-${spec.cast.cat.penaltySeconds} s`);
        break;
    }
  }

  return { show, clear: () => layer.replaceChildren() };
}

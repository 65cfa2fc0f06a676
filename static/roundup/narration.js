// The words of the event line.

/** @import { Happening, Round } from "./rules/state.js" */

/** @param {number} seconds */
export function secondsText(seconds) {
  return `${seconds.toFixed(1)} s`;
}

/** @param {Happening} happening @param {Round} round @returns {string | null} Null for no news. */
export function narrate(happening, round) {
  const { cast, clearBonus } = round.spec;
  switch (happening.type) {
    case "started":
      return "The gate is open. Sixty seconds. Good luck.";
    case "penned": {
      const { sprite, points, dog } = happening;
      const { name } = cast[sprite.kind];
      if (!dog) return `${name} penned. ${points} points.`;
      return `${dog} herded a ${sprite.kind === "turkey" ? name : sprite.kind} in.`;
    }
    case "bothered":
      return `That cat cost you ${cast.cat.penaltySeconds} seconds. The cat is not sorry.`;
    case "arrived":
      return happening.sprite.kind === "pig" ? "Here comes Hamster. He takes three taps." : null;
    case "nudged":
      return happening.tapsLeft === 1
        ? "One more tap. Hamster is reconsidering his route."
        : "Hamster felt that. Two taps to go.";
    case "crossed":
      return happening.sprite.kind === "pig" ? "Hamster crossed on his own schedule." : null;
    case "squawked":
      return `Buster squawks: "${happening.words}"`;
    case "cleared":
      return `Herd Cleared! ${clearBonus} bonus points. Now it is the cats' moment.`;
    case "ended":
      return `Time is up. Final score: ${round.score}.`;
  }
}

/**
 * When news comes faster than it can be spoken, the weightiest is kept.
 * @param {Happening} happening
 */
export function newsWeight(happening) {
  if (happening.type === "ended") return 3;
  if (happening.type === "cleared") return 2;
  return happening.type === "penned" && happening.sprite.kind !== "pig" && !happening.dog ? 0 : 1;
}

// Which parts of the game are showing, and whether the page may scroll.

import { find, setText } from "../../kit/page.js";

/** @import { Visit } from "../game.js" */

/** The round pauses when more of the field's height than this is off the screen. */
const MOST_OFF_SCREEN = 0.15;
/** A thumb is still tapping when a card appears, and must not land on a button. */
const CARD_SETTLE_MS = 700;

/** Which buttons show, by the names of their actions. @param {Visit} visit */
export function controlsOffered({ phase, play, finished, parked }) {
  const inRound = phase === "playing" || phase === "paused";
  return {
    start: true,
    gate: phase === "ready" || phase === "paused",
    undo: inRound && parked?.by === "undo",
    finish: inRound && play?.round.clearedAt !== null,
    review: inRound && finished !== undefined,
    resume: phase === "reviewing",
    herd: phase === "over",
    today: phase === "ready" || phase === "over",
  };
}

export function createStage() {
  const element = find(".roundup");
  const field = find(".field");
  const card = find(".end-card");
  const gate = find("[data-gate]");
  const startButton = find("[data-start]");

  /** @param {Visit} visit */
  function showControls(visit) {
    const { phase, chosen } = visit;
    const shown = controlsOffered(visit);
    for (const [name, isShown] of Object.entries(shown)) {
      find(`[data-${name}]`, element).toggleAttribute("hidden", !isShown);
    }
    const startWords = phase === "over" ? "Play again" : "Restart round";
    setText(startButton, phase === "ready" ? "Start round" : startWords);
    startButton.classList.toggle("quiet", !shown.today);
    setText(find("[data-herd]"), chosen.seed ? "New herd" : "Race yourself");
    // The server's line is about the link's rival, and untrue of another herd.
    document.querySelector(".challenge")?.toggleAttribute("hidden", !chosen.friend);
  }

  return {
    element,
    field,
    card,
    gate,
    showControls,

    /** @param {Visit} visit */
    show(visit) {
      const { phase } = visit;
      showControls(visit);
      element.dataset.phase = phase;
      if (phase !== "playing") document.body.classList.remove("scroll-locked");
      find(".pasture").inert = phase !== "playing";
      card.hidden = phase !== "over" && phase !== "reviewing";
    },

    /** @param {boolean} hadFocus Whether the player was at the game, and not typing elsewhere. */
    presentCard(hadFocus) {
      element.classList.add("settling");
      setTimeout(() => element.classList.remove("settling"), CARD_SETTLE_MS);
      if (!hadFocus) return;
      // Not Play again: one key press too many would sweep the result away.
      card.focus({ preventScroll: true });
      // On a small screen each gives way to the next.
      for (const part of [startButton, card, find("h2", card)]) {
        part.scrollIntoView({ block: "nearest" });
      }
    },

    /** @param {string[]} lines The sign's headline and small print, and what a tap does. */
    writeSign(lines) {
      const parts = gate.querySelectorAll("[data-sign]");
      for (const [index, line] of lines.entries()) setText(parts[index], line);
    },

    /** A game taller than the screen (at a high zoom) stays free to scroll to its buttons. */
    bringIntoView() {
      const fits = element.offsetHeight <= innerHeight + 1;
      document.body.classList.toggle("scroll-locked", fits);
      element.scrollIntoView({ block: fits ? "center" : "start" });
      field.scrollIntoView({ block: "nearest" });
    },

    fieldIsInView() {
      const { top, bottom, height } = field.getBoundingClientRect();
      const shown = Math.min(bottom, innerHeight) - Math.max(top, 0);
      return shown >= (1 - MOST_OFF_SCREEN) * Math.min(height, innerHeight);
    },
  };
}

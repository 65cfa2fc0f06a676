// The evening's sheet: the settlement, then a card to choose, or the end of the game.

import { find, setText } from "../../kit/page.js";
import { cargoChangeText } from "../editor/advice.js";
import { machineFacts } from "../editor/facts.js";
import { contractNews, forecastText, nextContractText } from "../editor/outlook.js";
import { verdictText } from "../editor/verdict.js";
import { cardTargets, cardText, copiesOf } from "../sim/cards.js";
import { nameOf } from "../sim/machines.js";
import { MODE_NAMES } from "../sim/modes.js";
import { machineArt } from "../view/art.js";
import { showLedger, showPlot } from "./accounts.js";
import { showButton, showList } from "./dom.js";
import { Ending } from "./ending.js";

/** @import { App } from "../app.js" */
/** @import { CardId, Game } from "../sim/types.js" */
/** @import { Action } from "../editor/details.js" */

const DAYS_PLOTTED_AHEAD = 6;

/** @param {Game} game */
function headlineOf(game) {
  if (game.phase === "bankrupt") return `Bankrupt on day ${game.day}`;
  return game.day === game.spec.day.toWin
    ? `You win! ${game.day} days in business`
    : `Day ${game.day} is settled`;
}

/** @param {Game} game @param {boolean} isEnding */
function newsText(game, isEnding) {
  const losses = game.lost.map((type) => `A broken ${game.spec.machines[type].name} exploded.`);
  const news = [...contractNews(game), ...losses];
  return (isEnding ? [verdictText(game), ...news] : [...news, cargoChangeText(game)])
    .join(" ")
    .trim();
}

export class EveningSheet {
  /** A card that waits for its machine to be chosen. @type {CardId | undefined} */
  #card;
  /** Whether the player has left the winning page for that evening's cards. */
  #playsOn = false;

  /** @param {HTMLElement} element @param {App} app */
  constructor(element, app) {
    this.element = element;
    this.app = app;
    this.editor = app.editor;
    this.ending = new Ending(element, app.editor);
    find("[data-again]", element).addEventListener("click", () => {
      const { mode, seed, edition } = app.editor.game;
      app.restart(mode, seed, edition);
    });
  }

  get #isEnding() {
    const { phase, day, spec } = this.editor.game;
    return phase === "bankrupt" || (day === spec.day.toWin && !this.#playsOn);
  }

  /** @param {CardId} card @returns {Action} */
  #cardChoice(card) {
    const { game } = this.editor;
    const { name, art } = game.spec.cards[card];
    const targets = cardTargets(game, card);
    const held = copiesOf(game, card);
    const note = `${cardText(game, card)}${held ? ` You hold ${held}.` : ""}`;
    const run = () => {
      if (targets.length > 1) this.#card = card;
      else this.editor.tryCommand({ do: "card", card, id: targets[0]?.id });
    };
    return { icon: art, label: name, note, run };
  }

  /** @param {CardId} card @returns {Action[]} */
  #targetChoices(card) {
    const { game } = this.editor;
    const machines = cardTargets(game, card).map((machine) => ({
      icon: machineArt(machine.type),
      label: nameOf(game, machine),
      note: Object.entries(machineFacts(game, machine))
        .flatMap(([name, value]) =>
          value && ["Level", "Limit", "Wear"].includes(name) ? `${name} ${value}` : [],
        )
        .join(", "),
      run: () => this.editor.tryCommand({ do: "card", card, id: machine.id }),
    }));
    const run = () => (this.#card = undefined);
    return [...machines, { icon: "inspect", label: "Back", note: "Choose another card.", run }];
  }

  /** @returns {[string, Action[]]} */
  #question() {
    const { game } = this.editor;
    if (this.#isEnding) {
      const note = `Start again from day 1 on ${MODE_NAMES[game.mode]}, with a new seed.`;
      const anew = {
        icon: "farm",
        label: "New game",
        note,
        run: () => this.app.restart(game.mode),
      };
      const onward = {
        icon: "belt",
        label: "Play on",
        note: "See how long you can outrun the rent.",
        run: () => (this.#playsOn = true),
      };
      return game.phase === "bankrupt" ? ["Another go?", [anew]] : ["What now?", [onward, anew]];
    }
    const choose = game.day === game.spec.tradeDay ? "Choose your trade" : "Choose a card";
    if (!this.#card) return [choose, game.offer.map((card) => this.#cardChoice(card))];
    return [`${game.spec.cards[this.#card].name}: which machine?`, this.#targetChoices(this.#card)];
  }

  /** @param {boolean} open */
  show(open) {
    const { element } = this;
    const { game } = this.editor;
    const opens = open && element.hidden;
    element.hidden = !open;
    if (!open || (this.#card && !game.offer.includes(this.#card))) this.#card = undefined;
    if (!open) {
      this.#playsOn = false;
      this.ending.shared = undefined;
      return;
    }
    this.#showAccounts(this.#isEnding);
    const [question, choices] = this.#question();
    setText(find("h3", element), question);
    showList(find(".cards", element), "button", choices, showButton);
    if (!opens) return;
    element.scrollTop = 0;
    // With large text the sheet takes the place of a game several screens tall.
    if (getComputedStyle(element).position === "static") element.scrollIntoView();
  }

  /** @param {boolean} isEnding */
  #showAccounts(isEnding) {
    const { element } = this;
    const { game } = this.editor;
    const news = newsText(game, isEnding);
    element.classList.toggle("ended", isEnding);
    setText(find("h2", element), headlineOf(game));
    setText(find("[data-news]", element), news);
    find("[data-news]", element).hidden = !news;
    find("[data-again]", element).hidden = game.phase !== "bankrupt";
    showLedger(element, game);
    const lastDay = game.day + (isEnding ? 0 : DAYS_PLOTTED_AHEAD);
    showPlot(find("figure", element), game, lastDay);
    const forecast = isEnding ? "" : `${nextContractText(game)} ${forecastText(game)}`;
    setText(find(".forecast span", element), forecast.trim());
    if (isEnding) this.ending.show();
  }
}

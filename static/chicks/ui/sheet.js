// The evening's sheet: the settlement, then a card to choose, or the end of the game.

import { find, setText } from "../../kit/page.js";
import { cargoNews } from "../desk/advice.js";
import { machineFacts } from "../desk/facts.js";
import { cardTargets, cardText, copiesOf } from "../sim/cards.js";
import { hasWon } from "../sim/day.js";
import { nameOf } from "../sim/machines.js";
import { machineArt } from "../view/art.js";
import { showLedger, showPlot } from "./accounts.js";
import { setIcon, showList } from "./dom.js";

/** @import { Desk } from "../desk/desk.js" */
/** @import { CardId, Game } from "../sim/types.js" */
/** @typedef {{ art: string, name: string, text: string, run: () => void }} Choice */

/** @param {Game} game */
function headlineOf(game) {
  if (game.phase === "bankrupt") return `Bankrupt on day ${game.day}`;
  return game.day === game.spec.day.toWin
    ? `You win! ${game.day} days in business`
    : `Day ${game.day} is settled`;
}

/** @param {Game} game */
function newsOf(game) {
  const losses = game.lost.map((type) => `A broken ${game.spec.machines[type].name} exploded.`);
  const ending = hasWon(game)
    ? "You had already won, and the rent caught up at last."
    : "The rent was more than you had. More farms and scanners would have paid it.";
  const onward =
    game.day === game.spec.day.toWin
      ? "Play on, and see how long you can outrun the rent."
      : cargoNews(game);
  return [...losses, game.phase === "bankrupt" ? ending : onward].join(" ").trim();
}

export class Sheet {
  /** A card that waits for its machine to be chosen. @type {CardId | undefined} */
  #card;

  /** @param {HTMLElement} element @param {Desk} desk @param {() => void} restart */
  constructor(element, desk, restart) {
    this.element = element;
    this.desk = desk;
    this.restart = restart;
  }

  /** @param {CardId} card @returns {Choice} */
  #cardChoice(card) {
    const { game } = this.desk;
    const { name, art } = game.spec.cards[card];
    const targets = cardTargets(game, card);
    const held = copiesOf(game, card);
    const text = `${cardText(game, card)}${held ? ` You hold ${held}.` : ""}`;
    const run = () => {
      if (targets.length > 1) this.#card = card;
      else this.desk.act({ do: "card", card, id: targets[0]?.id });
    };
    return { art, name, text, run };
  }

  /** @param {CardId} card @returns {Choice[]} */
  #targetChoices(card) {
    const { game } = this.desk;
    const machines = cardTargets(game, card).map((machine) => ({
      art: machineArt(machine.type),
      name: nameOf(game, machine),
      text: Object.entries(machineFacts(game, machine))
        .flatMap(([name, value]) =>
          value && ["Level", "Limit", "Wear"].includes(name) ? `${name} ${value}` : [],
        )
        .join(", "),
      run: () => this.desk.act({ do: "card", card, id: machine.id }),
    }));
    const back = () => {
      this.#card = undefined;
    };
    return [...machines, { art: "inspect", name: "Back", text: "Choose another card.", run: back }];
  }

  /** @returns {[string, Choice[]]} */
  #question() {
    const { game } = this.desk;
    if (game.phase === "bankrupt") {
      return [
        "Another go?",
        [{ art: "farm", name: "New game", text: "Start again from day 1.", run: this.restart }],
      ];
    }
    if (!this.#card) return ["Choose a card", game.offer.map((card) => this.#cardChoice(card))];
    return [`${game.spec.cards[this.#card].name}: which machine?`, this.#targetChoices(this.#card)];
  }

  /** @param {boolean} open */
  show(open) {
    const { element } = this;
    const { game } = this.desk;
    element.hidden = !open;
    if (!open || (this.#card && !game.offer.includes(this.#card))) this.#card = undefined;
    if (!open) return;
    const [question, choices] = this.#question();
    setText(find("h2", element), headlineOf(game));
    setText(find("[data-news]", element), newsOf(game));
    find("[data-news]", element).hidden = !newsOf(game);
    showLedger(element, game);
    showPlot(find("figure", element), game);
    setText(find("h3", element), question);
    showList(find(".cards", element), "card", choices, (button, { art, name, text, run }) => {
      setIcon(button, art);
      setText(find("strong", button), name);
      setText(find("span", button), text);
      button.onclick = run;
    });
  }
}

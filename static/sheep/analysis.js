// What the solver has found out about the game in hand, and the search that is under way.

import { runInBackground } from "./background.js";
/** @import { Game } from "./rules/game.js" */
/** @import { Spec } from "./rules/grid.js" */
/** @import { Best } from "./solver/best.js" */
/** @import { Prospect } from "./solver/review.js" */
import { fenceFaces, phaseOf, tallyGame } from "./rules/game.js";
import { findBest } from "./solver/best.js";
import { findProspects } from "./solver/review.js";

export class Analysis {
  /** @type {Best | null} */
  best = null;
  /** @type {Prospect[] | null} */
  prospects = null;
  stop = () => {};

  /** @param {Spec} spec @param {Game} game @param {() => void} onNews */
  constructor(spec, game, onNews) {
    this.spec = spec;
    this.game = game;
    this.onNews = onNews;
    this.follow(game);
  }

  /**
   * Keeps what still holds for the game's next state, and reviews a finished game unasked.
   * @param {Game} game
   */
  follow(game) {
    const { spec, game: before } = this;
    const sameDice = `${fenceFaces(spec, game)}` === `${fenceFaces(spec, before)}`;
    this.stop();
    this.game = game;
    this.prospects = null;
    this.setBest(sameDice && game.setup === before.setup ? this.best : null);
    if (phaseOf(spec, game) === "over") this.start();
  }

  start() {
    this.stop();
    this.stop = runInBackground(this.search(), this.onNews);
  }

  *search() {
    const { spec, game } = this;
    const { mode, board } = game.setup;
    if (!this.best) {
      this.setBest(yield* findBest(spec, spec.modes[mode], board, fenceFaces(spec, game)));
      this.onNews();
    }
    if (this.best && phaseOf(spec, game) === "over") {
      const { best } = this;
      this.prospects = yield* findProspects(spec, game, best);
      // Of the best games, the one to learn from keeps to the player's own the longest.
      const closest = this.prospects.filter(({ score }) => score === best.score).at(-1);
      this.best = { ...best, ...closest };
    }
  }

  /**
   * Where the player has outdone the search, the player's fences are the best found.
   * @param {Best | null} best
   */
  setBest(best) {
    const { spec, game } = this;
    const { score } = tallyGame(spec, game);
    const moves = fenceFaces(spec, game).map((_, round) => game.moves[round] ?? null);
    this.best = best && score > best.score ? { ...best, score, moves } : best;
  }
}

// What each button does, by its `data-action`. Keys and gestures borrow from the same list.

/** @import { Play } from "./play.js" */
import { todaysSeed } from "../kit/seeds.js";
import { gameFor } from "./opening.js";
import { newGame, redoMove, retractRoll, startOver, undoMove } from "./rules/game.js";
import { linkQuery, similarFields } from "./rules/links.js";
import { inviteFriend, shareGame } from "./sharing.js";
import { turningPoint } from "./solver/review.js";
import { flockDate, NO_ROLLS_YET, QUESTIONS } from "./view/words.js";

/**
 * What actions need from the page.
 * @typedef {Pick<typeof import("./view/messages.js"), "askFirst" | "showNotice" | "hideNotice">
 *   & { bringBoardIntoView: () => void }} Page
 */

/** @param {Play} play @param {Page} page */
export function createActions(play, { askFirst, showNotice, hideNotice, bringBoardIntoView }) {
  const { spec } = play;

  /** @param {Play["game"]} game */
  function open(game) {
    play.advance(game);
    bringBoardIntoView();
  }

  /** @param {Record<string, string | undefined>} fields */
  const deal = (fields) => open(gameFor(spec, fields));

  /** @param {string} mode */
  const dealUsual = (mode) => deal({ mode, rolls: play.game.setup.dice ? undefined : "table" });

  const turningRound = () => turningPoint(play.analysis.prospects ?? [])?.round;

  /** Redo takes back a start over, but at a table the rolls are gone. */
  function restart() {
    const { game } = play;
    const blank = startOver(game);
    if (game.setup.dice || game.rolls.length === 0) return open(blank);
    const secondGo = game.secondGo || game.moves.length > 0;
    askFirst(QUESTIONS.restart, () => open({ ...blank, secondGo }));
  }

  const buttons = {
    next() {
      if (play.showingBest) play.hideBest();
      else if (play.phase === "roll") play.roll();
      else play.makeMove(play.place);
    },
    again() {
      const { setup } = play.game;
      const fields = similarFields(setup);
      // A typed sheet at a table leaves nothing to deal: its next game has the same link.
      if (linkQuery(fields) !== linkQuery(setup.link)) deal(fields);
      else if (play.isOver) open({ ...newGame(setup), secondGo: true });
      else restart();
    },
    rotate: () => play.rotate(),
    pass: () => play.makeMove(null),
    undo: () => play.advance(undoMove(play.game)),
    redo: () => play.advance(redoMove(play.game)),
    reroll() {
      const { rolls, moves } = play.game;
      const retract = () => play.advance(retractRoll(play.game));
      if (rolls.length > moves.length + 1) askFirst(QUESTIONS.reroll, retract);
      else retract();
    },
    best() {
      const { rolls, setup, practice } = play.game;
      if (!setup.dice && rolls.length === 0) return showNotice(NO_ROLLS_YET);
      // A flock that has not been begun is easily replaced, unless it is the day's.
      const atStake = rolls.length > 0 || flockDate(setup);
      if (atStake && !practice && !play.isOver) askFirst(QUESTIONS.best, () => play.showBest());
      else play.showBest();
    },
    review: () => play.showReview(turningRound() ?? 1),
    earlier: () => play.showReview(play.reviewRound - 1),
    later: () => play.showReview(play.reviewRound + 1),
    retry() {
      const round = play.reviewRound || turningRound();
      if (!round) return;
      play.retry(round);
      bringBoardIntoView();
    },
    classic: () => dealUsual("classic"),
    wolf: () => dealUsual("wolf"),
    today: () => deal({ mode: play.game.setup.mode, seed: todaysSeed() }),
    table() {
      const { link, dice } = play.game.setup;
      deal({ ...link, rolls: dice ? "table" : undefined });
    },
    restart,
    share: () => shareGame(spec, play.game),
    invite() {
      play.save(true);
      inviteFriend(spec, play.game);
    },
    dismiss: hideNotice,
    print() {
      play.save(true);
      print();
    },
  };
  return { buttons, open, deal };
}

/** @typedef {ReturnType<typeof createActions>["buttons"]} Actions */

// What each button does, by its `data-action`. Keys and gestures borrow from the same list.

/** @import { Play } from "./play.js" */
import { todaysSeed } from "../kit/seeds.js";
import { gameFor } from "./opening.js";
import { newGame, redoMove, startOver, undoMove } from "./rules/game.js";
import { readSetup, similarFields } from "./rules/links.js";
import { nextTableSeed } from "./rules/replays.js";
import { inviteFriend, shareGame } from "./sharing.js";
import { costliestRound } from "./solver/review.js";
import { flockDate, NO_ROLLS_YET, QUESTIONS } from "./view/words.js";

/**
 * What actions need from the page.
 * @typedef {Pick<typeof import("./view/messages.js"), "askFirst" | "showNotice" | "hideNotice">
 *   & { bringBoardIntoView: () => void }} Page
 */

/** @param {Play} play @param {Page} page */
export function createActions(play, { askFirst, showNotice, hideNotice, bringBoardIntoView }) {
  const { spec, store } = play;

  /** @param {Play["game"]} game */
  function open(game) {
    play.open(game);
    bringBoardIntoView();
  }

  /** @param {Record<string, string | undefined>} fields */
  const deal = (fields) => open(gameFor(store, fields));

  /** Everyone at a table gets the same next board. @param {Record<string, string>} fields */
  function dealNext(fields) {
    const { setup } = play.game;
    if (setup.dice) return deal(fields);
    const next = readSetup(spec, { ...fields, rolls: "table" }, nextTableSeed(setup));
    open(store.asNewAttempt(newGame(next)));
  }

  const roundToLearnFrom = () => costliestRound(play.analysis.prospects ?? [])?.round;

  /** Redo takes back a start over. At a table the rolls go too, so that is another game. */
  function restart() {
    const { game } = play;
    if (game.setup.dice || game.rolls.length === 0) return open(startOver(game));
    const blank = { ...startOver(game), secondGo: false };
    askFirst(QUESTIONS.restart, () => open(store.asNewAttempt(blank)));
  }

  const buttons = {
    next() {
      if (play.showingBest) play.hideBest();
      else if (play.phase === "roll") play.roll();
      else play.makeMove(play.place);
    },
    again: () => dealNext(similarFields(play.game.setup)),
    rotate: () => play.rotate(),
    pass: () => play.makeMove(null),
    undo: () => play.advance(undoMove(play.game)),
    redo: () => play.advance(redoMove(play.game)),
    reroll() {
      const { rolls, moves } = play.game;
      if (rolls.length > moves.length + 1) askFirst(QUESTIONS.reroll, () => play.changeRoll());
      else play.changeRoll();
    },
    best() {
      const { rolls, setup, practice } = play.game;
      if (!setup.dice && rolls.length === 0) return showNotice(NO_ROLLS_YET);
      // A flock that has not been begun is easily replaced, unless it is the day's.
      const atStake = rolls.length > 0 || flockDate(setup);
      if (atStake && !practice && !play.isOver) askFirst(QUESTIONS.best, () => play.showBest());
      else play.showBest();
    },
    review: () => play.showReview(roundToLearnFrom() ?? 1),
    earlier: () => play.showReview(play.reviewRound - 1),
    later: () => play.showReview(play.reviewRound + 1),
    retry() {
      const round = play.reviewRound || roundToLearnFrom();
      if (!round) return;
      play.retry(round);
      bringBoardIntoView();
    },
    classic: () => dealNext({ mode: "classic" }),
    wolf: () => dealNext({ mode: "wolf" }),
    today: () => deal({ mode: "classic", seed: todaysSeed() }),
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

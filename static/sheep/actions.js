// What each button does, by its `data-action`. Keys and gestures borrow from the same list.

/** @import { Play } from "./play.js" */
import { todaysSeed } from "../kit/seeds.js";
import { gameFor } from "./games.js";
import { newGame, startOver } from "./rules/game.js";
import { linkQuery, similarFields } from "./rules/links.js";
import { inviteFriend, shareGame } from "./sharing.js";
import { turningPoint } from "./solver/review.js";
import { bringBoardIntoView } from "./view/board.js";
import { hideNotice, showNotice } from "./view/notice.js";
import { askFirst } from "./view/question.js";
import { flockDate, NO_ROLLS_YET, QUESTIONS } from "./view/words.js";

/** @param {Play} play @param {Play["game"]} game */
export function openGame(play, game) {
  play.setGameAndSave(game);
  bringBoardIntoView();
}

/** @param {Play} play */
export function createActions(play) {
  const { spec } = play;

  /** @param {Record<string, string | undefined>} fields */
  const deal = (fields) => openGame(play, gameFor(spec, fields));

  /** @param {string} mode */
  const dealUsual = (mode) => deal({ mode, rolls: play.game.setup.dice ? undefined : "table" });

  const turningRound = () => turningPoint(play.analysis.prospects ?? [])?.round;

  /** Redo takes back a start over, but at a table the rolls are gone. */
  function restart() {
    const { game } = play;
    const blank = startOver(game);
    if (game.setup.dice || game.rolls.length === 0) return openGame(play, blank);
    const secondGo = game.secondGo || game.moves.length > 0;
    askFirst(QUESTIONS.restart, () => openGame(play, { ...blank, secondGo }));
  }

  return {
    next() {
      if (play.showingBest) play.hideBest();
      else if (play.phase === "roll") play.roll();
      else play.placeFence();
    },
    again() {
      const { setup } = play.game;
      const fields = similarFields(setup);
      // A typed sheet at a table leaves nothing to deal: its next game has the same link.
      if (linkQuery(fields) !== linkQuery(setup.link)) deal(fields);
      else if (play.isOver) openGame(play, { ...newGame(setup), secondGo: true });
      else restart();
    },
    rotate: () => play.rotate(),
    pass: () => play.pass(),
    undo: () => play.undo(),
    redo: () => play.redo(),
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
}

/** @typedef {ReturnType<typeof createActions>} Actions */

// Connects the game to the page: one frame loop that draws, and saves, only when something changed.

import { createLoop } from "../kit/loop.js";
import { find, setText } from "../kit/page.js";
import { freshSeed } from "../kit/seeds.js";
import { askBeforeLeaving } from "../kit/storage.js";
import { Editor } from "./editor/editor.js";
import { isLinkTo, keepAddressTrue, readLink } from "./links.js";
import { keepResult } from "./results.js";
import { Autosave } from "./save/autosave.js";
import { loadGame, saveText } from "./save/save.js";
import { rulesName } from "./sim/modes.js";
import { newGame } from "./sim/start.js";
import { showDock } from "./ui/dock.js";
import { showAdvice, showHud } from "./ui/hud.js";
import { Menu } from "./ui/menu.js";
import { showOutlook } from "./ui/plan.js";
import { EveningSheet } from "./ui/sheet.js";
import { EXPLOSION_SECONDS } from "./view/effects.js";
import { Scene } from "./view/scene.js";

/** @import { Game, Mode, Spec } from "./sim/types.js" */

const SAVE_EVERY_MS = 5000;
/** Long enough that a last tap on a sorting button does not choose a card. */
const SHEET_DELAY_MS = 600;
const INPUT_EVENTS =
  "pointerdown pointermove pointerup pointercancel pointerout wheel click keydown input";

export class App {
  autosave = new Autosave();
  #needsRedraw = true;
  #inView = true;
  #lastFrameAt = 0;
  #savedAt = 0;
  /** When the evening's sheet may cover the floor. */
  #sheetDueAt = 0;

  /** @param {HTMLElement} root @param {Spec} spec */
  constructor(root, spec) {
    this.root = root;
    this.spec = spec;
    this.editor = new Editor(this.autosave.read(spec) ?? newGame(spec, freshSeed(), "standard"));
    this.scene = new Scene(find(".stage canvas", root));
    this.sheet = new EveningSheet(find(".sheet", root), this);
    this.menu = new Menu(find("dialog", root), this);
    this.menu.dialog.addEventListener("close", () => {
      keepAddressTrue(this.editor.game);
      if (!root.contains(document.activeElement)) this.keyTarget.focus({ preventScroll: true });
    });
  }

  /** Where the focus must be for the keys to work. */
  get keyTarget() {
    return this.sheet.element.hidden ? this.scene.canvas : this.sheet.element;
  }

  start() {
    const { root, scene } = this;
    const redraw = () => (this.#needsRedraw = true);
    for (const type of INPUT_EVENTS.split(" "))
      root.addEventListener(type, redraw, { passive: true });
    scene.darkScheme.addEventListener("change", redraw);
    new ResizeObserver(() => {
      scene.resize();
      const { selectedCell } = this.editor;
      if (selectedCell !== undefined) scene.camera.reveal(selectedCell);
      redraw();
    }).observe(scene.canvas);
    new IntersectionObserver((entries) => {
      this.#inView = entries[entries.length - 1].isIntersecting;
      if (!this.#inView) this.#pauseAndSave();
    }).observe(root);
    document.addEventListener("visibilitychange", () => this.#pauseAndSave());
    addEventListener("pagehide", () => this.#pauseAndSave());
    askBeforeLeaving(() => Boolean(this.autosave.problem) && this.#isGameInProgress());
    for (const type of ["storage", "pageshow"])
      addEventListener(type, () => this.#loadLaterSave(type === "storage"));
    scene.showFactory(this.editor.game);
    this.#followLink();
    if (this.autosave.refusal) this.menu.open("main");
    createLoop((elapsedMs, now) => this.#frame(this.#inView ? elapsedMs : 0, now)).start();
    this.#frame(0, performance.now());
  }

  /**
   * Opens another game, asking first if that would lose anything.
   * @param {Game} game
   * @param {string} name What the question calls it.
   * @param {string} greeting
   */
  offer(game, name, greeting) {
    const open = () => {
      keepResult(this.editor.game);
      this.autosave.replace(game);
      this.#show(game, greeting);
      this.menu.dialog.close();
    };
    if (this.#isGameInProgress()) this.menu.askToReplace(name, open);
    else open();
  }

  /** @param {Mode} mode @param {string} [seed] @param {number} [edition] */
  restart(mode, seed = this.#seedForNewGame(), edition = undefined) {
    const game = newGame(this.spec, seed, mode, edition);
    const name = `A new ${rulesName(game)} game`;
    this.offer(game, name, `${name} is ready.`);
  }

  /** Choosing other rules for a game not yet begun keeps its seed, which may be a friend's. */
  #seedForNewGame() {
    const { game } = this.editor;
    return game.phase === "build" && !this.#isGameInProgress() ? game.seed : freshSeed();
  }

  #isGameInProgress() {
    const { game } = this.editor;
    // Loading puts the fields of both in one order.
    const [now, atFirst] = [game, newGame(this.spec, game.seed, game.mode, game.edition)].map(
      (each) => saveText(loadGame(this.spec, saveText(each))),
    );
    return game.phase !== "bankrupt" && now !== atFirst;
  }

  #followLink() {
    const link = readLink(location.search);
    if (!link || isLinkTo(link, this.editor.game)) return;
    if ("problem" in link) return this.editor.showMessage(link.problem, { bad: true });
    const name = rulesName(link);
    this.offer(
      newGame(this.spec, link.seed, link.mode, link.edition),
      `This link's ${name} game`,
      `This is the link's game: the same seed, under ${name} rules.`,
    );
  }

  /** Otherwise this tab would write its older game over it. @param {boolean} isByOtherTab */
  #loadLaterSave(isByOtherTab) {
    const game = this.autosave.read(this.spec);
    this.#needsRedraw = true;
    if (!game) return;
    // If the player resumes here, the first tick is saved, which stops the other tab at once.
    this.#savedAt = -Infinity;
    const news = isLinkTo(game, this.editor.game)
      ? "This factory has caught up with your other tab."
      : "This is the game that you opened in your other tab.";
    this.#show(game, isByOtherTab ? news : "This is your game as you last left it.");
    this.menu.update();
  }

  /** @param {Game} game @param {string} greeting */
  #show(game, greeting) {
    this.editor.replaceGame(game);
    this.editor.showMessage(greeting);
    this.scene.showFactory(game);
    keepAddressTrue(game);
    this.#needsRedraw = true;
  }

  /** For when the game goes out of sight. */
  #pauseAndSave() {
    this.editor.session.paused = true;
    this.#needsRedraw = true;
    this.#save();
  }

  #save() {
    if (!this.editor.unsaved) return;
    this.#savedAt = this.#lastFrameAt;
    this.autosave.write(this.editor.game);
    this.editor.unsaved = false;
    this.#needsRedraw = true;
  }

  /** @param {number} elapsedMs @param {number} now */
  #frame(elapsedMs, now) {
    const { editor, scene } = this;
    const { game, message } = editor;
    const { phase, tick } = game;
    this.#lastFrameAt = now;
    const moving = scene.isAnimating || (phase === "run" && !editor.session.paused);
    const events = editor.advance(elapsedMs);
    scene.animate(game, events, elapsedMs / 1000);
    if (game.phase !== phase) {
      this.#sheetDueAt = now + (game.lost.length > 0 ? EXPLOSION_SECONDS * 1000 : SHEET_DELAY_MS);
    }
    const isSheetDue =
      (game.phase === "cards" || game.phase === "bankrupt") && now >= this.#sheetDueAt;
    this.#needsRedraw ||=
      game.tick !== tick || editor.message !== message || isSheetDue === this.sheet.element.hidden;
    if (game.phase !== "run" || now - this.#savedAt > SAVE_EVERY_MS) this.#save();
    if (this.#needsRedraw) this.#showControls(isSheetDue);
    if (this.#needsRedraw || (moving && this.#inView)) scene.paint(editor);
    this.#needsRedraw = false;
  }

  /** @param {boolean} isSheetDue */
  #showControls(isSheetDue) {
    const { root, editor, scene, sheet } = this;
    const focused = root.contains(document.activeElement) && document.activeElement;
    showHud(root, editor);
    showAdvice(root, editor, scene.camera);
    showDock(root, editor);
    showOutlook(root, editor.game);
    setText(find('[data-press="menu"]', root), this.autosave.problem ? "Unsaved" : "Menu");
    find('[data-press="menu"]', root).classList.toggle("bad", Boolean(this.autosave.problem));
    for (const part of [".coach", ".strip", ".stage", ".chores", ".dock", ".bar"])
      find(part, root).inert = isSheetDue;
    sheet.show(isSheetDue);
    // Keys reach the game only through the focus, so it must not be lost with a button.
    if (
      focused &&
      (focused.getClientRects().length === 0 || focused.closest("[inert], :disabled"))
    ) {
      this.keyTarget.focus({ preventScroll: true });
    }
  }
}

// The end of a game: a picture of the factory, what made its money, and its seed for a friend.

import { attachToComment, commentField } from "../../kit/comment.js";
import { selectForCopying, shareInvitation } from "../../kit/invitation.js";
import { find, setText } from "../../kit/page.js";
import { linkWith } from "../../kit/share.js";
import { Editor } from "../editor/editor.js";
import { boastText, endingFacts } from "../editor/verdict.js";
import { linkParameters } from "../links.js";
import { earningsOf, yenText } from "../sim/ledger.js";
import { Scene } from "../view/scene.js";
import { showFacts, showList } from "./dom.js";

/** @import { Game } from "../sim/types.js" */

/** @param {Element} body @param {Game} game */
function showEarnings(body, game) {
  const earnings = earningsOf(game);
  const most = Math.max(...earnings.map(({ yen }) => Math.abs(yen)));
  showList(body, "line", earnings, (row, { name, yen }) => {
    setText(row.children[0], name);
    setText(row.children[2], `${yen > 0 ? "+" : ""}${yenText(yen)}`);
    row.classList.toggle("cost", yen < 0);
    row.style.setProperty("--share", `${Math.round((100 * Math.abs(yen)) / most)}%`);
  });
}

export class Ending {
  /**
   * How sharing last went, while the sheet stays open.
   * @type {{ game: Game, outcome: string } | undefined}
   */
  shared;

  /** @param {HTMLElement} sheet @param {Editor} editor */
  constructor(sheet, editor) {
    this.sheet = sheet;
    this.editor = editor;
    this.portrait = new Scene(find("canvas", sheet));
    find("[data-share]", sheet).addEventListener("click", () => this.#share());
    find("[data-post]", sheet).addEventListener("click", () => {
      const label = boastText(editor.game);
      attachToComment({ label, text: `${label} ${linkWith(linkParameters(editor.game))}` });
    });
  }

  async #share() {
    const { game } = this.editor;
    const parameters = linkParameters(game);
    const { outcome, message } = await shareInvitation({
      opening: boastText(game),
      dealName: "seed",
      parameters,
      query: `?${new URLSearchParams(parameters)}`,
    });
    this.shared = { game, outcome };
    this.#showSharing();
    if (outcome === "uncopied") selectForCopying(find("input", this.sheet), message);
  }

  #showSharing() {
    const { sheet } = this;
    const outcome = this.shared?.game === this.editor.game && this.shared.outcome;
    const offer = linkWith({}) ? "Send a friend this seed" : "Share my result";
    setText(find("[data-share]", sheet), outcome === "copied" ? "Copied. Now paste it" : offer);
    find("[data-post]", sheet).hidden = !commentField();
    find("[data-by-hand]", sheet).hidden = outcome !== "uncopied";
  }

  show() {
    const { sheet, portrait } = this;
    const { game } = this.editor;
    showFacts(find(".facts", sheet), endingFacts(game));
    showEarnings(find(".earnings tbody", sheet), game);
    this.#showSharing();
    portrait.showFactory(game, 0.8);
    portrait.paint(new Editor(game));
  }
}

// A second try at a marked move, which the engine judges by the same measure as the first.

import { moverOf, numbering } from "../board/fen.js";
import { ask } from "../common/client.js";
import { button } from "../common/controls.js";
import { html } from "../common/dom.js";
import { percent, say } from "../common/words.js";

/** @typedef {import("../review/tree.js").TreeNode} TreeNode */

export class Retry {
  #host;
  #viewer;
  #marked;
  #restart;
  isCancelled = false;

  /**
   * @param {Host} host
   * @param {import("../review/viewer.js").Viewer} viewer
   * @param {TreeNode} marked
   * @param {(marked: TreeNode) => void} restart Begins another try.
   */
  constructor(host, viewer, marked, restart) {
    this.#host = host;
    this.#viewer = viewer;
    this.#marked = marked;
    this.#restart = restart;
  }

  pose() {
    const marked = this.#marked;
    const text = say("find-better", {
      side: say(`side-${moverOf(marked)}`),
      move: `${numbering(marked)} ${marked.word}`,
    });
    this.#viewer.stage.board.point(
      marked.squares ? [{ squares: marked.squares, color: "red" }] : [],
    );
    this.#say("prompt", text, this.#solution());
  }

  /** @param {Choice} choice */
  async answer(choice) {
    const [marked, move] = [this.#marked, choice.word];
    const again = button("undo", say("try-again"), () => this.#restart(marked), "small primary");
    this.#viewer.stage.board.show(choice);
    if (choice.move === marked.move)
      return this.#say("refusal", say("same-move", { move }), again, this.#solution());
    if (choice.move === marked.better?.[0].move)
      return this.#say("hint", say("best-move", { move }), this.#onward());
    this.#say("prompt", say("thinking"));
    const { mark, loss } = await ask(this.#host, "retry", {
      fen: marked.parent?.fen ?? "",
      moves: [choice.move],
    });
    if (this.isCancelled) return;
    if (!mark)
      return this.#say("hint", say("good-move", { move }), this.#onward(), this.#solution());
    const reply = mark.refutation[0]?.squares;
    this.#viewer.stage.board.point(reply ? [{ squares: reply, color: "red" }] : []);
    this.#say(
      "refusal",
      say("still-loses", { move, loss: percent(loss ?? 0) }),
      again,
      this.#solution(),
    );
  }

  #solution() {
    return button(
      "hint",
      say("show-solution"),
      () => this.#viewer.go(this.#marked.better?.[0] ?? this.#marked),
      "small",
    );
  }

  /** Leads to the same player's next marked move. */
  #onward() {
    const marked = this.#marked;
    const next = this.#viewer.place?.tree
      .marked()
      .find((node) => node.ply > marked.ply && moverOf(node) === moverOf(marked));
    if (next)
      return button("forward", say("next-mistake"), () => this.#restart(next), "small primary");
    return button("undo", say("back-to-game"), () => this.#viewer.go(marked), "small primary");
  }

  /** @type {(kind: string, text: string, ...buttons: HTMLElement[]) => void} */
  #say(kind, text, ...buttons) {
    this.#viewer.say(
      html("p", { class: `remark ${kind}` }, text),
      html("div", { class: "row" }, ...buttons),
    );
  }
}

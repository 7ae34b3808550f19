// The board between its two players.

import { fill, html } from "../common/dom.js";
import { say } from "../common/words.js";
import { Board } from "./board.js";
import { letterFor } from "./fen.js";
import { portrait } from "./looks.js";

/** @type {Side[]} */
export const SIDES = [0, 1];

export class Stage {
  board = new Board();
  /** Beside each side's name: its clock or its accuracy. */
  figures = SIDES.map(() => html("span", { class: "figures" }));
  #names = SIDES.map(() => html("b"));
  #bars = SIDES.map((side) =>
    html(
      "div",
      { class: "player", "data-side": side },
      portrait(letterFor("K", side)),
      this.#names[side],
      html("span", { class: "faint" }, say(`side-${side}`)),
      this.figures[side],
    ),
  );
  #table = html("div", { class: "table" }, this.#bars[1], this.board.element, this.#bars[0]);
  element = html("div", { class: "stage" }, this.#table);

  /** @param {(string | null)[]} names */
  name(names) {
    for (const side of SIDES) fill(this.#names[side], names[side]);
  }

  /** @param {Side | null} turn */
  showTurn(turn) {
    for (const side of SIDES) this.#bars[side].classList.toggle("to-move", side === turn);
  }

  flip(isFlipped = !this.board.isFlipped) {
    this.board.flip(isFlipped);
    this.#table.prepend(this.#bars[isFlipped ? 0 : 1]);
    this.#table.append(this.#bars[isFlipped ? 1 : 0]);
  }
}

// Turns gestures into moves. It knows no rule: the host lists the legal moves, and explains the rest.

import { openDialog } from "../common/controls.js";
import { html } from "../common/dom.js";
import { say } from "../common/words.js";
import { letterFor, sideOf } from "./fen.js";
import { Grid } from "./grid.js";
import { look, portrait } from "./looks.js";

/**
 * @typedef {object} Listener
 * @property {(choice: Choice) => void} move
 * @property {(from: string, to: string) => void} illegal
 * @property {(letter: string) => void} [touch] A piece of either side is picked.
 */

export class Mover {
  #board;
  #listener;
  #grid;
  /** The side whose pieces can be picked up. @type {Side | null} */
  #side = null;
  /** @type {Choice[]} */
  #choices = [];
  /** @type {string | null} */
  #selected = null;
  #wasSelected = false;

  /**
   * @param {import("./board.js").Board} board
   * @param {Listener} listener
   */
  constructor(board, listener) {
    this.#board = board;
    this.#listener = listener;
    this.#grid = new Grid(board, {
      press: (square) => this.#press(square),
      tap: () => this.#wasSelected && this.#select(null),
      drop: (from, to) => this.#drop(from, to),
      cancel: () => this.#select(null),
    });
    board.element.addEventListener("redraw", () => this.#select(null));
    this.offer(null);
  }

  /**
   * @param {Side | null} side
   * @param {Choice[]} choices
   */
  offer(side, choices = []) {
    this.#side = side;
    this.#grid.element.setAttribute("aria-readonly", String(side === null));
    this.#choices = choices;
    this.#select(null);
  }

  /** @param {string | null} square */
  #select(square) {
    const choices = this.#choices.filter((choice) => choice.squares[0] === square);
    this.#selected = square;
    this.#grid.select(
      square,
      choices.flatMap(({ squares, rook }) => (rook ? [squares[1], rook] : [squares[1]])),
    );
  }

  /** In Chess960 a king's step and its castling can end on one square, which then means the step. @type {(from: string, to: string) => Choice[]} */
  #between(from, to) {
    const fitting = this.#choices.filter(
      ({ squares, rook }) => squares[0] === from && (squares[1] === to || rook === to),
    );
    const plain = fitting.filter((choice) => !choice.rook);
    return plain.length > 0 ? plain : fitting;
  }

  /** @type {(square: string) => boolean} */
  #press(square) {
    const [from, letter] = [this.#selected, this.#board.placement.get(square)];
    const isOwn = letter !== undefined && sideOf(letter) === this.#side;
    this.#wasSelected = square === from;
    if (from && (!isOwn || this.#between(from, square).length > 0)) {
      this.#attempt(from, square);
      return false;
    }
    if (letter) this.#listener.touch?.(letter);
    if (isOwn) this.#select(square);
    return isOwn;
  }

  /** @type {(from: string, to: string | null) => void} */
  #drop(from, to) {
    if (to && to !== from && from === this.#selected) this.#attempt(from, to);
    else this.#board.drag(from, null);
  }

  /** @type {(from: string, to: string) => void} */
  #attempt(from, to) {
    const choices = this.#between(from, to);
    this.#select(null);
    if (choices.length !== 1) this.#board.drag(from, null);
    if (choices.length === 0) this.#listener.illegal(from, to);
    else if (choices.length === 1) this.#listener.move(choices[0]);
    else this.#askPromotion(choices);
  }

  /** @param {Choice[]} choices */
  #askPromotion(choices) {
    const buttons = [...look().letters].flatMap((role) => {
      const choice = choices.find(({ promotion }) => promotion === role);
      if (!choice) return [];
      const letter = letterFor(role, this.#side ?? 0);
      // The tap that opened the dialog ends in a click on whatever is under the finger by then.
      let isPressed = false;
      const onclick = (/** @type {MouseEvent} */ event) => {
        if (!isPressed && event.detail > 0) return;
        dialog.close();
        this.#listener.move(choice);
      };
      const onpointerdown = () => {
        isPressed = true;
      };
      return [
        html(
          "button",
          { type: "button", class: "tile", onclick, onpointerdown },
          portrait(letter),
          say(`piece-${letter}`),
        ),
      ];
    });
    const dialog = openDialog(say("promote"), html("div", { class: "tiles" }, ...buttons));
  }
}

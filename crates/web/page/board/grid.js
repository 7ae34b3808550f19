// Input on a board, by touch, mouse and keyboard, and its squares for screen readers.

import { clamp, html } from "../common/dom.js";
import { say } from "../common/words.js";
import { sideOf } from "./fen.js";
import { look, upTo } from "./looks.js";

/**
 * @typedef {object} Gestures
 * @property {(square: string) => boolean} press Says whether the piece there may now be dragged.
 * @property {(square: string) => void} [tap] The pointer or key is let go where it was pressed.
 * @property {(from: string, to: string | null) => void} drop
 * @property {() => void} [cancel]
 */

/** A finger that moves less than this is tapping. */
const DRAG_PIXELS = 6;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** `White pawn`. @type {(letter: string) => string} */
export const pieceName = (letter) =>
  say("sides-piece", { side: say(`side-${sideOf(letter)}`), piece: say(`piece-${letter}`) });

export class Grid {
  #board;
  #gestures;
  #cells;
  element;
  /** The column and row of the one cell that Tab stops at. */
  #cursor = [4, look().ranks - 2];
  /** @type {{square: string, start: PointerEvent, canDrag: boolean, isDragging: boolean} | null} */
  #grip = null;
  /** @type {string | null} */
  #selected = null;
  /** @type {string[]} */
  #targets = [];

  /**
   * @param {import("./board.js").Board} board
   * @param {Gestures} gestures
   */
  constructor(board, gestures) {
    const { files, ranks, margin } = look();
    this.#board = board;
    this.#gestures = gestures;
    this.#cells = upTo(ranks).map(() => upTo(files).map(() => html("div", { role: "gridcell" })));
    const inset = [ranks, files]
      .map((squares) => `${(100 * margin) / (100 * squares + 2 * margin)}%`)
      .join(" ");
    /** @type {HTMLElement} */
    const grid = html(
      "div",
      {
        role: "grid",
        "aria-label": say("board"),
        style: { inset },
        onpointerdown: (/** @type {PointerEvent} */ event) => this.#onDown(event, grid),
        onpointermove: (/** @type {PointerEvent} */ event) => this.#onMove(event),
        onpointerup: (/** @type {PointerEvent} */ event) => this.#onUp(event),
        onpointercancel: (/** @type {PointerEvent} */ event) => this.#onUp(event),
        // The arrow keys go on stepping through a game after a click.
        onmousedown: (/** @type {MouseEvent} */ event) => event.preventDefault(),
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
      },
      ...this.#cells.map((row) => html("div", { role: "row" }, ...row)),
    );
    this.element = grid;
    board.element.removeAttribute("role");
    board.element.removeAttribute("aria-label");
    board.element.append(grid);
    board.element.addEventListener("redraw", () => this.#label());
    this.#label();
  }

  /**
   * @param {string | null} square
   * @param {string[]} targets
   */
  select(square, targets = []) {
    this.#selected = square;
    this.#targets = targets;
    this.#board.select(square, targets);
    this.#label();
  }

  #label() {
    for (const [row, cells] of this.#cells.entries()) {
      for (const [column, cell] of cells.entries()) {
        const square = this.#board.squareAt(column, row);
        const letter = this.#board.placement.get(square);
        const parts = [
          square,
          letter && pieceName(letter),
          this.#targets.includes(square) && say("can-go"),
        ];
        cell.dataset.square = square;
        cell.setAttribute("aria-label", parts.filter(Boolean).join(", "));
        cell.setAttribute("aria-selected", String(square === this.#selected));
        cell.tabIndex = column === this.#cursor[0] && row === this.#cursor[1] ? 0 : -1;
      }
    }
  }

  /** @type {(event: PointerEvent, grid: HTMLElement) => void} */
  #onDown(event, grid) {
    const square = this.#board.squareUnder(event);
    if (!square || event.button !== 0 || !event.isPrimary) return;
    grid.setPointerCapture(event.pointerId);
    this.#grip = { square, start: event, canDrag: this.#gestures.press(square), isDragging: false };
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const grip = this.#grip;
    if (!grip?.canDrag || event.pointerId !== grip.start.pointerId) return;
    grip.isDragging ||=
      Math.hypot(event.clientX - grip.start.clientX, event.clientY - grip.start.clientY) >
      DRAG_PIXELS;
    if (grip.isDragging) this.#board.drag(grip.square, event);
  }

  /** @param {PointerEvent} event */
  #onUp(event) {
    const grip = this.#grip;
    if (!grip || event.pointerId !== grip.start.pointerId) return;
    this.#grip = null;
    if (event.type === "pointercancel") this.#board.drag(grip.square, null);
    else if (grip.isDragging) this.#gestures.drop(grip.square, this.#board.squareUnder(event));
    else this.#gestures.tap?.(grip.square);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [column, row] = this.#cursor;
    if (event.key in ARROWS) {
      const [right, down] = ARROWS[event.key];
      this.#cursor = [
        clamp(column + right, 0, look().files - 1),
        clamp(row + down, 0, look().ranks - 1),
      ];
      this.#label();
      this.#cells[this.#cursor[1]][this.#cursor[0]].focus();
    } else if (event.key === "Enter" || event.key === " ") {
      // A screen reader can move the focus without any arrow key.
      const square = /** @type {HTMLElement} */ (event.target).dataset.square ?? "";
      this.#gestures.press(square);
      this.#gestures.tap?.(square);
    } else if (event.key === "Escape") {
      this.#gestures.cancel?.();
    } else {
      return;
    }
    event.preventDefault();
  }
}

// A board that shows a position, with its highlights and arrows. It takes no input: see grid.js.

import { fill, html, svg } from "../common/dom.js";
import { say } from "../common/words.js";
import { fileAndRank, placementOf, squareName } from "./fen.js";
import { lettering } from "./figures.js";
import { look } from "./looks.js";

/** @typedef {import("./fen.js").Placement} Placement */
/** @typedef {Pick<Step, "fen" | "squares" | "check"> & {mark?: {kind: MarkKind, sign: string}}} Scene */

const SLIDE_MILLISECONDS = 180;
/** A change of more pieces is a jump to another position, in which nothing slides. */
const MOST_SLIDING = 3;

/** @type {([x, y]: [number, number]) => string} */
const translation = ([x, y]) => `translate(${x}px, ${y}px)`;

export class Board {
  #ground = svg("g");
  #highlights = svg("g");
  #selection = svg("g");
  #pieces = svg("g", { class: "pieces" });
  #targets = svg("g");
  #shapes = svg("g", { class: "shapes" });
  #badge = svg("g");
  #picture;
  /** @type {Scene} */
  #scene = { fen: "" };
  /** @type {Shape[]} */
  #shown = [];
  /** @type {string | null} */
  #dragged = null;
  /** @type {Placement} */
  placement = new Map();
  isFlipped = false;
  element;

  constructor() {
    const { files, ranks, margin } = look();
    const viewBox = [-margin, -margin, 100 * files + 2 * margin, 100 * ranks + 2 * margin].join(
      " ",
    );
    const layers = [
      this.#ground,
      this.#highlights,
      this.#selection,
      this.#pieces,
      this.#targets,
      this.#shapes,
      this.#badge,
    ];
    this.#picture = svg("svg", { viewBox, "aria-hidden": "true" }, ...layers);
    this.element = html(
      "div",
      { class: "board", role: "img", "aria-label": say("board") },
      this.#picture,
    );
    fill(this.#ground, ...look().ground(false));
  }

  /**
   * @param {Scene} scene
   * @param {Shape[]} shapes
   */
  show(scene, shapes = []) {
    const before = this.placement;
    this.#scene = scene;
    this.placement = placementOf(scene.fen);
    this.element.dataset.fen = scene.fen;
    const highlights = (scene.squares ?? []).map((square) =>
      this.#at(square, look().highlight("last")),
    );
    const check = scene.check && this.#at(scene.check, svg("circle", { class: "check", r: 50 }));
    fill(this.#highlights, ...highlights, check);
    fill(
      this.#pieces,
      ...[...this.placement].map(([square, letter]) => this.#at(square, look().piece(letter))),
    );
    this.#slideFrom(before);
    this.#dragged = null;
    this.#drawBadge();
    this.point(shapes);
    this.element.dispatchEvent(new Event("redraw"));
  }

  /** @param {Shape[]} shapes */
  point(shapes) {
    this.#shown = shapes;
    fill(this.#shapes, ...shapes.map((shape) => this.#drawShape(shape)));
  }

  /**
   * Shows which piece is chosen, and where it can go.
   * @param {string | null} square
   * @param {string[]} targets
   */
  select(square, targets = []) {
    fill(this.#selection, square && this.#at(square, look().highlight("selected")));
    /** @type {(target: string) => SVGElement} */
    const dot = (target) =>
      svg(
        "circle",
        this.placement.has(target)
          ? { class: "target capture", r: 46 }
          : { class: "target", r: 15 },
      );
    fill(this.#targets, ...targets.map((target) => this.#at(target, dot(target))));
  }

  /** @param {boolean} isFlipped */
  flip(isFlipped) {
    if (isFlipped === this.isFlipped) return;
    this.isFlipped = isFlipped;
    fill(this.#ground, ...look().ground(isFlipped));
    this.select(null);
    this.show(this.#scene, this.#shown);
  }

  /**
   * Holds a piece under the pointer, or without one puts it back.
   * @param {string} square
   * @param {PointerEvent | null} pointer
   */
  drag(square, pointer) {
    const piece = this.#pieceOn(square);
    if (!piece) return;
    this.#dragged = pointer && square;
    piece.style.transform = pointer
      ? `${translation(this.#locate(pointer))} scale(1.15)`
      : translation(this.#centre(square));
    if (piece.nextSibling) this.#pieces.append(piece);
  }

  /**
   * @param {PointerEvent} pointer
   * @returns {string | null}
   */
  squareUnder(pointer) {
    const [column, row] = this.#locate(pointer).map((units) => Math.floor(units / 100));
    const { files, ranks } = look();
    return column >= 0 && column < files && row >= 0 && row < ranks
      ? this.squareAt(column, row)
      : null;
  }

  /**
   * The square that is seen in this place, counted from the top left.
   * @param {number} column
   * @param {number} row
   */
  squareAt(column, row) {
    const { files, ranks } = look();
    return this.isFlipped
      ? squareName(files - 1 - column, row)
      : squareName(column, ranks - 1 - row);
  }

  /** @type {(pointer: PointerEvent) => [number, number]} */
  #locate(pointer) {
    const { left, top, width } = this.#picture.getBoundingClientRect();
    const { files, margin } = look();
    const scale = (100 * files + 2 * margin) / width;
    return [(pointer.clientX - left) * scale - margin, (pointer.clientY - top) * scale - margin];
  }

  /** @type {(square: string) => [number, number]} */
  #centre(square) {
    const [[file, rank], { files, ranks }] = [fileAndRank(square), look()];
    const [column, row] = this.isFlipped ? [files - 1 - file, rank] : [file, ranks - 1 - rank];
    return [100 * column + 50, 100 * row + 50];
  }

  /** @type {(square: string, drawing: SVGElement) => SVGElement} */
  #at(square, drawing) {
    return svg(
      "g",
      { "data-at": square, style: { transform: translation(this.#centre(square)) } },
      drawing,
    );
  }

  /** @type {(square: string) => SVGElement | null} */
  #pieceOn(square) {
    return this.#pieces.querySelector(`[data-at="${square}"]`);
  }

  /** Slides each piece from where one like it has gone. @param {Placement} before */
  #slideFrom(before) {
    const arrived = [...this.placement].filter(([square, letter]) => before.get(square) !== letter);
    if (arrived.length > MOST_SLIDING || matchMedia("(prefers-reduced-motion)").matches) return;
    const left = [...before].filter(([square, letter]) => this.placement.get(square) !== letter);
    for (const [square, letter] of arrived) {
      const origin = left.find((gone) => gone[1] === letter)?.[0];
      const piece = this.#pieceOn(square);
      if (!origin || !piece || origin === this.#dragged) continue;
      this.#pieces.append(piece);
      const transform = [origin, square].map((end) => translation(this.#centre(end)));
      piece.animate({ transform }, { duration: SLIDE_MILLISECONDS, easing: "ease-out" });
    }
  }

  #drawBadge() {
    const { mark, squares } = this.#scene;
    const badge =
      mark &&
      svg(
        "g",
        { class: `badge ${mark.kind}`, transform: "translate(30 -30)" },
        svg("circle", { r: 19 }),
        lettering(0, 0, 22, "#fff", mark.sign),
      );
    fill(this.#badge, badge && squares && this.#at(squares[1], badge));
  }

  /** @type {(shape: Shape) => SVGElement} */
  #drawShape({ squares, color }) {
    const [[x, y], [toX, toY]] = squares.map((square) => this.#centre(square));
    const length = Math.hypot(toX - x, toY - y);
    const [from, to] = squares;
    if (length === 0)
      return svg("circle", { class: `ring ${color}`, cx: x, cy: y, r: 47, "data-from": from });
    const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    return svg("path", {
      class: `arrow ${color}`,
      d: `M22-8H${length - 44}v-15L${length - 6} 0l-38 23v-15H22z`,
      transform: `translate(${x} ${y}) rotate(${angle})`,
      "data-from": from,
      "data-to": to,
    });
  }
}

// The parts of a FEN that it takes to draw a position. Whether one is legal is the host's business.

import { look, upTo } from "./looks.js";

/** Each occupied square's name, and the letter of its piece. @typedef {Map<string, string>} Placement */

/** @type {(file: number, rank: number) => string} */
export const squareName = (file, rank) => `${"abcdefghi"[file]}${rank + look().firstRank}`;

/** @type {(square: string) => [number, number]} */
export const fileAndRank = (square) => [
  "abcdefghi".indexOf(square[0]),
  Number(square[1]) - look().firstRank,
];

/** @type {(fen: string) => Placement} */
export function placementOf(fen) {
  const placement = new Map();
  const rows = fen.split(" ")[0].replace(/\d/g, (empty) => ".".repeat(Number(empty)));
  for (const [rank, row] of rows.split("/").reverse().entries()) {
    for (const [file, letter] of [...row].entries()) {
      if (letter !== ".") placement.set(squareName(file, rank), letter);
    }
  }
  return placement;
}

/** The first field of a FEN. @type {(placement: Placement) => string} */
export function placementField(placement) {
  const { files, ranks } = look();
  const row = (/** @type {number} */ rank) =>
    upTo(files)
      .map((file) => placement.get(squareName(file, rank)) ?? ".")
      .join("");
  return upTo(ranks)
    .reverse()
    .map(row)
    .join("/")
    .replace(/\.+/g, (empty) => String(empty.length));
}

/** @type {(fen: string) => Side} */
export const turnOf = (fen) => (fen.split(" ")[1] === "b" ? 1 : 0);

/** @type {(side: Side) => Side} */
export const otherSide = (side) => (side === 0 ? 1 : 0);

/** @type {(letter: string) => Side} */
export const sideOf = (letter) => (letter < "a" ? 0 : 1);

/** @type {(letter: string, side: Side) => string} */
export const letterFor = (letter, side) =>
  side === 0 ? letter.toUpperCase() : letter.toLowerCase();

/** Who made the move that led to this position. @type {(step: Step) => Side} */
export const moverOf = (step) => otherSide(turnOf(step.fen));

/** That move's number. @type {(step: Step) => number} */
export const numberOf = (step) => Number(step.fen.split(" ")[5]) - moverOf(step);

/** `3.` or `3…`. @type {(step: Step) => string} */
export const numbering = (step) => `${numberOf(step)}${moverOf(step) === 0 ? "." : "…"}`;

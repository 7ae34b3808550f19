// The pictures of the pieces, in SVG units of which a square has 100. Paths look alike everywhere,
// which fonts do not.

import { svg } from "../common/dom.js";

const FOOT = "M-27 38v-6q0-5 5-5h44q5 0 5 5v6z";

/** Each chess piece's outline, and the lines within it. @type {Record<string, [string, string]>} */
const CHESSMEN = {
  p: ["M-18 27q2-14 11-23v-4h-7q-2-5 6-8a13 13 0 1 1 16 0q8 3 6 8h-7v4q9 9 11 23z", ""],
  r: ["M-19 27l4-36l-7-6v-17h10v7h7v-7h10v7h7v-7h10v17l-7 6l4 36z", "M-13-9h26"],
  n: [
    "M-18 27q0-13 12-22q4-4 4-10q-6 5-13 6l-6 6q-9 0-10-9l13-19q3-5 9-7l2-10l8 9q26 5 22 56z",
    "M-12-17l2-2M7-19q10 9 10 36",
  ],
  b: [
    "M-17 27q7-6 8-14q-11-6-10-18q1-12 15-24a6 6 0 1 1 8 0q14 12 15 24q1 12-10 18q1 8 8 14z",
    "M7-17l-8 14M-8 13h16",
  ],
  q: [
    "M-20 27l-11-43a5 5 0 1 1 4-1l13 19l-1-29a5 5 0 1 1 4-1l11 27l11-27a5 5 0 1 1 4 1l-1 29l13-19a5 5 0 1 1 4 1l-11 43z",
    "M-18 16q18-5 36 0",
  ],
  k: [
    "M-19 27l-2-11q-13-13-9-22q7-13 23-4l4-8v-7h-7v-7h7v-7h6v7h7v7h-7v7l4 8q16-9 23 4q4 9-9 22l-2 11z",
    "M-17 16q17-5 34 0M0 12q-1-14-7-21M0 12q1-14 7-21",
  ],
};

/** The same for xiangqi, to fit a disc. @type {Record<string, [string, string]>} */
const EMBLEMS = {
  // A pawn, a horse's head and a tower, as chess players know them.
  p: [CHESSMEN.p[0] + FOOT, ""],
  n: [CHESSMEN.n[0] + FOOT, CHESSMEN.n[1]],
  r: [CHESSMEN.r[0] + FOOT, CHESSMEN.r[1]],
  // A crown, a shield, an elephant and a cannon on its wheel.
  k: ["M-29 30l-9-52l21 17l17-31l17 31l21-17l-9 52z", "M-22 18h44"],
  a: ["M0-38q14 10 30 10q4 46-30 68q-34-22-30-68q16 0 30-10z", "M0-22v44M-16-6h32"],
  b: [
    "M-42 22q6-2 5-16q-5-34 19-36q9 0 14 5q44-8 44 27v30h-15v-16h-22v16h-15v-24q-8 1-13-4q3 27-16 27z",
    "M-27-14h.1M-6-22q12 10 4 20q-6 5-12-2",
  ],
  c: [
    "M-32-4l58-28l4-4l11 23h-6l-26 16a19 19 0 0 1-24 29l-23 3v-7l12-9q-12-7-6-23z",
    "M-6 4a12 12 0 1 0 .1 0M-6 16h.1M22-26l6 13",
  ],
};

/** @type {(paths: [string, string], fill: string, edge: string, detail: string, width: number) => SVGElement} */
function drawn([outline, lines], fill, edge, detail, width) {
  return svg(
    "g",
    { "stroke-width": width, "stroke-linejoin": "round", "stroke-linecap": "round" },
    svg("path", { d: outline, fill, stroke: edge }),
    svg("path", { d: lines, fill: "none", stroke: detail }),
  );
}

/** A chess piece, by its letter in FEN. @type {(letter: string) => SVGElement} */
export function figure(letter) {
  const [outline, lines] = CHESSMEN[letter.toLowerCase()];
  const [fill, detail] = letter < "a" ? ["#fffdf7", "#1c2226"] : ["#333c42", "#c9d0d3"];
  return drawn([outline + FOOT, lines], fill, "#1c2226", detail, 3);
}

/** A xiangqi piece's picture. @type {(letter: string, ink: string, paper: string) => SVGElement} */
export const emblem = (letter, ink, paper) =>
  svg("g", { transform: "scale(.68)" }, drawn(EMBLEMS[letter.toLowerCase()], ink, ink, paper, 4.5));

/** @type {(x: number, y: number, size: number, fill: string, text: string) => SVGElement} */
export const lettering = (x, y, size, fill, text) =>
  svg(
    "text",
    { x, y, fill, "font-size": size, "text-anchor": "middle", "dominant-baseline": "central" },
    text,
  );

"use strict";
// How each game is drawn, in SVG units of which a square has 100.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {(square: number) => [number, number]} Locator The centre of a square. */

/** @type {(name: string, attributes: Attributes, ...children: (Node | string)[]) => SVGElement} */
function shape(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, `${value}`);
  element.append(...children);
  return element;
}

/** @type {(x: number, y: number, size: number, fill: string, text: string) => SVGElement} */
function label(x, y, size, fill, text) {
  return shape("text", { x, y, fill, "font-size": size, "text-anchor": "middle", "dominant-baseline": "central" }, text);
}

const FOOT = "M-27 38v-6q0-5 5-5h44q5 0 5 5v6z";
/** Each figure's outline, and the lines within it. Paths look alike everywhere, which fonts do not. */
const FIGURES = {
  p: ["M-18 27q2-14 11-23v-4h-7q-2-5 6-8a13 13 0 1 1 16 0q8 3 6 8h-7v4q9 9 11 23z", ""],
  r: ["M-19 27l4-36l-7-6v-17h10v7h7v-7h10v7h7v-7h10v17l-7 6l4 36z", "M-13-9h26"],
  n: ["M-18 27q0-13 12-22q4-4 4-10q-6 5-13 6l-6 6q-9 0-10-9l13-19q3-5 9-7l2-10l8 9q26 5 22 56z", "M-12-17l2-2M7-19q10 9 10 36"],
  b: ["M-17 27q7-6 8-14q-11-6-10-18q1-12 15-24a6 6 0 1 1 8 0q14 12 15 24q1 12-10 18q1 8 8 14z", "M7-17l-8 14M-8 13h16"],
  q: ["M-20 27l-11-43a5 5 0 1 1 4-1l13 19l-1-29a5 5 0 1 1 4-1l11 27l11-27a5 5 0 1 1 4 1l-1 29l13-19a5 5 0 1 1 4 1l-11 43z", "M-18 16q18-5 36 0"],
  k: ["M-19 27l-2-11q-13-13-9-22q7-13 23-4l4-8v-7h-7v-7h7v-7h6v7h7v7h-7v7l4 8q16-9 23 4q4 9-9 22l-2 11z", "M-17 16q17-5 34 0M0 12q-1-14-7-21M0 12q1-14 7-21"],
};

const CHESS = {
  files: 8,
  ranks: 8,
  margin: 0,
  /** @type {(locate: Locator) => SVGElement[]} */
  ground(locate) {
    const colours = ["#b08a63", "#eddcbc"];
    return Array.from({ length: 64 }, (_, square) => {
      const [[x, y], file, rank] = [locate(square), square % 8, square >> 3];
      const [fill, ink] = (file + rank) % 2 ? [colours[1], colours[0]] : colours;
      const group = shape("g", {}, shape("rect", { x: x - 50, y: y - 50, width: 100, height: 100, fill }));
      if (x < 100) group.append(label(x - 40, y - 36, 18, ink, `${rank + 1}`));
      if (y > 700) group.append(label(x + 40, y + 37, 18, ink, "abcdefgh"[file]));
      return group;
    });
  },
  /** @type {() => SVGElement} */
  highlight: () => shape("rect", { x: -50, y: -50, width: 100, height: 100, fill: "#e4d63c", opacity: 0.5 }),
  /** @type {(letter: string) => SVGElement} */
  piece(letter) {
    const [outline, lines] = FIGURES[letter.toLowerCase()];
    const [fill, detail] = letter < "a" ? ["#fdfcf8", "#1d1b19"] : ["#35322e", "#cfc8bb"];
    return shape("g", { "stroke-width": 3, "stroke-linejoin": "round", "stroke-linecap": "round" },
      shape("path", { d: outline + FOOT, fill, stroke: "#1d1b19" }),
      shape("path", { d: lines, fill: "none", stroke: detail }));
  },
};

const XIANGQI = {
  files: 9,
  ranks: 10,
  margin: 28,
  /** @type {(locate: Locator) => SVGElement[]} */
  ground(locate) {
    const ink = "#6d4a22";
    let d = "M50 50h800v900h-800zM350 50l200 200m0-200l-200 200M350 750l200 200m0-200l-200 200";
    for (let rank = 1; rank < 9; rank++) d += `M50 ${50 + 100 * rank}h800`;
    for (let file = 1; file < 8; file++) d += `M${50 + 100 * file} 50v400m0 100v400`;
    // Each player numbers the files from their own right.
    const numbers = Array.from({ length: 18 }, (_, index) => {
      const [file, isRed] = [index % 9, index < 9];
      const [x, y] = locate(isRed ? file : 81 + file);
      return label(x, y < 500 ? -11 : 1011, 22, ink, isRed ? "九八七六五四三二一"[file] : `${file + 1}`);
    });
    return [
      shape("rect", { x: -28, y: -28, width: 956, height: 1056, fill: "#e9c78e" }),
      shape("path", { d, fill: "none", stroke: ink, "stroke-width": 2.5 }),
      shape("rect", { x: 41, y: 41, width: 818, height: 918, fill: "none", stroke: ink, "stroke-width": 5 }),
      label(250, 500, 52, ink, "楚　河"),
      label(650, 500, 52, ink, "漢　界"),
      ...numbers,
    ];
  },
  /** @type {() => SVGElement} */
  highlight: () => shape("circle", { r: 52, fill: "#2a7fc1", opacity: 0.4 }),
  /** @type {(letter: string) => SVGElement} */
  piece(letter) {
    const ink = letter < "a" ? "#b9261c" : "#1d1b19";
    return shape("g", { "font-weight": "bold", "font-family": "KaiTi, STKaiti, serif" },
      shape("circle", { r: 44, cy: 3, fill: "#0005" }),
      shape("circle", { r: 44, fill: "#fcf1d8", stroke: "#8a6534", "stroke-width": 2 }),
      shape("circle", { r: 37, fill: "none", stroke: ink, "stroke-width": 2 }),
      label(0, -2, 50, ink, "兵相仕傌炮俥帥卒象士馬砲車將"["PBANCRKpbancrk".indexOf(letter)]));
  },
};


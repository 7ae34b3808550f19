// How each game's board and pieces are drawn.

import { svg } from "../common/dom.js";
import { recall } from "../common/preferences.js";
import { locale } from "../common/words.js";
import { emblem, figure, lettering } from "./figures.js";

/**
 * @typedef {object} Look
 * @property {number} files
 * @property {number} ranks
 * @property {number} firstRank The number that names it.
 * @property {number} margin Around the squares, each of which is 100 wide.
 * @property {string} letters Of White's or Red's pieces, the king first.
 * @property {(isFlipped: boolean) => SVGElement[]} ground
 * @property {(kind: string) => SVGElement} highlight
 * @property {(letter: string) => SVGElement} piece
 */

/** @type {(length: number) => number[]} */
export const upTo = (length) => [...Array(length).keys()];

/** @type {Look} */
const CHESS = {
  files: 8,
  ranks: 8,
  firstRank: 1,
  margin: 0,
  letters: "KQRBNP",
  ground(isFlipped) {
    const [light, dark] = ["#eee8d5", "#769c94"];
    const darkSquares = upTo(64).filter((square) => (square + (square >> 3)) % 2);
    const d = darkSquares.map(
      (square) => `M${100 * (square % 8)} ${100 * (square >> 3)}h100v100h-100z`,
    );
    const names = upTo(8).flatMap((place) => {
      const [rank, file] = isFlipped ? [place + 1, 7 - place] : [8 - place, place];
      return [
        lettering(9, 100 * place + 13, 17, "#27423d", String(rank)),
        lettering(100 * place + 91, 787, 17, "#27423d", "abcdefgh"[file]),
      ];
    });
    return [
      svg("rect", { width: 800, height: 800, fill: light }),
      svg("path", { d: d.join(""), fill: dark }),
      ...names,
    ];
  },
  highlight: (kind) => svg("rect", { class: kind, x: -50, y: -50, width: 100, height: 100 }),
  piece: (letter) => figure(letter),
};

const INK = "#6b4520";

/** The lines of the board, the palaces, and the corners around the starting points. @type {() => string} */
function xiangqiLines() {
  const frame = "M50 50h800v900h-800zM350 50l200 200m0-200l-200 200M350 750l200 200m0-200l-200 200";
  const ranks = upTo(8).map((rank) => `M50 ${150 + 100 * rank}h800`);
  const files = upTo(7).map((file) => `M${150 + 100 * file} 50v400m0 100v400`);
  const soldiers = upTo(5).flatMap((place) => [350, 650].map((y) => [50 + 200 * place, y]));
  const cannons = [150, 750].flatMap((x) => [250, 750].map((y) => [x, y]));
  const corners = [...soldiers, ...cannons].flatMap(([x, y]) =>
    [-1, 1]
      .filter((side) => x + side > 50 && x + side < 850)
      .flatMap((side) =>
        [-1, 1].map((up) => `M${x + 20 * side} ${y + 7 * up}h${-13 * side}v${13 * up}`),
      ),
  );
  return [frame, ...ranks, ...files, ...corners].join("");
}

/** Each player numbers the files from their own right. @type {(isFlipped: boolean) => SVGElement[]} */
function xiangqiNames(isFlipped) {
  const inCharacters = locale().startsWith("zh");
  const numbers = upTo(9).flatMap((place) =>
    [true, false].map((isNear) => {
      const number = isNear ? 9 - place : place + 1;
      const text =
        inCharacters && isNear !== isFlipped ? "一二三四五六七八九"[number - 1] : String(number);
      return lettering(50 + 100 * place, isNear ? 1013 : -13, 23, INK, text);
    }),
  );
  const banks = ["楚　河", locale() === "zh" ? "汉　界" : "漢　界"];
  const river = banks.map((name, side) => lettering(250 + 400 * side, 500, 50, INK, name));
  return [...numbers, svg("g", { class: "brush", opacity: 0.75 }, ...river)];
}

/** @type {Look} */
const XIANGQI = {
  files: 9,
  ranks: 10,
  firstRank: 0,
  margin: 30,
  letters: "KRCNBAP",
  ground: (isFlipped) => [
    svg("rect", { x: -30, y: -30, width: 960, height: 1060, fill: "#ecce9a" }),
    svg("rect", { x: 50, y: 450, width: 800, height: 100, fill: "#e3c087" }),
    svg("path", { d: xiangqiLines(), fill: "none", stroke: INK, "stroke-width": 2.4 }),
    svg("rect", {
      x: 41,
      y: 41,
      width: 818,
      height: 918,
      fill: "none",
      stroke: INK,
      "stroke-width": 5,
    }),
    ...xiangqiNames(isFlipped),
  ],
  highlight: (kind) => svg("circle", { class: kind, r: 53 }),
  piece(letter) {
    const [ink, paper] = [letter < "a" ? "#b8231a" : "#1c2226", "#fdf4df"];
    const characters =
      locale() === "zh" ? "兵相仕马炮车帅卒象士马炮车将" : "兵相仕傌炮俥帥卒象士馬砲車將";
    return svg(
      "g",
      { class: "brush" },
      svg("circle", { r: 45, cy: 4, fill: "#4a2d0c66" }),
      svg("circle", { r: 44, fill: paper, stroke: "#94703e", "stroke-width": 2 }),
      svg("circle", { r: 38, fill: "none", stroke: ink, "stroke-width": 2 }),
      recall("pieces", "characters") === "characters"
        ? lettering(0, -2, 51, ink, characters["PBANCRKpbancrk".indexOf(letter)])
        : emblem(letter, ink, paper),
    );
  },
};

/** The look of the page's game. @type {() => Look} */
export const look = () => (document.documentElement.dataset.game === "xiangqi" ? XIANGQI : CHESS);

/** A piece by itself, to stand beside its name. @type {(letter: string) => SVGElement} */
export const portrait = (letter) =>
  svg(
    "svg",
    { class: "portrait", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    look().piece(letter),
  );

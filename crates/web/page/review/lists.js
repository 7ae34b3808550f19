// The pages beside the move list: the worst moves, the players' summary, and the game's details.

import { moverOf, numbering } from "../board/fen.js";
import { button } from "../common/controls.js";
import { html } from "../common/dom.js";
import { percent, say } from "../common/words.js";
import { signed } from "./move-list.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */
/** @typedef {import("./tree.js").Tree} Tree */

/** @type {(node: TreeNode) => number} */
const lossOf = (node) => node.judgement?.loss ?? 0;

/** The marked moves, the worst first. @type {(tree: Tree, go: (node: TreeNode) => void) => HTMLElement} */
export function mistakeList(tree, go) {
  const marked = tree.marked().sort((one, other) => lossOf(other) - lossOf(one));
  if (marked.length === 0)
    return html("p", { class: "faint" }, say(tree.review ? "no-mistakes" : "not-reviewed"));
  const rows = marked.map((node) =>
    html(
      "button",
      { type: "button", onclick: () => go(node) },
      html("b", {}, `${numbering(node)} `, ...signed(node)),
      html("span", { class: "faint" }, say(`side-${moverOf(node)}`)),
      html("span", {
        class: `bar ${node.judgement?.mark?.kind}`,
        style: { width: percent(lossOf(node)) },
      }),
      html("span", {}, `−${percent(lossOf(node))}`),
    ),
  );
  return html("div", { class: "mistakes" }, ...rows);
}

/** @type {(phase: PlayerSummary["phases"][number]) => HTMLElement} */
function phaseCell({ moves, inaccuracies, mistakes, blunders }) {
  if (moves === 0) return html("td", { class: "faint" }, "–");
  /** @type {[MarkKind, string, number][]} */
  const marks = [
    ["inaccuracy", "?!", inaccuracies],
    ["mistake", "?", mistakes],
    ["blunder", "??", blunders],
  ];
  const counts = marks.map(
    ([kind, sign, count]) =>
      count > 0 &&
      html("b", { class: `verdict ${kind}`, title: say(kind) }, `${count}\u00a0${sign}`),
  );
  return html(
    "td",
    {},
    html("div", { class: "counts" }, ...counts),
    html("small", { class: "faint" }, say("phase-moves", { moves })),
  );
}

/** Each player's accuracy, and their marks in each phase. @type {(players: PlayerSummary[]) => HTMLElement} */
export function summaryTable(players) {
  if (players.length === 0) return html("p", { class: "faint" }, say("no-players"));
  const head = ["name", "opening", "middlegame", "endgame"].map((id) =>
    html("th", { scope: "col" }, say(`players-${id}`)),
  );
  const rows = players.map(({ name, games, accuracy, phases }) => {
    const facts = [
      say("accuracy", { accuracy: percent(accuracy / 100) }),
      `${say("players-games")}: ${games}`,
    ];
    const player = html(
      "th",
      { scope: "row" },
      name,
      ...facts.map((fact) => html("small", { class: "faint" }, fact)),
    );
    return html("tr", {}, player, ...phases.map(phaseCell));
  });
  return html(
    "table",
    { class: "summary" },
    html("thead", {}, html("tr", {}, ...head)),
    html("tbody", {}, ...rows),
  );
}

/** @type {(tree: Tree) => HTMLElement} */
export function tagList({ tags }) {
  const known = tags.filter(([, value]) => /[^?.\s-]/.test(value));
  return html(
    "dl",
    { class: "tags" },
    ...known.flatMap(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]),
  );
}

/** @type {(input: HTMLInputElement) => HTMLElement} */
export function copyable(input) {
  const copy = button("copy", say("copy"), async () => {
    // The text stays selected where the browser keeps pages from the clipboard.
    input.select();
    await navigator.clipboard?.writeText(input.value).catch(() => {});
  });
  return html("div", { class: "row copyable" }, input, copy);
}

// The winning chances, move by move. It is a slider too, which a finger need not hit exactly.

import { numbering } from "../board/fen.js";
import { clamp, fill, html, svg } from "../common/dom.js";
import { percent, say } from "../common/words.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */

/** A tap this near to a mark chooses it. */
const REACH_PIXELS = 22;

export class Graph {
  #cursor = html("div", { class: "cursor" });
  #plot = html("div", { class: "plot" });
  element = html(
    "div",
    {
      class: "graph",
      role: "slider",
      tabindex: 0,
      "aria-label": say("graph"),
      "aria-valuemin": 0,
      onclick: (/** @type {MouseEvent} */ event) => this.#onClick(event),
    },
    this.#plot,
  );
  /** @type {TreeNode[]} */
  #nodes = [];
  #onChoose;

  /** @param {(node: TreeNode) => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
  }

  /** @param {import("./tree.js").Tree} tree */
  draw(tree) {
    this.#nodes = tree.main;
    this.element.hidden = !tree.review || tree.main.length < 2;
    this.element.setAttribute("aria-valuemax", String(tree.main.length - 1));
    const height = (/** @type {TreeNode} */ node) => 90 - 80 * (node.judgement?.points ?? 0.5);
    const curve = tree.main.map((node) => `L${this.#across(node)} ${height(node)}`).join("");
    // The area runs on under the margins that keep the first and last dots whole.
    const [first, last] = [tree.main[0], tree.main[tree.main.length - 1]].map(height);
    const area = svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "area", d: `M-9 100V${first}${curve}L109 ${last}V100z` }),
      svg("path", { class: "level", d: "M-9 50H109" }),
    );
    const dots = tree.marked().map((node) =>
      html("span", {
        class: `dot ${node.judgement?.mark?.kind}`,
        style: { left: `${this.#across(node)}%`, top: `${height(node)}%` },
      }),
    );
    fill(this.#plot, area, this.#cursor, ...dots);
  }

  /** @param {number} ply */
  mark(ply) {
    const node = this.#nodes[ply];
    const move = node.parent ? `${numbering(node)} ${node.word}` : say("start-position");
    this.#cursor.style.left = `${this.#across(node)}%`;
    this.element.setAttribute("aria-valuenow", String(ply));
    this.element.setAttribute(
      "aria-valuetext",
      `${move}, ${say("side-0")} ${percent(node.judgement?.points ?? 0.5)}`,
    );
  }

  /** In percent. @type {(node: TreeNode) => number} */
  #across(node) {
    return (100 * node.ply) / Math.max(1, this.#nodes.length - 1);
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const { left, width } = this.#plot.getBoundingClientRect();
    const distance = (/** @type {TreeNode} */ node) =>
      Math.abs(left + (width * this.#across(node)) / 100 - event.clientX);
    const inReach = this.#nodes.filter(
      (node) => node.judgement?.mark && distance(node) <= REACH_PIXELS,
    );
    const ply = Math.round(clamp((event.clientX - left) / width, 0, 1) * (this.#nodes.length - 1));
    this.#onChoose(
      inReach.sort((one, other) => distance(one) - distance(other))[0] ?? this.#nodes[ply],
    );
  }
}

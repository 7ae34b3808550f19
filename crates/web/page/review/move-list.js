// The moves of a game, with its side lines and comments. The Tab key stops at one move only.

import { moverOf, numbering, numberOf } from "../board/fen.js";
import { fill, html } from "../common/dom.js";
import { duration } from "../common/words.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */

/** PGN breaks its lines anywhere, so only a break after a sentence is the author's. @type {(comment: string) => string} */
export const unwrapped = (comment) => comment.replace(/([^\n.!?:。！？：；])\n(?!\n)/g, "$1 ");

/** @type {(texts: string[] | undefined) => HTMLElement[]} */
const comments = (texts = []) =>
  texts.map((text) => html("span", { class: "comment" }, unwrapped(text)));

/** @type {(node: TreeNode) => TreeNode[]} */
const listedChildren = (node) => node.children.filter(({ isListed }) => isListed);

/** A move with its author's signs, and then the engine's. @type {(node: TreeNode) => import("../common/dom.js").Child[]} */
export function signed({ word, glyphs, judgement }) {
  const mark = judgement?.mark;
  return [word + (glyphs ?? ""), mark && html("span", { class: `sign ${mark.kind}` }, mark.sign)];
}

export class MoveList {
  element = html("div", { class: "moves", onreveal: () => this.#reveal() });
  /** @type {Map<TreeNode, HTMLElement>} */
  #buttons = new Map();
  /** @type {HTMLElement | undefined} */
  #current;
  #onChoose;

  /** @param {(node: TreeNode) => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
  }

  /** @param {import("./tree.js").Tree} tree */
  draw({ main }) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#buttons.clear();
    fill(this.element);
    let startsRow = true;
    for (const node of main) {
      const rivals = node.parent
        ? listedChildren(node.parent).filter((child) => child !== node)
        : [];
      const sequels = node === main.at(-1) ? listedChildren(node) : [];
      const asides = [
        ...comments(node.comments),
        ...[...rivals, ...sequels].map((first) => this.#sideLine(first)),
      ];
      if (node.parent) {
        if (startsRow || moverOf(node) === 0)
          this.element.append(html("span", { class: "number" }, `${numberOf(node)}.`));
        const spent = node.spent !== undefined && html("small", {}, duration(node.spent));
        this.element.append(
          this.#button(node, `move side-${moverOf(node)}`, ...signed(node), spent),
        );
      }
      if (asides.length > 0) this.element.append(html("div", { class: "asides" }, ...asides));
      startsRow = asides.length > 0 || !node.parent;
    }
    if (hadFocus) this.element.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {TreeNode} node */
  mark(node) {
    const hasFocus = this.element.contains(document.activeElement);
    this.#current?.removeAttribute("aria-current");
    this.#current?.setAttribute("tabindex", "-1");
    const own = this.#buttons.get(node) ?? (node.about && this.#buttons.get(node.about));
    own?.setAttribute("aria-current", "step");
    this.#current = own ?? this.#buttons.values().next().value;
    this.#current?.setAttribute("tabindex", "0");
    if (hasFocus) this.#current?.focus({ preventScroll: true });
    this.#reveal();
  }

  /** Scrolls the list alone. `scrollIntoView` would move the panel around it too. */
  #reveal() {
    const [frame, current] = [this.element.parentElement, this.#current];
    if (!frame || !current) return;
    const top = current.offsetTop - frame.scrollTop;
    if (top < 0 || top + current.offsetHeight > frame.clientHeight)
      frame.scrollTop = current.offsetTop - frame.clientHeight / 2;
  }

  /** @type {(node: TreeNode, kind: string, ...content: import("../common/dom.js").Child[]) => HTMLElement} */
  #button(node, kind, ...content) {
    const button = html(
      "button",
      { type: "button", class: kind, tabindex: -1, onclick: () => this.#onChoose(node) },
      ...content,
    );
    this.#buttons.set(node, button);
    return button;
  }

  /** @type {(first: TreeNode) => HTMLElement} */
  #sideLine(first) {
    const line = html("div", { class: "side-line" });
    let needsNumber = true;
    for (let nodes = [first]; nodes.length > 0; nodes = listedChildren(nodes[0])) {
      const [node, ...rivals] = nodes;
      const number = needsNumber || moverOf(node) === 0 ? `${numbering(node)} ` : "";
      const asides = [...comments(node.comments), ...rivals.map((rival) => this.#sideLine(rival))];
      line.append(
        ...comments(node.preface),
        this.#button(node, "step", number, ...signed(node)),
        ...asides,
      );
      needsNumber = asides.length > 0;
    }
    return line;
  }
}

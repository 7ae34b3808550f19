// All that there is to say of the move on the board.

import { moverOf, numbering } from "../board/fen.js";
import { button } from "../common/controls.js";
import { html } from "../common/dom.js";
import { clockTime, duration, percent, say } from "../common/words.js";
import { signed, unwrapped } from "./move-list.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */
/** @typedef {import("../common/dom.js").Child} Child */

/** A line whose moves can be played on the board. The Tab key stops at the first. @type {<S extends Step>(steps: S[], choose: (index: number) => void, current?: S) => HTMLElement[]} */
export const lineButtons = (steps, choose, current) =>
  steps.map((step, index) =>
    html(
      "button",
      {
        type: "button",
        class: "step",
        tabindex: index === 0 ? 0 : -1,
        "aria-current": step === current && "step",
        onclick: () => choose(index),
      },
      index === 0 || moverOf(step) === 0 ? `${numbering(step)} ${step.word}` : step.word,
    ),
  );

/** Every arrow shows a move that can be made in the position on the board. @type {(node: TreeNode, next: TreeNode | undefined) => Shape[]} */
export function shapesOf(node, next) {
  /** @type {(step: Step | undefined, color: Shape["color"]) => Shape[]} */
  const arrow = (step, color) => (step?.squares ? [{ squares: step.squares, color }] : []);
  const [better, refutation] = [next?.better?.[0], node.refutation?.[0]];
  const isSame = better && better.move === refutation?.move;
  return [
    ...(node.shapes ?? []),
    ...arrow(isSame ? undefined : refutation, "red"),
    ...arrow(better, "green"),
  ];
}

/** @type {(node: TreeNode) => HTMLElement} */
function heading(node) {
  const { spent, clock, judgement } = node;
  const facts = [
    spent !== undefined && say("spent", { time: duration(spent) }),
    clock !== undefined && say("left", { time: clockTime(clock) }),
    judgement?.loss &&
      !judgement.mark &&
      judgement.loss >= 0.005 &&
      say("lost", { loss: percent(judgement.loss) }),
  ];
  return html(
    "div",
    { class: "heading" },
    html(
      "b",
      {},
      ...(node.parent ? [`${numbering(node)} `, ...signed(node)] : [say("start-position")]),
    ),
    html("span", { class: "faint" }, facts.filter(Boolean).join(" · ")),
    judgement && html("span", { class: "eval" }, judgement.eval),
  );
}

/** @type {(marked: TreeNode, current: TreeNode, go: (node: TreeNode) => void) => Child[]} */
function verdict(marked, current, go) {
  const { mark, loss } = marked.judgement ?? {};
  if (!mark) return [];
  /** @type {(id: string, nodes?: TreeNode[]) => Child} */
  const line = (id, nodes = []) =>
    nodes.length > 0 &&
    html(
      "p",
      { class: `line ${id}` },
      html("span", { class: "faint" }, say(id)),
      ...lineButtons(nodes, (index) => go(nodes[index]), current),
    );
  return [
    html(
      "p",
      {},
      html("b", { class: `verdict ${mark.kind}` }, say(mark.kind)),
      ` ${say("lost", { loss: percent(loss ?? 0) })}`,
    ),
    line("better", marked.better),
    line("refutation", marked.refutation),
  ];
}

/** @type {(node: TreeNode, main: TreeNode[], go: (node: TreeNode) => void, retry: ((node: TreeNode) => void) | null) => Child[]} */
export function noteOn(node, main, go, retry) {
  const subject = node.about ?? node;
  const comments = [...(node.preface ?? []), ...(node.comments ?? [])];
  const departure = node.about ?? main[node.ply];
  return [
    heading(subject),
    ...verdict(subject, node, go),
    ...comments.map((text) => html("p", { class: "comment" }, unwrapped(text))),
    !node.isMain && button("undo", say("back-to-game"), () => go(departure), "small"),
    retry && node.judgement?.mark && button("undo", say("retry"), () => retry(node), "small"),
  ];
}

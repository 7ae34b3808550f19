// The viewer with an engine: it reviews the games, and lets the reader try moves.

import { turnOf } from "../board/fen.js";
import { Mover } from "../board/mover.js";
import { ask, complain } from "../common/client.js";
import { button, icon } from "../common/controls.js";
import { html } from "../common/dom.js";
import { say } from "../common/words.js";
import { hashOf } from "../review/address.js";
import { keysTo, Tree, tryStep } from "../review/tree.js";
import { Viewer } from "../review/viewer.js";
import { LiveLines } from "./live-lines.js";
import { Retry } from "./retry.js";
import { Reviews } from "./reviews.js";

/** @typedef {import("../review/tree.js").TreeNode} TreeNode */

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-chess-pgn" }));
  html("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** What the file had that could not be read. @type {(faults: string[]) => HTMLElement | false} */
const faultList = (faults) =>
  faults.length > 0 &&
  html(
    "details",
    { class: "card faults" },
    html("summary", {}, say("faults", { number: faults.length })),
    ...faults.map((fault) => html("p", {}, fault)),
  );

export class Study {
  #host;
  #games;
  /** They keep the reader's tries. @type {Map<number, Tree>} */
  #trees = new Map();
  #reviews;
  #lines;
  /** @type {Viewer} */
  #viewer;
  #mover;
  /** @type {Retry | null} */
  #retry = null;
  /** Ends the requests about a position when another is shown. */
  #showing = new AbortController();
  elements;

  /**
   * @param {Host} host
   * @param {import("./collection.js").Collection} collection
   * @param {{play: (fen: string) => void, edit: (fen: string) => void}} uses
   */
  constructor(host, { games, faults, side }, { play, edit }) {
    this.#host = host;
    this.#games = games;
    this.#reviews = new Reviews(host, games, (game, review) => this.#onReview(game, review));
    this.#lines = new LiveLines(host, (steps) => this.#try(steps));
    const fen = () => this.#viewer.place?.node.fen ?? "";
    const save = () =>
      download(`twinrook-${host.game}.pgn`, games[this.#viewer.place?.game ?? 0].pgn);
    this.#viewer = new Viewer({
      headers: games.map(({ header }) => header),
      load: (game) => this.#load(game),
      summary: this.#reviews.summary,
      engine: html(
        "div",
        { class: "stack" },
        this.#reviews.progress,
        this.#lines.element,
        faultList(faults),
      ),
      actions: html(
        "div",
        { class: "row" },
        button("play", say("play-from-here"), () => play(fen()), "small"),
        button("edit", say("edit"), () => edit(fen()), "small"),
        button("save", say("save"), save, "small"),
      ),
      opener: html("a", { class: "button small", href: "#open" }, icon("open"), say("open")),
      extend: (tree, node, move) => this.#extend(tree, node, move),
      retry: (node) => this.#startRetry(node),
      onShow: (tree, node) => this.#onShow(tree, node).catch(complain),
    });
    this.#viewer.stage.flip(side === 1);
    this.#mover = new Mover(this.#viewer.stage.board, {
      move: (choice) => this.#onMove(choice),
      illegal: (from, to) => this.#explain(from, to).catch(complain),
    });
    this.elements = this.#viewer.elements;
  }

  /** Where the reader last was. */
  address() {
    const { game = 0, node } = this.#viewer.place ?? {};
    return hashOf({ game, ply: node?.ply ?? 0, line: node ? keysTo(node) : [] });
  }

  enter() {
    return this.#viewer.enter();
  }

  leave() {
    this.#viewer.leave();
    this.#showing.abort();
    this.#lines.follow(null);
    this.#reviews.focus(null);
  }

  /** @type {(game: number) => Promise<Tree>} */
  async #load(game) {
    const known = this.#trees.get(game);
    if (known) return known;
    const loaded = await ask(this.#host, "game", { pgn: this.#games[game].pgn });
    const tree = new Tree({ ...loaded, review: this.#reviews.finished.get(game) });
    this.#trees.set(game, tree);
    return tree;
  }

  /** @type {(game: number, review: Review) => void} */
  #onReview(game, review) {
    this.#trees.get(game)?.judge(review);
    if (this.#viewer.place?.game !== game) return;
    this.#viewer.redraw();
    // The reader may still be reading why a move was refused.
    const refusal = this.#viewer.note.querySelector(".refusal");
    this.#viewer.annotate();
    if (refusal) this.#viewer.note.prepend(refusal);
  }

  /** @type {(tree: Tree, node: TreeNode) => Promise<void>} */
  async #onShow(tree, node) {
    if (this.#retry) this.#retry.isCancelled = true;
    this.#retry = null;
    this.#showing.abort();
    this.#showing = new AbortController();
    this.#mover.offer(null);
    this.#lines.element.hidden = false;
    this.#lines.follow(tree.pathTo(node));
    this.#reviews.focus(this.#viewer.place?.game ?? null);
    const { choices, outcome } = await ask(
      this.#host,
      "position",
      tree.pathTo(node),
      this.#showing.signal,
    );
    this.#mover.offer(turnOf(node.fen), choices);
    if (outcome) this.#lines.conclude(outcome);
  }

  /** @param {Choice} choice */
  #onMove(choice) {
    this.#mover.offer(null);
    if (this.#retry) this.#retry.answer(choice).catch(complain);
    else this.#try([choice]);
  }

  /** @param {Step[]} steps */
  #try(steps) {
    if (!this.#viewer.place) return;
    const end = steps.reduce(tryStep, this.#viewer.place.node);
    this.#viewer.redraw();
    this.#viewer.go(end, false);
  }

  /** @type {(tree: Tree, node: TreeNode, move: string) => Promise<TreeNode | undefined>} */
  async #extend(tree, node, move) {
    const { choices } = await ask(this.#host, "position", tree.pathTo(node));
    const choice = choices.find((each) => each.move === move);
    return choice && tryStep(node, choice);
  }

  /** @type {(from: string, to: string) => Promise<void>} */
  async #explain(from, to) {
    const fen = this.#viewer.place?.node.fen ?? "";
    const { text, shapes } = await ask(
      this.#host,
      "explain",
      { fen, from, to },
      this.#showing.signal,
    );
    this.#viewer.note.querySelector(".refusal")?.remove();
    this.#viewer.note.prepend(html("p", { class: "remark refusal" }, text));
    this.#viewer.stage.board.point(shapes);
  }

  /** @param {TreeNode} marked */
  #startRetry(marked) {
    if (!marked.parent) return;
    this.#viewer.go(marked.parent);
    // The engine's lines would give the answer away.
    this.#lines.follow(null);
    this.#lines.element.hidden = true;
    this.#retry = new Retry(this.#host, this.#viewer, marked, (next) => this.#startRetry(next));
    this.#retry.pose();
  }
}

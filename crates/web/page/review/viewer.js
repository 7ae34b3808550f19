// Stepping through games. It needs no engine, and is the whole of a report.

import { turnOf } from "../board/fen.js";
import { SIDES, Stage } from "../board/stage.js";
import { enable, iconButton, Tabs } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { percent, say } from "../common/words.js";
import { hashOf, readAddress, writeAddress } from "./address.js";
import { Graph } from "./graph.js";
import { copyable, mistakeList, tagList } from "./lists.js";
import { MoveList } from "./move-list.js";
import { noteOn, shapesOf } from "./note.js";
import { keysTo } from "./tree.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */
/** @typedef {import("./tree.js").Tree} Tree */
/**
 * The games, and what a host with an engine adds to them.
 * @typedef {object} Source
 * @property {Header[]} headers
 * @property {(game: number) => Tree | Promise<Tree>} load
 * @property {HTMLElement} summary Shown if there are several games.
 * @property {HTMLElement} [engine] Shown under the note.
 * @property {HTMLElement} [actions] Shown with the details.
 * @property {HTMLElement} [opener] Shown beside the title.
 * @property {(tree: Tree, node: TreeNode, move: string) => Promise<TreeNode | undefined>} [extend] Plays a move of an address.
 * @property {(node: TreeNode) => void} [retry]
 * @property {(tree: Tree, node: TreeNode) => void} [onShow]
 */

/** @type {(header: Header) => string} */
const titleOf = ({ title, result }) => (result === "*" ? title : `${title}, ${result}`);

export class Viewer {
  stage = new Stage();
  note = html("div", { class: "card note", "aria-live": "polite" });
  /** What is shown, once a game has loaded. @type {{game: number, tree: Tree, node: TreeNode} | null} */
  place = null;
  elements;
  #source;
  #title = html("h2");
  #occasion = html("p", { class: "faint" });
  #picker = html("select", {
    "aria-label": say("game"),
    autocomplete: "off",
    onchange: () => this.#pick(),
  });
  #graph = new Graph((node) => this.go(node, false));
  #moves = new MoveList((node) => this.go(node, false));
  #mistakes = html("div");
  #tags = html("div");
  #fen = html("input", { "aria-label": "FEN", readonly: true });
  #scroller;
  /** Each button, with its key and the node that it leads to. */
  #steps = [
    this.#step("first", "Home", (tree) => tree.main[0]),
    this.#step("back", "ArrowLeft", (_, node) => node.parent),
    this.#step("forward", "ArrowRight", (tree, node) => tree.after(node)),
    this.#step("last", "End", (tree) => tree.main.at(-1)),
    this.#step("mark", "n", (tree, node) =>
      tree.marked().find(({ ply }) => ply > (node.about ?? node).ply),
    ),
  ];
  #onKey = (/** @type {KeyboardEvent} */ event) => this.#obey(event);
  /** Counts the addresses followed, so that a slow one cannot undo a later one. */
  #visits = 0;

  /** @param {Source} source */
  constructor(source) {
    this.#source = source;
    const hasMany = source.headers.length > 1;
    for (const [index, header] of source.headers.entries())
      this.#picker.append(html("option", {}, `${index + 1}. ${titleOf(header)}`));
    /** @type {[string, HTMLElement][]} */
    const pages = [
      [say("moves"), this.#moves.element],
      [say("mistakes"), this.#mistakes],
      [
        say("details"),
        html("div", { class: "stack" }, copyable(this.#fen), source.actions, this.#tags),
      ],
    ];
    if (hasMany) pages.splice(2, 0, [say("players"), source.summary]);
    this.#title.classList.toggle("unseen", hasMany);
    const caption = html(
      "div",
      { class: "caption" },
      html("div", {}, this.#title, hasMany && this.#picker, this.#occasion),
      source.opener,
    );
    this.#scroller = html(
      "div",
      { class: "scroller" },
      caption,
      this.note,
      this.#graph.element,
      source.engine,
      new Tabs(pages).element,
    );
    const flip = iconButton("flip", say("key-flip"), () => this.stage.flip());
    const toolbar = html(
      "div",
      { class: "toolbar" },
      ...this.#steps.map(({ button }) => button),
      flip,
    );
    this.elements = [this.stage.element, html("div", { class: "panel" }, this.#scroller, toolbar)];
  }

  /** Shows the position that the address names, or the nearest that there is. */
  async enter() {
    addEventListener("keydown", this.#onKey);
    const [address, visit] = [readAddress(), ++this.#visits];
    const game = Math.min(address.game, this.#source.headers.length - 1);
    const tree = await this.#source.load(game);
    let node = tree.main[Math.min(address.ply, tree.main.length - 1)];
    for (const key of address.line) {
      const child =
        node.children.find((each) => each.key === key) ??
        (await this.#source.extend?.(tree, node, key.split("~")[0]));
      if (!child) break;
      node = child;
    }
    if (visit !== this.#visits) return;
    const header = this.#source.headers[game];
    this.place = { game, tree, node };
    this.#picker.selectedIndex = game;
    document.title = titleOf(header);
    fill(this.#title, titleOf(header));
    fill(this.#occasion, header.occasion);
    fill(this.#tags, tagList(tree));
    this.stage.name(header.names);
    this.redraw();
    this.go(node);
  }

  leave() {
    this.#visits++;
    removeEventListener("keydown", this.#onKey);
  }

  /** For when the tree has grown, or has been reviewed. */
  redraw() {
    if (!this.place) return;
    const { tree, node } = this.place;
    this.#moves.draw(tree);
    this.#moves.mark(node);
    this.#graph.draw(tree);
    this.#graph.mark(node.ply);
    fill(
      this.#mistakes,
      mistakeList(tree, (marked) => this.go(marked)),
    );
    for (const side of SIDES) {
      const accuracy = tree.review?.accuracy[side] ?? null;
      fill(
        this.stage.figures[side],
        accuracy !== null && say("accuracy", { accuracy: percent(accuracy / 100) }),
      );
    }
    this.#enableSteps();
  }

  /**
   * @param {TreeNode} node
   * @param {boolean} revealsNote False for a tap on something that would then scroll from under the finger.
   */
  go(node, revealsNote = true) {
    if (!this.place) return;
    const { game, tree } = this.place;
    this.place.node = node;
    this.stage.board.show({ ...node, mark: node.judgement?.mark });
    this.stage.showTurn(turnOf(node.fen));
    this.annotate();
    if (revealsNote && this.note.offsetTop < this.#scroller.scrollTop) this.#scroller.scrollTop = 0;
    this.#moves.mark(node);
    this.#graph.mark(node.ply);
    this.#fen.value = node.fen;
    this.#enableSteps();
    writeAddress({ game, ply: node.ply, line: keysTo(node) });
    this.#source.onShow?.(tree, node);
  }

  /** Draws the note and the arrows of the current move. */
  annotate() {
    if (!this.place) return;
    const { tree, node } = this.place;
    this.stage.board.point(shapesOf(node, tree.after(node)));
    this.say(...noteOn(node, tree.main, (to) => this.go(to), this.#source.retry ?? null));
  }

  /** Replaces the note, without losing the keyboard's focus. @param {import("../common/dom.js").Child[]} content */
  say(...content) {
    const hadFocus = this.note.contains(document.activeElement);
    fill(this.note, ...content);
    const heir = this.note.querySelector("[aria-current]") ?? this.note.querySelector("button");
    if (hadFocus && heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }

  /**
   * @param {"first" | "back" | "forward" | "last" | "mark"} name
   * @param {string} key
   * @param {(tree: Tree, node: TreeNode) => TreeNode | null | undefined} find
   */
  #step(name, key, find) {
    const target = () => {
      const found = this.place && find(this.place.tree, this.place.node);
      return found === this.place?.node ? null : found;
    };
    const take = () => {
      const node = target();
      if (node) this.go(node);
    };
    return { key, target, take, button: iconButton(name, say(`key-${name}`), take) };
  }

  #enableSteps() {
    for (const { button, target } of this.#steps) enable(button, Boolean(target()));
  }

  #pick() {
    location.hash = hashOf({ game: this.#picker.selectedIndex, ply: 0, line: [] });
  }

  /** @param {KeyboardEvent} event */
  #obey(event) {
    const isTyping =
      event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    if (isTyping || event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey)
      return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const step = this.#steps.find((each) => each.key === key);
    if (step) step.take();
    else if (key === "f") this.stage.flip();
    else if (key === "ArrowDown" && this.#moves.element.contains(document.activeElement))
      this.#switchLine(1);
    else if (key === "ArrowUp" && this.#moves.element.contains(document.activeElement))
      this.#switchLine(-1);
    else return;
    event.preventDefault();
  }

  /** Goes to another move from the same position. @param {number} direction */
  #switchLine(direction) {
    const node = this.place?.node;
    const rivals = node?.parent?.children.filter(({ isListed }) => isListed) ?? [];
    const rival = node && rivals[rivals.indexOf(node) + direction];
    if (rival) this.go(rival, false);
  }
}

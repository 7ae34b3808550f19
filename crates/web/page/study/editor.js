// The screen on which a position is set up.

import { letterFor, placementField, placementOf, turnOf } from "../board/fen.js";
import { Grid, pieceName } from "../board/grid.js";
import { look, portrait } from "../board/looks.js";
import { SIDES, Stage } from "../board/stage.js";
import { ask, causeOf } from "../common/client.js";
import { button, field, icon, menu } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { recall, remember } from "../common/preferences.js";
import { say } from "../common/words.js";

/** Each right's letter and name, and the pieces that must be at home for it to be offered. */
const CASTLING = [
  { right: "K", name: "O-O", homes: { e1: "K", h1: "R" } },
  { right: "Q", name: "O-O-O", homes: { e1: "K", a1: "R" } },
  { right: "k", name: "O-O", homes: { e8: "k", h8: "r" } },
  { right: "q", name: "O-O-O", homes: { e8: "k", a8: "r" } },
];

export class Editor {
  #host;
  #stage = new Stage();
  /** The piece that a tap puts down, or none to take one away. */
  #brush = "K";
  #turn = menu(
    SIDES.map((side) => ["wb"[side], say(`side-${side}`)]),
    "w",
  );
  #rights;
  #fen = html("input", {
    spellcheck: "false",
    autocomplete: "off",
    onchange: () => this.#check((fen) => this.load(fen)),
  });
  #fault = html("div", { role: "alert" });
  elements;

  /**
   * @param {Host} host
   * @param {string} start
   * @param {{analyse: (fen: string) => unknown, play: (fen: string) => unknown}} uses
   */
  constructor(host, start, { analyse, play }) {
    this.#host = host;
    this.#rights = (host.game === "chess" ? CASTLING : []).map((each) => ({
      ...each,
      box: html("input", { type: "checkbox" }),
    }));
    new Grid(this.#stage.board, {
      press: (square) => this.#stage.board.placement.has(square),
      tap: (square) =>
        this.#edit({
          [square]: this.#stage.board.placement.get(square) === this.#brush ? "" : this.#brush,
        }),
      drop: (from, to) =>
        this.#edit({ [from]: "", ...(to && { [to]: this.#stage.board.placement.get(from) }) }),
    });
    const ticks = this.#rights.map(({ right, name, box }) =>
      html("label", { class: "tick" }, box, `${say(right < "a" ? "side-0" : "side-1")} ${name}`),
    );
    const state = html(
      "div",
      { class: "stack", onchange: () => this.#edit({}) },
      field(say("to-move"), this.#turn),
      html("div", { class: "row" }, ...ticks),
    );
    const resets = [
      button(null, say("start-position"), () => this.load(start), "small"),
      button(null, say("clear"), () => this.load(placementField(new Map())), "small"),
      button("flip", say("flip"), () => this.#stage.flip(), "small"),
    ];
    const form = html(
      "div",
      { class: "card stack" },
      this.#palette(),
      html("div", { class: "row" }, ...resets),
      state,
      field("FEN", this.#fen),
    );
    const toolbar = html(
      "div",
      { class: "toolbar" },
      button("review", say("analyse"), () => this.#check(analyse), "primary"),
      button("play", say("play-from-here"), () => this.#check(play)),
    );
    this.elements = [
      this.#stage.element,
      html(
        "div",
        { class: "panel" },
        html("div", { class: "scroller" }, form),
        this.#fault,
        toolbar,
      ),
    ];
    this.load(recall("setup", start, "sessionStorage"));
  }

  /** @param {string} fen */
  load(fen) {
    this.#turn.selectedIndex = turnOf(fen);
    for (const { right, box } of this.#rights)
      box.checked = fen.split(" ")[2]?.includes(right) ?? false;
    this.#show(placementOf(fen), fen.split(" ").length > 2 ? fen : null);
  }

  #palette() {
    /** @type {(letter: string) => HTMLElement} */
    const brush = (letter) => {
      const onchange = () => {
        this.#brush = letter;
      };
      const name = letter ? pieceName(letter) : say("remove");
      const radio = html("input", {
        type: "radio",
        name: "brush",
        checked: letter === this.#brush,
        "aria-label": name,
        onchange,
      });
      return html(
        "label",
        { class: "tile", title: name },
        radio,
        letter ? portrait(letter) : icon("close"),
      );
    };
    const [first, second] = SIDES.map((side) =>
      [...look().letters].map((letter) => brush(letterFor(letter, side))),
    );
    const style = { "--columns": String(first.length + 1) };
    return html(
      "div",
      { class: "palette", role: "radiogroup", "aria-label": say("pieces"), style },
      ...first,
      brush(""),
      ...second,
    );
  }

  /** @param {Record<string, string | undefined>} changes */
  #edit(changes) {
    const placement = new Map(this.#stage.board.placement);
    for (const [square, letter] of Object.entries(changes)) {
      if (letter) placement.set(square, letter);
      else placement.delete(square);
    }
    this.#show(placement, null);
  }

  /**
   * @param {import("../board/fen.js").Placement} placement
   * @param {string | null} given A FEN may say more than the form can, such as en passant.
   */
  #show(placement, given) {
    for (const { homes, box } of this.#rights) {
      box.disabled = Object.entries(homes).some(
        ([square, letter]) => placement.get(square) !== letter,
      );
    }
    const rights = this.#rights
      .filter(({ box }) => box.checked && !box.disabled)
      .map(({ right }) => right);
    const fen =
      given ?? `${placementField(placement)} ${this.#turn.value} ${rights.join("") || "-"} - 0 1`;
    this.#fen.value = fen;
    this.#stage.board.show({ fen });
    this.#stage.showTurn(turnOf(fen));
    remember("setup", fen, "sessionStorage");
    fill(this.#fault);
  }

  /** Passes the position on as the host writes it, or says what is wrong with it. @param {(fen: string) => unknown} use */
  async #check(use) {
    try {
      await use((await ask(this.#host, "position", { fen: this.#fen.value, moves: [] })).fen);
    } catch (error) {
      fill(this.#fault, html("p", { class: "card remark refusal" }, causeOf(error)));
    }
  }
}

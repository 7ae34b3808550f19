// Has the host review a collection's games in the background: the open one, and on request all.

import { ask, complain } from "../common/client.js";
import { button } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { say } from "../common/words.js";
import { summaryTable } from "../review/lists.js";

export class Reviews {
  /** @type {Map<number, Review>} */
  finished = new Map();
  #bar = html("progress", { max: 1, value: 0 });
  /** Of the open game. */
  progress = html(
    "label",
    { class: "progress", hidden: true },
    html("span", { class: "faint" }, say("reviewing")),
    this.#bar,
  );
  #table = html("div");
  #count = html("span", { class: "faint" });
  #all = button("review", say("review-all"), () => this.#reviewAll(), "small");
  summary = html(
    "div",
    { class: "stack" },
    html("div", { class: "row" }, this.#all, this.#count),
    this.#table,
  );
  /** @type {Tally[]} */
  #tallies = [];
  #host;
  #games;
  #onFinish;
  /** @type {number | null} */
  #open = null;
  #wantsAll = false;
  #isWorking = false;

  /**
   * @param {Host} host
   * @param {Listed[]} games
   * @param {(game: number, review: Review) => void} onFinish
   */
  constructor(host, games, onFinish) {
    this.#host = host;
    this.#games = games;
    this.#onFinish = onFinish;
  }

  /** Puts a game first, or with none stops all work. @param {number | null} game */
  focus(game) {
    if (game !== this.#open) this.#bar.value = 0;
    this.#open = game;
    this.progress.hidden = game === null || this.finished.has(game);
    if (this.#isWorking) return;
    this.#isWorking = true;
    this.#work().catch(complain);
  }

  #reviewAll() {
    this.#wantsAll = true;
    this.focus(this.#open);
  }

  /** @returns {number | undefined} */
  #next() {
    if (this.#open === null) return undefined;
    return [this.#open, ...(this.#wantsAll ? this.#games.keys() : [])].find(
      (game) => !this.finished.has(game),
    );
  }

  /** Each request does a moment's work, so that another game can come first at any time. */
  async #work() {
    try {
      for (let game = this.#next(); game !== undefined; game = this.#next()) {
        const { progress, review, tally } = await ask(this.#host, "review", {
          pgn: this.#games[game].pgn,
        });
        if (game === this.#open) this.#bar.value = progress;
        if (!review) continue;
        this.finished.set(game, review);
        this.#tallies.push(tally);
        this.progress.hidden ||= game === this.#open;
        this.#onFinish(game, review);
        await this.#sumUp();
      }
    } finally {
      this.#isWorking = false;
    }
  }

  async #sumUp() {
    const [done, total] = [this.finished.size, this.#games.length];
    fill(this.#table, summaryTable(await ask(this.#host, "summary", { tallies: this.#tallies })));
    fill(this.#count, say("reviewed", { done, total }));
    this.#all.hidden = done === total;
  }
}

// The engine's best lines in the position on the board, deepening while it stays there.

import { ask, complain } from "../common/client.js";
import { fill, html } from "../common/dom.js";
import { recall, remember } from "../common/preferences.js";
import { percent, say } from "../common/words.js";
import { lineButtons } from "../review/note.js";

/** No deeper search starts after this long, to spare the battery. */
const PATIENCE_MILLISECONDS = 10_000;
const DEEPEST = 40;

export class LiveLines {
  #host;
  #onChoose;
  #switch = html("input", {
    type: "checkbox",
    checked: recall("lines", true),
    onchange: () => this.#toggle(),
  });
  #depth = html("span", { class: "faint" });
  #chances = html("b");
  #gauge = html("div");
  #lines = html("div", { class: "lines" });
  #body = html("div", {}, html("div", { class: "gauge" }, this.#gauge), this.#lines);
  element = html(
    "section",
    { class: "card engine", "aria-label": say("engine") },
    html(
      "div",
      { class: "heading" },
      html("label", { class: "tick" }, this.#switch, say("engine")),
      this.#depth,
      this.#chances,
    ),
    this.#body,
  );
  #search = new AbortController();
  /** @type {Path | null} */
  #path = null;

  /**
   * @param {Host} host
   * @param {(steps: Step[]) => void} onChoose
   */
  constructor(host, onChoose) {
    this.#host = host;
    this.#onChoose = onChoose;
  }

  /** Searches another position, or none. @param {Path | null} path */
  follow(path) {
    this.#search.abort();
    this.#search = new AbortController();
    this.#path = path;
    this.#body.hidden = !this.#switch.checked;
    for (const part of [this.#depth, this.#chances, this.#lines]) fill(part);
    if (path && this.#switch.checked) this.#deepen(path, this.#search.signal).catch(complain);
  }

  /** Says how the game has ended, in place of any line. @param {string} outcome */
  conclude(outcome) {
    this.follow(null);
    fill(this.#lines, html("p", {}, outcome));
  }

  #toggle() {
    remember("lines", this.#switch.checked);
    this.follow(this.#path);
  }

  /** The host keeps its hash table, so each search starts about where the last one ended. @type {(path: Path, signal: AbortSignal) => Promise<void>} */
  async #deepen(path, signal) {
    let deadline = Number.POSITIVE_INFINITY;
    for (let depth = 4; depth <= DEEPEST && performance.now() < deadline; ) {
      const found = await ask(this.#host, "lines", { path, depth }, signal);
      if (found.lines.length === 0) return;
      this.#draw(found.depth, found.lines);
      // Counted from the first answer, which may have waited for the engine to load.
      deadline = Math.min(deadline, performance.now() + PATIENCE_MILLISECONDS);
      depth += depth < 10 ? 3 : 1;
    }
  }

  /** @type {(depth: number, lines: EngineLine[]) => void} */
  #draw(depth, lines) {
    const { points } = lines[0];
    const focused = [...this.#lines.children].findIndex((row) =>
      row.contains(document.activeElement),
    );
    fill(this.#depth, say("depth", { depth }));
    fill(
      this.#chances,
      points >= 0.5
        ? `${say("side-0")} ${percent(points)}`
        : `${say("side-1")} ${percent(1 - points)}`,
    );
    this.#gauge.style.width = percent(points);
    const rows = lines.map(({ eval: score, steps }) =>
      html(
        "p",
        { class: "line" },
        html("span", { class: "eval" }, score),
        ...lineButtons(steps, (index) => this.#onChoose(steps.slice(0, index + 1))),
      ),
    );
    fill(this.#lines, ...rows);
    rows[focused]?.querySelector("button")?.focus({ preventScroll: true });
  }
}

// The screen that opens something to review: a file, pasted text, a position or a saved game.

import { causeOf, complain } from "../common/client.js";
import { button, icon } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { say } from "../common/words.js";
import { MOST_MEGABYTES, readGames } from "./collection.js";

export class Opener {
  #host;
  #open;
  #resume;
  #fault = html("div", { role: "alert" });
  #saved = html("div", { class: "stack" });
  elements;

  /**
   * @param {Host} host
   * @param {(games: Opened) => Promise<void>} open
   * @param {(game: SavedGame) => void} resume
   */
  constructor(host, open, resume) {
    this.#host = host;
    this.#open = open;
    this.#resume = resume;
    const onchange = async () => {
      if (chooser.files?.length) await this.read(chooser.files[0]);
      chooser.value = "";
    };
    const chooser = html("input", { type: "file", class: "unseen", onchange });
    const text = html("textarea", { rows: 4, spellcheck: "false", "aria-label": say("paste") });
    /** @type {(title: string, ...content: HTMLElement[]) => HTMLElement} */
    const section = (title, ...content) =>
      html("section", { class: "card stack" }, html("h2", {}, title), ...content);
    const cards = [
      section(
        say("open-file"),
        html(
          "label",
          { class: "drop" },
          icon("open"),
          html("b", {}, say("choose-file")),
          html("span", { class: "faint" }, say(`files-${host.game}`)),
          chooser,
        ),
      ),
      section(
        say("paste"),
        text,
        button("review", say("open"), () => this.read(new Blob([text.value])), "primary"),
      ),
      section(
        say("set-up"),
        html("p", { class: "faint" }, say("set-up-help")),
        html("a", { class: "button", href: "#setup" }, icon("edit"), say("set-up")),
      ),
      section(say("your-games"), this.#saved),
    ];
    this.elements = [
      html("div", { class: "sheet" }, this.#fault, html("div", { class: "columns" }, ...cards)),
    ];
  }

  async enter() {
    const games = await this.#host.savedGames();
    const rows = games.map((game) =>
      html(
        "div",
        { class: "row saved" },
        html("span", {}, game.name),
        game.pgn.trimEnd().endsWith("*") &&
          button("play", say("continue"), () => this.#resume(game), "small"),
        button("review", say("review"), () => this.read(new Blob([game.pgn])), "small"),
      ),
    );
    fill(
      this.#saved,
      ...rows,
      games.length === 0 && html("p", { class: "faint" }, say("no-games")),
    );
  }

  leave() {
    fill(this.#fault);
  }

  /** @param {Blob} file */
  async read(file) {
    try {
      if (file.size > MOST_MEGABYTES << 20)
        throw new Error(say("too-large", { megabytes: MOST_MEGABYTES }));
      await this.#open(await readGames(this.#host, file));
    } catch (error) {
      if (this.#fault.isConnected)
        fill(this.#fault, html("p", { class: "card remark refusal" }, causeOf(error)));
      else complain(error);
    }
  }
}

// The page's screens, and the addresses that lead to them.

import { complain } from "./common/client.js";
import { icon } from "./common/controls.js";
import { fill, html } from "./common/dom.js";
import { topBar } from "./common/settings.js";
import { say } from "./common/words.js";
import { learnView } from "./learn/cards.js";
import { PlayView } from "./play/play.js";
import { keepCollection, readGames, recallCollection } from "./study/collection.js";
import { Editor } from "./study/editor.js";
import { Opener } from "./study/opener.js";
import { Study } from "./study/study.js";

/** @typedef {import("./study/collection.js").Collection} Collection */

export class App {
  #host;
  #main = html("main");
  #links = {
    play: html("a", { href: "#play" }, icon("play"), html("span", {}, say("play"))),
    review: html("a", { href: "#open" }, icon("review"), html("span", {}, say("review"))),
    learn: html("a", { href: "#learn" }, icon("learn"), html("span", {}, say("learn"))),
  };
  #play;
  #learn;
  #opener;
  #editor;
  /** @type {Study | null} */
  #study = null;
  /** @type {View | null} */
  #view = null;
  elements;

  /**
   * @param {Host} host
   * @param {Primer} primer
   */
  constructor(host, primer) {
    this.#host = host;
    this.#play = new PlayView(host, primer, (pgn, side) => this.#review(pgn, side).catch(complain));
    this.#learn = learnView(primer);
    this.#opener = new Opener(
      host,
      (games) => this.#open(games),
      (game) => this.#resume(game),
    );
    this.#editor = new Editor(host, primer.start, {
      analyse: (fen) => this.#review(fen),
      play: (fen) => this.#playFrom(fen),
    });
    const others = host.games.filter((game) => game !== host.game);
    const switches = others.map((game) =>
      html("a", { class: "button small", href: `?game=${game}` }, say(game)),
    );
    this.elements = [
      topBar(primer.locales, html("nav", {}, ...Object.values(this.#links)), ...switches),
      this.#main,
    ];
    addEventListener("hashchange", () => this.route().catch(complain));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.#opener.read(file);
    });
  }

  /** Shows the screen that the address names. */
  async route() {
    const { hash } = location;
    const isGame = hash.startsWith("#game=");
    if (isGame && !this.#study) {
      const collection = await recallCollection();
      if (hash !== location.hash) return;
      if (collection) this.#study = this.#studyOf(collection);
    }
    /** @type {Record<string, View>} */
    const named = { "#learn": this.#learn, "#open": this.#opener, "#setup": this.#editor };
    /** @type {View} */
    const view = isGame ? (this.#study ?? this.#opener) : (named[hash] ?? this.#play);
    if (view !== this.#view) this.#switchTo(view);
    await view.enter?.();
  }

  /** @param {View} view */
  #switchTo(view) {
    this.#view?.leave?.();
    this.#view = view;
    fill(this.#main, ...view.elements);
    const section = view === this.#play ? "play" : view === this.#learn ? "learn" : "review";
    for (const [name, link] of Object.entries(this.#links))
      link.ariaCurrent = name === section ? "page" : null;
    this.#links.review.href = section !== "review" && this.#study ? this.#study.address() : "#open";
  }

  /** @type {(collection: Collection) => Study} */
  #studyOf(collection) {
    const edit = (/** @type {string} */ fen) => {
      this.#editor.load(fen);
      location.hash = "#setup";
    };
    return new Study(this.#host, collection, { play: (fen) => this.#playFrom(fen), edit });
  }

  /** @param {Collection} collection */
  async #open(collection) {
    await keepCollection(collection);
    this.#study = this.#studyOf(collection);
    history.pushState(null, "", this.#study.address());
    await this.route();
  }

  /**
   * @param {string} text PGN or a FEN.
   * @param {Side} [side]
   */
  async #review(text, side) {
    await this.#open({ ...(await readGames(this.#host, new Blob([text]))), side });
  }

  /** @param {SavedGame} game */
  #resume(game) {
    this.#play.session.resume(game);
    location.hash = "#play";
  }

  /** @param {string} fen */
  #playFrom(fen) {
    location.hash = "#play";
    this.#play.newGame(fen);
  }
}

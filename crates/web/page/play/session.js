// A game against the engine: its turns in order, its clock, and saving it before it is shown.

import { turnOf } from "../board/fen.js";
import { announce, ask, causeOf, complain } from "../common/client.js";
import { recall, remember } from "../common/preferences.js";
import { say } from "../common/words.js";
import { usualGame } from "./new-game.js";

/** What a tab remembers through a reload. @typedef {{pgn: string, saved: SavedGame | null}} OwnGame */

/** A reply that came at once would hide the player's own move. */
const REPLY_DELAY_MILLISECONDS = 400;

/** @type {() => number} */
const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @type {(match: Match) => Step} */
export const latest = ({ steps }) => steps[steps.length - 1];

export class Session {
  /** @type {Match | null} */
  match = null;
  #host;
  #onChange;
  /** @type {SavedGame | null} */
  #saved = null;
  #queue = Promise.resolve();
  /** When the host last answered, from which the running clock counts. */
  #since = performance.now();

  /**
   * @param {Host} host
   * @param {(match: Match, turn: Turn | null) => void} onChange There is no turn at a game's start.
   */
  constructor(host, onChange) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** Opens this tab's game, or the command line's, or the last one if it is unfinished, or a new one. */
  open() {
    return this.#inOrder(async () => {
      if (this.match) return;
      const { launch } = this.#host;
      const own = recall("match", /** @type {OwnGame | null} */ (null), "sessionStorage");
      const [newest] = own ? [] : await this.#host.savedGames();
      try {
        if (own) await this.#resume(own.pgn, own.saved);
        else if (launch.pgn) await this.#resume(launch.pgn, null);
        else if (newest?.pgn.trimEnd().endsWith("*")) await this.#resume(newest.pgn, newest);
      } catch (error) {
        complain(error);
      }
      if (!this.match) await this.#start(usualGame());
    });
  }

  /** @param {NewGame} game */
  start(game) {
    return this.#inOrder(() => this.#start(game));
  }

  /** @param {SavedGame} saved */
  resume(saved) {
    return this.#inOrder(() => this.#resume(saved.pgn, saved));
  }

  /** @param {Turn} turn */
  take(turn) {
    return this.#inOrder(async () => {
      if (!this.match || (turn === "reply" && !this.match.awaitsReply)) return;
      const request = { pgn: this.match.pgn, turn, seed: randomSeed(), spent: this.#spent() };
      await this.#accept(await ask(this.#host, "play", request), turn);
    });
  }

  /** A side's milliseconds at this moment, if the game has clocks. @type {(side: Side) => number | null} */
  timeLeft(side) {
    if (!this.match?.clocks) return null;
    return Math.max(
      0,
      this.match.clocks[side] - (side === turnOf(latest(this.match).fen) ? this.#spent() : 0),
    );
  }

  #spent() {
    return this.match?.hasBegun && !this.match.isOver
      ? Math.round(performance.now() - this.#since)
      : 0;
  }

  /** @param {() => Promise<void>} work */
  #inOrder(work) {
    this.#queue = this.#queue.then(work).catch((error) => {
      complain(error);
      if (this.match) this.#onChange(this.match, "look");
    });
    return this.#queue;
  }

  /** @param {NewGame} game */
  async #start(game) {
    const now = new Date();
    const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
      .map((part) => String(part).padStart(2, "0"))
      .join(".");
    const match = await ask(this.#host, "start", { ...game, seed: randomSeed(), date });
    this.#saved = null;
    await this.#accept(match, null);
  }

  /** @type {(pgn: string, saved: SavedGame | null) => Promise<void>} */
  async #resume(pgn, saved) {
    const match = await ask(this.#host, "play", {
      pgn,
      turn: "look",
      seed: randomSeed(),
      spent: 0,
    });
    // A file that holds more than the game, such as comments, is left as it is.
    this.#saved = saved?.pgn === match.pgn ? saved : null;
    await this.#accept(match, null);
  }

  /** @type {(match: Match, turn: Turn | null) => Promise<void>} */
  async #accept(match, turn) {
    const hasChanged = turn !== null && match.pgn !== this.match?.pgn;
    if (hasChanged && (match.hasBegun || this.#saved)) {
      try {
        this.#saved = await this.#host.save(match.pgn, this.#saved);
      } catch (error) {
        announce(say("not-saved", { cause: causeOf(error) }));
      }
    }
    remember("match", { pgn: match.pgn, saved: this.#saved }, "sessionStorage");
    this.match = match;
    this.#since = performance.now();
    this.#onChange(match, turn);
    if (match.awaitsReply) setTimeout(() => this.take("reply"), REPLY_DELAY_MILLISECONDS);
  }
}

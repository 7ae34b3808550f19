// The saved games, as PGN in the browser's storage under the names that the local server gives files.

export class Shelf {
  #stem;

  /** @param {GameName} game */
  constructor(game) {
    this.#stem = `twinrook-${game}-`;
  }

  /** The one that was saved last, and then the others from the newest. @returns {SavedGame[]} */
  games() {
    const last = localStorage.getItem(`${this.#stem}last`);
    const rank = (/** @type {string} */ name) =>
      name === last ? Infinity : Number.parseInt(name.slice(this.#stem.length), 10);
    const names = Object.keys(localStorage).filter(
      (name) => name.startsWith(this.#stem) && name.endsWith(".pgn"),
    );
    return names
      .sort((one, other) => rank(other) - rank(one))
      .map((name) => ({ name, pgn: localStorage.getItem(name) ?? "" }));
  }

  /** @type {(pgn: string, previous: SavedGame | null) => SavedGame} */
  save(pgn, previous) {
    const name =
      previous && localStorage.getItem(previous.name) === previous.pgn
        ? previous.name
        : this.#unusedName();
    localStorage.setItem(name, pgn);
    localStorage.setItem(`${this.#stem}last`, name);
    return { name, pgn };
  }

  #unusedName() {
    let number = 1;
    while (localStorage.getItem(`${this.#stem}${number}.pgn`) !== null) number++;
    return `${this.#stem}${number}.pgn`;
  }
}

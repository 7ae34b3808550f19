// The address of a position: `#game=3&ply=12`, and off the main line `&line=e2e4,e7e5` from there.

/** @typedef {{game: number, ply: number, line: string[]}} Address The game counts from 0. */

/** Browsers refuse to change the address as fast as a held key repeats. */
const SETTLE_MILLISECONDS = 80;

let timer = 0;
addEventListener("popstate", () => clearTimeout(timer));

/** @type {() => Address} */
export function readAddress() {
  const values = new URLSearchParams(location.hash.slice(1));
  const count = (/** @type {string} */ name) =>
    Math.max(0, Number.parseInt(values.get(name) ?? "", 10) || 0);
  return {
    game: Math.max(0, count("game") - 1),
    ply: count("ply"),
    line: values.get("line")?.split(",") ?? [],
  };
}

/** @type {(address: Address) => string} */
export const hashOf = ({ game, ply, line }) =>
  `#game=${game + 1}&ply=${ply}${line.length > 0 ? `&line=${line.join(",")}` : ""}`;

/** Moves replace the address, so that Back leads to the last game and not through every move. @type {(address: Address) => void} */
export function writeAddress(address) {
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, "", hashOf(address)), SETTLE_MILLISECONDS);
}

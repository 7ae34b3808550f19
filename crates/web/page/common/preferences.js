// Small things that the browser remembers. It may refuse to, and the page works without them.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** These hold for both games. */
const SHARED = ["game", "locale", "theme"];

/** @type {(name: string) => string} */
const keyOf = (name) =>
  SHARED.includes(name)
    ? `twinrook-${name}`
    : `twinrook-${document.documentElement.dataset.game}-${name}`;

/** @type {<T>(name: string, usual: T, store?: Store) => T} */
export function recall(name, usual, store = "localStorage") {
  try {
    return JSON.parse(window[store].getItem(keyOf(name)) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}

/** @type {(name: string, value: unknown, store?: Store) => void} */
export function remember(name, value, store = "localStorage") {
  try {
    window[store].setItem(keyOf(name), JSON.stringify(value));
  } catch (error) {
    console.warn(`cannot remember ${name}`, error);
  }
}

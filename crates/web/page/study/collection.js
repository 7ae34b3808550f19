// The games that are open for review. IndexedDB keeps them, so that a reload finds them again.

import { ask } from "../common/client.js";
import { recall, remember } from "../common/preferences.js";

/** @typedef {Opened & {side?: Side}} Collection The side is the one to see the board from. */

/** Far beyond what anybody steps through by hand. The host has the same limit. */
export const MOST_MEGABYTES = 16;
/** One for each tab that is likely to be open. */
const COLLECTIONS_KEPT = 8;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {(mode: IDBTransactionMode) => Promise<IDBObjectStore>} */
async function store(mode) {
  const opening = indexedDB.open(`twinrook-${document.documentElement.dataset.game}`);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore("collections", { autoIncrement: true });
  return (await outcome(opening)).transaction("collections", mode).objectStore("collections");
}

/** A browser may refuse, which costs only the reload: the games are still in their file. @type {(collection: Collection) => Promise<void>} */
export async function keepCollection(collection) {
  remember("collection", null, "sessionStorage");
  try {
    const collections = await store("readwrite");
    const key = Number(await outcome(collections.add(collection)));
    collections.delete(IDBKeyRange.upperBound(key - COLLECTIONS_KEPT));
    remember("collection", key, "sessionStorage");
    remember("collection", key);
  } catch (error) {
    console.warn("cannot keep the open games", error);
  }
}

/** This tab's collection, or else the last one of any tab. @type {() => Promise<Collection | undefined>} */
export async function recallCollection() {
  const key = recall("collection", recall("collection", 0), "sessionStorage");
  return store("readonly")
    .then((collections) => outcome(collections.get(key)))
    .catch(() => undefined);
}

/** Reads the games of a file, or of some text, which may be a FEN. @type {(host: Host, file: Blob) => Promise<Opened>} */
export async function readGames(host, file) {
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  return ask(host, "open", { base64: String(reader.result).split(",")[1] ?? "" });
}

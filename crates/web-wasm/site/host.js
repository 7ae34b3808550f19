// The static site as the page's host. This file takes the place of the local server's.

import { recall, remember } from "./common/preferences.js";
import { WorkerLane } from "./lane.js";
import { compile } from "./module.js";
import { Shelf } from "./shelf.js";

/** @type {GameName[]} */
const GAMES = ["chess", "xiangqi"];

/** @type {() => Promise<Host>} */
export async function connect() {
  const usual = recall("game", navigator.language.startsWith("zh") ? "xiangqi" : "chess");
  const wanted = new URLSearchParams(location.search).get("game") ?? usual;
  const game = GAMES.find((name) => name === wanted) ?? "chess";
  remember("game", game);
  // Another tab may choose the other game before this one is reloaded.
  history.replaceState(null, "", `?game=${game}${location.hash}`);

  const [module, shelf] = [await compile(), new Shelf(game)];
  const lanes = {
    main: new WorkerLane(module, game),
    lines: new WorkerLane(module, game),
    review: new WorkerLane(module, game),
  };
  // Browsers allow it only over HTTPS and on localhost. Without it, the site still works online.
  navigator.serviceWorker
    ?.register("offline.js")
    .catch((error) => console.warn("the site will not work offline", error));
  return {
    game,
    games: GAMES,
    launch: {},
    call: (lane, request, signal) => lanes[lane].call(request, signal),
    savedGames: async () => shelf.games(),
    save: async (pgn, previous) => shelf.save(pgn, previous),
  };
}

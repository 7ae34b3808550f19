// The start of a report, whose games are JSON in the page itself. Each is parsed when it is opened.

import { fill, html } from "./common/dom.js";
import { followTheme, topBar } from "./common/settings.js";
import { speak } from "./common/words.js";
import { summaryTable } from "./review/lists.js";
import { Tree } from "./review/tree.js";
import { Viewer } from "./review/viewer.js";

/** @type {(kind: string) => string[]} */
const dataOf = (kind) =>
  [...document.querySelectorAll(`script.${kind}`)].map((script) => script.textContent ?? "");

followTheme();
speak(JSON.parse(dataOf("vocabulary")[0]));
const games = document.querySelectorAll("script.game");
const viewer = new Viewer({
  headers: dataOf("header").map((header) => JSON.parse(header)),
  load: (game) => new Tree(JSON.parse(games[game].textContent ?? "")),
  summary: summaryTable(JSON.parse(dataOf("summary")[0])),
});
fill(
  /** @type {HTMLElement} */ (document.getElementById("app")),
  topBar([]),
  html("main", {}, ...viewer.elements),
);
addEventListener("hashchange", () => viewer.enter());
viewer.enter();

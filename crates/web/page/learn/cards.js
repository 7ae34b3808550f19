// A card for each piece, which shows how it moves, and the screen that has them all.

import { Board } from "../board/board.js";
import { look, portrait } from "../board/looks.js";
import { html } from "../common/dom.js";
import { locale, say } from "../common/words.js";
import { LANGUAGES, NAMES } from "./names.js";

/** @type {(role: string) => HTMLElement} */
function namesOf(role) {
  const languages = new Intl.DisplayNames(locale(), { type: "language" });
  const entries = NAMES[role].split(" ").map((name, index) => {
    const lang = LANGUAGES[index];
    return html("div", {}, html("dt", {}, languages.of(lang)), html("dd", { lang }, name));
  });
  return html("dl", { class: "names" }, ...entries);
}

/** @type {(lesson: Lesson) => HTMLElement} */
export function card({ letter, role, text, fen, from, targets }) {
  const board = new Board();
  board.show({ fen });
  board.select(from, targets);
  board.element.setAttribute(
    "aria-label",
    say("lesson-board", { from, targets: targets.join(", ") }),
  );
  return html(
    "article",
    { class: "lesson card" },
    board.element,
    html(
      "div",
      {},
      html("h2", {}, portrait(letter), html("span", {}, say(`piece-${letter}`))),
      html("p", {}, text),
    ),
    namesOf(role),
  );
}

/** @type {(primer: Primer) => View} */
export function learnView({ rules, lessons }) {
  const inOrder = [...look().letters].flatMap((letter) =>
    lessons.filter((lesson) => lesson.letter === letter),
  );
  const sheet = html(
    "section",
    { class: "sheet", tabindex: 0, "aria-label": say("learn") },
    html("div", { class: "card prose" }, html("h2", {}, say("how-to-play")), html("p", {}, rules)),
    html("div", { class: "columns" }, ...inOrder.map(card)),
  );
  return { elements: [sheet] };
}

// The dialog that starts a game.

import { portrait } from "../board/looks.js";
import { field, menu, openDialog } from "../common/controls.js";
import { html } from "../common/dom.js";
import { recall, remember } from "../common/preferences.js";
import { say } from "../common/words.js";

/** Minutes, and the seconds that each move adds. */
const TIME_CONTROLS = [
  [1, 1],
  [3, 2],
  [5, 3],
  [10, 5],
  [15, 10],
  [30, 20],
];
/** The first level that each name describes. @type {[number, string][]} */
const STRENGTHS = [
  [-Infinity, "first-steps"],
  [-1, "beginner"],
  [3, "casual"],
  [6, "club"],
  [11, "master"],
];

/** The choices of the last game. @type {() => NewGame} */
export const usualGame = () => ({
  side: null,
  level: 0,
  chess960: false,
  mainland: false,
  fen: null,
  time: null,
  ...recall("new-game", {}),
});

/** @type {(level: number) => string} */
export const levelNumber = (level) =>
  say("level-number", { level: String(level).replace("-", "−") });

/** @type {(level: number) => string} */
function describeLevel(level) {
  const [, name] = STRENGTHS.findLast(([first]) => level >= first) ?? STRENGTHS[0];
  return `${levelNumber(level)} · ${say(name)}`;
}

/** @type {(chosen: Side | null) => HTMLElement} */
function sidePicker(chosen) {
  /** @type {(side: Side | null, label: string, letters: string) => HTMLElement} */
  const option = (side, label, letters) =>
    html(
      "label",
      { class: "tile" },
      html("input", {
        type: "radio",
        name: "side",
        value: String(side),
        checked: side === chosen,
        autofocus: side === chosen,
      }),
      html("span", { class: "pair" }, ...[...letters].map(portrait)),
      label,
    );
  const options = [
    option(0, say("side-0"), "K"),
    option(null, say("by-lot"), "Kk"),
    option(1, say("side-1"), "k"),
  ];
  return html(
    "fieldset",
    {},
    html("legend", {}, say("your-side")),
    html("div", { class: "tiles" }, ...options),
  );
}

/** @type {(levels: [number, number], fen: string | null, start: (game: NewGame) => void) => void} */
export function openNewGame([min, max], fen, start) {
  const usual = usualGame();
  const level = html("input", {
    type: "range",
    min,
    max,
    value: usual.level,
    "aria-label": say("level"),
  });
  const strength = html("b", { "aria-hidden": "true" });
  const describe = () => {
    strength.textContent = describeLevel(level.valueAsNumber);
    level.setAttribute("aria-valuetext", strength.textContent);
  };
  level.addEventListener("input", describe);
  describe();

  /** @type {[string, string][]} */
  const times = TIME_CONTROLS.map(([minutes, seconds]) => [
    JSON.stringify({ base: 60_000 * minutes, increment: 1000 * seconds }),
    say("time-control", { minutes, seconds }),
  ]);
  const time = menu([["null", say("no-clock")], ...times], JSON.stringify(usual.time));
  const isChess = document.documentElement.dataset.game === "chess";
  const rules = menu(
    [
      ["asian", say("asian")],
      ["mainland", say("mainland")],
    ],
    usual.mainland ? "mainland" : "asian",
  );
  const canShuffle = isChess && !fen;
  const shuffle = html("input", { type: "checkbox", checked: canShuffle && usual.chess960 });

  const onsubmit = () => {
    const side = JSON.parse(String(new FormData(form).get("side")));
    const game = {
      side,
      level: level.valueAsNumber,
      chess960: shuffle.checked,
      mainland: rules.value === "mainland",
      fen,
      time: JSON.parse(time.value),
    };
    remember("new-game", { ...game, fen: null });
    start(game);
  };
  const form = html(
    "form",
    { method: "dialog", onsubmit },
    sidePicker(usual.side),
    html("div", { class: "field" }, strength, level),
    field(say("clock"), time),
    !isChess && field(say("repetition"), rules),
    canShuffle && html("label", { class: "tick" }, shuffle, say("chess960")),
    html("button", { class: "button primary" }, say("start")),
  );
  openDialog(say("new-game"), form);
}

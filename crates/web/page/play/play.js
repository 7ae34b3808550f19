// The screen on which a person plays the engine.

import { moverOf, numberOf, turnOf } from "../board/fen.js";
import { Mover } from "../board/mover.js";
import { SIDES, Stage } from "../board/stage.js";
import { ask, complain } from "../common/client.js";
import { button, enable, openDialog } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { clockTime, say } from "../common/words.js";
import { card } from "../learn/cards.js";
import { levelNumber, openNewGame } from "./new-game.js";
import { latest, Session } from "./session.js";

const TICK_MILLISECONDS = 200;
const LOW_MILLISECONDS = 20_000;

/** @type {(remark: Remark) => HTMLElement} */
export const remarkElement = ({ kind, text }) => html("p", { class: `remark ${kind}` }, text);

/** @type {(steps: Step[]) => HTMLElement[]} */
const scoreSheet = (steps) =>
  steps.slice(1).flatMap((step, index) => {
    const word = html("span", { class: `move side-${moverOf(step)}` }, step.word);
    return moverOf(step) === 0 || index === 0
      ? [html("span", { class: "number" }, `${numberOf(step)}.`), word]
      : [word];
  });

export class PlayView {
  #host;
  #primer;
  #review;
  #stage = new Stage();
  #mover;
  #coach = html("div", { role: "status" });
  #answers = html("div", { class: "row" });
  #lesson = html("div", { class: "touched" });
  #moves = html("div", { class: "moves" });
  #sheet = html(
    "section",
    { class: "card score-sheet", tabindex: 0, "aria-label": say("moves") },
    this.#moves,
  );
  #scroller;
  #tools = {
    hint: button("hint", say("hint"), () => this.session.take({ act: "hint" })),
    undo: button("undo", say("undo"), () => this.session.take({ act: "undo" })),
    flip: button("flip", say("flip"), () => this.#stage.flip()),
    draw: button("draw", say("draw"), () => this.session.take({ act: "offer-draw" })),
    resign: button("resign", say("resign"), () => this.#askToResign()),
    new: button("plus", say("new"), () => this.newGame(null)),
  };
  #hasReportedFlag = false;
  session;
  elements;

  /**
   * @param {Host} host
   * @param {Primer} primer
   * @param {(pgn: string, side: Side) => void} review Opens a game's review.
   */
  constructor(host, primer, review) {
    this.#host = host;
    this.#primer = primer;
    this.#review = review;
    this.session = new Session(host, (match, turn) => this.#show(match, turn));
    this.#mover = new Mover(this.#stage.board, {
      move: ({ move }) => {
        this.#mover.offer(null);
        this.session.take({ act: { move } });
      },
      illegal: (from, to) => this.#explain(from, to).catch(complain),
      touch: (letter) => this.#teach(letter),
    });
    const coach = html("div", { class: "card coach" }, this.#coach, this.#answers);
    this.#scroller = html(
      "div",
      { class: "scroller" },
      coach,
      this.#lesson,
      this.#sheet,
      this.#typing(),
    );
    const toolbar = html("div", { class: "toolbar labelled" }, ...Object.values(this.#tools));
    this.elements = [this.#stage.element, html("div", { class: "panel" }, this.#scroller, toolbar)];
    setInterval(() => this.#tick(), TICK_MILLISECONDS);
  }

  enter() {
    document.title = `Twinrook · ${say(this.#host.game)}`;
    return this.session.open();
  }

  /** @param {string | null} fen */
  newGame(fen) {
    openNewGame(this.#primer.levels, fen, (game) => this.session.start(game));
  }

  #typing() {
    const input = html("input", {
      "aria-label": say("type-move"),
      placeholder: say("type-move"),
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      maxlength: 40,
    });
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      if (input.value.trim()) this.session.take({ act: { move: input.value } });
      input.value = "";
    };
    return html("form", { class: "typing", onsubmit }, input);
  }

  /** @type {(match: Match, turn: Turn | null) => void} */
  #show(match, turn) {
    const [step, { person, isOver }] = [latest(match), match];
    const isOurs = !isOver && turnOf(step.fen) === person;
    if (turn === null) {
      this.#stage.flip(person === 1);
      fill(this.#lesson);
    }
    const strength = match.elo ? say("elo", { elo: match.elo }) : levelNumber(match.level);
    this.#stage.name(
      SIDES.map((side) => (side === person ? say("you") : `Twinrook · ${strength}`)),
    );
    this.#stage.showTurn(isOver ? null : turnOf(step.fen));
    this.#stage.board.show(step);
    this.#mover.offer(isOurs ? person : null, match.choices);
    fill(this.#moves, ...scoreSheet(match.steps));
    this.#sheet.scrollTop = this.#sheet.scrollHeight;
    enable(this.#tools.hint, isOurs);
    enable(this.#tools.draw, isOurs);
    enable(this.#tools.undo, match.hasBegun || isOver);
    enable(this.#tools.resign, !isOver);
    this.#tell(match.remarks);
    this.#offerAnswers(match, turn);
    this.#hasReportedFlag &&= turn === "look";
    this.#tick();
  }

  /** @param {Remark[]} remarks */
  #tell(remarks) {
    const match = this.session.match;
    if (!match) return;
    const greeting = match.hasBegun
      ? say("your-move")
      : say("welcome", { side: say(`side-${match.person}`) });
    const isPrompted = !match.isOver && remarks.every(({ kind }) => kind === "info");
    const prompt =
      isPrompted &&
      html("p", { class: "remark prompt" }, match.awaitsReply ? say("thinking") : greeting);
    fill(this.#coach, ...remarks.map(remarkElement), prompt);
    if (!match.isOver) fill(this.#answers);
    this.#stage.board.point(remarks.flatMap(({ shapes }) => shapes));
    this.#scroller.scrollTop = 0;
  }

  /** @type {(match: Match, turn: Turn | null) => void} */
  #offerAnswers(match, turn) {
    const act = typeof turn === "object" ? turn?.act : undefined;
    const move = typeof act === "object" && "move" in act ? act.move : null;
    if (match.isOver) {
      const review = button(
        "review",
        say("review-game"),
        () => this.#review(match.pgn, match.person),
        "primary",
      );
      fill(
        this.#answers,
        review,
        button("plus", say("new-game"), () => this.newGame(null)),
      );
    } else if (move && match.remarks.some(({ kind }) => kind === "question")) {
      const insist = button(null, say("play-anyway"), () => this.session.take({ act: { move } }));
      fill(
        this.#answers,
        button("undo", say("think-again"), () => this.#tell([]), "primary"),
        insist,
      );
    }
  }

  /** @type {(from: string, to: string) => Promise<void>} */
  async #explain(from, to) {
    const match = this.session.match;
    const remark =
      match && (await ask(this.#host, "explain", { fen: latest(match).fen, from, to }));
    if (remark && match === this.session.match) this.#tell([remark]);
  }

  /** @param {string} letter */
  #teach(letter) {
    const lesson = this.#primer.lessons.find((each) => each.letter === letter.toUpperCase());
    fill(this.#lesson, lesson && card(lesson));
  }

  #askToResign() {
    if (this.session.match?.isOver) return;
    const resign = () => {
      dialog.close();
      this.session.take({ act: "resign" });
    };
    const answers = [
      button(null, say("play-on"), () => dialog.close(), "primary"),
      button("resign", say("resign"), resign),
    ];
    const dialog = openDialog(say("really-resign"), html("div", { class: "row" }, ...answers));
  }

  #tick() {
    for (const side of SIDES) {
      const left = this.session.timeLeft(side);
      const text = left === null ? "" : clockTime(left / 1000);
      const figures = this.#stage.figures[side];
      if (figures.textContent !== text) {
        fill(
          figures,
          left !== null &&
            html(
              "span",
              { class: left < LOW_MILLISECONDS ? "clock low" : "clock", role: "timer" },
              text,
            ),
        );
      }
      if (left === 0 && !this.session.match?.isOver && !this.#hasReportedFlag) {
        this.#hasReportedFlag = true;
        this.session.take("look");
      }
    }
  }
}

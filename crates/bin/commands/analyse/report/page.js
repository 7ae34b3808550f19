// Stepping through the games. Users' text is only ever appended as text nodes.

const RULES = document.documentElement.dataset.game === "chess" ? CHESS : XIANGQI;
const WORDS = document.documentElement.dataset;
const CLASSES = { inaccuracy: "Inaccuracy", mistake: "Mistake", blunder: "Blunder" };
const GAMES = [...document.querySelectorAll("script[type='application/json']")].map((data) => JSON.parse(data.textContent));
let [game, ply, isFlipped] = [GAMES[0], 0, false];

/** @type {(id: string) => HTMLElement} */
const part = (id) => document.getElementById(id);

/** @type {(name: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

/** @type {Locator} */
function locate(square) {
  const seen = isFlipped ? RULES.files * RULES.ranks - 1 - square : square;
  return [100 * (seen % RULES.files) + 50, 100 * (RULES.ranks - Math.floor(seen / RULES.files)) - 50];
}

/** @type {(squares: number[]) => SVGElement} */
function arrow(squares) {
  const [[x, y], [toX, toY]] = squares.map(locate);
  const [length, angle] = [Math.hypot(toX - x, toY - y), (Math.atan2(toY - y, toX - x) * 180) / Math.PI];
  const d = `M14-9H${length - 42}v-17L${length} 0l-42 26v-17H14z`;
  return shape("path", { id: "better", d, fill: "#1f8a4c", opacity: 0.82, transform: `translate(${x} ${y}) rotate(${angle})` });
}

/** @type {() => void} */
function drawBoard() {
  const { board, move, mark } = game.positions[ply];
  const place = (square, drawing) => shape("g", { transform: `translate(${locate(square).join(" ")})` }, drawing);
  const { files, ranks, margin } = RULES;
  part("board").setAttribute("viewBox", `${-margin} ${-margin} ${100 * files + 2 * margin} ${100 * ranks + 2 * margin}`);
  part("board").replaceChildren(
    ...RULES.ground(locate),
    ...(move?.squares ?? []).map((square) => place(square, RULES.highlight())),
    ...[...board].flatMap((letter, square) => (letter === "." ? [] : [place(square, RULES.piece(letter))])),
    ...(mark ? [arrow(mark.squares)] : []),
  );
}

/** @type {() => void} */
function drawGraph() {
  const x = (index) => (500 * index) / Math.max(1, game.positions.length - 1);
  const y = (position) => 96 - 92 * position.points;
  const curve = game.positions.map((position, index) => `L${x(index)} ${y(position)}`).join("");
  const dot = (position, index) => shape("circle", { class: CLASSES[position.mark.kind], cx: x(index), cy: y(position), r: 4, fill: "currentColor", stroke: "#fff" });
  part("graph").replaceChildren(
    shape("path", { d: `M0 100${curve}V100z`, fill: "var(--first)" }),
    shape("path", { d: "M0 50H500", stroke: "#8888" }),
    shape("path", { d: `M${x(ply)} 0V100`, stroke: "#3fa371", "stroke-width": 2 }),
    ...game.positions.flatMap((position, index) => (position.mark ? [dot(position, index)] : [])),
  );
}

/** @type {() => void} */
function drawNote() {
  const { move, mark, comment, eval: score } = game.positions[ply];
  // Commands such as [%clk 0:03:00] are for programs.
  const words = comment.map((text) => text.replace(/\[%\w+ [^\]]*\]/g, ""));
  part("note").replaceChildren(
    element("p", {}, element("b", {}, move ? `${move.number} ${move.word}${mark?.sign ?? ""}` : WORDS.start), element("span", {}, score)),
    ...(mark ? [element("p", {}, element("b", { className: CLASSES[mark.kind] }, `${mark.name}.`), ` ${WORDS.better} ${mark.line}`)] : []),
    ...words.map((text) => element("p", {}, element("i", {}, text))),
  );
}

/** @type {(wanted: number) => void} */
function show(wanted) {
  ply = Math.max(0, Math.min(wanted, game.positions.length - 1));
  drawBoard();
  drawGraph();
  drawNote();
  const [list, current] = [part("moves"), part(`ply-${ply}`)];
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "step");
  const top = current?.offsetTop ?? 0;
  if (top < list.scrollTop || top > list.scrollTop + list.clientHeight - 40) list.scrollTop = top - list.clientHeight / 2;
}

/** @type {(game: {players: {name: string}[], result: string}) => string} */
const titleOf = ({ players, result }) => `${players[0].name} – ${players[1].name}${result === "*" ? "" : `, ${result}`}`;

/** @type {(index: number) => void} */
function openGame(index) {
  game = GAMES[index];
  document.title = part("title").textContent = titleOf(game);
  const known = ["Event", "Site", "Date"].map((tag) => game.tags[tag]).filter((value) => /[^?. ]/.test(value ?? ""));
  part("occasion").textContent = known.join(" · ").replaceAll(".??", "");
  part("players").replaceChildren(...game.players.map((player) => element("div", {},
    element("p", {}, player.name),
    element("b", {}, player.accuracy === null ? "–" : `${Math.round(player.accuracy)}%`), ` ${WORDS.accuracy}`,
    element("small", {}, ["inaccuracies", "mistakes", "blunders"].map((kind) => `${WORDS[kind]}:\u00a0${player[kind]}`).join(", ")))));
  part("moves").replaceChildren();
  game.positions.slice(1).forEach(({ move, mark }, before) => {
    const button = element("button", { id: `ply-${before + 1}`, onclick: () => show(before + 1) }, move.word + (mark?.sign ?? ""));
    if (mark) button.className = CLASSES[mark.kind];
    button.style.gridColumn = `${2 + move.side}`;
    if (move.side === 0 || before === 0) part("moves").append(element("span", {}, `${parseInt(move.number)}.`));
    part("moves").append(button);
  });
  show(0);
}

/** Each button's key, and what both do. @type {Record<string, [string, () => void]>} */
const CONTROLS = {
  first: ["Home", () => show(0)],
  back: ["ArrowLeft", () => show(ply - 1)],
  forward: ["ArrowRight", () => show(ply + 1)],
  last: ["End", () => show(Infinity)],
  "next-mark": ["n", () => show(game.positions.findIndex((position, index) => index > ply && position.mark))],
  flip: ["f", () => { isFlipped = !isFlipped; drawBoard(); }],
};
for (const [id, [key, act]] of Object.entries(CONTROLS)) {
  part(id).onclick = act;
  document.addEventListener("keydown", (event) => {
    if (event.key !== key || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    act();
  });
}
part("graph").onclick = (event) => {
  const { left, width } = part("graph").getBoundingClientRect();
  show(Math.round(((event.clientX - left) / width) * (game.positions.length - 1)));
};
GAMES.forEach((each, index) => part("games").append(element("option", {}, `${index + 1}. ${titleOf(each)}`)));
part("games").hidden = GAMES.length < 2;
part("games").onchange = () => openGame(part("games").selectedIndex);
openGame(0);

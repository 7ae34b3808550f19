// A worker that speaks UCI and UCCI: each message is a command, or one of the engine's lines.
// The worker's name is its game: `chess`, which is the default, or `xiangqi`.
//
// The engine itself runs in a second worker, which hears nothing while it searches. So `stop` ends
// that worker, answers with the best move that it has reported, and sets up another like it.

import { compile } from "./module.js";

/** The commands that a new engine must hear again. */
const LASTING = /^(uci|ucci|setoption|position|fen|startpos|banmoves|flip)\b/;
const OF_POSITION = /^(position|fen|startpos|banmoves|flip)\b/;
/** A search that is about to end by itself keeps its hash table. */
const GRACE_MILLISECONDS = 30;

const game = self.name || "chess";
/** @type {WebAssembly.Module | null} */
let module = null;
/** @type {Worker | null} */
let engine = null;
/** @type {string[]} */
let history = [];
/** @typedef {{line: string, isQuiet?: boolean, isStopped?: boolean, best?: string[]}} Command */
/** @type {Command[]} */
let waiting = [];
/** @type {Command | null} */
let running = null;

/** @type {(command: Command | null) => boolean} */
const isSearch = (command) => /^go\b(?!.*\bperft\b)/.test(command?.line ?? "");
/** @type {(command: Command) => boolean} */
const isPondering = ({ line, isStopped }) => /^go\b.*\bponder\b/.test(line) && !isStopped;

/** @type {() => Worker} */
function start() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => worker === engine && hear(data);
  worker.postMessage({ module, game, role: "engine" });
  return worker;
}

/** Hands over the next command. Pondering could not be ended in time, so that search waits for its end. */
function advance() {
  if (!module || running || waiting.length === 0 || isPondering(waiting[0])) return;
  engine ??= start();
  [running, ...waiting] = waiting;
  const { line } = running;
  if (/^(position|fen|startpos)\b/.test(line))
    history = history.filter((old) => !OF_POSITION.test(old));
  if (LASTING.test(line)) history.push(line);
  engine.postMessage(line);
}

/** @param {string | null} line None, once the command is done. */
function hear(line) {
  if (!running) return;
  if (line === null) {
    if (running.line === "quit") close();
    running = null;
    return advance();
  }
  if (!running.isQuiet) postMessage(line);
  const moves = / pv (.+)/.exec(line)?.[1];
  if (moves && !/ multipv (?!1 )/.test(line)) {
    const isFirst = !running.best;
    running.best = moves.split(" ");
    if (isFirst) stopSoon();
  }
  if (/^(no)?bestmove/.test(line)) running.best = undefined;
}

/** Ends the running search, if it has been stopped and has a move. */
function stopSoon() {
  const search = running;
  if (!search?.isStopped) return;
  setTimeout(() => {
    if (running !== search || !search.best) return;
    const [move, reply] = search.best;
    postMessage(`bestmove ${move}${reply ? ` ponder ${reply}` : ""}`);
    engine?.terminate();
    waiting.unshift(...history.map((line) => ({ line, isQuiet: true })));
    [engine, running, history] = [null, null, []];
    advance();
  }, GRACE_MILLISECONDS);
}

/** @param {string} line */
function receive(line) {
  const searches = [...(running ? [running] : []), ...waiting].filter(isSearch);
  if (line === "isready" && searches.length > 0 && !searches[0].isStopped)
    return postMessage("readyok");
  for (const search of searches) {
    if (line === "stop" || line === "quit") search.isStopped = true;
    if (line.startsWith("ponderhit")) search.line = search.line.replace(/ ponder\b/, "");
  }
  stopSoon();
  // A search that has ended by itself holds its answer back until the engine hears `stop`.
  waiting.push({ line });
  advance();
}

self.onmessage = ({ data }) => {
  for (const line of String(data).split("\n")) receive(line.trim());
};
compile().then((compiled) => {
  module = compiled;
  advance();
}, reportError);

// What the page and its host say to each other. The Rust side is in ../src/service and ../src/data.

type GameName = "chess" | "xiangqi";
/** White or Red is 0, and Black 1. */
type Side = 0 | 1;
type MarkKind = "inaccuracy" | "mistake" | "blunder";

/** A position, and the move that led to it. The start of a game has an empty `move` and `word`. */
interface Step {
  /** In coordinates, or `--` for a null move. */
  move: string;
  word: string;
  fen: string;
  /** From where to where the move is drawn. */
  squares?: [string, string];
  /** The square of a king in check. */
  check?: string;
}

/** A legal move. */
interface Choice extends Step {
  squares: [string, string];
  /** In castling, the rook's square, which chooses the move too. */
  rook?: string;
  /** The new piece's letter. */
  promotion?: string;
}

/** An arrow, or a ring if both squares are the same. */
interface Shape {
  squares: [string, string];
  color: "green" | "red" | "blue" | "yellow";
}

/** A step of a game file, with what its author added. */
interface Entry extends Step {
  /** The index of the entry before it. Its first child continues its line. */
  parent: number;
  /** The comments that stand before the move, and after it. */
  preface?: string[];
  comments?: string[];
  glyphs?: string;
  shapes?: Shape[];
  /** Seconds left after the move, and spent on it. */
  clock?: number;
  spent?: number;
}

interface Header {
  title: string;
  occasion: string;
  names: [string | null, string | null];
  result: string;
}

interface Game {
  tags: [string, string][];
  /** Whether repetitions are judged by xiangqi's mainland rules. */
  mainland: boolean;
  entries: Entry[];
  review?: Review;
}

/** What the engine thinks of a position of the main line, and of the move that led there. */
interface Judgement {
  eval: string;
  /** The share of the point that White or Red can expect. */
  points: number;
  loss?: number;
  mark?: { kind: MarkKind; sign: string; better: Step[]; refutation: Step[] };
}

interface Review {
  judgements: Judgement[];
  accuracy: [number | null, number | null];
}

/** One player's games. */
interface PlayerSummary {
  name: string;
  games: number;
  accuracy: number;
  phases: { moves: number; inaccuracies: number; mistakes: number; blunders: number }[];
}

/** One game's share of each side's summary. */
type Tally = (PlayerSummary | null)[];

/** A game of a file, as PGN. */
interface Listed {
  header: Header;
  pgn: string;
}

interface Opened {
  games: Listed[];
  faults: string[];
}

interface Lesson {
  letter: string;
  role: string;
  text: string;
  fen: string;
  from: string;
  targets: string[];
}

interface Vocabulary {
  locale: string;
  words: Record<string, string>;
}

/** All that the page needs to know of a game before it starts. */
interface Primer extends Vocabulary {
  /** Each locale's code and own name. */
  locales: [string, string][];
  start: string;
  levels: [number, number];
  rules: string;
  lessons: Lesson[];
}

/** Something to tell the player. */
interface Remark {
  kind: "info" | "hint" | "refusal" | "warning" | "question" | "end";
  text: string;
  shapes: Shape[];
}

/** In milliseconds. */
interface TimeControl {
  base: number;
  increment: number;
}

interface NewGame {
  side: Side | null;
  level: number;
  chess960: boolean;
  mainland: boolean;
  fen: string | null;
  time: TimeControl | null;
}

type Turn =
  "look" | "reply" | { act: "hint" | "undo" | "offer-draw" | "resign" | { move: string } };

/** A game against the engine. Its PGN is all that it takes to go on with it. */
interface Match {
  pgn: string;
  person: Side;
  level: number;
  /** If there is one, it counts in place of the level. */
  elo: number | null;
  steps: Step[];
  choices: Choice[];
  remarks: Remark[];
  /** Each side's milliseconds. */
  clocks: [number, number] | null;
  hasBegun: boolean;
  isOver: boolean;
  awaitsReply: boolean;
}

/** A position with the moves that led to it, which the repetition rules need. */
interface Path {
  fen: string;
  moves: string[];
  mainland?: boolean;
}

interface EngineLine {
  eval: string;
  points: number;
  steps: Step[];
}

/** Each request's arguments and answer. */
interface Requests {
  primer: [{ wanted: string[] }, Primer];
  start: [NewGame & { seed: number; date: string }, Match];
  play: [{ pgn: string; turn: Turn; seed: number; spent: number }, Match];
  open: [{ base64: string }, Opened];
  game: [{ pgn: string }, Game];
  position: [Path, { fen: string; choices: Choice[]; outcome: string | null }];
  explain: [{ fen: string; from: string; to: string }, Remark];
  lines: [{ path: Path; depth: number }, { depth: number; lines: EngineLine[] }];
  review: [{ pgn: string }, { progress: number; review: Review | null; tally: Tally }];
  retry: [Path, Judgement];
  summary: [{ tallies: Tally[] }, PlayerSummary[]];
}

/** Requests in one lane wait for each other, and for no others. */
type Lane = "main" | "lines" | "review";

interface SavedGame {
  name: string;
  pgn: string;
}

/** What the command line has asked for. */
interface Launch {
  locale?: string | null;
  /** A game to go on with. */
  pgn?: string | null;
}

/** Where the page runs: on the local server, or on the static site. */
interface Host {
  game: GameName;
  /** The games that `?game=` can choose. */
  games: GameName[];
  launch: Launch;
  /** Answers JSON with JSON. A request that is aborted need not be finished. */
  call(lane: Lane, request: string, signal?: AbortSignal): Promise<string>;
  /** Newest first. */
  savedGames(): Promise<SavedGame[]>;
  /** Replaces `previous` if nobody else has changed it, or else saves under a new name. */
  save(pgn: string, previous: SavedGame | null): Promise<SavedGame>;
}

/** One of the page's screens. */
interface View {
  elements: HTMLElement[];
  enter?(): void | Promise<void>;
  leave?(): void;
}

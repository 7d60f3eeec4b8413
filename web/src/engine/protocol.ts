/** What the page asks the library, and what it gets back. `bridge/` is the other side. */

export type Cell = readonly [row: number, col: number];

/** A mark on one cell, which is then both ends, or on the step between two. */
export interface Fact {
  kind: "visit" | "block" | "link" | "wall";
  from: Cell;
  to: Cell;
}

/** In the order of `gw_format`. */
export const FORMATS = [
  "auto",
  "grid",
  "castle",
  "pawn",
  "maze",
  "tracks",
  "zip",
  "numbrix",
  "snake",
  "simple-loop",
] as const;
export type FormatName = (typeof FORMATS)[number];

export const NO_COUNT = -1;
export const ALL_CELLS = -1;
export const NO_BOUND = Number.MAX_SAFE_INTEGER;

interface Outline {
  format: number;
  rows: number;
  cols: number;
}

export interface Board extends Outline {
  drawn: true;
  start?: Cell | undefined;
  goal?: Cell | undefined;
  knight?: Cell | undefined;
  loop: boolean;
  monotone: boolean;
  /** A `gw_apart`. */
  apart: number;
  least: number;
  most: number;
  rowCounts: number[];
  colCounts: number[];
  facts: Fact[];
  waypoints: Cell[];
  numbers: { cell: Cell; number: number }[];
}

export type Sketch = Board | (Outline & { drawn: false });

export interface Path {
  start: Cell;
  moves: string;
}

export interface Deduction {
  rule: string;
  explanation: string;
  cells: Cell[];
  facts: Fact[];
}

export interface Hint extends Deduction {
  chain: Deduction[];
}

export interface Failure {
  provedNone: boolean;
  reason: string;
  message: string;
  /** From 1, or 0 for none. */
  line: number;
  column: number;
  /** What a memory limit fell short of, if that is known. */
  neededBytes?: number;
}

export interface Progress {
  activity: string;
  /** From 0 to 1, or negative if the end cannot be foreseen. */
  done: number;
}

export interface Source {
  /** A file stays bytes, since the library knows its encodings. */
  text: string | Blob;
  format: number;
  /** Which of the text's problems. */
  index: number;
}

export interface Recipe {
  kind: number;
  side: number;
  grade: number;
  seed: number;
}

interface Operations {
  read: [
    Source,
    {
      count: number;
      isContest: boolean;
      board?: Sketch;
      /** A contest's problem as a text of its own. */
      alone?: string;
      note?: string;
      error?: Failure;
    },
  ];
  edit: [Source & { board: Board; kind: number }, { text: string; format: number }];
  judge: [Source, { text: string }];
  solve: [Source & { order?: string }, { path: Path }];
  optimise: [Source & { longest: boolean; seconds: number }, { path: Path; bound: number }];
  count: [
    Source & { byLength: boolean },
    { total: string; lengths: { steps: number; ways: string }[] },
  ];
  list: [Source & { skip: number; limit: number }, { paths: Path[] }];
  sample: [Source & { seed: number; limit: number }, { paths: Path[] }];
  /** Of the first wrong answer, if `answer` is a whole output. */
  check: [
    Source & { answer: string },
    {
      isWhole: boolean;
      index: number;
      board?: Sketch;
      review?: Hint;
      wrong?: Failure;
      unknown?: Failure;
    },
  ];
  /** A `gw_difficulty`, or -1 if there are several solutions. */
  grade: [Source, { grade: number }];
  hint: [Source & { marks: string }, { hint?: Hint; remark?: Hint }];
  generate: [Recipe, { text: string }];
  book: [
    Recipe & { puzzleTitles: string[]; solutionTitles: string[] },
    { sheets: string[]; puzzles: number },
  ];
}

export type Op = keyof Operations;
export type Fields<O extends Op> = Operations[O][0];
export type Reply<O extends Op> = Operations[O][1];
export type Outcome<O extends Op> = { reply: Reply<O> } | { failure: Failure };

export interface Request {
  op: Op;
  /** A `gw_language`. */
  language: number;
  text?: string | Blob;
}

export function failureOf(reason: string, message = ""): { failure: Failure } {
  return { failure: { provedNone: false, reason, message, line: 0, column: 0 } };
}

export function sourceOf(text: string, format: FormatName = "auto"): Source {
  return { text, format: FORMATS.indexOf(format), index: 0 };
}

/** What the page asks the library, and what it gets back. `bridge/` is the other side. */

export type Cell = readonly [row: number, col: number];

/** A mark on one cell, which is then both ends, or on the step between two. */
export interface Fact {
  kind: "visit" | "block" | "link" | "wall";
  from: Cell;
  to: Cell;
}

/** A `gw_format_info`. */
export interface Format {
  name: string;
  title: string;
  goal: string;
  clues: string;
  blank: string;
  sides: number[];
  symbols: string;
  isOnCorners: boolean;
  shades: boolean;
}

/** A `gw_contest_info`. */
export interface Contest {
  name: string;
  names: string;
  title: string;
  sample: string;
  format: number;
  /** -1 for none. */
  aim: number;
}

/** In the order of `gw_aim`. */
export const AIMS = ["shortest", "longest", "lightest", "heaviest"] as const;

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
  weights: { cell: Cell; weight: number }[];
  /** Lines of the grid format that the page does not draw. */
  otherRules: string;
  waypoints: Cell[];
  numbers: { cell: Cell; number: number }[];
  /** As the genre's map spells them. Where the board is on corners, each has its square's top left one. */
  symbols: { cell: Cell; text: string }[];
  /** On puzz.link. */
  address?: string;
}

export type Sketch = Board | (Outline & { drawn: false });

/** Its first cell, its moves, and its weight if it has one: `(0,0) RRD -4`. */
export type Path = string;

/** As the command's JSON has it. */
export interface Hint {
  rule: string;
  explanation: string;
  cells: Cell[];
  marks: string;
  chain?: Hint[];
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
  /** An aim, to ask about its best paths alone. */
  only?: number;
}

export interface Recipe {
  kind: number;
  side: number;
  grade: number;
  seed: number;
  symmetric?: boolean;
}

interface Operations {
  formats: [object, { formats: Format[]; contests: Contest[] }];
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
      /** The contests that a refused text fits, between spaces. */
      fitting?: string;
    },
  ];
  edit: [Source & { drawn: string; kind: number }, { text: string; format: number }];
  judge: [Source, { text: string }];
  solve: [Source & { order?: string }, { path: Path }];
  optimise: [Source & { aim: number; seconds: number }, { path: Path; bound: string }];
  count: [Source & { byLength: boolean }, { count: string; by_length?: Record<string, string> }];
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
  inspect: [Source & { marks: string }, { findings: Hint[]; numbers?: Board["numbers"] }];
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

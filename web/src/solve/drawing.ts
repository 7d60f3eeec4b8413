/** What can be drawn: for each kind of puzzle, a board to begin with and the tools that it needs. */
import type { Board, FormatName } from "../engine/protocol";
import { TOOLS, type Tool } from "./tools";

interface Drawing {
  blank: string;
  tools: readonly Tool[];
  hasCounts?: true;
}

const row = (cells: string, times = 1): string => `${cells}\n`.repeat(times);

export const DRAWINGS = {
  castle: { blank: "5\n1 1 1 1 5\n5 1 1 1 1\n", tools: ["erase"], hasCounts: true },
  pawn: { blank: "7 7 3 3\n", tools: ["knight"] },
  maze: { blank: `5 5 8\nS....\n${row(".....", 3)}....D\n`, tools: ["block", "start", "goal"] },
  tracks: { blank: "size 6 6\n", tools: ["link", "start", "goal", "erase"], hasCounts: true },
  zip: {
    blank: `size 6 6\nsteps all\nstart any\ngoal any\n`,
    tools: ["waypoint", "wall", "block", "erase"],
  },
  numbrix: {
    blank: `genre numbrix\n${row(". . . . . .", 6)}`,
    tools: ["number", "block", "erase"],
  },
  snake: {
    blank: "genre snake\nsize 7 7\nstart 0 0\ngoal 6 6\n",
    tools: ["start", "goal", "visit", "block", "erase"],
    hasCounts: true,
  },
  "simple-loop": { blank: `genre simple-loop\n${row("......", 6)}`, tools: ["block"] },
  grid: { blank: "size 8 8\n", tools: TOOLS, hasCounts: true },
} satisfies Record<Exclude<FormatName, "auto">, Drawing>;

export const KINDS = Object.keys(DRAWINGS) as (keyof typeof DRAWINGS)[];

export function drawingOf(kind: FormatName): Drawing {
  return DRAWINGS[kind === "auto" ? "grid" : kind];
}

/** A Zip runs from its first number to its last. */
export function completed(board: Board, kind: FormatName): Board {
  const { waypoints } = board;
  if (kind !== "zip") return board;
  return {
    ...board,
    start: waypoints[0],
    goal: waypoints.length > 1 ? waypoints.at(-1) : undefined,
  };
}

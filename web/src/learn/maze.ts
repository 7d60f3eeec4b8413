/** The search for a path of exactly T steps, with pruning rules that can be switched. */
import { sameCell } from "../board/cells";
import type { Board, Cell } from "../engine/protocol";
import { listingWith, type Method, type Mistake } from "./timeline";
import {
  beginWalk,
  callNeighbour,
  indexOf,
  nextLine,
  returnFalse,
  returnTrue,
  type Walk,
} from "./walk";

const CODE = [
  "bool dfs(int r, int c, int left) {",
  "  if (map[r][c] == 'D') return left == 0;\n  if (left == 0) return false;",
  "  if (left < distance(r, c)) return false;",
  "  if ((left - distance(r, c)) % 2)\n    return false;",
  "  if (left >= unseen_cells) return false;",
  "  seen[r][c] = true;",
  "  for (each neighbour)\n    if (is_free(nr, nc) &&\n        dfs(nr, nc, left - 1)) return true;",
  "  seen[r][c] = false;\n  return false;",
  "}",
];
export const [DOOR, ENTER, NEIGHBOURS, LEAVE] = [1, 5, 6, 7];
export const PRUNING_LINES = { distance: 2, parity: 3, room: 4 };

export type Pruning = Record<keyof typeof PRUNING_LINES, boolean>;
export const PRUNING_RULES = Object.keys(PRUNING_LINES) as (keyof Pruning)[];
export const USUAL_PRUNING: Pruning = { distance: true, parity: false, room: false };

/** For each rule, a maze on which neither of the others can stand in for it. */
export const PRUNING_SAMPLES = {
  distance: "6 6 9\n......\n......\n......\n......\n......\nD....S\n",
  parity: "4 5 12\nS.X..\n.....\n..X..\n....D\n",
  room: "5 5 26\nS....\n.....\n.....\n.....\n....D\n",
};

export const MAZE_MISTAKES = {
  early: {
    line: DOOR,
    code: "  if (map[r][c] == 'D') return true;\n  if (left == 0) return false;",
    input: "2 2 2\nSD\n..\n",
  },
  openStart: {
    line: ENTER,
    code: "  if (map[r][c] != 'S') seen[r][c] = true;",
    input: "2 2 4\nS.\n.D\n",
  },
  unrestored: { line: LEAVE, code: "  return false;", input: "2 3 5\nS..\n..D\n" },
} satisfies Record<string, Mistake>;

export function stepsLeft(board: Board, walk: Walk): number {
  return board.least - (walk.calls.length - 1);
}

export function distanceToDoor({ goal = [0, 0] }: Board, [row, col]: Cell): number {
  return Math.abs(row - goal[0]) + Math.abs(col - goal[1]);
}

/** With the cell of the running call. */
export function unseenCells(walk: Walk): number {
  return walk.seen.reduce((count, seen) => count + Number(!seen), 0);
}

export function switchedOff(pruning: Pruning): number[] {
  return PRUNING_RULES.flatMap((rule) => (pruning[rule] ? [] : PRUNING_LINES[rule]));
}

export function mazeMethod(board: Board, pruning: Pruning, mistake?: Mistake): Method<Walk> {
  const { early, openStart, unrestored } = MAZE_MISTAKES;
  const skipped = switchedOff(pruning);
  return {
    code: listingWith(CODE, mistake),
    begin: () => beginWalk(board),
    step(walk) {
      while (skipped.includes(walk.next)) walk.next++;
      const cell = nextLine(walk);
      const left = stepsLeft(board, walk);
      let hopeless = false;
      switch (walk.line) {
        case DOOR:
          if (sameCell(cell, board.goal) && (left === 0 || mistake === early)) returnTrue(walk);
          else hopeless = sameCell(cell, board.goal) || left === 0;
          break;
        case PRUNING_LINES.distance:
          hopeless = left < distanceToDoor(board, cell);
          break;
        case PRUNING_LINES.parity:
          hopeless = (left - distanceToDoor(board, cell)) % 2 !== 0;
          break;
        case PRUNING_LINES.room:
          hopeless = left >= unseenCells(walk);
          break;
        case ENTER:
          walk.seen[indexOf(board, cell)] = mistake !== openStart || !sameCell(cell, board.start);
          break;
        case NEIGHBOURS:
          callNeighbour(board, walk, DOOR);
          break;
        default:
          if (mistake !== unrestored) walk.seen[indexOf(board, cell)] = false;
          hopeless = true;
      }
      if (hopeless) returnFalse(walk, NEIGHBOURS);
    },
    output: ({ found }) => (found ? "YES" : "NO"),
  };
}

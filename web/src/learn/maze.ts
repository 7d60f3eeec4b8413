/** The search for a path of exactly T steps, with pruning rules that can be switched. */
import { sameCell } from "../board/cells";
import type { Board } from "../engine/protocol";
import type { Method } from "./timeline";
import {
  beginWalk,
  callNeighbour,
  indexOf,
  nextLine,
  returnFalse,
  returnTrue,
  type Walk,
} from "./walk";

export const MAZE_CODE = [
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
const [DOOR, ENTER, NEIGHBOURS] = [1, 5, 6];
export const PRUNING_LINES = { distance: 2, parity: 3, room: 4 };

export type Pruning = Record<keyof typeof PRUNING_LINES, boolean>;

export function stepsLeft(board: Board, walk: Walk): number {
  return board.least - Math.max(walk.calls.length - 1, 0);
}

export function switchedOff(pruning: Pruning): number[] {
  return Object.entries(PRUNING_LINES).flatMap(([rule, line]) =>
    pruning[rule as keyof Pruning] ? [] : line,
  );
}

export function mazeMethod(board: Board, pruning: Pruning): Method<Walk> {
  const [doorRow, doorCol] = board.goal ?? [0, 0];
  const free = beginWalk(board).seen.filter((wall) => !wall).length;
  const skipped = switchedOff(pruning);
  return {
    begin: () => beginWalk(board),
    step(walk) {
      while (skipped.includes(walk.next)) walk.next++;
      const cell = nextLine(walk);
      const left = stepsLeft(board, walk);
      const distance = Math.abs(cell[0] - doorRow) + Math.abs(cell[1] - doorCol);
      let hopeless = false;
      switch (walk.line) {
        case DOOR:
          if (sameCell(cell, board.goal) && left === 0) returnTrue(walk);
          else hopeless = sameCell(cell, board.goal) || left === 0;
          break;
        case PRUNING_LINES.distance:
          hopeless = left < distance;
          break;
        case PRUNING_LINES.parity:
          hopeless = (left - distance) % 2 !== 0;
          break;
        case PRUNING_LINES.room:
          hopeless = left >= free - (walk.calls.length - 1);
          break;
        case ENTER:
          walk.seen[indexOf(board, cell)] = true;
          break;
        case NEIGHBOURS:
          callNeighbour(board, walk);
          break;
        default:
          walk.seen[indexOf(board, cell)] = false;
          hopeless = true;
      }
      if (hopeless) returnFalse(walk, NEIGHBOURS);
    },
  };
}

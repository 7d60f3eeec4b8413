/** Backtracking, with the counts running down. */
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
  "read n, col[], row[]; dfs(0, 0);\nbool dfs(int r, int c) {",
  "  if (!row[r] || !col[c]) return false;",
  "  row[r]--, col[c]--, seen[r][c] = true;",
  "  if (is_goal(r, c)) {\n    if (all_counts_zero()) return true;",
  "  } else for (each neighbour)\n    if (!seen[nr][nc] && dfs(nr, nc))\n      return true;",
  "  row[r]++, col[c]++, seen[r][c] = false;\n  return false;",
  "}",
];
export const [CHECK, ENTER, GOAL, NEIGHBOURS, LEAVE] = [1, 2, 3, 4, 5];

export const CASTLE_MISTAKES = {
  swapped: {
    line: 0,
    code: "read n, row[], col[]; dfs(0, 0);\nbool dfs(int r, int c) {",
    input: "2\n1 2\n2 1\n",
  },
  unchecked: {
    line: GOAL,
    code: "  if (is_goal(r, c)) {\n    return true;",
    input: "3\n1 3 3\n3 2 2\n",
  },
  anywhere: {
    line: GOAL,
    code: "  if (all_counts_zero()) {\n    return true;",
    input: "3\n1 3 3\n3 2 2\n",
  },
  unrestored: {
    line: LEAVE,
    code: "  seen[r][c] = false;\n  return false;",
    input: "3\n1 3 3\n3 2 2\n",
  },
} satisfies Record<string, Mistake>;

export interface CastleState extends Walk {
  rows: number[];
  cols: number[];
}

export function countsLeft({ rows, cols }: CastleState): number {
  return [...rows, ...cols].reduce((sum, count) => sum + count, 0);
}

export function castleMethod(board: Board, mistake?: Mistake): Method<CastleState> {
  const { swapped, unchecked, anywhere, unrestored } = CASTLE_MISTAKES;
  const [rows, cols] =
    mistake === swapped ? [board.colCounts, board.rowCounts] : [board.rowCounts, board.colCounts];
  function count(state: CastleState, [row, col]: Cell, change: number): void {
    state.rows[row] = (state.rows[row] ?? 0) + change;
    state.cols[col] = (state.cols[col] ?? 0) + change;
  }
  return {
    code: listingWith(CODE, mistake),
    begin: () => ({ ...beginWalk(board), rows: [...rows], cols: [...cols] }),
    step(state) {
      const cell = nextLine(state);
      switch (state.line) {
        case CHECK:
          if (!state.rows[cell[0]] || !state.cols[cell[1]]) returnFalse(state, NEIGHBOURS);
          break;
        case ENTER:
          count(state, cell, -1);
          state.seen[indexOf(board, cell)] = true;
          if (mistake === anywhere ? countsLeft(state) > 0 : !sameCell(cell, board.goal))
            state.next = NEIGHBOURS;
          break;
        case GOAL:
          if (mistake === unchecked || countsLeft(state) === 0) returnTrue(state);
          state.next = LEAVE;
          break;
        case NEIGHBOURS:
          callNeighbour(board, state, CHECK);
          break;
        default:
          if (mistake !== unrestored) count(state, cell, 1);
          state.seen[indexOf(board, cell)] = false;
          returnFalse(state, NEIGHBOURS);
      }
    },
    output: ({ found, calls }) =>
      found ? calls.map(({ cell }) => indexOf(board, cell)).join(" ") : "",
  };
}

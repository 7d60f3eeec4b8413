/** Backtracking, with the counts running down. */
import { sameCell } from "../board/cells";
import type { Board, Cell } from "../engine/protocol";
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

export const CASTLE_CODE = [
  "bool dfs(int r, int c) {",
  "  if (!row[r] || !col[c]) return false;",
  "  row[r]--, col[c]--, seen[r][c] = true;",
  "  if (is_goal(r, c)) {\n    if (all_counts_zero()) return true;",
  "  } else for (each neighbour)\n    if (!seen[nr][nc] && dfs(nr, nc))\n      return true;",
  "  row[r]++, col[c]++, seen[r][c] = false;\n  return false;",
  "}",
];
const [CHECK, ENTER, GOAL, NEIGHBOURS, LEAVE] = [1, 2, 3, 4, 5];

export interface CastleState extends Walk {
  rows: number[];
  cols: number[];
}

export function castleMethod(board: Board): Method<CastleState> {
  function occupy(state: CastleState, [row, col]: Cell, seen: boolean): void {
    state.rows[row] = (state.rows[row] ?? 0) + (seen ? -1 : 1);
    state.cols[col] = (state.cols[col] ?? 0) + (seen ? -1 : 1);
    state.seen[indexOf(board, [row, col])] = seen;
  }
  return {
    begin: () => ({ ...beginWalk(board), rows: [...board.rowCounts], cols: [...board.colCounts] }),
    step(state) {
      const cell = nextLine(state);
      switch (state.line) {
        case CHECK:
          if (!state.rows[cell[0]] || !state.cols[cell[1]]) returnFalse(state, NEIGHBOURS);
          break;
        case ENTER:
          occupy(state, cell, true);
          if (!sameCell(cell, board.goal)) state.next = NEIGHBOURS;
          break;
        case GOAL:
          if ([...state.rows, ...state.cols].every((count) => count === 0)) returnTrue(state);
          state.next = LEAVE;
          break;
        case NEIGHBOURS:
          callNeighbour(board, state);
          break;
        default:
          occupy(state, cell, false);
          returnFalse(state, NEIGHBOURS);
      }
    },
  };
}

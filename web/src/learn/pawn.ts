/** The table of ways, filled row by row. */
import { blockedCells, keyOf } from "../board/cells";
import type { Board } from "../engine/protocol";
import type { Method, Moment } from "./timeline";

export const PAWN_CODE = [
  "for (int i = 0; i <= n; i++)\nfor (int j = 0; j <= m; j++)",
  "  if (attacked(i, j)) f[i][j] = 0;",
  "  else if (i + j == 0) f[i][j] = 1;",
  "  else f[i][j] = (i ? f[i-1][j] : 0)\n               + (j ? f[i][j-1] : 0);",
  'printf("%lld\\n", f[n][m]);',
];
export const [ATTACKED, ORIGIN, SUM, PRINT] = [1, 2, 3, 4];
export const INT_MAX = 2n ** 31n - 1n;

export interface PawnState extends Moment {
  /** The cells filled so far, in row order. */
  ways: bigint[];
  /** The first cell that an int cannot hold, or -1. */
  overflow: number;
}

export function pawnMethod(board: Board): Method<PawnState> {
  const attacked = blockedCells(board);
  const { rows, cols } = board;
  return {
    begin: () => ({ line: 0, done: false, ways: [], overflow: -1 }),
    step(state) {
      const { ways } = state;
      const index = ways.length;
      if (index === rows * cols) {
        Object.assign(state, { line: PRINT, done: true });
        return;
      }
      const col = index % cols;
      const sum = (ways[index - cols] ?? 0n) + (col > 0 ? (ways[index - 1] ?? 0n) : 0n);
      state.line = attacked.has(keyOf([(index - col) / cols, col]))
        ? ATTACKED
        : index === 0
          ? ORIGIN
          : SUM;
      ways.push(state.line === SUM ? sum : BigInt(state.line === ORIGIN));
      if (state.overflow < 0 && state.line === SUM && sum > INT_MAX) state.overflow = index;
    },
  };
}

/** The table of ways, filled row by row. */
import { attacks, sameCell } from "../board/cells";
import type { Board, Cell } from "../engine/protocol";
import { listingWith, type Method, type Mistake, type Moment } from "./timeline";

const LOOPS = "\nfor (int i = 0; i <= n; i++)\nfor (int j = 0; j <= m; j++)";
const CODE = [
  `long long f[21][21]; read n, m, x, y;${LOOPS}`,
  "  if (attacked(i, j)) f[i][j] = 0;",
  "  else if (i + j == 0) f[i][j] = 1;",
  "  else f[i][j] = (i ? f[i-1][j] : 0)\n               + (j ? f[i][j-1] : 0);",
  "print f[n][m];",
];
export const [ATTACKED, ORIGIN, SUM, PRINT] = [1, 2, 3, 4];
export const INT_MAX = 2n ** 31n - 1n;

export const PAWN_MISTAKES = {
  narrow: { line: 0, code: `int f[21][21]; read n, m, x, y;${LOOPS}`, input: "16 18 0 11\n" },
  ownCell: { line: ATTACKED, code: "  if (a_jump_away(i, j)) f[i][j] = 0;", input: "1 1 0 1\n" },
  border: { line: ORIGIN, code: "  else if (i == 0 || j == 0) f[i][j] = 1;", input: "1 2 0 1\n" },
  crossed: { line: 0, code: `long long f[21][21]; read n, m, y, x;${LOOPS}`, input: "1 2 0 2\n" },
} satisfies Record<string, Mistake>;

export interface PawnState extends Moment {
  /** The cells filled so far, in row order. */
  ways: bigint[];
  /** The first cell that an int cannot hold, and its true value. */
  overflow?: { index: number; value: bigint };
}

/** The ways from above and from the left. */
export function termsOf({ cols }: Board, ways: bigint[], index: number): [bigint, bigint] {
  return [ways[index - cols] ?? 0n, index % cols > 0 ? (ways[index - 1] ?? 0n) : 0n];
}

export function pawnMethod(board: Board, mistake?: Mistake): Method<PawnState> {
  const { narrow, ownCell, border, crossed } = PAWN_MISTAKES;
  const { rows, cols, knight: [x, y] = [-9, -9] } = board;
  const knight: Cell = mistake === crossed ? [y, x] : [x, y];
  function lineFor(cell: Cell): number {
    if (attacks(knight, cell) && !(mistake === ownCell && sameCell(cell, knight))) return ATTACKED;
    return (mistake === border ? cell[0] * cell[1] : cell[0] + cell[1]) === 0 ? ORIGIN : SUM;
  }
  return {
    code: listingWith(CODE, mistake),
    begin: () => ({ line: 0, done: false, ways: [] }),
    step(state) {
      const index = state.ways.length;
      if (index === rows * cols) {
        Object.assign(state, { line: PRINT, done: true });
        return;
      }
      const [above, left] = termsOf(board, state.ways, index);
      state.line = lineFor([Math.floor(index / cols), index % cols]);
      const value = state.line === SUM ? above + left : BigInt(state.line === ORIGIN);
      state.ways.push(mistake === narrow ? BigInt.asIntN(32, value) : value);
      if (value > INT_MAX) state.overflow ??= { index, value };
    },
    output: ({ ways }) => String(ways.at(-1)),
  };
}

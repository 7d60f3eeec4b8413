/** The call stack of a depth-first search, as data that can be copied. */
import { contains, DIRECTIONS, shifted } from "../board/cells";
import type { Board, Cell } from "../engine/protocol";
import type { Moment } from "./timeline";

export interface Walk extends Moment {
  /** The line to run next. */
  next: number;
  calls: { cell: Cell; tried: number }[];
  /** By row * cols + col. Walls count as seen. */
  seen: boolean[];
  /** How often dfs has been called. */
  nodes: number;
  /** The cell of the call that has just returned false. */
  refused: Cell | undefined;
  found: boolean;
}

export function indexOf(board: Board, [row, col]: Cell): number {
  return row * board.cols + col;
}

export function beginWalk(board: Board): Walk {
  const seen = Array<boolean>(board.rows * board.cols).fill(false);
  for (const { kind, from } of board.facts) seen[indexOf(board, from)] ||= kind === "block";
  return {
    line: 0,
    next: 1,
    done: false,
    calls: [{ cell: board.start ?? [0, 0], tried: 0 }],
    seen,
    nodes: 1,
    refused: undefined,
    found: false,
  };
}

/** Begins the next line, and returns the cell of the running call. */
export function nextLine(walk: Walk): Cell {
  walk.line = walk.next++;
  walk.refused = undefined;
  return walk.calls.at(-1)?.cell ?? [0, 0];
}

/** Calls dfs on the next neighbour that is not seen, if one is left. */
export function callNeighbour(board: Board, walk: Walk): void {
  const call = walk.calls.at(-1);
  for (let direction; call && (direction = DIRECTIONS[call.tried++]);) {
    const cell = shifted(call.cell, direction);
    if (contains(board, cell) && !walk.seen[indexOf(board, cell)]) {
      walk.calls.push({ cell, tried: 0 });
      walk.nodes++;
      walk.next = 1;
      return;
    }
  }
}

export function returnFalse(walk: Walk, callersLine: number): void {
  walk.refused = walk.calls.pop()?.cell;
  walk.done = walk.calls.length === 0;
  walk.next = callersLine;
}

export function returnTrue(walk: Walk): void {
  walk.done = walk.found = true;
}

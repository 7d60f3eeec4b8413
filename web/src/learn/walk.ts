/** The call stack of a depth-first search, as data that can be copied. A call begins or returns
 * only with the next line, so that the stack is always that of the line which has just run. */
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
  /** The line has just called dfs on this cell. */
  callee: Cell | undefined;
  /** The line has just returned false. */
  returns: boolean;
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
    callee: undefined,
    returns: false,
    found: false,
  };
}

export function cellOf(walk: Walk): Cell {
  return walk.calls.at(-1)?.cell ?? [0, 0];
}

/** Begins the next line, and returns the cell of the running call. */
export function nextLine(walk: Walk): Cell {
  if (walk.returns) walk.calls.pop();
  if (walk.callee) walk.calls.push({ cell: walk.callee, tried: 0 });
  walk.line = walk.next++;
  walk.callee = undefined;
  walk.returns = false;
  return cellOf(walk);
}

/** Calls dfs on the next neighbour that is not seen, if one is left. */
export function callNeighbour(board: Board, walk: Walk, firstLine: number): void {
  const call = walk.calls.at(-1);
  for (let direction; call && (direction = DIRECTIONS[call.tried++]);) {
    const cell = shifted(call.cell, direction);
    if (contains(board, cell) && !walk.seen[indexOf(board, cell)]) {
      walk.callee = cell;
      walk.nodes++;
      walk.next = firstLine;
      return;
    }
  }
}

export function returnFalse(walk: Walk, callersLine: number): void {
  walk.returns = true;
  walk.done = walk.calls.length === 1;
  walk.next = callersLine;
}

export function returnTrue(walk: Walk): void {
  walk.done = walk.found = true;
}

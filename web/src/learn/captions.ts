/** What the line that has just run did, with its numbers. */
import { keyOf, sameCell } from "../board/cells";
import type { Board, Cell } from "../engine/protocol";
import type { Words } from "../words/words";
import * as castle from "./castle";
import * as maze from "./maze";
import * as pawn from "./pawn";
import { cellOf, indexOf, type Walk } from "./walk";

type Steps = Words["learn"]["steps"];

const named = (cell: Cell): string => `(${keyOf(cell)})`;

function neighbourCaption(say: Steps, walk: Walk, name: (cell: Cell) => string): string {
  const here = name(cellOf(walk));
  const tried = walk.calls.at(-1)?.tried ?? 0;
  return walk.callee ? say.tryNeighbour(here, tried - 1, name(walk.callee)) : say.noNeighbour(here);
}

export function castleCaption(say: Steps, board: Board, state: castle.CastleState): string {
  const name = (cell: Cell): string => String(indexOf(board, cell));
  const [row, col] = cellOf(state);
  const [here, inRow = 0, inCol = 0] = [name([row, col]), state.rows[row], state.cols[col]];
  switch (state.line) {
    case castle.CHECK:
      return state.returns
        ? say.lineFull(here, inRow === 0, inRow === 0 ? row : col)
        : say.linesOpen(here, inRow, inCol);
    case castle.ENTER:
      return say.enterCastle(here, inRow, inCol);
    case castle.GOAL:
      return say.atGoal(here, castle.countsLeft(state), state.found);
    case castle.NEIGHBOURS:
      return neighbourCaption(say, state, name);
    case castle.LEAVE:
      return say.leaveCastle(here, inRow, inCol, state.done);
    default:
      return say.beginCastle;
  }
}

export function mazeCaption(say: Steps, board: Board, walk: Walk): string {
  const cell = cellOf(walk);
  const [left, distance] = [maze.stepsLeft(board, walk), maze.distanceToDoor(board, cell)];
  switch (walk.line) {
    case maze.DOOR:
      return sameCell(cell, board.goal)
        ? say.atDoor(left, walk.found)
        : say.notDoor(named(cell), left);
    case maze.PRUNING_LINES.distance:
      return say.distance(left, distance, walk.returns);
    case maze.PRUNING_LINES.parity:
      return say.parity(left, distance, walk.returns);
    case maze.PRUNING_LINES.room:
      return say.room(left, maze.unseenCells(walk), walk.returns);
    case maze.ENTER:
      return say.mark(named(cell), !!walk.seen[indexOf(board, cell)]);
    case maze.NEIGHBOURS:
      return neighbourCaption(say, walk, named);
    case maze.LEAVE:
      return say.leaveMaze(named(cell), !!walk.seen[indexOf(board, cell)], walk.done);
    default:
      return say.beginMaze(named(cell), left);
  }
}

export function pawnCaption(say: Steps, board: Board, { line, ways }: pawn.PawnState): string {
  const index = ways.length - 1;
  const [here, value] = [
    named([Math.floor(index / board.cols), index % board.cols]),
    String(ways[index]),
  ];
  const [above, left] = pawn.termsOf(board, ways, index);
  switch (line) {
    case pawn.ATTACKED:
      return say.controlled(here);
    case pawn.ORIGIN:
      return say.oneWay(here);
    case pawn.SUM:
      return say.sum(here, String(above), String(left), value);
    case pawn.PRINT:
      return say.lastCell(here, value);
    default:
      return say.beginPawn;
  }
}

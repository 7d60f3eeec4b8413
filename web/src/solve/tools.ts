/** What the editor's tools do to a board. The library then writes it as text. */
import {
  allCells,
  attacks,
  blockedCells,
  contains,
  factOf,
  hasFact,
  keyOf,
  sameCell,
  withFact,
} from "../board/cells";
import { ARROWS } from "../board/symbols";
import { squaresOf } from "../engine/formats";
import { NO_COUNT, type Board, type Cell, type Fact } from "../engine/protocol";

export const TOOLS = [
  "block",
  "start",
  "goal",
  "visit",
  "wall",
  "link",
  "waypoint",
  "number",
  "knight",
  "weight",
  "erase",
] as const;
export type Tool = (typeof TOOLS)[number] | `symbol ${string}`;

/** The symbol that a tool draws, or "". An arrow takes the number. */
export function symbolFor(tool: Tool, number: number | ""): string {
  const text = tool.split(" ")[1] ?? "";
  return text && ARROWS.includes(text) ? `${number}${text}` : text;
}

function withSymbol(board: Board, cell: Cell, text: string): Board {
  const others = board.symbols.filter((other) => !sameCell(other.cell, cell));
  const isThere = board.symbols.some((other) => sameCell(other.cell, cell) && other.text === text);
  return { ...board, symbols: isThere ? others : [...others, { cell, text }] };
}

/** Takes the knight's cells away with it. */
function withoutKnight(board: Board, knight: Cell | undefined): Board {
  const facts = board.facts.filter(
    (fact) => fact.kind !== "block" || !knight || !attacks(knight, fact.from),
  );
  return { ...board, facts, knight: undefined };
}

/** Only a pawn board's text keeps its knight. Any other has the cells that it controls. */
function hasKnightAt(board: Board, cell: Cell): boolean {
  const blocked = blockedCells(board);
  return allCells(board).every((other) => !attacks(cell, other) || blocked.has(keyOf(other)));
}

/** A knight that has lost one of its cells leaves the others as plain blocks. */
function withFacts(board: Board, facts: Fact[], changed: Cell): Board {
  return {
    ...board,
    facts,
    knight: board.knight && attacks(board.knight, changed) ? undefined : board.knight,
  };
}

function erased(board: Board, cell: Cell): Board {
  if (sameCell(board.knight, cell)) return withoutKnight(board, cell);
  const facts = board.facts.filter(({ from, to }) => !sameCell(from, cell) && !sameCell(to, cell));
  return {
    ...withFacts(board, facts, cell),
    weights: board.weights.filter((other) => !sameCell(other.cell, cell)),
    waypoints: board.waypoints.filter((other) => !sameCell(other, cell)),
    numbers: board.numbers.filter((other) => !sameCell(other.cell, cell)),
    symbols: board.symbols.filter((other) => !sameCell(other.cell, cell)),
  };
}

/** The fact that a tool draws, if it draws one. */
export function factFor(tool: Tool, cell: Cell, across: Cell): Fact | null {
  if (tool === "block" || tool === "visit") return factOf(tool, cell);
  return tool === "wall" || tool === "link" ? factOf(tool, cell, across) : null;
}

export function painted(board: Board, fact: Fact, present: boolean): Board {
  if (!contains(board, fact.from) || !contains(board, fact.to)) return board;
  return withFacts(board, withFact(board.facts, fact, present), fact.from);
}

export function applied(board: Board, tool: Tool, cell: Cell, across: Cell, number: number): Board {
  const fact = factFor(tool, cell, across);
  if (fact) return painted(board, fact, !hasFact(board.facts, fact));
  if (symbolFor(tool, number)) return withSymbol(board, cell, symbolFor(tool, number));
  switch (tool) {
    case "start":
    case "goal":
      return { ...board, loop: false, [tool]: sameCell(board[tool], cell) ? undefined : cell };
    case "knight":
      return hasKnightAt(board, cell)
        ? withoutKnight(board, cell)
        : { ...withoutKnight(board, board.knight), knight: cell };
    case "waypoint": {
      const others = board.waypoints.filter((other) => !sameCell(other, cell));
      return {
        ...board,
        waypoints: others.length < board.waypoints.length ? others : [...others, cell],
      };
    }
    case "number": {
      const others = board.numbers.filter((other) => !sameCell(other.cell, cell));
      return {
        ...board,
        numbers: others.length < board.numbers.length ? others : [...others, { cell, number }],
      };
    }
    case "weight": {
      const others = board.weights.filter((other) => !sameCell(other.cell, cell));
      const isThere = board.weights.some(
        (other) => sameCell(other.cell, cell) && other.weight === number,
      );
      return { ...board, weights: isThere ? others : [...others, { cell, weight: number }] };
    }
    default:
      return erased(board, cell);
  }
}

/** Turns the count beside the board on by `change`, through "none". With 0 it clears it. */
export function recounted(board: Board, [row, col]: Cell, change: number): Board {
  const [key, line, length] =
    row < 0 ? (["colCounts", col, board.rows] as const) : (["rowCounts", row, board.cols] as const);
  const turned = (count: number): number =>
    change ? ((Math.min(count, length) + 1 + change + length + 2) % (length + 2)) - 1 : NO_COUNT;
  return {
    ...board,
    [key]: board[key].map((count, index) => (index === line ? turned(count) : count)),
  };
}

/** An end on the last row or column stays on it. */
export function resized(board: Board, rows: number, cols: number): Board {
  const fits = (cell: Cell): boolean => contains({ rows, cols }, cell);
  const carried = (at: number, before: number, after: number): number =>
    at > 0 && at === before - 1 ? after - 1 : Math.min(at, after - 1);
  const end = (cell: Cell | undefined): Cell | undefined =>
    cell && [carried(cell[0], board.rows, rows), carried(cell[1], board.cols, cols)];
  return {
    ...board,
    rows,
    cols,
    start: end(board.start),
    goal: end(board.goal),
    rowCounts: Array.from({ length: rows }, (_, row) => board.rowCounts[row] ?? NO_COUNT),
    colCounts: Array.from({ length: cols }, (_, col) => board.colCounts[col] ?? NO_COUNT),
    facts: board.facts.filter(({ to }) => fits(to)),
    weights: board.weights.filter(({ cell }) => fits(cell)),
    waypoints: board.waypoints.filter(fits),
    numbers: board.numbers.filter(({ cell }) => fits(cell)),
    symbols: board.symbols.filter(({ cell }) =>
      contains(squaresOf({ ...board, rows, cols }), cell),
    ),
  };
}

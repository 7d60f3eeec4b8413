/** Drawing a kind of puzzle: the tools that it needs, and the drawn board as text. */
import { keyOf, marksText } from "../board/cells";
import { formatNamed, genreOf, OWN_FORMATS, squaresOf } from "../engine/formats";
import { ALL_CELLS, NO_BOUND, NO_COUNT, type Board, type Cell } from "../engine/protocol";
import { TOOLS, type Tool } from "./tools";

/** With the grid last. */
export const KINDS = [...OWN_FORMATS.slice(2), "grid"];

/** Whether a maker of this kind adds lines with the keyword. */
export function takes(kind: string, keyword: string): boolean {
  return formatNamed(kind).clues.split(" ").includes(keyword);
}

/** A genre with symbols has a tool for each. */
export function toolsFor(kind: string): Tool[] {
  const { clues, symbols } = formatNamed(kind);
  const tools = symbols
    ? symbols.split(" ").map((text) => `symbol ${text}` as const)
    : clues
        .split(" ")
        .flatMap((word) => TOOLS.filter((tool) => tool === (word === "order" ? "waypoint" : word)));
  return tools.length > 1 ? [...tools, "erase"] : tools;
}

/** Where waypoints are drawn and ends are not, the path runs from the first to the last. */
export function completed(board: Board, kind: string): Board {
  const { waypoints } = board;
  if (!takes(kind, "order") || takes(kind, "start")) return board;
  return {
    ...board,
    start: waypoints[0],
    goal: waypoints.length > 1 ? waypoints.at(-1) : undefined,
  };
}

function stepsText({ least, most }: Board): string | false {
  if (least === ALL_CELLS) return "steps all";
  return (
    (least > 0 || most < NO_BOUND) && `steps ${least}..${most < NO_BOUND ? most : 2n ** 63n - 1n}`
  );
}

function mapText(board: Board): string {
  const { rows, cols } = squaresOf(board);
  const texts = new Map(board.symbols.map(({ cell, text }) => [keyOf(cell), text]));
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => texts.get(keyOf([row, col])) ?? ".").join(" "),
  ).join("\n");
}

/** In the grid format, under a genre line if it has symbols. */
export function textOf(board: Board): string {
  const at = (cell: Cell | undefined): string => cell?.join(" ") ?? "any";
  const counts = (word: string, all: number[]): string | false =>
    all.some((count) => count !== NO_COUNT) &&
    `${word} ${all.map((count) => (count === NO_COUNT ? "?" : count)).join(" ")}`;
  const { name, symbols } = genreOf(board);
  const { rows, cols } = squaresOf(board);
  return [
    symbols && `genre ${name}`,
    `size ${rows} ${cols}`,
    board.loop ? "loop" : `start ${at(board.start)}\ngoal ${at(board.goal)}`,
    board.monotone && "moves monotone",
    ["", "apart sides", "apart corners"][board.apart],
    stepsText(board),
    counts("rows", board.rowCounts),
    counts("cols", board.colCounts),
    board.knight && `knight ${at(board.knight)}`,
    ...board.waypoints.map((cell) => `order ${at(cell)}`),
    ...board.numbers.map(({ cell, number }) => `number ${at(cell)} ${number}`),
    ...board.weights.map(({ cell, weight }) => `weight ${weight} visit ${at(cell)}`),
    board.otherRules.replace(/^weight \S+ visit .*\n/gm, ""),
    marksText(board.facts),
    symbols && `map\n${mapText(board)}`,
  ]
    .filter(Boolean)
    .join("\n");
}

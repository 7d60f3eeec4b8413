/** A player's marks. */
import { factOf, hasFact, missedCells, sameCell, withFact, withoutSpot } from "../board/cells";
import { genreOf } from "../engine/formats";
import type { Board, Cell, Fact } from "../engine/protocol";

/** Whether the puzzle leaves this cell or step to the player. A clue puts its cell on the path. */
export function isOpen(board: Board, { from, to }: Fact): boolean {
  const blocked = (cell: Cell): boolean =>
    hasFact(board.facts, factOf("block", cell)) ||
    (genreOf(board).shades && board.symbols.some((symbol) => sameCell(symbol.cell, cell)));
  const onPath = [
    board.start,
    board.goal,
    ...board.waypoints,
    ...board.numbers.map(({ cell }) => cell),
    ...(genreOf(board).isOnCorners ? [] : board.symbols.map(({ cell }) => cell)),
    ...board.facts.flatMap((fact) => (fact.kind === "link" ? [fact.from, fact.to] : [])),
  ];
  return (
    !blocked(from) &&
    !blocked(to) &&
    !(sameCell(from, to) && onPath.some((cell) => sameCell(cell, from))) &&
    !board.facts.some((given) => sameCell(given.from, from) && sameCell(given.to, to))
  );
}

/** A line through a cell replaces the cross there. */
export function withLink(marks: readonly Fact[], link: Fact, present: boolean): Fact[] {
  const crosses = present ? [link.from, link.to].map((cell) => factOf("block", cell)) : [];
  return withFact(
    marks.filter((mark) => !hasFact(crosses, mark)),
    link,
    present,
  );
}

/** From nothing to a cross to a dot, or the other way round. A cell with a line takes no cross. */
export function cycled(marks: readonly Fact[], cell: Cell, backwards: boolean): Fact[] {
  const [cross, dot] = [factOf("block", cell), factOf("visit", cell)];
  const linked = marks.some(
    ({ kind, from, to }) => kind === "link" && (sameCell(from, cell) || sameCell(to, cell)),
  );
  const order = linked ? [dot] : backwards ? [dot, cross] : [cross, dot];
  const next = order[order.findIndex((fact) => hasFact(marks, fact)) + 1];
  return next ? withFact(marks, next) : withoutSpot(marks, dot);
}

/** From nothing to a line to a cross, or the other way round. */
export function cycledSide(
  marks: readonly Fact[],
  from: Cell,
  to: Cell,
  backwards: boolean,
): Fact[] {
  const [link, wall] = [factOf("link", from, to), factOf("wall", from, to)];
  const order = backwards ? [wall, link] : [link, wall];
  const next = order[order.findIndex((fact) => hasFact(marks, fact)) + 1];
  if (!next) return withoutSpot(marks, link);
  return next === link ? withLink(marks, link, true) : withFact(marks, wall);
}

/** What a solved board shows. */
export function tidied(board: Board, marks: readonly Fact[]): Fact[] {
  const links = marks.filter(({ kind }) => kind === "link");
  const visited = [...links, ...board.facts].flatMap(({ from, to }) => [from, to]);
  const shaded = genreOf(board).shades ? missedCells(board, visited) : [];
  return [...links, ...shaded.map((cell) => factOf("block", cell))];
}

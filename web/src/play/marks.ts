/** A player's marks. */
import { factOf, hasFact, sameCell, withFact, withoutSpot } from "../board/cells";
import type { Board, Cell, Fact } from "../engine/protocol";

/** Whether the puzzle leaves this cell or step to the player. A clue puts its cell on the path. */
export function isOpen(board: Board, { from, to }: Fact): boolean {
  const blocked = (cell: Cell): boolean => hasFact(board.facts, factOf("block", cell));
  const onPath = [
    board.start,
    board.goal,
    ...board.waypoints,
    ...board.numbers.map(({ cell }) => cell),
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

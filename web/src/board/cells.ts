/** Cells, steps and facts. */
import type { Board, Cell, Fact, Path } from "../engine/protocol";

export const MOVES = { U: [-1, 0], R: [0, 1], D: [1, 0], L: [0, -1] } as const;
export const DIRECTIONS: readonly Cell[] = Object.values(MOVES);

export function keyOf([row, col]: Cell): string {
  return `${row},${col}`;
}

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

export function shifted([row, col]: Cell, [down, right]: Cell): Cell {
  return [row + down, col + right];
}

export function contains(board: Pick<Board, "rows" | "cols">, [row, col]: Cell): boolean {
  return row >= 0 && col >= 0 && row < board.rows && col < board.cols;
}

/** A step is spelt from its upper or left cell. */
export function factOf(kind: Fact["kind"], a: Cell, b: Cell = a): Fact {
  return a[0] + a[1] <= b[0] + b[1] ? { kind, from: a, to: b } : { kind, from: b, to: a };
}

/** The cell or step that a fact is about. */
export function spotOf({ from, to }: Fact): string {
  return `${keyOf(from)} ${keyOf(to)}`;
}

export function hasFact(facts: readonly Fact[], fact: Fact): boolean {
  return facts.some(
    (other) =>
      other.kind === fact.kind && sameCell(other.from, fact.from) && sameCell(other.to, fact.to),
  );
}

export function withoutSpot(facts: readonly Fact[], fact: Fact): Fact[] {
  return facts.filter((other) => !sameCell(other.from, fact.from) || !sameCell(other.to, fact.to));
}

/** Sets or clears a fact. A spot holds one at most. */
export function withFact(facts: readonly Fact[], fact: Fact, present = true): Fact[] {
  if (present) return [...withoutSpot(facts, fact), fact];
  return hasFact(facts, fact) ? withoutSpot(facts, fact) : [...facts];
}

export function partsOf(path: Path): { start: Cell; moves: string; weight: string | undefined } {
  const [first = "", moves = "", weight] = path.split(" ");
  const [row = 0, col = 0] = first.slice(1, -1).split(",").map(Number);
  return { start: [row, col], moves, weight };
}

export function cellsOf(path: Path): Cell[] {
  const { start, moves } = partsOf(path);
  let cell = start;
  return [
    start,
    ...Array.from(moves, (move) => (cell = shifted(cell, MOVES[move as keyof typeof MOVES]))),
  ];
}

/** The cells after `from` on a way to `to`, for a pointer that has skipped some. */
export function cellsTowards(from: Cell, to: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let at = from; !sameCell(at, to); cells.push(at)) {
    const [down, right] = [to[0] - at[0], to[1] - at[1]];
    at = shifted(
      at,
      Math.abs(down) > Math.abs(right) ? [Math.sign(down), 0] : [0, Math.sign(right)],
    );
  }
  return cells;
}

export function blockedCells(board: Board): Set<string> {
  return new Set(
    board.facts.filter((fact) => fact.kind === "block").map((fact) => keyOf(fact.from)),
  );
}

export function allCells({ rows, cols }: Pick<Board, "rows" | "cols">): Cell[] {
  return Array.from({ length: rows * cols }, (_, index) => [
    Math.floor(index / cols),
    index % cols,
  ]);
}

/** Those without a symbol that are not among the visited ones. */
export function missedCells(board: Board, visited: readonly Cell[]): Cell[] {
  const taken = new Set([...visited, ...board.symbols.map(({ cell }) => cell)].map(keyOf));
  return allCells(board).filter((cell) => !taken.has(keyOf(cell)));
}

export function attacks(knight: Cell, [row, col]: Cell): boolean {
  return sameCell(knight, [row, col]) || Math.abs((row - knight[0]) * (col - knight[1])) === 2;
}

/** As the library reads a player's progress. */
export function marksText(marks: readonly Fact[]): string {
  return marks
    .map(
      ({ kind, from, to }) =>
        `${kind} ${(sameCell(from, to) ? from : [...from, ...to]).join(" ")}\n`,
    )
    .join("");
}

export function marksOf(text: string): Fact[] {
  return text.split("\n").flatMap((line) => {
    const [kind, ...numbers] = line.split(" ");
    const [row = 0, col = 0, toRow = row, toCol = col] = numbers.map(Number);
    return kind ? factOf(kind as Fact["kind"], [row, col], [toRow, toCol]) : [];
  });
}

/** What a player's marks amount to so far: counts, plain breaches of the rules, and perhaps a
 * whole path. It deduces nothing, and whether a path is the solution is the library's to say. */
import { keyOf, sameCell, shifted } from "../board/cells";
import type { Count } from "../board/Picture";
import { NO_COUNT, type Board, type Cell, type Fact } from "../engine/protocol";

export type Breach = "count" | "branch" | "loop" | "touch" | "order";

export interface Survey {
  rowCounts: Count[];
  colCounts: Count[];
  breaches: { rule: Breach; cells: Cell[] }[];
  numbers: { cell: Cell; number: number }[];
  /** The lines, if they form one path with fitting ends. A loop repeats its first cell. */
  path: Cell[] | null;
}

type Graph = Map<string, { cell: Cell; neighbours: Cell[] }>;

/** Every cell that is on the path, with those that lines join it to. */
function graphOf(board: Board, marks: readonly Fact[]): Graph {
  const graph: Graph = new Map();
  const node = (cell: Cell): Cell[] => {
    const known = graph.get(keyOf(cell)) ?? { cell, neighbours: [] };
    graph.set(keyOf(cell), known);
    return known.neighbours;
  };
  for (const cell of [
    board.start,
    board.goal,
    ...board.waypoints,
    ...board.numbers.map((stop) => stop.cell),
  ])
    if (cell) node(cell);
  for (const { kind, from, to } of [...board.facts, ...marks]) {
    if (kind === "visit") node(from);
    if (kind === "link" && !node(from).some((cell) => sameCell(cell, to))) {
      node(from).push(to);
      node(to).push(from);
    }
  }
  return graph;
}

/** The unbranched runs of line, each from end to end. A closed one repeats its first cell. */
function runsOf(graph: Graph): Cell[][] {
  const degree = (cell: Cell): number => graph.get(keyOf(cell))?.neighbours.length ?? 0;
  const seen = new Set<string>();
  const runs: Cell[][] = [];
  for (const { cell: first } of [...graph.values()].sort(
    (a, b) => a.neighbours.length - b.neighbours.length,
  )) {
    const run: Cell[] = [];
    for (
      let at: Cell | undefined = first;
      at && degree(at) > 0 && degree(at) <= 2 && !seen.has(keyOf(at));
    ) {
      seen.add(keyOf(at));
      run.push(at);
      at = graph.get(keyOf(at))?.neighbours.find((next) => !seen.has(keyOf(next)));
    }
    const closes =
      run.length > 2 &&
      graph.get(keyOf(first))?.neighbours.some((cell) => sameCell(cell, run.at(-1)));
    if (run.length > 0) runs.push(closes ? [...run, first] : run);
  }
  return runs;
}

function isClosed(run: Cell[]): boolean {
  return run.length > 1 && sameCell(run[0], run.at(-1));
}

function countsOf(given: number[], cells: Cell[], axis: 0 | 1): Count[] {
  return given.map((shown, line) => {
    const used = cells.filter((cell) => cell[axis] === line).length;
    return {
      shown,
      state: shown === NO_COUNT || used < shown ? undefined : used > shown ? "over" : "met",
    };
  });
}

function touches(board: Board, graph: Graph, marks: readonly Fact[]): Cell[] {
  const node = (cell: Cell): Cell[] | undefined => graph.get(keyOf(cell))?.neighbours;
  const crossed = new Set(
    marks.filter(({ kind }) => kind === "block").map(({ from }) => keyOf(from)),
  );
  const isFull = (cell: Cell): boolean =>
    (node(cell)?.length ?? 0) >=
    (sameCell(cell, board.start) || sameCell(cell, board.goal) ? 1 : 2);
  const mayJoin = (a: Cell, b: Cell): boolean =>
    !crossed.has(keyOf(b)) &&
    (!!node(a)?.some((next) => sameCell(next, b)) || (!isFull(a) && !isFull(b)));
  const offsets: Cell[] = [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ];
  return [...graph.values()].flatMap(({ cell }) =>
    offsets.slice(0, 2 * board.apart).flatMap(([down, right]) => {
      const near = shifted(cell, [down, right]);
      const corners = [shifted(cell, [down, 0]), shifted(cell, [0, right])];
      const fine =
        down && right
          ? corners.some((corner) => mayJoin(cell, corner) && mayJoin(near, corner))
          : mayJoin(cell, near);
      return node(near) && !fine ? [cell, near] : [];
    }),
  );
}

interface Stop {
  cell: Cell;
  number: number;
  position: number;
}

function stopsAlong(run: Cell[], stops: Map<string, number>): Stop[] {
  return run.flatMap((cell, position) => {
    const number = stops.get(keyOf(cell));
    return number === undefined ? [] : { cell, number, position };
  });
}

/** Waypoints go up or down by one, and numbers by their distance. */
function outOfTurn(stops: Stop[], byDistance: boolean): Cell[] {
  const slope = Math.sign((stops[1]?.number ?? 0) - (stops[0]?.number ?? 0));
  return stops.flatMap((stop, index) => {
    const last = stops[index - 1];
    return !last ||
      stop.number - last.number === slope * (byDistance ? stop.position - last.position : 1)
      ? []
      : [last.cell, stop.cell];
  });
}

/** A run's numbers follow from two given ones, or from a 1 at its end. */
function numbersAlong(run: Cell[], stops: Stop[]): Survey["numbers"] {
  const [first, second] = stops;
  if (!first || outOfTurn(stops, true).length > 0 || (!second && first.number !== 1)) return [];
  const slope = second ? Math.sign(second.number - first.number) : first.position === 0 ? 1 : -1;
  return run
    .map((cell, position) => ({ cell, number: first.number + slope * (position - first.position) }))
    .filter(({ number }) => number > 0);
}

function oriented(board: Board, run: Cell[], stops: Stop[]): Cell[] | null {
  if (board.loop || isClosed(run)) return board.loop && isClosed(run) ? run : null;
  const [first, second] = stops;
  const fitsStops = (path: Cell[]): boolean =>
    !first ||
    (second
      ? first.number < second.number === (path === run)
      : sameCell(path[first.number - 1], first.cell) || board.numbers.length === 0);
  const fitting = [run, [...run].reverse()].filter(
    (path) =>
      (!board.start || sameCell(path[0], board.start)) &&
      (!board.goal || sameCell(path.at(-1), board.goal)),
  );
  return fitting.find(fitsStops) ?? fitting[0] ?? null;
}

export function survey(board: Board, marks: readonly Fact[]): Survey {
  const graph = graphOf(board, marks);
  const cells = [...graph.values()].map(({ cell }) => cell);
  const runs = runsOf(graph);
  const waypoints = new Map(board.waypoints.map((cell, index) => [keyOf(cell), index + 1]));
  const numbers = new Map(board.numbers.map(({ cell, number }) => [keyOf(cell), number]));
  const [rowCounts, colCounts] = [
    countsOf(board.rowCounts, cells, 0),
    countsOf(board.colCounts, cells, 1),
  ];
  const isEnd = (cell: Cell): boolean => sameCell(cell, board.start) || sameCell(cell, board.goal);
  const found: Record<Breach, Cell[]> = {
    count: cells.filter(
      ([row, col]) => rowCounts[row]?.state === "over" || colCounts[col]?.state === "over",
    ),
    branch: [...graph.values()].flatMap(({ cell, neighbours }) =>
      neighbours.length > (isEnd(cell) ? 1 : 2) ? [cell] : [],
    ),
    loop: board.loop && runs.length === 1 ? [] : runs.filter(isClosed).flat(),
    touch: touches(board, graph, marks),
    order: runs
      .filter((run) => !isClosed(run))
      .flatMap((run) => [
        ...outOfTurn(stopsAlong(run, waypoints), false),
        ...outOfTurn(stopsAlong(run, numbers), true),
      ]),
  };
  const [run] = runs;
  return {
    rowCounts,
    colCounts,
    breaches: Object.entries(found).flatMap(([rule, where]) =>
      where.length > 0 ? { rule: rule as Breach, cells: where } : [],
    ),
    numbers: runs.flatMap((each) => numbersAlong(each, stopsAlong(each, numbers))),
    path:
      run && runs.length === 1 && found.branch.length === 0
        ? oriented(board, run, stopsAlong(run, numbers.size > 0 ? numbers : waypoints))
        : null,
  };
}

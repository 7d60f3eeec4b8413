/** A board as SVG. A layer is one path element, which keeps large boards quick. */
import type { JSX, Ref } from "preact";
import { FORMATS, genreOf } from "../engine/formats";
import { NO_COUNT, type Board, type Cell, type Fact } from "../engine/protocol";
import { allCells, contains, keyOf, missedCells, sameCell } from "./cells";
import { shapeOf } from "./symbols";

export const UNIT = 40;
const HALF = UNIT / 2;
const LONGEST_LABELLED_SIDE = 60;

export interface Count {
  shown: number;
  state?: "met" | "over" | undefined;
}

export interface Overlay {
  path?: readonly Cell[] | undefined;
  /** A player's. */
  marks?: readonly Fact[] | undefined;
  /** What a hint proposes. */
  proposals?: readonly Fact[] | undefined;
  focus?: readonly Cell[] | undefined;
  faults?: readonly Cell[] | undefined;
  /** Numbers that follow from the path. */
  numbers?: readonly { cell: Cell; number: number }[] | undefined;
  /** What holds under a trial's supposition. */
  supposed?: readonly Fact[] | undefined;
  /** The dark squares of a chessboard. */
  chequered?: boolean | undefined;
  /** A small name in the corner of each cell. */
  nameOf?: ((cell: Cell) => string | number) | undefined;
  rowCounts?: readonly Count[] | undefined;
  colCounts?: readonly Count[] | undefined;
  head?: Cell | undefined;
  cursor?: Cell | undefined;
  /** Keeps room for counts that are not there yet. */
  roomy?: boolean;
}

const x = (cell: Cell): number => cell[1] * UNIT + HALF;
const y = (cell: Cell): number => cell[0] * UNIT + HALF;
const square = (cell: Cell): string =>
  `M${x(cell) - HALF} ${y(cell) - HALF}h${UNIT}v${UNIT}h${-UNIT}z`;
const spot = (cell: Cell): string =>
  `M${x(cell) - 14} ${y(cell)}a14 14 0 1 0 28 0a14 14 0 1 0-28 0`;
const line = ({ from, to }: Fact): string => `M${x(from)} ${y(from)}L${x(to)} ${y(to)}`;
const border = ({ from, to }: Fact): string =>
  `M${x(to) - HALF} ${y(to) - HALF}${from[0] === to[0] ? "v" : "h"}${UNIT}`;

function cross({ from, to }: Fact): string {
  const arm = sameCell(from, to) ? 8 : 4;
  const [left, top] = [(x(from) + x(to)) / 2 - arm, (y(from) + y(to)) / 2 - arm];
  return `M${left} ${top}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
}

function layer(name: string, shapes: readonly string[] = []): JSX.Element | null {
  return shapes.length > 0 ? <path class={name} d={shapes.join("")} /> : null;
}

function only(facts: readonly Fact[], ...kinds: Fact["kind"][]): Fact[] {
  return facts.filter((fact) => kinds.includes(fact.kind));
}

function markLayers(
  name: string,
  shades: boolean,
  facts: readonly Fact[] = [],
  hidden = new Set<string>(),
): JSX.Element {
  return (
    <g class={name}>
      {shades &&
        layer(
          "shades",
          only(facts, "block").map(({ from }) => square(from)),
        )}
      {layer("crosses", (shades ? only(facts, "wall") : only(facts, "block", "wall")).map(cross))}
      {layer(
        "dots",
        only(facts, "visit")
          .filter(({ from }) => !hidden.has(keyOf(from)))
          .map(line),
      )}
      {layer("links", only(facts, "link").map(line))}
    </g>
  );
}

function disc(name: string, cell: Cell, text: string | number): JSX.Element {
  return (
    <g class={`disc ${name}`} transform={`translate(${x(cell)} ${y(cell)})`}>
      {name === "number" ? (
        <rect x="-15" y="-15" width="30" height="30" rx="3" />
      ) : (
        <circle r="14" />
      )}
      <text font-size={[18, 18, 15, 12][String(text).length] ?? 10}>{text}</text>
    </g>
  );
}

function counts(
  given: number[],
  shown: readonly Count[] | undefined,
  roomy: boolean,
  place: (index: number) => Cell,
): JSX.Element[] {
  return given.flatMap((count, index) => {
    const [name, text] =
      count === NO_COUNT
        ? ["vacant", "+"]
        : [shown?.[index]?.state ?? "", shown?.[index]?.shown ?? count];
    if (count === NO_COUNT && !roomy) return [];
    return (
      <text class={`count ${name}`} x={x(place(index))} y={y(place(index))}>
        {text}
      </text>
    );
  });
}

/** Messages name cells by these. */
function coordinates({ rows, cols }: Board): JSX.Element {
  return (
    <g class="coordinates">
      {Array.from({ length: rows }, (_, row) => (
        <text x="-10" y={row * UNIT + HALF}>
          {row}
        </text>
      ))}
      {Array.from({ length: cols }, (_, col) => (
        <text x={col * UNIT + HALF} y={rows * UNIT + 10}>
          {col}
        </text>
      ))}
    </g>
  );
}

function labels(board: Board, overlay: Overlay): JSX.Element {
  const offset = genreOf(board).isOnCorners ? HALF : 0;
  const taken = new Set([...board.waypoints, ...board.numbers.map(({ cell }) => cell)].map(keyOf));
  const end = (cell: Cell | undefined, letter: string): JSX.Element | null =>
    cell && !taken.has(keyOf(cell)) ? disc("end", cell, letter) : null;
  return (
    <>
      {overlay.numbers
        ?.filter(({ cell }) => !taken.has(keyOf(cell)))
        .map(({ cell, number }) => disc("derived", cell, number))}
      {board.symbols.map(({ cell, text }) => (
        <g class="symbol" transform={`translate(${x(cell) + offset} ${y(cell) + offset})`}>
          {shapeOf(text)}
        </g>
      ))}
      {end(board.goal, FORMATS[board.format] === "maze" ? "D" : "G")}
      {end(board.start, "S")}
      {board.waypoints.map((cell, index) => disc("waypoint", cell, index + 1))}
      {board.numbers.map(({ cell, number }) => disc("number", cell, number))}
      {board.weights.map(({ cell, weight }) => (
        <text
          class="weight"
          x={x(cell) + HALF - 2}
          y={y(cell) + HALF - 7}
          font-size={Math.min(12, 64 / String(weight).length)}
        >
          {weight}
        </text>
      ))}
      {board.knight && contains(board, board.knight) && (
        <text class="knight" x={x(board.knight)} y={y(board.knight)}>
          ♞
        </text>
      )}
    </>
  );
}

/** A track enters from the left, and leaves through the bottom. */
function exits({ format, start, goal }: Board): string[] {
  if (FORMATS[format] !== "tracks" || !start || !goal) return [];
  return [`M${x(start)} ${y(start)}h${-HALF - 12}`, `M${x(goal)} ${y(goal)}v${HALF + 12}`];
}

export function Picture({
  board,
  label,
  svgRef,
  ...overlay
}: Overlay & { board: Board; label: string; svgRef?: Ref<SVGSVGElement> }): JSX.Element {
  const { rows, cols, facts } = board;
  const { nameOf, path } = overlay;
  const { isOnCorners, shades, symbols } = genreOf(board);
  const patch = isOnCorners ? spot : square;
  const lined = new Set(
    only([...facts, ...(overlay.marks ?? [])], "link").flatMap(({ from, to }) => [
      keyOf(from),
      keyOf(to),
    ]),
  );
  const margin = (given: number[]): number =>
    overlay.roomy || given.some((count) => count !== NO_COUNT) ? UNIT : HALF;
  const [width, height] = [
    HALF + cols * UNIT + margin(board.rowCounts),
    margin(board.colCounts) + rows * UNIT + HALF,
  ];
  return (
    <svg
      ref={svgRef ?? null}
      class={symbols ? "board printed" : "board"}
      role="img"
      aria-label={label}
      viewBox={`${-HALF} ${-margin(board.colCounts)} ${width} ${height}`}
      style={{ maxWidth: `${width * 1.6}px` }}
    >
      <rect class="paper" width={cols * UNIT} height={rows * UNIT} />
      {overlay.chequered &&
        layer(
          "dark",
          allCells(board)
            .filter(([row, col]) => (row + col) % 2)
            .map(square),
        )}
      {shades &&
        layer(
          "clues",
          board.symbols.map(({ cell }) => square(cell)),
        )}
      {layer(
        "blocks",
        [
          ...only(facts, "block").map(({ from }) => from),
          ...(shades && path ? missedCells(board, path) : []),
        ].map(patch),
      )}
      {layer("focus", overlay.focus?.map(patch))}
      {layer("faults", overlay.faults?.map(patch))}
      {!isOnCorners &&
        layer("grid", [
          ...Array.from({ length: rows }, (_, row) => `M0 ${row * UNIT}h${cols * UNIT}`),
          ...Array.from({ length: cols }, (_, col) => `M${col * UNIT} 0v${rows * UNIT}`),
        ])}
      {!isOnCorners && <rect class="frame" width={cols * UNIT} height={rows * UNIT} />}
      {layer("walls", only(facts, "wall").map(isOnCorners ? cross : border))}
      {layer(
        "route",
        path?.map((cell, index) => `${index ? "L" : "M"}${x(cell)} ${y(cell)}`),
      )}
      {markLayers("mine", shades, overlay.marks, lined)}
      {markLayers("given", shades, only(facts, "link", "visit"))}
      {layer("exits", exits(board))}
      {markLayers("supposed", shades, overlay.supposed)}
      {markLayers("proposed", shades, overlay.proposals)}
      {isOnCorners &&
        layer(
          "corners",
          allCells(board).map((cell) => `M${x(cell)} ${y(cell)}h0`),
        )}
      {labels(board, overlay)}
      {overlay.head && <circle class="head" cx={x(overlay.head)} cy={y(overlay.head)} r="16" />}
      {nameOf &&
        allCells(board).map((cell) => (
          <text class="name" x={x(cell) - HALF + 2} y={y(cell) - HALF + 5}>
            {nameOf(cell)}
          </text>
        ))}
      {counts(board.colCounts, overlay.colCounts, !!overlay.roomy, (col) => [-1, col])}
      {counts(board.rowCounts, overlay.rowCounts, !!overlay.roomy, (row) => [row, cols])}
      {Math.max(rows, cols) <= LONGEST_LABELLED_SIDE && coordinates(board)}
      {overlay.cursor && layer("cursor", [square(overlay.cursor)])}
    </svg>
  );
}

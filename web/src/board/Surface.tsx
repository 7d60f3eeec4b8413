/** A picture that takes the pointer and the keyboard, and turns them into gestures on cells. */
import type { ComponentChildren, JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { squaresOf } from "../engine/formats";
import { NO_COUNT, type Board, type Cell } from "../engine/protocol";
import { useWords, type Words } from "../words/words";
import { cellsTowards, contains, MOVES, sameCell, shifted } from "./cells";
import { Picture, UNIT, type Overlay } from "./Picture";
import { glyphOf } from "./symbols";

export interface Gestures {
  /** `across` is the neighbour beyond the nearest side, and `onSide` says that the side was meant. */
  tap(cell: Cell, detail: { across: Cell; onSide: boolean; secondary: boolean }): void;
  /** One step of a stroke, which `lift` ends. */
  drag(from: Cell, to: Cell): void;
  lift(): void;
}

interface Props extends Overlay {
  board: Board;
  label: string;
  help: string;
  gestures: Gestures;
  /** Where the board is on corners, the gestures are on the squares between them. */
  onSquares?: boolean;
  /** Goes between the board and its help. */
  children?: ComponentChildren;
}

const SIDE_BAND = 0.15;
const ARROWS: Partial<Record<string, Cell>> = {
  ArrowUp: MOVES.U,
  ArrowRight: MOVES.R,
  ArrowDown: MOVES.D,
  ArrowLeft: MOVES.L,
};

/** What a screen reader says of the cell under the cursor. */
function describe(board: Board, { marks = [] }: Overlay, cell: Cell, words: Words): string {
  const here = (other: Cell | undefined): boolean => sameCell(other, cell);
  const count = (name: string, value = NO_COUNT): string | false =>
    value !== NO_COUNT && `${name} ${value}`;
  const facts = [...board.facts, ...marks].filter(({ from, to }) => here(from) || here(to));
  return [
    `(${cell.join()})`,
    here(board.start) && words.tools.start,
    here(board.goal) && words.tools.goal,
    board.waypoints.findIndex(here) + 1 || board.numbers.find((stop) => here(stop.cell))?.number,
    glyphOf(board.symbols.find((symbol) => here(symbol.cell))?.text ?? ""),
    ...facts.map(
      ({ kind, from, to }) =>
        words.tools[kind] + (sameCell(from, to) ? "" : ` (${(here(from) ? to : from).join()})`),
    ),
    count(words.rowCount, board.rowCounts[cell[0]]),
    count(words.columnCount, board.colCounts[cell[1]]),
  ]
    .filter(Boolean)
    .join(", ");
}

export function Surface({
  board,
  label,
  help,
  gestures,
  onSquares,
  children,
  ...overlay
}: Props): JSX.Element {
  const words = useWords();
  const svg = useRef<SVGSVGElement>(null);
  const stroke = useRef<{ cell: Cell; moved: boolean } | null>(null);
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const helpId = useId();
  const onCount = ([row, col]: Cell): boolean =>
    !!overlay.roomy &&
    (row === -1 ? contains(board, [0, col]) : col === board.cols && contains(board, [row, 0]));
  const area = onSquares ? squaresOf(board) : board;
  const offset = (board.rows - area.rows) / 2;
  const reachable = (cell: Cell): boolean => contains(area, cell) || onCount(cell);
  const at = reachable(cursor) ? cursor : ([0, 0] as const);

  function locate(event: PointerEvent): { cell: Cell; across: Cell; onSide: boolean } {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      svg.current?.getScreenCTM()?.inverse(),
    );
    const [row, col] = [point.y / UNIT - offset, point.x / UNIT - offset];
    const cell: Cell = [Math.floor(row), Math.floor(col)];
    const [down, right] = [row - cell[0] - 0.5, col - cell[1] - 0.5];
    const across = shifted(
      cell,
      Math.abs(down) > Math.abs(right) ? [down < 0 ? -1 : 1, 0] : [0, right < 0 ? -1 : 1],
    );
    return { cell, across, onSide: Math.max(Math.abs(down), Math.abs(right)) > 0.5 - SIDE_BAND };
  }

  function press(event: JSX.TargetedPointerEvent<HTMLDivElement>): void {
    const { cell } = locate(event);
    if (!event.isPrimary || !reachable(cell)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { cell, moved: false };
  }

  function move(event: PointerEvent): void {
    const { cell, onSide } = locate(event);
    const current = stroke.current;
    // A hand that wavers along a side should not draw across it.
    if (
      !current ||
      !event.isPrimary ||
      onSide ||
      !contains(board, cell) ||
      !contains(board, current.cell)
    )
      return;
    for (const next of cellsTowards(current.cell, cell)) {
      gestures.drag(current.cell, next);
      Object.assign(current, { cell: next, moved: true });
    }
  }

  function release(event: PointerEvent): void {
    const current = stroke.current;
    if (!current || !event.isPrimary) return;
    const { cell, ...detail } = locate(event);
    stroke.current = null;
    setCursor(current.cell);
    if (current.moved) gestures.lift();
    else if (event.type === "pointerup" && sameCell(cell, current.cell))
      gestures.tap(cell, { ...detail, secondary: event.button === 2 });
  }

  function key(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    if (event.altKey || (!direction && event.key !== " " && event.key !== "Enter")) return;
    event.preventDefault();
    const next = shifted(at, direction ?? MOVES.R);
    if (!direction || event.ctrlKey || event.metaKey) {
      gestures.tap(at, { across: next, onSide: !!direction, secondary: event.shiftKey });
      return;
    }
    if (event.shiftKey && contains(board, at) && contains(board, next)) {
      gestures.drag(at, next);
      gestures.lift();
    }
    if (reachable(next)) setCursor(next);
  }

  return (
    <>
      <div
        class="surface"
        role="application"
        tabIndex={0}
        aria-label={label}
        aria-describedby={helpId}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={release}
        onKeyDown={key}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Picture
          board={board}
          label={label}
          svgRef={svg}
          cursor={shifted(at, [offset, offset])}
          {...overlay}
        />
        <span class="unseen" aria-live="polite">
          {describe(board, overlay, at, words)}
        </span>
      </div>
      {children}
      <p class="help" id={helpId}>
        {help}
      </p>
    </>
  );
}

/** What each of the three methods shows while it runs. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { blockedCells, keyOf, sameCell } from "../board/cells";
import { Picture, type Count } from "../board/Picture";
import type { Board } from "../engine/protocol";
import { Switch } from "../ui/controls";
import { useWords } from "../words/words";
import { CASTLE_CODE, castleMethod } from "./castle";
import { MAZE_CODE, mazeMethod, stepsLeft, switchedOff, type Pruning } from "./maze";
import { INT_MAX, PAWN_CODE, pawnMethod, SUM, type PawnState } from "./pawn";
import { Figures, Listing, usePlayback } from "./Player";
import { Savings } from "./Savings";
import { indexOf, type Walk } from "./walk";

export interface LessonProps {
  board: Board;
  shown: boolean;
}

function Layout({
  code,
  children,
}: {
  code: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <>
      <section class="card stage">{children}</section>
      <section class="card code">{code}</section>
    </>
  );
}

function Result({ text }: { text: string }): JSX.Element {
  return (
    <p class="notice good result" role="status">
      <strong>{useWords().output}</strong> <code>{text}</code>
    </p>
  );
}

function WalkPicture({
  board,
  walk,
  rowCounts,
  colCounts,
}: {
  board: Board;
  walk: Walk;
  rowCounts?: Count[];
  colCounts?: Count[];
}): JSX.Element {
  const path = walk.calls.map(({ cell }) => cell);
  return (
    <Picture
      board={board}
      label={useWords().picture(board.rows, board.cols)}
      path={path}
      head={walk.done ? undefined : path.at(-1)}
      faults={walk.refused && [walk.refused]}
      rowCounts={rowCounts}
      colCounts={colCounts}
    />
  );
}

export function CastleLesson({ board, shown }: LessonProps): JSX.Element {
  const words = useWords();
  const { state, controls } = usePlayback(
    useMemo(() => castleMethod(board), [board]),
    shown,
  );
  const counts = (left: number[]): Count[] =>
    left.map((count) => ({ shown: count, state: count ? undefined : "met" }));
  return (
    <Layout
      code={
        <>
          <Listing code={CASTLE_CODE} line={state.line} />
          <p class="caption">{words.castleLines[state.line]}</p>
        </>
      }
    >
      {controls}
      <WalkPicture
        board={board}
        walk={state}
        rowCounts={counts(state.rows)}
        colCounts={counts(state.cols)}
      />
      <Figures
        figures={[
          [words.nodes, state.nodes],
          [words.depth, state.calls.length],
        ]}
      />
      {state.done && (
        <Result
          text={
            state.found
              ? state.calls.map(({ cell }) => indexOf(board, cell)).join(" ")
              : words.noPath
          }
        />
      )}
    </Layout>
  );
}

export function MazeLesson({ board, shown }: LessonProps): JSX.Element {
  const words = useWords();
  const [pruning, setPruning] = useState<Pruning>({ distance: true, parity: false, room: false });
  const { state, controls } = usePlayback(
    useMemo(() => mazeMethod(board, pruning), [board, pruning]),
    shown,
  );
  return (
    <Layout
      code={
        <>
          <Listing code={MAZE_CODE} line={state.line} off={switchedOff(pruning)} />
          <p class="caption">{words.mazeLines[state.line]}</p>
        </>
      }
    >
      {controls}
      <div class="row">
        {(Object.keys(pruning) as (keyof Pruning)[]).map((rule) => (
          <Switch checked={pruning[rule]} onChange={(on) => setPruning({ ...pruning, [rule]: on })}>
            {words.pruning[rule]}
          </Switch>
        ))}
      </div>
      <WalkPicture board={board} walk={state} />
      <Figures
        figures={[
          [words.nodes, state.nodes],
          [words.stepsLeft, stepsLeft(board, state)],
        ]}
      />
      {state.done && <Result text={state.found ? "YES" : "NO"} />}
      <Savings board={board} pruning={pruning} />
    </Layout>
  );
}

function PawnTable({ board, state }: { board: Board; state: PawnState }): JSX.Element {
  const words = useWords();
  const attacked = useMemo(() => blockedCells(board), [board]);
  const frame = useRef<HTMLDivElement>(null);
  const last = state.ways.length - 1;
  const isTerm = (index: number): boolean =>
    state.line === SUM &&
    (index === last - board.cols || (index === last - 1 && last % board.cols > 0));
  useEffect(() => {
    const [box, cell] = [
      frame.current,
      frame.current?.querySelector<HTMLElement>(state.done ? ".overflow, .current" : ".current"),
    ];
    if (box && cell)
      box.scrollTo(cell.offsetLeft - box.clientWidth / 2, cell.offsetTop - box.clientHeight / 2);
  }, [last, state.done]);
  return (
    <div class="scroller" ref={frame} tabIndex={0} role="region" aria-label={words.table}>
      <table class="ways">
        <tr>
          <td />
          {Array.from({ length: board.cols }, (_, col) => (
            <th scope="col">{col}</th>
          ))}
        </tr>
        {Array.from({ length: board.rows }, (_, row) => (
          <tr>
            <th scope="row">{row}</th>
            {Array.from({ length: board.cols }, (_, col) => {
              const index = indexOf(board, [row, col]);
              const roles = {
                attacked: attacked.has(keyOf([row, col])),
                wide: (state.ways[index] ?? 0n) > INT_MAX,
                term: isTerm(index),
                current: index === last,
                overflow: index === state.overflow,
              };
              const names = Object.entries(roles).flatMap(([name, holds]) => (holds ? name : []));
              return (
                <td class={names.join(" ")}>
                  {sameCell(board.knight, [row, col]) ? "♞" : state.ways[index]?.toString()}
                </td>
              );
            })}
          </tr>
        ))}
      </table>
    </div>
  );
}

export function PawnLesson({ board, shown }: LessonProps): JSX.Element {
  const words = useWords();
  const { state, controls } = usePlayback(
    useMemo(() => pawnMethod(board), [board]),
    shown,
  );
  const tooLarge = state.ways[state.overflow];
  const place = `(${Math.floor(state.overflow / board.cols)},${state.overflow % board.cols})`;
  return (
    <Layout
      code={
        <>
          <Listing code={PAWN_CODE} line={state.line} />
          <p class="caption">{words.pawnLines[state.line]}</p>
        </>
      }
    >
      {controls}
      <PawnTable board={board} state={state} />
      {tooLarge !== undefined && (
        <p class="notice bad" role="status">
          {words.overflowAt(place, String(tooLarge), String(BigInt.asIntN(32, tooLarge)))}
        </p>
      )}
      {state.done && <Result text={String(state.ways.at(-1))} />}
      {state.done && tooLarge === undefined && <p class="help">{words.noOverflow}</p>}
    </Layout>
  );
}

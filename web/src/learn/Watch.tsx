/** What each of the three methods shows while it runs. */
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Picture, type Count, type Overlay } from "../board/Picture";
import type { Board } from "../engine/protocol";
import { Switch } from "../ui/controls";
import { useWords } from "../words/words";
import { castleCaption, mazeCaption, pawnCaption } from "./captions";
import { castleMethod } from "./castle";
import { mazeMethod, PRUNING_RULES, stepsLeft, switchedOff, USUAL_PRUNING } from "./maze";
import { pawnMethod } from "./pawn";
import { PawnTable } from "./PawnTable";
import { Listing, MOST_LINES, usePlayback, type Playback } from "./Player";
import { Savings } from "./Savings";
import type { Method, Mistake, Moment } from "./timeline";
import { cellOf, indexOf, type Walk } from "./walk";

export interface WatchProps {
  board: Board;
  shown: boolean;
  mistake: Mistake | undefined;
}

const MANY_CALLS = 100;

function Stage<S extends Moment>(props: {
  method: Method<S>;
  playback: Playback<S>;
  mistake: Mistake | undefined;
  caption: string;
  legend: Record<string, string>;
  off?: number[];
  below?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const words = useWords().learn;
  const { state, controls } = props.playback;
  return (
    <>
      <section class="card stage">
        <p class="caption" aria-live="polite">
          {props.caption}{" "}
          {state.done && (
            <strong class="result">
              {words.output} <code>{props.method.output(state) || words.nothing}</code>
            </strong>
          )}
        </p>
        {controls}
        {props.children}
        <ul class="legend">
          {Object.entries(props.legend).map(([name, meaning]) => (
            <li class={`key-${name}`}>{meaning}</li>
          ))}
        </ul>
      </section>
      <section class="card code">
        <Listing
          code={props.method.code}
          line={state.line}
          off={props.off}
          wrong={props.mistake?.line}
        />
        {props.below}
      </section>
    </>
  );
}

function Search({
  board,
  playback: { state, scout },
  figure,
  ...overlay
}: Overlay & { board: Board; playback: Playback<Walk>; figure: string }): JSX.Element {
  const words = useWords();
  const here = cellOf(state);
  const calls = (walk: Walk): string => walk.nodes.toLocaleString("en");
  const warning = scout.state.done
    ? !scout.state.found && scout.state.nodes > MANY_CALLS && words.learn.inVain(calls(scout.state))
    : scout.position >= MOST_LINES && words.learn.endless(calls(scout.state));
  return (
    <>
      <Picture
        board={board}
        label={words.picture(board.rows, board.cols)}
        path={state.calls.map(({ cell }) => cell)}
        head={here}
        focus={state.callee && [state.callee]}
        faults={state.returns ? [here] : []}
        {...overlay}
      />
      <p class="figures">
        <span>{words.learn.calls(calls(state))}</span> <span>{figure}</span>
      </p>
      {warning && (
        <p class="notice warn" role="status">
          {warning}
        </p>
      )}
    </>
  );
}

export function WatchCastle({ board, shown, mistake }: WatchProps): JSX.Element {
  const words = useWords().learn;
  const method = useMemo(() => castleMethod(board, mistake), [board, mistake]);
  const playback = usePlayback(method, shown);
  const { state } = playback;
  const counts = (left: number[]): Count[] =>
    left.map((count) => ({ shown: count, state: count ? undefined : "met" }));
  return (
    <Stage
      {...{ method, playback, mistake }}
      caption={castleCaption(words.steps, board, state)}
      legend={words.searchKey}
    >
      <Search
        board={board}
        playback={playback}
        figure={words.depth(state.calls.length)}
        nameOf={(cell) => indexOf(board, cell)}
        rowCounts={counts(state.rows)}
        colCounts={counts(state.cols)}
      />
    </Stage>
  );
}

export function WatchMaze({ board, shown, mistake }: WatchProps): JSX.Element {
  const words = useWords().learn;
  const [chosen, setPruning] = useState(USUAL_PRUNING);
  // Parity and the cell count would hide some mistakes.
  const pruning = mistake ? USUAL_PRUNING : chosen;
  const method = useMemo(() => mazeMethod(board, pruning, mistake), [board, pruning, mistake]);
  const playback = usePlayback(method, shown);
  const switches = (
    <>
      <div class="row">
        {PRUNING_RULES.map((rule) => (
          <Switch checked={pruning[rule]} onChange={(on) => setPruning({ ...pruning, [rule]: on })}>
            {words.pruning[rule]}
          </Switch>
        ))}
      </div>
      <Savings board={board} shown={shown} />
    </>
  );
  return (
    <Stage
      {...{ method, playback, mistake }}
      caption={mazeCaption(words.steps, board, playback.state)}
      legend={words.searchKey}
      off={switchedOff(pruning)}
      below={!mistake && switches}
    >
      <Search
        board={board}
        playback={playback}
        figure={words.stepsLeft(stepsLeft(board, playback.state))}
        chequered={pruning.parity}
      />
    </Stage>
  );
}

export function WatchPawn({ board, shown, mistake }: WatchProps): JSX.Element {
  const words = useWords().learn;
  const method = useMemo(() => pawnMethod(board, mistake), [board, mistake]);
  const playback = usePlayback(method, shown);
  const { overflow } = playback.state;
  return (
    <Stage
      {...{ method, playback, mistake }}
      caption={pawnCaption(words.steps, board, playback.state)}
      legend={words.tableKey}
    >
      <PawnTable board={board} state={playback.state} />
      {overflow && (
        <p class="notice bad" role="status">
          {words.overflowAt(
            `(${Math.floor(overflow.index / board.cols)},${overflow.index % board.cols})`,
            String(overflow.value),
            String(BigInt.asIntN(32, overflow.value)),
          )}
        </p>
      )}
    </Stage>
  );
}

/** One path, every path in turn, and random ones. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { cellsOf, partsOf } from "../board/cells";
import { Picture } from "../board/Picture";
import { AIMS, type Board, type Path, type Source } from "../engine/protocol";
import { freshSeed, useTask } from "../engine/task";
import { Output, Pager } from "../ui/controls";
import { useStateOf } from "../ui/hooks";
import { Status } from "../ui/Status";
import { useWords } from "../words/words";

const [FIRST_SECONDS, MORE_TIME] = [5, 6];

export interface Subject {
  source: Source;
  /** Missing if it is too large to draw. */
  board: Board | undefined;
}

/** Paths come in batches, since each request starts the work anew. */
function batchSize(board: Board | undefined): number {
  return board && board.rows * board.cols <= 900 ? 50 : 3;
}

function Shown({ board, path }: { board: Board | undefined; path: Path | undefined }): JSX.Element {
  const words = useWords();
  const cells = useMemo(() => (board && path ? cellsOf(path) : undefined), [board, path]);
  const parts = path ? partsOf(path) : undefined;
  const numbers = board?.numbers.length
    ? cells?.map((cell, index) => ({ cell, number: index + 1 }))
    : undefined;
  return (
    <>
      {board ? (
        <Picture
          board={board}
          label={words.picture(board.rows, board.cols)}
          path={cells}
          numbers={numbers}
        />
      ) : (
        <p class="help">{words.tooLargeToDraw}</p>
      )}
      {parts && (
        <Output
          title={
            words.steps(parts.moves.length) + (parts.weight ? words.weighing(parts.weight) : "")
          }
          text={(board?.start ? "" : `(${parts.start.join()}) `) + parts.moves}
        />
      )}
    </>
  );
}

function AnyPath({ source, board }: Subject): JSX.Element {
  const task = useTask("solve", source);
  return (
    <>
      <Status task={task} fallback={{ command: "solve", source }} />
      <Shown board={board} path={task.reply?.path} />
    </>
  );
}

/** Cancelling would lose the best path so far, so the search has a time limit that can be raised. */
function BestPath({ source, board, aim }: Subject & { aim: number }): JSX.Element {
  const words = useWords();
  const [retries, setRetries] = useStateOf(source, 0);
  const seconds = FIRST_SECONDS * MORE_TIME ** retries;
  const task = useTask(
    "optimise",
    useMemo(
      () => ({ text: source.text, format: source.format, index: source.index, aim, seconds }),
      [source, seconds],
    ),
  );
  const { path, bound } = task.reply ?? {};
  const parts = path ? partsOf(path) : undefined;
  const value =
    parts && (aim < AIMS.indexOf("lightest") ? String(parts.moves.length) : (parts.weight ?? "0"));
  const isOpen = bound !== value || task.failure?.reason === "time-limit";
  return (
    <>
      <Status task={task} fallback={{ command: "solve", source }} />
      {isOpen && (
        <div class="notice warn row spread" role="status">
          <span>{bound !== undefined && words.notProved(aim, bound)}</span>
          <button onClick={() => setRetries(retries + 1)}>
            {words.searchFor(seconds * MORE_TIME)}
          </button>
        </div>
      )}
      {path && !isOpen && (
        <p class="notice good" role="status">
          {words.proved(aim)}
        </p>
      )}
      <Shown board={board} path={path} />
    </>
  );
}

export function OnePath(subject: Subject): JSX.Element {
  const aim = subject.source.only;
  return aim === undefined ? <AnyPath {...subject} /> : <BestPath {...subject} aim={aim} />;
}

export function EveryPath({ source, board }: Subject): JSX.Element {
  const words = useWords();
  const [index, setIndex] = useStateOf(source, 0);
  const size = batchSize(board);
  const skip = index - (index % size);
  // One more tells whether the batch is the last.
  const task = useTask(
    "list",
    useMemo(() => ({ ...source, skip, limit: size + 1 }), [source, skip]),
  );
  const paths = task.reply?.paths ?? [];
  const total = task.reply && paths.length <= size ? skip + paths.length : null;
  return (
    <>
      {!task.failure && (
        <Pager
          text={words.pathOf(index + 1, total)}
          index={index}
          hasNext={total === null || index + 1 < total}
          onChange={(next) => {
            if (task.reply) setIndex(next);
          }}
        />
      )}
      <Status task={task} fallback={{ command: "list", source }} />
      <Shown board={board} path={paths[index - skip]} />
    </>
  );
}

export function RandomPath({ source, board }: Subject): JSX.Element {
  const words = useWords();
  const [index, setIndex] = useStateOf(source, 0);
  const limit = batchSize(board);
  const task = useTask(
    "sample",
    useMemo(() => ({ ...source, seed: freshSeed(), limit }), [source, Math.floor(index / limit)]),
  );
  return (
    <>
      <div class="row spread">
        <p class="help">{words.uniform}</p>
        <button class="primary" onClick={() => setIndex(index + 1)}>
          {words.another}
        </button>
      </div>
      <Status task={task} fallback={{ command: "sample", source }} />
      <Shown board={board} path={task.reply?.paths[index % limit]} />
    </>
  );
}

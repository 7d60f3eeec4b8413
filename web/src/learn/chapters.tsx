/** The parts of a lesson that are read, not watched. */
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import castleProgram from "../../../examples/solutions/castle.c";
import mazeProgram from "../../../examples/solutions/maze.c";
import pawnProgram from "../../../examples/solutions/pawn.c";
import { cellsOf, keyOf } from "../board/cells";
import { Picture, type Overlay } from "../board/Picture";
import { sourceOf } from "../engine/formats";
import { type Board, type Cell } from "../engine/protocol";
import { useTask } from "../engine/task";
import { Output } from "../ui/controls";
import { useWords } from "../words/words";
import { LESSONS, type Kind } from "./lessons";
import { pawnMethod } from "./pawn";
import { PawnTable } from "./PawnTable";
import { Listing } from "./Player";
import { finish, type Mistake } from "./timeline";
import { indexOf } from "./walk";

const PROGRAMS = { castle: castleProgram, pawn: pawnProgram, maze: mazeProgram };

/** A small input's board, and a path on it. */
function useSample(
  kind: Kind,
  text: string,
): { board: Board | undefined; path: Cell[] | undefined } {
  const source = useMemo(() => sourceOf(text, kind), [kind, text]);
  const [read, solved] = [useTask("read", source).reply, useTask("solve", source).reply];
  return {
    board: read?.board?.drawn ? read.board : undefined,
    path: solved && cellsOf(solved.path),
  };
}

function outputOf(kind: Kind, board: Board, mistake?: Mistake): string {
  const method = LESSONS[kind].method(board, mistake);
  return method.output(finish(method));
}

function Figure({ kind, board, ...overlay }: Overlay & { kind: Kind; board: Board }): JSX.Element {
  return (
    <Picture
      board={board}
      label={useWords().picture(board.rows, board.cols)}
      nameOf={(cell) => (kind === "castle" ? indexOf(board, cell) : keyOf(cell))}
      {...overlay}
    />
  );
}

function Spread({
  figure,
  children,
}: {
  figure: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="columns chapter">
      <section class="card">{children}</section>
      <section class="card">{figure}</section>
    </div>
  );
}

export function Statement({ kind }: { kind: Kind }): JSX.Element {
  const words = useWords().learn;
  const { source, task, lines, output, figure } = words[kind];
  const [sample] = LESSONS[kind].samples;
  const { board, path } = useSample(kind, sample);
  return (
    <Spread
      figure={
        <>
          {board && <Figure kind={kind} board={board} path={path} />}
          <p class="help">{figure}</p>
        </>
      }
    >
      <h2>{source}</h2>
      <p>{task}</p>
      <h3>{words.input}</h3>
      <table class="explained">
        {sample
          .trimEnd()
          .split("\n")
          .map((line, index) => (
            <tr>
              <td>
                <code>{line}</code>
              </td>
              <td>{lines[index]}</td>
            </tr>
          ))}
      </table>
      <h3>{words.output}</h3>
      <p>{output}</p>
      <code>{board && outputOf(kind, board)}</code>
    </Spread>
  );
}

export function Reasoning({ kind }: { kind: Kind }): JSX.Element {
  const words = useWords().learn;
  const { board, path } = useSample(kind, LESSONS[kind].samples[0]);
  const figure =
    board &&
    (kind === "pawn" ? (
      <PawnTable board={board} state={finish(pawnMethod(board))} />
    ) : kind === "maze" ? (
      <Figure kind={kind} board={board} path={path} chequered nameOf={([row, col]) => row + col} />
    ) : (
      <Figure
        kind={kind}
        board={board}
        path={[
          [0, 0],
          [1, 0],
          [2, 0],
        ]}
        faults={[[2, 0]]}
      />
    ));
  return (
    <Spread
      figure={
        <>
          {figure}
          <p class="help">{words[kind].methodFigure}</p>
        </>
      }
    >
      {words[kind].method.map(([term, text]) => (
        <p>
          <strong>{term}</strong> {text}
        </p>
      ))}
    </Spread>
  );
}

export function Mistakes({
  kind,
  onWatch,
}: {
  kind: Kind;
  onWatch: (mistake: Mistake) => void;
}): JSX.Element {
  const words = useWords().learn;
  const mistakes = Object.values(LESSONS[kind].mistakes);
  const [chosen, choose] = useState(0);
  const mistake = mistakes[chosen];
  const { board } = useSample(kind, mistake?.input ?? "");
  const figure = board && mistake && (
    <>
      <h3>{words.smallestInput}</h3>
      <pre>{mistake.input}</pre>
      <p class="notice bad">
        {words.itPrints} <code>{outputOf(kind, board, mistake) || words.nothing}</code>
      </p>
      <p class="notice good">
        {words.itShouldPrint} <code>{outputOf(kind, board)}</code>
      </p>
      <button class="primary" onClick={() => onWatch(mistake)}>
        {words.watchMistake}
      </button>
      <Figure kind={kind} board={board} />
    </>
  );
  return (
    <Spread figure={figure}>
      <div role="radiogroup" aria-label={words.chapters.mistakes}>
        {words[kind].mistakes.map(([name], index) => (
          <label class="switch">
            <input
              type="radio"
              name="mistake"
              checked={index === chosen}
              onChange={() => choose(index)}
            />
            <span>{name}</span>
          </label>
        ))}
      </div>
      <p>{words[kind].mistakes[chosen]?.[1]}</p>
      {board && (
        <Listing code={LESSONS[kind].method(board, mistake).code} line={-1} wrong={mistake?.line} />
      )}
    </Spread>
  );
}

export function Program({ kind }: { kind: Kind }): JSX.Element {
  const words = useWords().learn;
  return (
    <section class="card program">
      <p>{words.programHelp}</p>
      <Output title={`${kind}.c`} text={PROGRAMS[kind]} />
    </section>
  );
}

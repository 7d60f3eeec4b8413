/** One game in play: its board, its history and its hints. */
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { contains, factOf, hasFact, marksOf, marksText, withFact } from "../board/cells";
import type { Count } from "../board/Picture";
import { Surface, type Gestures } from "../board/Surface";
import { AddressButton, Title } from "../board/Title";
import { FORMATS, genreOf } from "../engine/formats";
import { type Board, type Fact, type Hint, type Source } from "../engine/protocol";
import { useTask } from "../engine/task";
import { addressOf, linkTo } from "../link";
import { store } from "../store/desk";
import { redo, undo, UndoRedo } from "../store/Recent";
import { CopyButton } from "../ui/controls";
import { useLast, useStateOf } from "../ui/hooks";
import { Status } from "../ui/Status";
import { useWords } from "../words/words";
import { Advice, isWrongMark, overlayOf } from "./Advice";
import { cycled, cycledSide, isOpen, tidied, withLink } from "./marks";

const MOST_FAULTS_TOLD = 2;

/** A finding about a count has the cells of its line. */
function countsOf(given: number[], axis: 0 | 1, findings: Hint[]): Count[] {
  const has = (wanted: string, line: number): boolean =>
    findings.some(
      ({ rule, cells }) => rule === wanted && cells.every((cell) => cell[axis] === line),
    );
  return given.map((shown, line) => ({
    shown,
    state: has("count-over", line) ? "over" : has("count-met", line) ? "met" : undefined,
  }));
}

function commit(marks: Fact[]): void {
  store.edit("play", { marks: marksText(marks) });
}

/** The marks as they stand during a stroke, and the gestures that change them. */
function useDrawing(board: Board, made: Fact[]): [Fact[], Gestures] {
  const stroke = useRef<{ marks: Fact[]; draws: boolean | undefined } | null>(null);
  const [, refresh] = useState({});
  const gestures: Gestures = {
    tap(cell, { across, onSide, secondary }) {
      const wall = factOf("wall", cell, across);
      if (genreOf(board).isOnCorners) {
        if (contains(board, across) && isOpen(board, wall))
          commit(cycledSide(made, cell, across, secondary));
      } else if (onSide && contains(board, across)) {
        if (isOpen(board, wall)) commit(withFact(made, wall, !hasFact(made, wall)));
      } else if (isOpen(board, factOf("visit", cell))) {
        commit(cycled(made, cell, secondary));
      }
    },
    // The first step decides whether a stroke draws or erases.
    drag(from, to) {
      const link = factOf("link", from, to);
      const current = (stroke.current ??= { marks: made, draws: undefined });
      if (!isOpen(board, link)) return;
      current.draws ??= !hasFact(current.marks, link);
      current.marks = withLink(current.marks, link, current.draws);
      refresh({});
    },
    lift() {
      if (stroke.current) commit(stroke.current.marks);
      stroke.current = null;
    },
  };
  return [stroke.current?.marks ?? made, gestures];
}

function useShortcuts(active: boolean, actions: Partial<Record<string, () => void>>): void {
  useEffect(() => {
    if (!active) return;
    const listen = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      const chord = event.ctrlKey || event.metaKey;
      const action =
        actions[
          `${chord ? "ctrl+" : ""}${event.shiftKey ? "shift+" : ""}${event.key.toLowerCase()}`
        ];
      if (!action || target.matches("input, textarea") || (!chord && !target.closest(".surface")))
        return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

export function Table({
  source,
  board,
  shown,
}: {
  source: Source;
  board: Board;
  shown: boolean;
}): JSX.Element {
  const words = useWords();
  const game = store.work("play");
  const made = useMemo(() => marksOf(game.marks), [source, game.marks]);
  const [marks, gestures] = useDrawing(board, made);
  const grade = useTask("grade", source).reply?.grade;
  const inspecting = useTask(
    "inspect",
    useMemo(() => ({ ...source, marks: marksText(marks) }), [source, marks]),
  );
  const { findings = [], numbers } = useLast(inspecting.reply) ?? {};
  const solved = findings.some(({ rule }) => rule === "solved");
  const broken = findings.filter(({ rule }) => rule === "broken" || rule === "count-over");
  const [hintedMarks, setHintedMarks] = useState<Fact[] | null>(null);
  const wantsHint = hintedMarks === marks;
  const hinting = useTask(
    "hint",
    useMemo(
      () => (wantsHint ? { ...source, marks: marksText(marks) } : null),
      [source, wantsHint && marks],
    ),
  );
  const [step, setStep] = useStateOf(hinting.reply, 0);
  const advice = overlayOf(hinting.reply?.hint, step);

  const hint = (): void => setHintedMarks(marks);
  const [back, forth] = [(): void => undo("play"), (): void => redo("play")];
  useShortcuts(shown, { "ctrl+z": back, "ctrl+y": forth, "ctrl+shift+z": forth, h: hint });

  function apply(given: Hint): void {
    commit(
      marksOf(given.marks).reduce((all, fact) => withFact(all, fact, !isWrongMark(given)), made),
    );
    document.querySelector<HTMLElement>(".play .surface")?.focus({ preventScroll: true });
  }

  const kind = FORMATS[board.format] ?? "grid";
  const { isOnCorners, shades } = genreOf(board);
  return (
    <section class={`card play ${solved ? "solved" : ""}`} aria-label={words.views.play}>
      <div class="row spread">
        <Title board={board} grade={[...words.grades, words.beyondRules][grade ?? -1]} />
        <div class="row">
          <UndoRedo slot="play" />
          <button disabled={made.length === 0} onClick={() => commit([])}>
            {words.clear}
          </button>
          <CopyButton
            label={words.share}
            text={() => addressOf(linkTo("play", game.text, game.format))}
          />
          <AddressButton board={board} />
          <button class="primary" disabled={solved} onClick={hint}>
            {words.hint}
          </button>
        </div>
      </div>
      <p>{words.format(kind).goal}</p>
      <Surface
        board={board}
        label={words.picture(board.rows, board.cols)}
        help={words.playHelp(
          isOnCorners ? words.clicks.sides : shades ? words.clicks.shades : words.clicks.cells,
        )}
        gestures={gestures}
        marks={solved ? tidied(board, marks) : marks}
        numbers={numbers}
        rowCounts={countsOf(board.rowCounts, 0, findings)}
        colCounts={countsOf(board.colCounts, 1, findings)}
        {...advice}
        faults={advice.faults ?? broken.flatMap(({ cells }) => cells)}
      >
        {solved && (
          <p class="notice good" role="status">
            <strong>{words.solved}</strong>
          </p>
        )}
        {broken.length > 0 && (
          <p class="notice bad" role="status">
            {broken
              .slice(0, MOST_FAULTS_TOLD)
              .map(({ explanation }) => explanation)
              .join(" ")}
          </p>
        )}
        <Status task={hinting} />
        {hinting.reply && (
          <Advice reply={hinting.reply} step={step} onStep={setStep} onApply={apply} />
        )}
      </Surface>
    </section>
  );
}

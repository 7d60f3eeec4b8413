/** One game in play: its board, its history and its hints. */
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { contains, factOf, hasFact, withFact } from "../board/cells";
import { Surface, type Gestures } from "../board/Surface";
import { Title } from "../board/Title";
import { FORMATS, type Board, type Fact, type Hint, type Source } from "../engine/protocol";
import { useTask } from "../engine/task";
import { addressOf, linkTo } from "../link";
import { CopyButton } from "../ui/controls";
import { Status } from "../ui/Status";
import { useWords } from "../words/words";
import { Advice, isWrongMark, overlayOf } from "./Advice";
import { cycled, isOpen, marksText, redone, undone, withLink, withMarks, type Game } from "./game";
import { survey } from "./survey";

interface Props {
  source: Source;
  board: Board;
  game: Game;
  shown: boolean;
  onChange: (change: (game: Game) => Game) => void;
}

/** The marks as they stand during a stroke, and the gestures that change them. */
function useDrawing({ board, game, onChange }: Props): [Fact[], Gestures] {
  const stroke = useRef<{ marks: Fact[]; draws: boolean | undefined } | null>(null);
  const [, refresh] = useState({});
  const commit = (marks: Fact[]): void => onChange((before) => withMarks(before, marks));
  const gestures: Gestures = {
    tap(cell, { across, onSide, secondary }) {
      const wall = factOf("wall", cell, across);
      if (onSide && contains(board, across)) {
        if (isOpen(board, wall)) commit(withFact(game.marks, wall, !hasFact(game.marks, wall)));
      } else if (isOpen(board, factOf("visit", cell))) {
        commit(cycled(game.marks, cell, secondary));
      }
    },
    // The first step decides whether a stroke draws or erases.
    drag(from, to) {
      const link = factOf("link", from, to);
      const current = (stroke.current ??= { marks: game.marks, draws: undefined });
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
  return [stroke.current?.marks ?? game.marks, gestures];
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

export function Table(props: Props): JSX.Element {
  const words = useWords();
  const { source, board, game, shown, onChange } = props;
  const [marks, gestures] = useDrawing(props);
  const state = useMemo(() => survey(board, marks), [board, marks]);
  const answer = state.path && marks === game.marks && JSON.stringify({ path: state.path });
  const checking = useTask(
    "check",
    useMemo(() => (answer ? { ...source, answer } : null), [source, answer]),
  );
  const [hintedMarks, setHintedMarks] = useState<Fact[] | null>(null);
  const wantsHint = hintedMarks === marks;
  const hinting = useTask(
    "hint",
    useMemo(
      () => (wantsHint ? { ...source, marks: marksText(marks) } : null),
      [source, wantsHint && marks],
    ),
  );
  const solved = !!checking.reply && !checking.reply.wrong;
  // With a free end, a path that is not yet the solution may just be unfinished.
  const refusal = board.loop || (board.start && board.goal) ? checking.reply : undefined;
  const advice = overlayOf(hinting.reply?.hint);

  const undo = (): void => onChange(undone);
  const redo = (): void => onChange(redone);
  const hint = (): void => setHintedMarks(marks);
  useShortcuts(shown, { "ctrl+z": undo, "ctrl+y": redo, "ctrl+shift+z": redo, h: hint });

  function apply(given: Hint): void {
    onChange((before) =>
      withMarks(
        before,
        given.facts.reduce((all, fact) => withFact(all, fact, !isWrongMark(given)), before.marks),
      ),
    );
    document.querySelector<HTMLElement>(".play .surface")?.focus({ preventScroll: true });
  }

  const kind = FORMATS[board.format] ?? "grid";
  return (
    <section class={`card play ${solved ? "solved" : ""}`} aria-label={words.views.play}>
      <div class="row spread">
        <Title board={board} />
        <div class="row">
          <button disabled={game.past.length === 0} onClick={undo}>
            {words.undo}
          </button>
          <button disabled={game.future.length === 0} onClick={redo}>
            {words.redo}
          </button>
          <button
            disabled={game.marks.length === 0}
            onClick={() => onChange((before) => withMarks(before, []))}
          >
            {words.clear}
          </button>
          <CopyButton
            label={words.share}
            text={() => addressOf(linkTo("play", game.text, game.format))}
          />
          <button class="primary" disabled={solved} onClick={hint}>
            {words.hint}
          </button>
        </div>
      </div>
      <p>{words.goals[kind]}</p>
      <Surface
        board={board}
        label={words.picture(board.rows, board.cols)}
        help={words.playHelp}
        gestures={gestures}
        marks={solved ? marks.filter((mark) => mark.kind === "link") : marks}
        numbers={state.numbers}
        rowCounts={state.rowCounts}
        colCounts={state.colCounts}
        {...advice}
        faults={
          advice.faults ?? [
            ...state.breaches.flatMap(({ cells }) => cells),
            ...(refusal?.review?.cells ?? []),
          ]
        }
      >
        {solved && (
          <p class="notice good" role="status">
            <strong>{words.solved}</strong>
          </p>
        )}
        {(state.breaches.length > 0 || refusal?.wrong) && (
          <p class="notice bad" role="status">
            {state.breaches.map(({ rule }) => words.breaches[rule]).join(" ") ||
              `${words.notYet} ${refusal?.wrong ?? ""}`}
          </p>
        )}
        <Status task={hinting} />
        {hinting.reply && <Advice reply={hinting.reply} onApply={apply} />}
      </Surface>
    </section>
  );
}

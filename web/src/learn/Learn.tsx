/** The Learn view: each contest problem, its textbook method, and that method on the reader's input. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sourceOf } from "../engine/formats";
import { useTask } from "../engine/task";
import { addressOf, linkTo, type Link } from "../link";
import { openItem, store } from "../store/desk";
import { Recent, UndoRedo } from "../store/Recent";
import { workAt } from "../store/store";
import { CopyButton, Pager, Segments, TextBox } from "../ui/controls";
import { useLast, useSettled, useStateOf } from "../ui/hooks";
import { InputError, Status } from "../ui/Status";
import { useWords } from "../words/words";
import { Mistakes, Program, Reasoning, Statement } from "./chapters";
import { KINDS, LESSONS, type Kind } from "./lessons";
import type { Mistake } from "./timeline";
import { WatchCastle, WatchMaze, WatchPawn } from "./Watch";

const CHAPTERS = ["problem", "method", "watch", "mistakes", "program"] as const;
const WATCHES = { castle: WatchCastle, pawn: WatchPawn, maze: WatchMaze };
const LONGEST_SIDE = 31;
const LESSON_BOX = "lesson-text";

function Workbench({
  kind,
  shown,
  mistake,
  onMend,
}: {
  kind: Kind;
  shown: boolean;
  mistake: Mistake | undefined;
  onMend: () => void;
}): JSX.Element {
  const words = useWords();
  const typed = store.work("learn").text;
  const text = useSettled(typed);
  const [index, setIndex] = useStateOf(text, 0);
  const reading = useTask(
    "read",
    useMemo(() => ({ ...sourceOf(text, kind), index }), [text, kind, index]),
  );
  const read = useLast(reading.reply);
  // Reading again in another language must not restart the lesson.
  const board = useMemo(() => read?.board, [JSON.stringify(read?.board)]);
  const fits = board?.drawn && Math.max(board.rows, board.cols) <= LONGEST_SIDE;
  const Watch = WATCHES[kind];
  return (
    <div class="lesson">
      {fits && <Watch board={board} shown={shown} mistake={mistake} />}
      <section class="card input" aria-label={words.learn.yourInput}>
        {mistake && (
          <p class="notice bad row spread">
            {words.learn.mistakeIsOn}
            <button onClick={onMend}>{words.learn.mend}</button>
          </p>
        )}
        <TextBox
          id={LESSON_BOX}
          label={words.learn.yourInput}
          rows={kind === "maze" ? 4 : 3}
          value={typed}
          onInput={(next) => store.edit("learn", { text: next }, true)}
        />
        <div class="row small">
          {LESSONS[kind].samples.map((sample, number) => (
            <button onClick={() => openItem("learn", { text: sample, format: kind })}>
              {words.learn[kind].samples[number]}
            </button>
          ))}
          <UndoRedo slot="learn" />
          <CopyButton label={words.share} text={() => addressOf(linkTo("learn", typed, kind))} />
          {read && read.count > 1 && (
            <Pager
              text={words.problemOf(index + 1, read.count)}
              index={index}
              hasNext={index + 1 < read.count}
              onChange={setIndex}
            />
          )}
        </div>
        {reading.reply?.error && (
          <InputError failure={reading.reply.error} text={text} box={LESSON_BOX} />
        )}
        {board && !fits && (
          <p class="notice warn" role="status">
            {words.learn.tooLarge(LONGEST_SIDE)}{" "}
            <a href={linkTo("solve", text, kind)}>{words.views.solve}</a>
          </p>
        )}
        <Status task={reading} />
        <Recent slot="learn" />
      </section>
    </div>
  );
}

export function Learn({ link, shown }: { link: Link; shown: boolean }): JSX.Element {
  const words = useWords();
  const openLesson = (format: Kind): void =>
    openItem(
      "learn",
      store.recent("learn").find((item) => workAt(item).format === format) ?? {
        text: LESSONS[format].samples[0],
        format,
      },
    );
  if (!store.item("learn")) openLesson(KINDS.find((name) => name === link.format) ?? "castle");
  const kind = KINDS.find((name) => name === store.work("learn").format) ?? "castle";
  const isOwnInput = link.text !== null || (store.item("learn")?.versions.length ?? 0) > 1;
  const [chapter, setChapter] = useStateOf<(typeof CHAPTERS)[number]>(
    link,
    useMemo(() => (isOwnInput ? "watch" : "problem"), [link]),
  );
  const [mistake, setMistake] = useStateOf<Mistake | undefined>(kind, undefined);

  function watch(chosen: Mistake): void {
    openItem("learn", { text: chosen.input, format: kind });
    setMistake(chosen);
    setChapter("watch");
  }

  return (
    <div class="stack">
      <div class="contents">
        <Segments
          kind="tabs"
          label={words.problem}
          value={kind}
          options={KINDS.map((name) => [name, words.format(name).title])}
          onChange={(name) => {
            if (name !== kind) openLesson(name);
          }}
        />
        <Segments
          kind="tabs"
          label={words.learn.chapter}
          value={chapter}
          options={CHAPTERS.map((name) => [name, words.learn.chapters[name]])}
          onChange={setChapter}
        />
      </div>
      {chapter === "problem" && <Statement kind={kind} />}
      {chapter === "method" && <Reasoning kind={kind} />}
      {chapter === "watch" && (
        <Workbench
          key={kind}
          kind={kind}
          shown={shown}
          mistake={mistake}
          onMend={() => setMistake(undefined)}
        />
      )}
      {chapter === "mistakes" && <Mistakes key={kind} kind={kind} onWatch={watch} />}
      {chapter === "program" && <Program kind={kind} />}
    </div>
  );
}

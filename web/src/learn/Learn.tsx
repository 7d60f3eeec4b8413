/** The Learn view: a textbook method, on the reader's own input. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { FORMATS } from "../engine/protocol";
import { useTask } from "../engine/task";
import { addressOf, linkTo, type Link } from "../link";
import { EXAMPLES } from "../solve/examples";
import { CopyButton, Pager, Segments, TextBox } from "../ui/controls";
import { useLast, useSettled } from "../ui/hooks";
import { InputError, Status } from "../ui/Status";
import { useWords } from "../words/words";
import { CastleLesson, MazeLesson, PawnLesson } from "./lessons";

const LESSONS = { castle: CastleLesson, pawn: PawnLesson, maze: MazeLesson };
type Kind = keyof typeof LESSONS;
const KINDS = Object.keys(LESSONS) as Kind[];

const LONGEST_SIDE = 31;
const LESSON_BOX = "lesson-text";

const SAMPLES: Record<Kind, [string, ...string[]]> = {
  castle: [EXAMPLES.castle, "7\n5 6 6 4 4 4 2\n3 6 5 1 4 6 6\n"],
  pawn: [EXAMPLES.pawn, "20 20 4 0\n"],
  maze: [
    "4 5 12\nS.X..\n.....\n..X..\n....D\n",
    "4 5 15\nS.X..\n.....\n..X..\n....D\n",
    "6 6 23\nS.....\n......\n......\n......\n......\n.....D\n",
  ],
};

function draftOf(link: Link): { kind: Kind; text: string; index: number; typed?: true } {
  const kind = KINDS.find((name) => name === link.format) ?? "castle";
  return { kind, text: link.text ?? SAMPLES[kind][0], index: 0 };
}

export function Learn({ link, shown }: { link: Link; shown: boolean }): JSX.Element {
  const words = useWords();
  const [draft, setDraft] = useState(draftOf(link));
  const [opened, setOpened] = useState(link);
  if (opened !== link) {
    setOpened(link);
    setDraft(draftOf(link));
  }
  const { kind } = draft;
  const settled = useSettled(draft, !!draft.typed);
  const source = useMemo(
    () => ({ text: settled.text, format: FORMATS.indexOf(settled.kind), index: settled.index }),
    [settled],
  );
  const reading = useTask("read", source);
  const read = useLast(reading.reply);
  // Reading again in another language must not restart the lesson.
  const board = useMemo(() => read?.board, [JSON.stringify(read?.board)]);
  const fits = board?.drawn && Math.max(board.rows, board.cols) <= LONGEST_SIDE;
  const Lesson = LESSONS[kind];

  return (
    <div class="lesson">
      <section class="card input" aria-label={words.problem}>
        <Segments
          kind="tabs"
          label={words.problem}
          value={kind}
          options={KINDS.map((name) => [name, words.formats[name]])}
          onChange={(name) => setDraft({ kind: name, text: SAMPLES[name][0], index: 0 })}
        />
        <p>{words.lessons[kind]}</p>
        <TextBox
          id={LESSON_BOX}
          label={words.yourInput}
          rows={kind === "maze" ? 5 : 3}
          value={draft.text}
          onInput={(text) => setDraft({ kind, text, index: 0, typed: true })}
        />
        <div class="row">
          {SAMPLES[kind].map((text, index) => (
            <button onClick={() => setDraft({ kind, text, index: 0 })}>
              {words.samples[kind][index]}
            </button>
          ))}
          <CopyButton
            label={words.share}
            text={() => addressOf(linkTo("learn", draft.text, source.format))}
          />
          {read && read.count > 1 && (
            <Pager
              text={words.problemOf(draft.index + 1, read.count)}
              index={draft.index}
              hasNext={draft.index + 1 < read.count}
              onChange={(index) => setDraft({ kind, text: draft.text, index })}
            />
          )}
        </div>
        {reading.reply?.error && (
          <InputError failure={reading.reply.error} text={settled.text} box={LESSON_BOX} />
        )}
        {board && !fits && (
          <p class="notice warn" role="status">
            {words.tooLargeToLearn(LONGEST_SIDE)}{" "}
            <a href={linkTo("solve", settled.text, source.format)}>{words.views.solve}</a>
          </p>
        )}
        <Status task={reading} />
      </section>
      {fits && FORMATS[board.format] === kind && <Lesson board={board} shown={shown} />}
    </div>
  );
}

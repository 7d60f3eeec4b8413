/** The Solve view: a text of problems on one side, and answers to one of them on the other. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Title } from "../board/Title";
import { FORMATS, type Reply, type Source } from "../engine/protocol";
import { useTask } from "../engine/task";
import { linkTo, type Link } from "../link";
import { NumberField, Output, Pager, Segments } from "../ui/controls";
import { useSettled } from "../ui/hooks";
import { InputError, Status } from "../ui/Status";
import { useWords } from "../words/words";
import { Check } from "./Check";
import { Count } from "./Count";
import { Editor } from "./Editor";
import { EXAMPLES } from "./examples";
import { Input, PROBLEM_BOX, type Draft } from "./Input";
import { EveryPath, OnePath, RandomPath } from "./Paths";

const TABS = ["path", "count", "list", "sample", "check", "edit"] as const;
type Tab = (typeof TABS)[number];
const FEW_PROBLEMS = 10;

function JudgesOutput({ source }: { source: Source }): JSX.Element {
  const words = useWords();
  const whole = useMemo(() => source, [source.text, source.format]);
  const task = useTask("judge", whole);
  return task.reply ? (
    <Output title={words.judgesOutput} text={task.reply.text} />
  ) : (
    <Status task={task} fallback={{ command: "solve", source }} />
  );
}

function Heading({
  read,
  index,
  onIndex,
}: {
  read: Reply<"read">;
  index: number;
  onIndex: (index: number) => void;
}): JSX.Element {
  const words = useWords();
  const { board, count } = read;
  return (
    <div class="row spread">
      {board && <Title board={board} />}
      <div class="row">
        {count > FEW_PROBLEMS && (
          <NumberField
            label={words.goTo}
            value={index + 1}
            least={1}
            most={count}
            onChange={(number) => onIndex(number - 1)}
          />
        )}
        {count > 1 && (
          <Pager
            text={words.problemOf(index + 1, count)}
            index={index}
            hasNext={index + 1 < count}
            onChange={onIndex}
          />
        )}
      </div>
    </div>
  );
}

function draftOf(link: Link): Draft {
  return { shown: link.text ?? EXAMPLES.castle, format: FORMATS.indexOf(link.format), index: 0 };
}

export function Solve({ link }: { link: Link }): JSX.Element {
  const words = useWords();
  const [draft, setDraft] = useState(draftOf(link));
  const [tab, setTab] = useState<Tab>("path");
  const [opened, setOpened] = useState(link);
  const settled = useSettled(draft, !!draft.typed);
  const asked = useMemo(
    () => ({ text: settled.file ?? settled.shown, format: settled.format, index: settled.index }),
    [settled],
  );
  const isBlank = !settled.file && !settled.shown.trim();
  const reading = useTask("read", isBlank ? null : asked);
  // Answers go by the last text that was read, so that a board and its path always belong together.
  const [known, setKnown] = useState<{ source: Source; read: Reply<"read"> } | null>(null);
  useLayoutEffect(() => {
    if (reading.reply) setKnown({ source: asked, read: reading.reply });
    else if (!reading.working) setKnown(null);
  }, [reading.reply, reading.working]);
  if (opened !== link) {
    setOpened(link);
    setDraft(draftOf(link));
    setTab("path");
  }

  const error = reading.reply?.error;
  const board = known?.read.board?.drawn ? known.read.board : undefined;
  const subject = known?.read.board && { source: known.source, board };
  return (
    <div class="columns">
      <div class="stack">
        <section class="card" aria-label={words.problem}>
          <Input draft={draft} onChange={setDraft} onDraw={() => setTab("edit")} />
          {error && <InputError failure={error} text={settled.shown} box={PROBLEM_BOX} />}
          {reading.reply?.note && <p class="help">{reading.reply.note}</p>}
          <Status task={reading} />
        </section>
        {known?.read.isContest && (
          <section class="card" aria-label={words.judgesOutput}>
            <JudgesOutput source={known.source} />
          </section>
        )}
      </div>
      <section class="card" aria-label={words.answer}>
        {known && (
          <Heading
            read={known.read}
            index={known.source.index}
            onIndex={(index) => setDraft({ ...draft, index, typed: false })}
          />
        )}
        {subject ? (
          <>
            <Segments
              kind="tabs"
              label={words.question}
              value={tab}
              options={TABS.map((name) => [name, words.tabs[name]])}
              onChange={setTab}
            />
            {tab === "path" && <OnePath {...subject} />}
            {tab === "count" && <Count {...subject} />}
            {tab === "list" && <EveryPath {...subject} />}
            {tab === "sample" && <RandomPath {...subject} />}
            {tab === "check" && <Check {...subject} />}
            {tab === "edit" &&
              (board && !error ? (
                <Editor source={subject.source} board={board} draft={draft} onChange={setDraft} />
              ) : (
                <p class="empty">{error ? words.mendFirst : words.tooLargeToDraw}</p>
              ))}
            {board && known.read.count === 1 && !draft.file && tab === "path" && (
              <p class="onward">
                {["castle", "pawn", "maze"].includes(FORMATS[board.format] ?? "") && (
                  <a href={linkTo("learn", settled.shown, board.format)}>{words.learnThis}</a>
                )}
                {!board.monotone && (
                  <a href={linkTo("play", settled.shown, settled.format)}>{words.playThis}</a>
                )}
              </p>
            )}
          </>
        ) : (
          <p class="empty">{error ? words.mendFirst : words.pasteToBegin}</p>
        )}
      </section>
    </div>
  );
}

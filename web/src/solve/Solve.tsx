/** The Solve view: a text of problems on one side, and answers to one of them on the other. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { AddressButton, Title } from "../board/Title";
import { contestOf, FORMATS, OWN_FORMATS } from "../engine/formats";
import { AIMS, type Reply, type Source } from "../engine/protocol";
import { useTask } from "../engine/task";
import { linkTo } from "../link";
import { store } from "../store/desk";
import { Recent } from "../store/Recent";
import { NumberField, Output, Pager, Segments } from "../ui/controls";
import { useSettled, useStateOf } from "../ui/hooks";
import { InputError, Status } from "../ui/Status";
import { useWords } from "../words/words";
import { Check } from "./Check";
import { Count } from "./Count";
import { Editor } from "./Editor";
import { EXAMPLES } from "./examples";
import { FILES, Input, PROBLEM_BOX } from "./Input";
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
        {board?.drawn && <AddressButton board={board} />}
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

export function Solve(): JSX.Element {
  const words = useWords();
  if (!store.item("solve")) store.open("solve", { text: EXAMPLES.castle });
  const [tab, setTab] = useState<Tab>("path");
  const work = useSettled(store.work("solve"));
  const [wanted, setIndex] = useStateOf(store.item("solve")?.versions[0]?.middle, 0);
  const file = FILES.get(work.text);
  const asked = useMemo(
    () => ({ text: file ?? work.text, format: FORMATS.indexOf(work.format), index: wanted }),
    [file, work.text, work.format, wanted],
  );
  const isBlank = !file && (work.cut || !work.text.trim());
  const reading = useTask("read", isBlank ? null : asked);
  // Answers go by the last text that was read, so that a board and its path always belong together.
  const [known, setKnown] = useState<{ source: Source; read: Reply<"read"> } | null>(null);
  useLayoutEffect(() => {
    if (reading.reply && wanted > 0 && wanted >= reading.reply.count) setIndex(0);
    else if (reading.reply) setKnown({ source: asked, read: reading.reply });
    else if (!reading.working) setKnown(null);
  }, [reading.reply, reading.working]);

  const error = reading.reply?.error;
  const readings = [
    ...(reading.reply?.fitting?.split(" ").filter(Boolean) ?? []),
    ...(error?.reason === "unclear-format" ? ["pawn", "castle"] : []),
  ];
  const board = known?.read.board?.drawn ? known.read.board : undefined;
  const hasWeights = !board || board.weights.length > 0 || board.otherRules.includes("weight");
  const aims = hasWeights ? AIMS : AIMS.slice(0, AIMS.indexOf("lightest"));
  const contestsAim = contestOf(FORMATS[known?.source.format ?? 0] ?? "")?.aim ?? -1;
  const [chosen, setAim] = useStateOf(contestsAim, contestsAim);
  const only = tab !== "edit" && chosen < aims.length ? chosen : -1;
  const source = useMemo(
    () => known && (only < 0 ? known.source : { ...known.source, only }),
    [known?.source, only],
  );
  const hasOwnOutput = (known?.source.format ?? 0) >= OWN_FORMATS.length;
  const subject = known?.read.board && source && { source, board };
  return (
    <div class="columns">
      <div class="stack">
        <section class="card" aria-label={words.problem}>
          <Input onDraw={() => setTab("edit")} hasUndo={tab !== "edit" || !board || !!error} />
          {error && <InputError failure={error} text={work.text} box={PROBLEM_BOX} />}
          {readings.length > 0 && (
            <div class="row">
              {readings.map((format) => (
                <button onClick={() => store.edit("solve", { format })}>
                  {words.readAs(words.format(format).title)}
                </button>
              ))}
            </div>
          )}
          {reading.reply?.note && <p class="help">{reading.reply.note}</p>}
          <Status task={reading} />
          <Recent slot="solve" />
        </section>
        {known?.read.isContest && (
          <section class="card" aria-label={words.judgesOutput}>
            <JudgesOutput source={known.source} />
          </section>
        )}
      </div>
      <section class="card" aria-label={words.answer}>
        {known && <Heading read={known.read} index={known.source.index} onIndex={setIndex} />}
        {subject ? (
          <>
            <Segments
              kind="tabs"
              label={words.question}
              value={tab}
              options={TABS.map((name) => [name, words.tabs[name]])}
              onChange={setTab}
            />
            {tab !== "edit" && !(tab === "check" && hasOwnOutput) && (
              <div class="row">
                <Segments
                  label={words.aim}
                  value={only}
                  options={(["any", ...aims] as const).map((name, index) => [
                    index - 1,
                    words.aims[name],
                  ])}
                  onChange={setAim}
                />
              </div>
            )}
            {tab === "path" && <OnePath {...subject} />}
            {tab === "count" && <Count {...subject} />}
            {tab === "list" && <EveryPath {...subject} />}
            {tab === "sample" && <RandomPath {...subject} />}
            {tab === "check" && (
              <Check {...subject} count={known.read.count} isWhole={hasOwnOutput} />
            )}
            {tab === "edit" &&
              (board && !error ? (
                <Editor source={subject.source} board={board} />
              ) : (
                <p class="empty">{error ? words.mendFirst : words.tooLargeToDraw}</p>
              ))}
            <p class="onward">
              {known.read.alone && (
                <a href={linkTo("learn", known.read.alone, FORMATS[known.read.board?.format ?? 0])}>
                  {words.learnThis}
                </a>
              )}
              {board &&
                !board.monotone &&
                !work.cut &&
                (known.read.count === 1 || known.read.alone) && (
                  <a href={linkTo("play", known.read.alone ?? work.text, work.format)}>
                    {words.playThis}
                  </a>
                )}
            </p>
          </>
        ) : (
          <p class="empty">{error ? words.mendFirst : words.pasteToBegin}</p>
        )}
      </section>
    </div>
  );
}

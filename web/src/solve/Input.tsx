/** The ways to get a problem in: typing, a file or an example. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Contest } from "../engine/protocol";
import { contestOf, CONTESTS, formatOf, OWN_FORMATS } from "../engine/formats";
import { addressOf, linkTo, pastedLink } from "../link";
import { openItem, store } from "../store/desk";
import { UndoRedo } from "../store/Recent";
import { CopyButton, Segments, Select, TextBox } from "../ui/controls";
import { useWords } from "../words/words";
import { KINDS } from "./drawing";
import { EXAMPLES } from "./examples";

export const PROBLEM_BOX = "problem-text";

/** A text box with more than this freezes the page. */
const LONGEST_EDITED = 200_000;
/** One byte past the library's limit, so that it refuses the file in its own words. */
const LONGEST_READ = (64 << 20) + 1;

/** The bytes of opened files, by the text that shows them. The library reads those until an edit. */
export const FILES = new Map<string, Blob>();

/** Those of all judges that have it. */
function numbersOf(contest: Contest): string {
  return CONTESTS.filter((other) => formatOf(other) === formatOf(contest))
    .flatMap(({ names }) => names.split(" "))
    .filter((name) => !OWN_FORMATS.includes(name))
    .join(" ");
}

export function Input({ onDraw, hasUndo }: { onDraw: () => void; hasUndo: boolean }): JSX.Element {
  const words = useWords();
  const picker = useRef<HTMLInputElement>(null);
  const [isChoosing, setChoosing] = useState(false);
  const work = store.work("solve");
  const names = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];

  function open(file: Blob): void {
    const reader = new FileReader();
    reader.onloadend = () => {
      const text = typeof reader.result === "string" ? reader.result.replace(/\r\n?/g, "\n") : "";
      FILES.set(text, file.slice(0, LONGEST_READ));
      openItem("solve", { text, format: work.format, cut: file.size > LONGEST_EDITED });
    };
    reader.readAsText(file.slice(0, LONGEST_EDITED));
  }

  /** A text of the visitor's own stays, and is read as that contest's input. */
  function pickContest(contest: Contest | undefined): void {
    const given = ["", ...Object.values(EXAMPLES), ...CONTESTS.map(({ sample }) => sample)];
    if (contest && given.includes(work.text))
      openItem("solve", { text: contest.sample, format: formatOf(contest) });
    else store.edit("solve", { format: contest ? formatOf(contest) : "auto" });
  }

  function takeLongPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    const box = event.target as HTMLTextAreaElement;
    if (text.length <= LONGEST_EDITED || box.id !== PROBLEM_BOX) return;
    event.preventDefault();
    open(
      new Blob(
        work.cut
          ? [text]
          : [box.value.slice(0, box.selectionStart), text, box.value.slice(box.selectionEnd)],
      ),
    );
  }

  function takeDrop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (file && event.type === "drop") open(file);
  }

  return (
    <div class="stack" onPaste={takeLongPaste} onDragOver={takeDrop} onDrop={takeDrop}>
      <div class="row spread">
        <h2>{words.problem}</h2>
        <div class="row">
          <button onClick={() => picker.current?.click()}>{words.openFile}</button>
          <button aria-expanded={isChoosing} onClick={() => setChoosing(!isChoosing)}>
            {words.drawBoard}
          </button>
          {!work.cut && (
            <CopyButton
              label={words.share}
              text={() => addressOf(linkTo("solve", work.text, work.format))}
            />
          )}
        </div>
      </div>
      {isChoosing && (
        <div class="notice row">
          <strong>{words.whatToDraw}</strong>
          <Segments
            label={words.whatToDraw}
            value={null}
            options={KINDS.map((kind) => [
              kind,
              kind === "grid" ? words.anyRules : words.format(kind).title,
            ])}
            onChange={(kind) => {
              if (kind) openItem("solve", { text: words.format(kind).blank, kind });
              setChoosing(false);
              onDraw();
            }}
          />
        </div>
      )}
      <input
        type="file"
        hidden
        ref={picker}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) open(file);
          currentTarget.value = "";
        }}
      />
      <TextBox
        id={PROBLEM_BOX}
        label={words.problem}
        rows={10}
        value={work.text}
        placeholder={words.placeholder}
        readOnly={work.cut}
        onInput={(text) => store.edit("solve", { text, kind: "auto", ...pastedLink(text) }, true)}
      />
      {work.cut && (
        <p class="help">
          {FILES.has(work.text) ? words.longFile : words.fileNotKept}{" "}
          <button class="link" onClick={() => openItem("solve", {})}>
            {words.closeFile}
          </button>
        </p>
      )}
      <div class="row">
        <Select
          label={words.example}
          value={names.find((name) => EXAMPLES[name] === work.text)}
          options={[
            [undefined, "—"],
            ...names.map((name) => [name, words.examples[name]] as const),
          ]}
          onChange={(name) => {
            if (name) openItem("solve", { text: EXAMPLES[name] });
          }}
        />
        <Select
          label={words.contest}
          value={contestOf(work.format)}
          options={[
            [undefined, "—"],
            ...CONTESTS.filter((contest) => contestOf(formatOf(contest)) === contest).map(
              (contest) => [contest, `${numbersOf(contest)} ${contest.title}`] as const,
            ),
          ]}
          onChange={pickContest}
        />
        {OWN_FORMATS.includes(work.format) && (
          <Select
            label={words.formatLabel}
            value={work.format}
            options={OWN_FORMATS.map((name) => [
              name,
              name === "auto" ? words.recognise : words.format(name).title,
            ])}
            onChange={(format) => store.edit("solve", { format })}
          />
        )}
        {hasUndo && <UndoRedo slot="solve" />}
      </div>
    </div>
  );
}

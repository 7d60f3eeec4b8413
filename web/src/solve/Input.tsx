/** The ways to get a problem in: typing, a file or an example. */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { FORMATS } from "../engine/protocol";
import { addressOf, linkTo } from "../link";
import { CopyButton, Select, TextBox } from "../ui/controls";
import { useWords } from "../words/words";
import { EXAMPLES } from "./examples";

export const PROBLEM_BOX = "problem-text";

/** A text box with more than this freezes the page. */
const LONGEST_EDITED = 200_000;
/** One byte past the library's limit, so that it refuses the file in its own words. */
const LONGEST_READ = (64 << 20) + 1;

export interface Draft {
  shown: string;
  /** What the library reads in place of `shown`, until that is edited. */
  file?: Blob;
  /** `shown` is only the beginning. */
  cut?: boolean;
  typed?: boolean;
  format: number;
  index: number;
}

export function Input({
  draft,
  onChange,
  onDraw,
}: {
  draft: Draft;
  onChange: (draft: Draft) => void;
  onDraw: () => void;
}): JSX.Element {
  const words = useWords();
  const picker = useRef<HTMLInputElement>(null);
  const names = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];

  function open(file: Blob): void {
    const reader = new FileReader();
    reader.onloadend = () => {
      const shown = typeof reader.result === "string" ? reader.result.replace(/\r\n?/g, "\n") : "";
      onChange({
        shown,
        file: file.slice(0, LONGEST_READ),
        cut: file.size > LONGEST_EDITED,
        format: draft.format,
        index: 0,
      });
    };
    reader.readAsText(file.slice(0, LONGEST_EDITED));
  }

  function takeLongPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    const box = event.target as HTMLTextAreaElement;
    if (text.length <= LONGEST_EDITED || box.id !== PROBLEM_BOX) return;
    event.preventDefault();
    open(
      new Blob(
        draft.cut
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
          <button
            onClick={() => {
              onChange({ shown: EXAMPLES.empty, format: 0, index: 0 });
              onDraw();
            }}
          >
            {words.drawBoard}
          </button>
          {!draft.cut && (
            <CopyButton
              label={words.share}
              text={() => addressOf(linkTo("solve", draft.shown, draft.format))}
            />
          )}
        </div>
      </div>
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
        value={draft.shown}
        placeholder={words.placeholder}
        readOnly={!!draft.cut}
        onInput={(shown) => onChange({ shown, typed: true, format: draft.format, index: 0 })}
      />
      {draft.cut && (
        <p class="help">
          {words.longFile}{" "}
          <button class="link" onClick={() => onChange({ shown: "", format: 0, index: 0 })}>
            {words.closeFile}
          </button>
        </p>
      )}
      <div class="row">
        <Select
          label={words.example}
          value={names.find((name) => EXAMPLES[name] === draft.shown)}
          options={[
            [undefined, "—"],
            ...names.map((name) => [name, words.examples[name]] as const),
          ]}
          onChange={(name) => {
            if (name) onChange({ shown: EXAMPLES[name], format: 0, index: 0 });
          }}
        />
        <Select
          label={words.format}
          value={draft.format}
          options={FORMATS.map((name, format) => [format, words.formats[name]])}
          onChange={(format) => onChange({ ...draft, format, index: 0, typed: false })}
        />
      </div>
    </div>
  );
}

/** What there is to say of a task that has no reply: progress, a proof, an error or a limit. */
import type { JSX } from "preact";
import { FORMATS } from "../engine/formats";
import { AIMS, type Failure, type Source } from "../engine/protocol";
import type { Task } from "../engine/task";
import { useWords } from "../words/words";
import { Output, SaveButton } from "./controls";

/** The same work on the command line, as the words before the file's name. */
export interface Fallback {
  command: string;
  source: Source;
}

const EXCERPT_REACH = 30;
/** Beyond this, the command would fail as well on nearly every computer. */
const MOST_BYTES_ADVISED = 64 * 2 ** 30;

function offsetOf(text: string, { line, column }: Failure): { lineStart: number; offset: number } {
  let lineStart = 0;
  for (let i = 1; i < line; i++) lineStart = text.indexOf("\n", lineStart) + 1 || text.length;
  const before = Array.from(text.slice(lineStart, lineStart + 2 * column))
    .slice(0, column - 1)
    .join("");
  return { lineStart, offset: lineStart + before.length };
}

/** `box` is the id of the text box that holds `text`. */
export function InputError({
  failure,
  text,
  box,
}: {
  failure: Failure;
  text: string;
  box: string;
}): JSX.Element {
  const words = useWords();
  const { lineStart, offset } = offsetOf(text, failure);
  const [fault = "", ...after] = text.slice(offset, offset + EXCERPT_REACH).split("\n")[0] ?? "";
  function jump(): void {
    const area = document.getElementById(box) as HTMLTextAreaElement;
    area.focus();
    area.setSelectionRange(offset, offset + fault.length);
  }
  return (
    <div class="notice bad" role="alert">
      <p>
        <button class="link" onClick={jump}>
          {words.place(failure.line, failure.column)}
        </button>{" "}
        {failure.message}
      </p>
      {offset <= text.length && (
        <pre>
          {text.slice(Math.max(lineStart, offset - EXCERPT_REACH), offset)}
          <mark>{fault || " "}</mark>
          {after.join("")}
        </pre>
      )}
    </div>
  );
}

function TooLarge({
  failure,
  fallback,
}: {
  failure: Failure;
  fallback: Fallback | undefined;
}): JSX.Element {
  const words = useWords();
  const format = fallback?.source.format
    ? ` --format ${FORMATS[fallback.source.format] ?? ""}`
    : "";
  const aim = AIMS[fallback?.source.only ?? -1];
  const isHopeless = (failure.neededBytes ?? 0) > MOST_BYTES_ADVISED;
  return (
    <div class="notice warn" role="alert">
      <p>{isHopeless ? words.pastAnyMemory : words.pastMemory}</p>
      {fallback && !isHopeless && (
        <>
          <Output
            title={words.runInstead}
            text={`gridwalk ${fallback.command}${aim ? ` --${aim}` : ""}${format} problem.txt`}
          />
          <SaveButton
            label={words.saveProblem}
            name="problem.txt"
            contents={fallback.source.text}
          />
        </>
      )}
    </div>
  );
}

export function Status({
  task,
  fallback,
}: {
  task: Task;
  fallback?: Fallback;
}): JSX.Element | null {
  const words = useWords();
  const { failure, progress } = task;
  if (task.working) {
    const known = progress && progress.done > 0;
    return (
      <div class="notice working" role="status">
        <span>
          {progress?.activity || words.working}
          {known && ` ${Math.floor(progress.done * 100)}%`}
        </span>
        {known ? (
          <progress key="known" aria-label={words.working} value={progress.done} />
        ) : (
          <progress key="unknown" aria-label={words.working} />
        )}
        <button onClick={() => task.cancel()}>{words.cancel}</button>
      </div>
    );
  }
  if (task.cancelled)
    return (
      <div class="notice warn row spread" role="status">
        <span>{words.cancelled}</span>
        <button onClick={() => task.retry()}>{words.retry}</button>
      </div>
    );
  if (!failure) return null;
  if (failure.reason === "memory-limit") return <TooLarge failure={failure} fallback={fallback} />;
  if (failure.provedNone)
    return (
      <p class="notice warn" role="status">
        <strong>{words.noPath}</strong> {failure.message}
      </p>
    );
  return (
    <p class="notice bad" role="alert">
      {failure.message || words.noSuchPuzzle}
    </p>
  );
}

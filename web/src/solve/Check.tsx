/** Judges "my answer", and marks where it first breaks a rule. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Picture } from "../board/Picture";
import { useTask } from "../engine/task";
import { TextBox } from "../ui/controls";
import { useSettled } from "../ui/hooks";
import { InputError, Status } from "../ui/Status";
import { useWords } from "../words/words";
import type { Subject } from "./Paths";

const ANSWER_BOX = "answer-text";

export function Check({ source, board }: Subject): JSX.Element {
  const words = useWords();
  const [typed, setTyped] = useState("");
  const answer = useSettled(typed, true);
  const task = useTask(
    "check",
    useMemo(() => (answer.trim() ? { ...source, answer } : null), [source, answer]),
  );
  const { wrong, review } = task.reply ?? {};
  return (
    <>
      <TextBox
        id={ANSWER_BOX}
        label={words.myAnswer}
        rows={2}
        value={typed}
        placeholder={words.answerForms}
        onInput={setTyped}
      />
      {task.failure?.line ? (
        <InputError failure={task.failure} text={answer} box={ANSWER_BOX} />
      ) : (
        <Status task={task} />
      )}
      {task.reply && (
        <p class={`notice ${wrong ? "bad" : "good"}`} role="status">
          <strong>{wrong ? words.wrong : words.right}</strong> {wrong}
        </p>
      )}
      {board && (
        <Picture
          board={board}
          label={words.picture(board.rows, board.cols)}
          marks={review?.facts}
          faults={review?.cells}
        />
      )}
    </>
  );
}

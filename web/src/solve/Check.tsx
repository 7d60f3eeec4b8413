/** Judges "my answer", or a program's whole output, and marks where it first breaks a rule. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { marksOf } from "../board/cells";
import { Picture } from "../board/Picture";
import { useTask } from "../engine/task";
import { store } from "../store/desk";
import { TextBox } from "../ui/controls";
import { useSettled } from "../ui/hooks";
import { InputError, Status } from "../ui/Status";
import { useWords } from "../words/words";
import type { Subject } from "./Paths";

const ANSWER_BOX = "answer-text";

export function Check({
  source,
  board: shown,
  count,
  isWhole: wantsWhole,
}: Subject & { count: number; isWhole: boolean }): JSX.Element {
  const words = useWords();
  const typed = store.work("solve").answer;
  const answer = useSettled(typed);
  const task = useTask(
    "check",
    useMemo(() => (answer.trim() ? { ...source, answer } : null), [source, answer]),
  );
  const { wrong, unknown, review, isWhole, index = 0, board = shown } = task.reply ?? {};
  const scope = isWhole && !wrong ? words.allAnswers(count) : words.answerTo(index + 1);
  return (
    <>
      <TextBox
        id={ANSWER_BOX}
        label={words.myAnswer}
        rows={Math.min(count + 1, 5)}
        value={typed}
        placeholder={
          wantsWhole ? words.programsOutput : count > 1 ? words.wholeOutput : words.answerForms
        }
        onInput={(text) => store.edit("solve", { answer: text }, true)}
      />
      <Status task={unknown ? { ...task, failure: unknown } : task} />
      {wrong?.line ? (
        <InputError failure={wrong} text={answer} box={ANSWER_BOX} />
      ) : (
        task.reply &&
        !unknown && (
          <p class={`notice ${wrong ? "bad" : "good"}`} role="status">
            <strong>{wrong ? words.wrong : words.right}</strong> {count > 1 && scope}{" "}
            {wrong?.message}
          </p>
        )
      )}
      {board?.drawn && (
        <Picture
          board={board}
          label={words.picture(board.rows, board.cols)}
          marks={marksOf(review?.marks ?? "")}
          faults={review?.cells}
        />
      )}
    </>
  );
}

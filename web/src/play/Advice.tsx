/** A hint in words, and what it puts on the board. A trial is shown one step at a time. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { marksOf } from "../board/cells";
import type { Overlay } from "../board/Picture";
import type { Hint, Reply } from "../engine/protocol";
import { Pager } from "../ui/controls";
import { useWords } from "../words/words";

export function isWrongMark(hint: Hint): boolean {
  return hint.rule === "wrong-mark";
}

/** The step after a trial's last is its conclusion. */
export function overlayOf(hint: Hint | undefined, step: number): Overlay {
  if (!hint) return {};
  if (isWrongMark(hint))
    return { faults: marksOf(hint.marks).flatMap(({ from, to }) => [from, to]) };
  const { chain = [] } = hint;
  const now = chain[step];
  if (!now) return { focus: hint.cells, proposals: marksOf(hint.marks) };
  const supposed = chain.slice(0, step).flatMap(({ marks }) => marksOf(marks));
  return now.rule === "contradiction"
    ? { supposed, faults: now.cells }
    : { supposed, focus: now.cells, proposals: marksOf(now.marks) };
}

export function Advice({
  reply: { hint, remark },
  step,
  onStep,
  onApply,
}: {
  reply: Reply<"hint">;
  step: number;
  onStep: (step: number) => void;
  onApply: (hint: Hint) => void;
}): JSX.Element {
  const words = useWords();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [hint, step]);
  const chain = hint?.chain ?? [];
  const last = chain.at(-1)?.explanation;
  const conclusion = last ? hint?.explanation.split(last).at(-1) : hint?.explanation;
  return (
    <div
      ref={box}
      class={`notice advice ${hint && isWrongMark(hint) ? "bad" : "warn"}`}
      role="status"
    >
      {remark && <p>{words.severalSolutions}</p>}
      <p>{chain[step]?.explanation ?? conclusion ?? words.noHint}</p>
      {hint && (
        <div class="row spread">
          {last && (
            <Pager
              text={words.trialStep(step + 1, chain.length + 1)}
              index={step}
              hasNext={step < chain.length}
              onChange={onStep}
            />
          )}
          <button onClick={() => onApply(hint)}>
            {isWrongMark(hint) ? words.removeMarks : words.applyHint}
          </button>
        </div>
      )}
    </div>
  );
}

/** A hint in words, and what it puts on the board. A trial is shown one step at a time. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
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
  if (isWrongMark(hint)) return { faults: hint.facts.flatMap(({ from, to }) => [from, to]) };
  const now = hint.chain[step];
  if (!now) return { focus: hint.cells, proposals: hint.facts };
  const supposed = hint.chain.slice(0, step).flatMap(({ facts }) => facts);
  return now.rule === "contradiction"
    ? { supposed, faults: now.cells }
    : { supposed, focus: now.cells, proposals: now.facts };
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
  const last = hint?.chain.at(-1)?.explanation;
  const conclusion = last ? hint?.explanation.split(last).at(-1) : hint?.explanation;
  return (
    <div
      ref={box}
      class={`notice advice ${hint && isWrongMark(hint) ? "bad" : "warn"}`}
      role="status"
    >
      {remark && <p>{words.severalSolutions}</p>}
      <p>{hint?.chain[step]?.explanation ?? conclusion ?? words.noHint}</p>
      {hint && (
        <div class="row spread">
          {last && (
            <Pager
              text={words.trialStep(step + 1, hint.chain.length + 1)}
              index={step}
              hasNext={step < hint.chain.length}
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

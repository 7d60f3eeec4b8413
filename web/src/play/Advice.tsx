/** A hint in words, and what it puts on the board. */
import type { JSX } from "preact";
import { sameCell } from "../board/cells";
import type { Overlay } from "../board/Picture";
import type { Cell, Hint, Reply } from "../engine/protocol";
import { useWords } from "../words/words";

export function isWrongMark(hint: Hint): boolean {
  return hint.rule === "wrong-mark";
}

export function overlayOf(hint: Hint | undefined): Overlay {
  if (!hint) return {};
  if (isWrongMark(hint)) return { faults: hint.facts.flatMap(({ from, to }) => [from, to]) };
  const badges: { cell: Cell; number: number }[] = [];
  hint.chain.forEach(({ facts, cells }, index) => {
    const cell = [...facts.flatMap(({ from, to }) => [from, to]), ...cells].find(
      (each) => !badges.some((badge) => sameCell(badge.cell, each)),
    );
    if (cell) badges.push({ cell, number: index + 1 });
  });
  return { focus: hint.cells, proposals: hint.facts, badges };
}

export function Advice({
  reply: { hint, remark },
  onApply,
}: {
  reply: Reply<"hint">;
  onApply: (hint: Hint) => void;
}): JSX.Element {
  const words = useWords();
  const last = hint?.chain.at(-1)?.explanation;
  return (
    <div class={`notice advice ${hint && isWrongMark(hint) ? "bad" : "warn"}`} role="status">
      {remark && <p>{words.severalSolutions}</p>}
      {last && (
        <ol>
          {hint?.chain.map(({ explanation }) => (
            <li>{explanation}</li>
          ))}
        </ol>
      )}
      {hint ? (
        <p>{last ? hint.explanation.split(last).at(-1) : hint.explanation}</p>
      ) : (
        <p>{words.noHint}</p>
      )}
      {hint && (
        <button onClick={() => onApply(hint)}>
          {isWrongMark(hint) ? words.removeMarks : words.applyHint}
        </button>
      )}
    </div>
  );
}

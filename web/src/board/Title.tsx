/** Names a problem, with the rules that neither its name nor its picture shows. */
import type { JSX } from "preact";
import { FORMATS, squaresOf } from "../engine/formats";
import { ALL_CELLS, NO_BOUND, type Board, type Sketch } from "../engine/protocol";
import { CopyButton } from "../ui/controls";
import { useWords, type Words } from "../words/words";

function stepsRule({ least, most }: Board, words: Words): string {
  if (least === most) return least === ALL_CELLS ? words.rules.all : words.steps(least);
  return least > 0 || most < NO_BOUND ? words.rules.range(least, most) : "";
}

/** How makers publish. */
export function AddressButton({ board }: { board: Board }): JSX.Element | null {
  const words = useWords();
  const { address } = board;
  return address ? <CopyButton label={words.copyAddress} text={() => address} /> : null;
}

export function Title({
  board,
  grade,
}: {
  board: Sketch;
  grade?: string | undefined;
}): JSX.Element {
  const words = useWords();
  const format = FORMATS[board.format] ?? "grid";
  const { rows, cols } = squaresOf(board);
  const rules =
    board.drawn && (format === "grid" || format === "maze")
      ? [
          stepsRule(board, words),
          board.monotone && words.rules.monotone,
          board.loop && words.rules.loop,
          words.rules.apart[board.apart],
          board.otherRules.replace(/^weight .* visit .*\n/gm, "") && words.rules.others,
        ]
      : [];
  return (
    <h2>
      {words.format(format).title}{" "}
      <small>{[`${rows} × ${cols}`, ...rules, grade].filter(Boolean).join(" · ")}</small>
    </h2>
  );
}

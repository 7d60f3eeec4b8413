/** The table of ways, as far as it is filled. */
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { blockedCells, keyOf, sameCell } from "../board/cells";
import type { Board } from "../engine/protocol";
import { useWords } from "../words/words";
import { SUM, type PawnState } from "./pawn";
import { indexOf } from "./walk";

export function PawnTable({ board, state }: { board: Board; state: PawnState }): JSX.Element {
  const words = useWords().learn;
  const attacked = useMemo(() => blockedCells(board), [board]);
  const frame = useRef<HTMLDivElement>(null);
  const last = state.ways.length - 1;
  const isTerm = (index: number): boolean =>
    state.line === SUM &&
    (index === last - board.cols || (index === last - 1 && last % board.cols > 0));
  useEffect(() => {
    const [box, cell] = [
      frame.current,
      frame.current?.querySelector<HTMLElement>(state.done ? ".overflow, .current" : ".current"),
    ];
    if (box && cell)
      box.scrollTo(cell.offsetLeft - box.clientWidth / 2, cell.offsetTop - box.clientHeight / 2);
  }, [last, state.done]);
  return (
    <div class="scroller" ref={frame} tabIndex={0} role="region" aria-label={words.table}>
      <table class="ways">
        <tr>
          <td />
          {Array.from({ length: board.cols }, (_, col) => (
            <th scope="col">{col}</th>
          ))}
        </tr>
        {Array.from({ length: board.rows }, (_, row) => (
          <tr>
            <th scope="row">{row}</th>
            {Array.from({ length: board.cols }, (_, col) => {
              const index = indexOf(board, [row, col]);
              const roles = {
                attacked: attacked.has(keyOf([row, col])),

                term: isTerm(index),
                current: index === last,
                overflow: index === state.overflow?.index,
              };
              const names = Object.entries(roles).flatMap(([name, holds]) => (holds ? name : []));
              return (
                <td class={names.join(" ")}>
                  {sameCell(board.knight, [row, col]) && "♞"}
                  {state.ways[index]?.toString()}
                </td>
              );
            })}
          </tr>
        ))}
      </table>
    </div>
  );
}

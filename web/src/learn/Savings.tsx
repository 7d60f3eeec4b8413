/** The nodes that a whole search visits, with and without parity. */
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Board } from "../engine/protocol";
import { useWords } from "../words/words";
import { mazeMethod, type Pruning } from "./maze";
import { Timeline } from "./timeline";

const MOST_NODES = 5_000_000;
const SLICE_MS = 5;

export function Savings({ board, pruning }: { board: Board; pruning: Pruning }): JSX.Element {
  const words = useWords();
  const runs = useMemo(
    () =>
      [false, true].map((parity) => ({
        parity,
        timeline: new Timeline(mazeMethod(board, { ...pruning, parity })),
      })),
    [board, pruning.distance, pruning.room],
  );
  const [slices, setSlices] = useState(0);
  useEffect(() => {
    const unfinished = runs.filter(
      ({ timeline: { state } }) => !state.done && state.nodes < MOST_NODES,
    );
    if (unfinished.length === 0) return;
    const timer = setTimeout(() => {
      for (const { timeline } of unfinished) timeline.forwardWithin(Infinity, SLICE_MS);
      setSlices(slices + 1);
    });
    return () => clearTimeout(timer);
  }, [runs, slices]);
  const most = Math.max(...runs.map(({ timeline }) => timeline.state.nodes));
  return (
    <table class="histogram savings">
      <caption>{words.wholeSearch}</caption>
      <tbody>
        {runs.map(({ parity, timeline: { state } }) => (
          <tr>
            <th scope="row">{parity ? words.withParity : words.withoutParity}</th>
            <td>
              {state.done ? "" : "> "}
              {state.nodes.toLocaleString("en")}
            </td>
            <td>
              <div class="bar" style={{ width: `${(100 * state.nodes) / most}%` }} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

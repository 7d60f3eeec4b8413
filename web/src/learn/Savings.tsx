/** The calls that a whole search makes under each pruning rule. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Board } from "../engine/protocol";
import { useWords } from "../words/words";
import { mazeMethod, PRUNING_RULES } from "./maze";
import { useRunAhead } from "./Player";
import { Timeline } from "./timeline";

const MIXES = ["none", ...PRUNING_RULES, "all"] as const;

export function Savings({ board, shown }: { board: Board; shown: boolean }): JSX.Element {
  const words = useWords().learn;
  const runs = useMemo(
    () =>
      MIXES.map((mix) => {
        const has = (rule: string): boolean => mix === rule || mix === "all";
        return new Timeline(
          mazeMethod(board, {
            distance: has("distance"),
            parity: has("parity"),
            room: has("room"),
          }),
        );
      }),
    [board],
  );
  useRunAhead(runs, shown);
  const most = Math.max(...runs.map(({ state }) => state.nodes));
  return (
    <table class="histogram savings">
      <caption>{words.wholeSearch}</caption>
      <tbody>
        {runs.map(({ state }, index) => (
          <tr>
            <th scope="row">{words.pruning[MIXES[index] ?? "all"]}</th>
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

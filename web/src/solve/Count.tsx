/** The number of paths, and their histogram by length. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useTask } from "../engine/task";
import { Output, Switch } from "../ui/controls";
import { Status } from "../ui/Status";
import { useWords } from "../words/words";
import type { Subject } from "./Paths";

const MOST_BARS = 1000;
const LONGEST_NUMBER = 60;

/** Counts are too long for a double, so only their leading digits are compared. */
function shares(counts: string[]): number[] {
  const width = Math.max(...counts.map((digits) => digits.length));
  const sizes = counts.map(
    (digits) => Number(digits.slice(0, 15).padEnd(15, "0")) * 10 ** (digits.length - width),
  );
  const largest = Math.max(...sizes);
  return sizes.map((size) => size / largest);
}

function Histogram({ counts }: { counts: Record<string, string> }): JSX.Element {
  const lengths = Object.entries(counts).map(([steps, ways]) => ({ steps, ways }));
  const words = useWords();
  if (lengths.length > MOST_BARS || lengths.some(({ ways }) => ways.length > LONGEST_NUMBER))
    return (
      <Output
        title={words.byLength}
        text={lengths.map(({ steps, ways }) => `${steps} ${ways}\n`).join("")}
      />
    );
  const bars = shares(lengths.map(({ ways }) => ways));
  return (
    <div class="scroller" tabIndex={0} role="region" aria-label={words.byLength}>
      <table class="histogram">
        <thead>
          <tr>
            <th>{words.stepsHeading}</th>
            <th>{words.pathsHeading}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {lengths.map(({ steps, ways }, index) => (
            <tr>
              <th scope="row">{steps}</th>
              <td>{ways}</td>
              <td>
                <div class="bar" style={{ width: `${100 * (bars[index] ?? 0)}%` }} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The total is far cheaper than the histogram, so it comes first. */
export function Count({ source }: Subject): JSX.Element {
  const words = useWords();
  const [byLength, setByLength] = useState(true);
  const total = useTask(
    "count",
    useMemo(() => ({ ...source, byLength: false }), [source]),
  );
  const wanted = byLength && !!total.reply && total.reply.count !== "0";
  const lengths = useTask(
    "count",
    useMemo(() => (wanted ? { ...source, byLength: true } : null), [source, wanted]),
  );
  return (
    <>
      <Status task={total} fallback={{ command: "count", source }} />
      {total.reply && (
        <div class="total">
          <Output title={words.pathCount(total.reply.count.length)} text={total.reply.count} />
        </div>
      )}
      <Switch checked={byLength} onChange={setByLength}>
        {words.byLength}
      </Switch>
      <Status task={lengths} fallback={{ command: "count --by-length", source }} />
      {lengths.reply && <Histogram counts={lengths.reply.by_length ?? {}} />}
    </>
  );
}

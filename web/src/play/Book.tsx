/** A book of new puzzles, with their solutions at the back. While it is there, it is what prints. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FORMATS } from "../engine/formats";
import { type Fields, type Recipe } from "../engine/protocol";
import { freshSeed, useTask } from "../engine/task";
import { Select } from "../ui/controls";
import { Status } from "../ui/Status";
import { useWords } from "../words/words";

const SIZES = [6, 12, 24, 48, 96];

export function Book({
  recipe,
  title,
}: {
  recipe: Omit<Recipe, "seed">;
  title: string;
}): JSX.Element {
  const words = useWords();
  const [count, setCount] = useState(12);
  const [order, setOrder] = useState<Fields<"book"> | null>(null);
  const task = useTask("book", order);
  const numbered = (name: string): string[] =>
    Array.from({ length: count }, (_, index) => `${name} ${index + 1}`);
  return (
    <section class="card book" aria-label={words.book}>
      <h2>{words.book}</h2>
      <p class="help">{words.bookHelp}</p>
      <div class="row">
        <Select
          label={words.puzzles}
          value={count}
          options={SIZES.map((size) => [size, String(size)])}
          onChange={setCount}
        />
        <button
          onClick={() =>
            setOrder({
              ...recipe,
              seed: freshSeed(),
              puzzleTitles: numbered(title),
              solutionTitles: numbered(words.solution),
            })
          }
        >
          {words.makeBook}
        </button>
        {task.reply && (
          <button class="primary" onClick={() => print()}>
            {words.print}
          </button>
        )}
      </div>
      <Status task={task} />
      {order && task.reply && task.reply.puzzles < order.puzzleTitles.length && (
        <p class="notice warn">{words.fewerPuzzles(task.reply.puzzles)}</p>
      )}
      {order && task.reply && (
        <div class="sheets">
          {task.reply.sheets.map((svg, index) => (
            <figure>
              <figcaption>{words.format(FORMATS[order.kind] ?? "grid").goal}</figcaption>
              <img
                alt={words.sheet(index + 1)}
                src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
              />
            </figure>
          ))}
        </div>
      )}
    </section>
  );
}

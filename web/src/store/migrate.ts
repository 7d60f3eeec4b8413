/** Takes in the one game that release 1.1.0 kept. Its key stays, for anyone who still uses that page. */
import { marksText, spotOf } from "../board/cells";
import { FORMATS } from "../engine/formats";
import { type Fact } from "../engine/protocol";
import type { Shelf } from "./storage";
import type { Store } from "./store";

interface Change {
  gone: Fact[];
  made: Fact[];
}

interface Game {
  text: string;
  format: number;
  marks: Fact[];
  past: Change[];
  future: Change[];
}

/** The marks after each of the changes, which are stacked with the nearest last. */
function replayed(
  marks: Fact[],
  changes: Change[],
  out: keyof Change,
  into: keyof Change,
): Fact[][] {
  let now = marks;
  return [...changes].reverse().map((change) => {
    const leaving = new Set(change[out].map(spotOf));
    return (now = [...now.filter((fact) => !leaving.has(spotOf(fact))), ...change[into]]);
  });
}

export function migrate(shelf: Shelf, store: Store): void {
  const saved = shelf.get("game.1");
  if (saved === null || saved === shelf.get("game.1.migrated")) return;
  try {
    const { text, format, marks, past, future } = JSON.parse(saved) as Game;
    const states = [
      ...replayed(marks, past, "made", "gone").reverse(),
      marks,
      ...replayed(marks, future, "gone", "made"),
    ];
    store.adopt(
      "play",
      states.map((each) => ({ text, format: FORMATS[format] ?? "auto", marks: marksText(each) })),
      past.length,
    );
  } catch {
    return; // damaged
  }
  if (store.isSaved) shelf.set("game.1.migrated", saved);
}

/** A game: a puzzle's text, and the player's marks with their history. */
import { factOf, hasFact, sameCell, spotOf, withFact, withoutSpot } from "../board/cells";
import type { Board, Cell, Fact } from "../engine/protocol";
import { recall, remember } from "../storage";

const VERSION = 1;
const MOST_UNDONE = 500;

/** One move: the marks that it took away, and those that it made. */
interface Change {
  gone: Fact[];
  made: Fact[];
}

export interface Game {
  version: typeof VERSION;
  text: string;
  format: number;
  marks: Fact[];
  past: Change[];
  future: Change[];
}

export function newGame(text: string, format = 0): Game {
  return { version: VERSION, text, format, marks: [], past: [], future: [] };
}

/** Each version has a key of its own, so that an older page cannot spoil a newer one's game. */
const KEY = `game.${VERSION}`;

export function saveGame(game: Game): boolean {
  return remember(KEY, JSON.stringify(game));
}

export function savedGame(): Game | null {
  try {
    const game = JSON.parse(recall(KEY) ?? "") as Game;
    [game.marks, ...[...game.past, ...game.future].flatMap(({ gone, made }) => [gone, made])]
      .flat()
      .forEach(spotOf);
    return typeof game.text === "string" ? game : null;
  } catch {
    return null; // none, or damaged
  }
}

function difference(facts: readonly Fact[], others: readonly Fact[]): Fact[] {
  const known = new Set(others.map((fact) => fact.kind + spotOf(fact)));
  return facts.filter((fact) => !known.has(fact.kind + spotOf(fact)));
}

export function withMarks(game: Game, marks: Fact[]): Game {
  const change = { gone: difference(game.marks, marks), made: difference(marks, game.marks) };
  if (change.gone.length + change.made.length === 0) return game;
  return { ...game, marks, past: [...game.past.slice(1 - MOST_UNDONE), change], future: [] };
}

export function undone(game: Game): Game {
  const change = game.past.at(-1);
  if (!change) return game;
  return {
    ...game,
    marks: [...difference(game.marks, change.made), ...change.gone],
    past: game.past.slice(0, -1),
    future: [...game.future, change],
  };
}

export function redone(game: Game): Game {
  const change = game.future.at(-1);
  if (!change) return game;
  return {
    ...game,
    marks: [...difference(game.marks, change.gone), ...change.made],
    past: [...game.past, change],
    future: game.future.slice(0, -1),
  };
}

/** Whether the puzzle leaves this cell or step to the player. */
export function isOpen(board: Board, fact: Fact): boolean {
  const blocked = (cell: Cell): boolean => hasFact(board.facts, factOf("block", cell));
  return (
    !blocked(fact.from) &&
    !blocked(fact.to) &&
    !board.facts.some((given) => sameCell(given.from, fact.from) && sameCell(given.to, fact.to))
  );
}

/** A line through a cell replaces the cross there. */
export function withLink(marks: readonly Fact[], link: Fact, present: boolean): Fact[] {
  const crosses = present ? [link.from, link.to].map((cell) => factOf("block", cell)) : [];
  return withFact(difference(marks, crosses), link, present);
}

/** From nothing to a cross to a dot, or the other way round. A cell with a line takes no cross. */
export function cycled(marks: readonly Fact[], cell: Cell, backwards: boolean): Fact[] {
  const [cross, dot] = [factOf("block", cell), factOf("visit", cell)];
  const linked = marks.some(
    ({ kind, from, to }) => kind === "link" && (sameCell(from, cell) || sameCell(to, cell)),
  );
  const order = linked ? [dot] : backwards ? [dot, cross] : [cross, dot];
  const next = order[order.findIndex((fact) => hasFact(marks, fact)) + 1];
  return next ? withFact(marks, next) : withoutSpot(marks, dot);
}

/** As the library reads a player's progress. */
export function marksText(marks: readonly Fact[]): string {
  return marks
    .map(
      ({ kind, from, to }) =>
        `${kind} ${(sameCell(from, to) ? from : [...from, ...to]).join(" ")}\n`,
    )
    .join("");
}

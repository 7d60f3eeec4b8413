/** The library's tables of formats and contests, which the build writes out. */
import tables from "./formats.json";
import type { Contest, Format, Source } from "./protocol";

export const CONTESTS: Contest[] = tables.contests;
const WITHOUT_FORMAT = CONTESTS.filter(({ format }) => !format);

/** In the order of `gw_format`. */
export const OWN_FORMATS = ["auto", ...(tables.formats[0] ?? []).map(({ name }) => name)];
/** All that a text can be read as. */
export const FORMATS = [...OWN_FORMATS, ...WITHOUT_FORMAT.map(({ name }) => name)];

/** By name. "auto" has the grid's entry, and so has a contest, but for its title. */
export function formatsIn(language: number): (name: string) => Format {
  const table: Format[] = tables.formats[language] ?? [];
  return (name) => {
    const format = table[Math.max(OWN_FORMATS.indexOf(name) - 1, 0)] as Format;
    return WITHOUT_FORMAT.some((contest) => contest.name === name)
      ? { ...format, title: name }
      : format;
  };
}

export const formatNamed = formatsIn(0);

export function genreOf(board: { format: number }): Format {
  return formatNamed(FORMATS[board.format] ?? "grid");
}

/** The size of its map. */
export function squaresOf(board: { format: number; rows: number; cols: number }): {
  rows: number;
  cols: number;
} {
  const margin = Number(genreOf(board).isOnCorners);
  return { rows: board.rows - margin, cols: board.cols - margin };
}

export function formatOf(contest: Contest): string {
  return contest.format ? (FORMATS[contest.format] ?? "auto") : contest.name;
}

export function contestOf(format: string): Contest | undefined {
  return CONTESTS.find((contest) => formatOf(contest) === format);
}

export function sourceOf(text: string, format = "auto"): Source {
  return { text, format: FORMATS.indexOf(format), index: 0 };
}

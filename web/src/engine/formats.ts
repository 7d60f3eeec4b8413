/** The library's table of formats, which the build writes out. */
import tables from "./formats.json";
import type { Format, Source } from "./protocol";

/** In the order of `gw_format`. */
export const FORMATS = ["auto", ...(tables[0] ?? []).map(({ name }) => name)];

/** By name. "auto" has the grid's entry. */
export function formatsIn(language: number): (name: string) => Format {
  const table: Format[] = tables[language] ?? [];
  return (name) => table[Math.max(FORMATS.indexOf(name) - 1, 0)] as Format;
}

export const formatNamed = formatsIn(0);

export function sourceOf(text: string, format = "auto"): Source {
  return { text, format: FORMATS.indexOf(format), index: 0 };
}

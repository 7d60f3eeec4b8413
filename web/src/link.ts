/** Addresses: `#q=PROBLEM`, and optionally `&view=`, `&format=` and `&v=`, the version. */
import { FORMATS, type FormatName } from "./engine/protocol";

export const VIEWS = ["solve", "learn", "play"] as const;
export type View = (typeof VIEWS)[number];

const VERSION = 1;

export interface Link {
  view: View;
  text: string | null;
  format: FormatName;
  tooNew: boolean;
}

export function readLink(hash: string): Link {
  const fields = new URLSearchParams(hash.slice(1));
  const tooNew = Number(fields.get("v") ?? VERSION) !== VERSION;
  return {
    view: VIEWS.find((view) => view === fields.get("view")) ?? "solve",
    text: tooNew ? null : fields.get("q"),
    format: FORMATS.find((format) => format === fields.get("format")) ?? "auto",
    tooNew,
  };
}

export function linkTo(view: View, text: string, format = 0): string {
  const fields = new URLSearchParams({ q: text, v: String(VERSION) });
  if (view !== "solve") fields.set("view", view);
  if (format) fields.set("format", FORMATS[format] ?? "auto");
  return `#${fields.toString().replaceAll("+", "%20")}`;
}

export function addressOf(link: string): string {
  return new URL(link, location.href).href;
}

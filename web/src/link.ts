/** Addresses: `#q=PROBLEM`, and optionally `&view=`, `&format=` and `&v=`, the version. */
import { FORMATS } from "./engine/formats";

export const VIEWS = ["solve", "learn", "play"] as const;
export type View = (typeof VIEWS)[number];

const VERSION = 1;

export interface Link {
  view: View;
  text: string | null;
  format: string;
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

/** The problem in one of the page's own addresses, if that is what was pasted. */
export function pastedLink(pasted: string): { text: string; format: string } | null {
  const hash = /^\s*(?:https?|file):[^\s#]*(#\S+)\s*$/.exec(pasted)?.[1];
  const { text, format } = readLink(hash ?? "");
  return text === null ? null : { text, format };
}

export function linkTo(view: View, text: string, format: string = "auto"): string {
  const fields = new URLSearchParams({ q: text, v: String(VERSION) });
  if (view !== "solve") fields.set("view", view);
  if (format !== "auto") fields.set("format", format);
  return `#${fields.toString().replaceAll("+", "%20")}`;
}

export function addressOf(link: string): string {
  return new URL(link, location.href).href;
}

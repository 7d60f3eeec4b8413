/** The built page in Chromium, from disk. */
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Browser } from "playwright-core";

export const BUILD = resolve(process.env.GRIDWALK_BUILD ?? "../build");
export const PAGE = pathToFileURL(join(BUILD, "gridwalk.html")).href;

export function onPath(program: string): string {
  const places = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program));
  return places.find(existsSync) ?? program;
}

export function launch(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

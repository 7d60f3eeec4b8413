/** The built page in Chromium, from disk. */
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Browser } from "playwright-core";

export const BUILD = resolve(process.env.GRIDWALK_BUILD ?? "../build");
export const PAGE = pathToFileURL(join(BUILD, "gridwalk.html")).href;

export function launch(): Promise<Browser> {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync) ?? "chromium";
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

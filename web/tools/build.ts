/** Bundles the page into one file. Usage: build.ts BUILD_FOLDER LIBRARIES_FOLDER */
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { execFileSync } from "node:child_process";
import { buildSync, type BuildOptions } from "esbuild";
import { loadModule } from "../src/engine/module";

const LARGEST_PAGE = 2_000_000;
const [build = "../build", libraries = `${build}/libraries`] = process.argv.slice(2);

function bundle(options: BuildOptions): string {
  const target = ["chrome105", "firefox121", "safari16"];
  const { outputFiles } = buildSync({
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    loader: { ".c": "text" },
    target,
    ...options,
  });
  return outputFiles?.[0]?.text ?? "";
}

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

// The page's table of formats is the library's, in each language.
const engine = readFileSync(`${build}/wasi/engine.wasm`);
const module = await loadModule(engine);
const tables = [];
for (const language of [0, 1]) {
  const outcome = await module.serve({ op: "formats", language }, () => undefined);
  if ("reply" in outcome && "formats" in outcome.reply) tables.push(outcome.reply);
}
writeFileSync(
  "src/engine/formats.json",
  JSON.stringify({ formats: tables.map(({ formats }) => formats), contests: tables[0]?.contests }),
);

const constants = {
  WORKER_SOURCE: bundle({ entryPoints: ["src/engine/worker.ts"] }),
  ENGINE_BASE64: engine.toString("base64"),
  LICENCES: execFileSync("../scripts/licences", ["wasi", libraries], { encoding: "utf8" }),
  VERSION: /GW_VERSION "(.*)"/.exec(readFileSync("../include/gridwalk/gridwalk.h", "utf8"))?.[1],
};
const define = Object.fromEntries(
  Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
);
const script = bundle({ entryPoints: ["src/main.tsx"], define });
const style = bundle({
  stdin: {
    contents: '@import "./page.css"; @import "./board/board.css"; @import "./learn/learn.css";',
    loader: "css",
    resolveDir: "src",
  },
});

// The browser itself sees to it that the page makes no request, and runs no script but its own.
const policy = `default-src 'none'; script-src ${hashOf(script)} 'wasm-unsafe-eval'; style-src ${hashOf(style)}; worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'`;
const parts: Record<string, string> = { POLICY: policy, STYLE: style, SCRIPT: script };
const page = readFileSync("src/page.html", "utf8").replace(
  /@([A-Z]+)@/g,
  (_, name: string) => parts[name] ?? "",
);

const size = Buffer.byteLength(page);
if (size > LARGEST_PAGE)
  throw new Error(`the page has ${size} bytes, and may have ${LARGEST_PAGE}`);
writeFileSync(`${build}/gridwalk.html`, page);
console.log(`${build}/gridwalk.html: ${size} bytes`);

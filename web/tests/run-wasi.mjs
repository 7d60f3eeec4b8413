// Runs a WASI command. Node 20 needs --no-turbo-fast-api-calls, or it crashes as memory grows.
import { readFileSync } from "node:fs";
import { WASI } from "node:wasi";

// Importing this would open the standard streams, which makes pipes non-blocking.
const { process } = globalThis;
const args = process.argv.slice(2);
const system = new WASI({
  version: "preview1",
  args,
  env: process.env,
  preopens: { ".": "." },
  returnOnExit: true,
});
const { instance } = await globalThis.WebAssembly.instantiate(readFileSync(args[0]), {
  wasi_snapshot_preview1: system.wasiImport,
});
process.exitCode = system.start(instance);

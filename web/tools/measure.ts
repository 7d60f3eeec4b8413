/** The page's time to its first answer, and its speed beside the native command. */
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { BUILD, launch, PAGE } from "./browser";

const RUNS = 5;

function native(command: string, input = ""): string {
  return execFileSync(`${BUILD}/gridwalk`, command.split(" "), {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
}

async function median(run: () => Promise<number> | number): Promise<number> {
  const times: number[] = [];
  for (let i = 0; i < RUNS; i++) times.push(await run());
  return times.sort((a, b) => a - b)[RUNS >> 1] ?? NaN;
}

/** Notes when the page first shows an answer, and how long each request spends in its worker. */
const PROBE = `
  window.spent = {};
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    const sent = performance.now();
    const listen = ({ data }) => {
      if (!data.outcome) return;
      spent[request.op] ??= performance.now() - sent;
      this.removeEventListener("message", listen);
    };
    if (request.op) this.addEventListener("message", listen);
    post.call(this, request);
  };
  new MutationObserver(() => {
    if (document.querySelector(".route")) spent.first ??= performance.now();
  }).observe(document, { childList: true, subtree: true });`;

const browser = await launch();

async function inPage(text: string, measure: string): Promise<number> {
  const page = await browser.newPage({ locale: "en" });
  await page.addInitScript(PROBE);
  await page.goto(`${PAGE}#q=${encodeURIComponent(text)}`);
  if (measure === "count") await page.getByRole("button", { name: "Count" }).click();
  let time: number | undefined;
  while (!(time = await page.evaluate<number | undefined>(`spent.${measure}`)))
    await page.waitForTimeout(100);
  await page.close();
  return time;
}

console.log(`size: ${statSync(`${BUILD}/gridwalk.html`).size} bytes`);
const first = await median(() => inPage("4 2 4 3 4 4 3 3 3", "first"));
console.log(`first answer: ${first.toFixed(0)} ms\n`);
console.log("| Task | Native | Page | Ratio |\n| --- | --- | --- | --- |");
for (const [task, command, text] of [
  ["100 castles of 20×20", "judge castle", native("generate castle --size 20 --count 100")],
  ["counting paths across 16×16", "count", "size 16 16"],
  ["a pawn board with sides of 10⁶", "judge pawn", "1000000 1000000 5 7"],
] as const) {
  const there = await median(() => {
    const began = performance.now();
    native(command, text);
    return performance.now() - began;
  });
  const here = await median(() => inPage(text, command.split(" ")[0] ?? ""));
  console.log(
    `| ${task} | ${there.toFixed(0)} ms | ${here.toFixed(0)} ms | ${(here / there).toFixed(1)} |`,
  );
}
await browser.close();

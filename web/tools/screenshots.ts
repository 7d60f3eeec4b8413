/** Takes the pictures that the READMEs open with. */
import { execFileSync } from "node:child_process";
import { BUILD, launch, PAGE } from "./browser";

const castle = execFileSync(
  `${BUILD}/gridwalk`,
  "generate castle --size 12 --fill 65 --shape staircase".split(" "),
  { encoding: "utf8" },
);
const browser = await launch();
for (const [locale, file] of [
  ["en", "page.png"],
  ["zh-CN", "page.zh.png"],
] as const) {
  const page = await browser.newPage({ locale, viewport: { width: 1200, height: 700 } });
  await page.goto(`${PAGE}#q=${encodeURIComponent(castle)}`);
  await page.locator(".output").nth(1).waitFor();
  await page.screenshot({ path: `../docs/${file}` });
}
await browser.close();

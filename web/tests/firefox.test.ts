/** The page in a second browser. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { onPath, PAGE } from "../tools/browser";

test("Firefox gets an answer, and has it again after a reload", async () => {
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
  });
  try {
    const page = await browser.newPage();
    const answer = async (): Promise<string | undefined> =>
      (await page.waitForSelector(".stack > .card > .output pre"))?.evaluate(
        (box) => box.textContent,
      );
    await page.goto(`${PAGE}#q=8%206%200%204`);
    assert.equal(await answer(), "1617\n");
    await page.reload();
    assert.equal(await answer(), "1617\n");
  } finally {
    await browser.close();
  }
});

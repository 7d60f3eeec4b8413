/** A person at the built page. */
import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import type { Cell } from "../src/engine/protocol";
import { ENGLISH } from "../src/words/en";
import type { Words } from "../src/words/words";
import { CHINESE } from "../src/words/zh";
import { launch, PAGE } from "../tools/browser";

export const CASTLE = "4\n2 4 3 4\n4 3 3 3\n";

const browser = await launch();
after(() => browser.close());

export class Visitor {
  constructor(
    readonly page: Page,
    readonly words: Words,
    readonly touches: boolean,
  ) {}

  visible(selector: string): Locator {
    return this.page.locator(`${selector} >> visible=true`);
  }

  press(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).first().click();
  }

  sees(selector: string, text: string | RegExp = ""): Promise<void> {
    return this.visible(selector).filter({ hasText: text }).first().waitFor();
  }

  types(text: string): Promise<void> {
    return this.visible("textarea").first().fill(text);
  }

  async pointAt(cells: Cell[]): Promise<{ x: number; y: number }[]> {
    await this.visible(".board").scrollIntoViewIfNeeded();
    return this.visible(".board").evaluate(
      (svg: SVGSVGElement, all) =>
        all.map(([row, col]) => {
          const { x, y } = new DOMPoint(col * 40 + 20, row * 40 + 20).matrixTransform(
            svg.getScreenCTM() ?? undefined,
          );
          return { x, y };
        }),
      cells,
    );
  }

  /** With a finger on a phone, and else with the mouse. One cell is a click. */
  async strokes(...cells: Cell[]): Promise<void> {
    const points = await this.pointAt(cells);
    if (this.touches) {
      const session = await this.page.context().newCDPSession(this.page);
      for (const [index, point] of points.entries())
        await session.send("Input.dispatchTouchEvent", {
          type: index ? "touchMove" : "touchStart",
          touchPoints: [point],
        });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      return;
    }
    for (const [index, { x, y }] of points.entries()) {
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  goesTo(view: keyof Words["views"]): Promise<void> {
    return this.page
      .getByRole("link", { name: this.words.views[view], exact: true })
      .first()
      .click();
  }

  async finds(text: string): Promise<void> {
    await this.page.waitForFunction(
      (wanted) =>
        [...document.querySelectorAll("textarea")].some(
          (box) => box.offsetParent && box.value === wanted,
        ),
      text,
    );
  }

  /** All of them at once, and without scrolling unless this is a phone. */
  async seesTogether(...selectors: string[]): Promise<void> {
    const boxes = await Promise.all(
      selectors.map((selector) => this.visible(selector).first().boundingBox()),
    );
    const top = this.touches
      ? Math.min(...boxes.map((box) => box?.y ?? 0))
      : -(await this.page.evaluate(() => scrollY));
    const bottom = Math.max(...boxes.map((box) => (box ? box.y + box.height : Infinity)));
    assert(
      bottom - top <= (this.page.viewportSize()?.height ?? 0),
      `${selectors.join()}: ${bottom - top}`,
    );
  }

  async findsItAccessible(): Promise<void> {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<axe.AxeResults>("axe.run()");
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    assert.deepEqual(
      serious.map(({ id, nodes }) => [id, nodes[0]?.html]),
      [],
    );
    assert(
      await this.page.evaluate(
        () => document.documentElement.scrollWidth <= document.documentElement.clientWidth,
      ),
    );
  }
}

export interface Setting {
  words: Words;
  width: number;
  colorScheme: "light" | "dark";
}

export function visit(
  { words, width, colorScheme }: Setting,
  hash: string,
  act: (visitor: Visitor) => Promise<void>,
): () => Promise<void> {
  return async () => {
    const hasTouch = width < 500;
    const context = await browser.newContext({
      locale: words.tag,
      viewport: { width, height: 650 },
      colorScheme,
      hasTouch,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const page = await context.newPage();
    const faults: string[] = [];
    page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    context.on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && !request.isNavigationRequest())
        faults.push(request.url());
    });
    await page.goto(PAGE + hash);
    await act(new Visitor(page, words, hasTouch));
    assert.deepEqual(faults, []);
    await context.close();
  };
}

export const SETTINGS: Setting[] = [
  { words: ENGLISH, width: 1366, colorScheme: "light" },
  { words: ENGLISH, width: 360, colorScheme: "dark" },
  { words: CHINESE, width: 1366, colorScheme: "dark" },
  { words: CHINESE, width: 360, colorScheme: "light" },
];

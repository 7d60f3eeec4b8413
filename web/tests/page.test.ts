/** The built page from disk, as its users meet it: in each language, at each width. */
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import type { Cell } from "../src/engine/protocol";
import { ENGLISH } from "../src/words/en";
import type { Words } from "../src/words/words";
import { CHINESE } from "../src/words/zh";
import { launch, PAGE } from "../tools/browser";

const CASTLE = "4\n2 4 3 4\n4 3 3 3\n";
const CASTLE_PATH = [0, 4, 5, 1, 2, 3, 7, 11, 10, 9, 13, 14, 15];

const browser = await launch();
after(() => browser.close());

class Visitor {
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

interface Setting {
  words: Words;
  width: number;
  colorScheme: "light" | "dark";
}

function visit(
  { words, width, colorScheme }: Setting,
  hash: string,
  act: (visitor: Visitor) => Promise<void>,
): () => Promise<void> {
  return async () => {
    const hasTouch = width < 500;
    const context = await browser.newContext({
      locale: words.tag,
      viewport: { width, height: 800 },
      colorScheme,
      hasTouch,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const page = await context.newPage();
    const faults: string[] = [];
    page.setDefaultTimeout(60_000);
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

async function solves(you: Visitor): Promise<void> {
  const { page, words } = you;
  await you.sees("pre", CASTLE_PATH.join(" "));
  await you.press(words.copy);
  await you.sees("button", words.copied);
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `${CASTLE_PATH.join(" ")}\n`,
  );
  await you.findsItAccessible();

  await you.press(words.tabs.check);
  await page.getByRole("textbox", { name: words.myAnswer }).fill("0 4 8 9 5 6 10 9");
  await you.sees(
    ".bad",
    words === CHINESE ? "第 7 步再次进入格子 9" : "step 7 enters cell 9 again",
  );
  assert.equal(await you.visible(".faults").getAttribute("d"), "M40 80h40v40h-40z");

  await you.types("size 3 3");
  await you.press(words.tabs.path);
  await you.press(words.aims.longest);
  await you.sees(".good", words.proved(true));
  await you.sees("h3", words.steps(8));
  await you.press(words.tabs.count);
  await you.sees(".total pre", /^12$/);
  await you.sees(".histogram", /46\s*64\s*82$/);
  await you.findsItAccessible();

  await you.press(words.tabs.list);
  const listed = new Set<string | null>();
  for (let number = 1; number <= 12; number++) {
    await you.sees(".pager", words.pathOf(number, 12));
    listed.add(await you.visible(".route").getAttribute("d"));
    if (number < 12) await you.press(words.next);
  }
  assert.equal(listed.size, 12);
  await you.press(words.tabs.sample);
  await you.sees("pre", /^[URDL]{4,8}$/);

  await you.press(words.tabs.edit);
  await you.strokes([1, 0], [1, 2]);
  await you.sees(".warn", words.noPath);
  assert.match(await page.inputValue("#problem-text"), /###/);
  await you.findsItAccessible();
  await you.press(words.undo);
  await you.sees(".route");
  assert.equal(await page.inputValue("#problem-text"), "size 3 3");

  await you.types("4\n2 4 <b>3</b> 4\n");
  await you.sees(".bad", "'<b>3</b>'");
  await you.press(words.place(2, 5));
  assert.equal(
    await you.visible("#problem-text").evaluate((box: HTMLTextAreaElement) => box.selectionStart),
    6,
  );
  await you.findsItAccessible();
}

async function learns(you: Visitor): Promise<void> {
  const { page, words } = you;
  for (const button of [words.step, words.step, words.step, words.stepBack])
    await you.press(button);
  await you.sees("[aria-current=step]", "row[r]--");
  assert.deepEqual(await you.visible(".count").allTextContents(), "1 4 3 4 3 3 3 3".split(" "));
  await you.press(words.run);
  await you.sees(".figures dd", /^\d{2,}$/);
  await you.press(words.pause);
  await you.press(words.toTheEnd);
  await you.sees(".result", CASTLE_PATH.join(" "));
  await you.findsItAccessible();

  await you.press(words.formats.pawn);
  await you.types("20 20 4 0");
  await you.sees(".ways th", "20");
  await you.press(words.toTheEnd);
  await you.sees(".result", "56477364570");
  await you.sees(".overflow", "3711414780");
  await you.findsItAccessible();

  await you.press(words.formats.maze);
  await you.sees(".savings");
  await you.press(words.toTheEnd);
  await you.sees(".result", "NO");
  await you.sees(".figures dd", /^\d{3}$/);
  await page.getByLabel(words.pruning.parity, { exact: true }).check();
  await you.press(words.toTheEnd);
  await you.sees(".result", "NO");
  await you.sees(".figures dd", /^1$/);
  await you.findsItAccessible();
}

async function plays(you: Visitor): Promise<void> {
  const { page, words } = you;
  await you.sees("h2", words.formats.castle);
  await you.strokes([0, 0], [2, 0]);
  await you.sees(".bad", words.breaches.count);
  await you.sees(".over", "2");
  await you.press(words.undo);
  await you.press(words.hint);
  await you.sees(".advice", words === CHINESE ? "第 0 行" : "row 0");
  await you.sees(".focus");
  await you.findsItAccessible();
  await you.press(words.applyHint);

  await you.strokes([0, 0], [1, 0], [1, 1], [0, 1], [0, 3], [2, 3]);
  await you.press(words.undo);
  await you.sees("button:enabled", words.redo);
  await page.reload();
  await you.press(words.redo);
  await you.visible(".surface").focus();
  const keys = ["Down", "Down", "Right", "Right", "Right"].map((arrow) => `Arrow${arrow}`);
  for (const key of [
    ...keys,
    ...["Left", "Left", "Down", "Right", "Right"].map((arrow) => `Shift+Arrow${arrow}`),
  ])
    await page.keyboard.press(key);
  await you.sees(".good", words.solved);

  await page
    .getByRole("combobox", { name: words.kind })
    .selectOption({ label: words.formats.numbrix });
  await you.press(words.generate);
  await you.sees("h2", words.formats.numbrix);
  await you.press(words.makeBook);
  await you.sees("button", new RegExp(`^${words.print}$`));
  await you.findsItAccessible();
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  assert.equal(pdf.match(/\/MediaBox \[0 0 59[45][.\d]* 84[12]/g)?.length, 3);
}

const SETTINGS: Setting[] = [
  { words: ENGLISH, width: 1280, colorScheme: "light" },
  { words: ENGLISH, width: 360, colorScheme: "dark" },
  { words: CHINESE, width: 1280, colorScheme: "dark" },
  { words: CHINESE, width: 360, colorScheme: "light" },
];

for (const setting of SETTINGS)
  describe(`${setting.words.tag} at ${setting.width} pixels`, () => {
    test("Solve", visit(setting, "", solves));
    test("Learn", visit(setting, "#view=learn", learns));
    test("Play", visit(setting, `#view=play&q=${encodeURIComponent(CASTLE)}`, plays));
  });

describe("beyond the views", () => {
  const desktop: Setting = { words: ENGLISH, width: 1280, colorScheme: "light" };

  test(
    "a link opens its problem, and the switch changes the library's language too",
    visit(desktop, "#q=size%203%203%0Asteps%205", async (you) => {
      await you.sees(".warn", "on a chessboard");
      await you.press(ENGLISH.share);
      await you.sees("button", ENGLISH.copied);
      assert.equal(
        await you.page.evaluate(() => navigator.clipboard.readText()),
        `${PAGE}#q=size%203%203%0Asteps%205&v=1`,
      );
      await you.press(CHINESE.name);
      await you.sees(".warn", "黑白染色");
      await you.page.reload();
      await you.sees(".warn", "黑白染色");
      await you.page.goto(`${PAGE}#q=8%206%200%204`);
      await you.sees("pre", "1617");
    }),
  );

  test(
    "long work shows progress, and can be cancelled",
    visit(desktop, "#q=size%2019%2019", async (you) => {
      await you.press(ENGLISH.tabs.count);
      await you.sees(".working", /counting \d+%/);
      await you.press(ENGLISH.cancel);
      await you.sees(".warn", ENGLISH.cancelled);
      await you.types("size 30 30");
      await you.sees(".warn", ENGLISH.pastMemory);
      await you.sees("pre", "gridwalk count problem.txt");
      await you.types("size 12 12");
      await you.sees(".total", "182413291514248049241470885236");
    }),
  );

  test(
    "files are read as the command reads them",
    visit(desktop, "", async (you) => {
      const open = (buffer: Buffer): Promise<void> =>
        you.page.setInputFiles("input[type=file]", {
          name: "in.txt",
          mimeType: "text/plain",
          buffer,
        });
      await open(Buffer.from("\ufeff8 6 0 4\r\n", "utf16le"));
      await you.sees("pre", "1617");
      await open(
        Buffer.concat([Buffer.from([0xca, 0xe4, 0xc8, 0xeb]), Buffer.from("\r\n6 6 3 3\r\n")]),
      );
      await you.sees("pre", /^6\s$/);
      await open(Buffer.from(`${"2 2 2\nS.\n.D\n".repeat(30_000)}0 0 0\n`));
      await you.sees(".pager", ENGLISH.problemOf(1, 30_000));
      await you.sees(".help", ENGLISH.cutShort(120_000));
    }),
  );

  test(
    "a move is saved before the next frame",
    visit(desktop, `#view=play&q=${encodeURIComponent(CASTLE)}`, async (you) => {
      await you.sees("h2", ENGLISH.formats.castle);
      await you.strokes([0, 0], [1, 0]);
      const undo = you.visible("button:enabled").filter({ hasText: ENGLISH.undo });
      const saved = await undo.evaluate(async (button: HTMLElement) => {
        button.click();
        await Promise.resolve();
        return localStorage.getItem("gridwalk.game.1");
      });
      assert.match(saved ?? "", /"future":\[\{/);
    }),
  );

  test(
    "a game of version 1 opens",
    visit(desktop, "", async (you) => {
      const game =
        '{"version":1,"text":"size 1 2","format":0,"marks":[],"past":[],"future":[{"gone":[],"made":[{"kind":"link","from":[0,0],"to":[0,1]}]}]}';
      await you.page.evaluate((saved) => localStorage.setItem("gridwalk.game.1", saved), game);
      await you.page.getByRole("link", { name: ENGLISH.views.play, exact: true }).click();
      await you.press(ENGLISH.redo);
      await you.sees(".good", ENGLISH.solved);
    }),
  );
});

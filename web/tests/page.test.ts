/** The built page from disk, as its users meet it: in each language, at each width. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { FORMATS } from "../src/engine/formats";
import { linkTo } from "../src/link";
import { ENGLISH } from "../src/words/en";
import { CHINESE } from "../src/words/zh";
import { PAGE } from "../tools/browser";
import { ask } from "./engine";
import { CASTLE, SETTINGS, visit, type Setting, type Visitor } from "./visitor";

const CASTLE_PATH = [0, 4, 5, 1, 2, 3, 7, 11, 10, 9, 13, 14, 15];

async function picksAContest(you: Visitor): Promise<void> {
  const { page, words } = you;
  await page.getByLabel(words.contest).selectOption({ label: "HDU3377 Plan" });
  await you.sees("pre", "Case 2: 61");
  await you.press(words.tabs.check);
  await page.getByRole("textbox", { name: words.myAnswer }).fill("Case 1: 5\nCase 2: 60");
  await you.sees(".bad", "'61'");
  await page.getByRole("textbox", { name: words.myAnswer }).fill("Case 1: 5\nCase 2: 61");
  await you.sees(".good", words.right);
  await you.findsItAccessible();
  await you.types("2 2 1\n1 1 2 2\n1 2");
  await you.press(words.readAs("P1605"));
  await you.sees("pre", /^1\s*$/);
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
  await you.sees(".bad", words === CHINESE ? "第 2 步进入格子 8" : "step 2 enters cell 8");
  assert.equal(await you.visible(".faults").getAttribute("d"), "M0 80h40v40h-40z");

  await you.types("size 3 3");
  await you.press(words.tabs.path);
  await you.press(words.aims.longest);
  await you.sees(".good", words.proved(1));
  await you.sees("h3", words.steps(8));
  await you.press(words.tabs.count);
  await you.sees(".total pre", /^2$/);
  await you.press(words.aims.any);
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

  await you.types("weights\n1 9\n-2 1");
  await you.sees(".weight", "-2");
  await you.press(words.tools.weight);
  await page.getByRole("spinbutton", { name: words.tools.weight }).fill("-5");
  await you.strokes([0, 1]);
  await you.sees(".weight", "-5");
  await you.press(words.tabs.path);
  await you.press(words.aims.lightest);
  await you.sees("h3", words.weighing("-3"));
  await you.findsItAccessible();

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
  const { page } = you;
  const words = you.words.learn;
  await you.sees(".chapter code", CASTLE_PATH.join(" "));
  await you.findsItAccessible();
  await you.press(words.chapters.watch);
  for (const button of [words.step, words.step, words.step, words.stepBack])
    await you.press(button);
  await you.sees("[aria-current=step]", "row[r]--");
  await you.sees(".caption", words.steps.enterCastle("0", 3, 1));
  assert.deepEqual(await you.visible(".count").allTextContents(), "1 4 3 4 3 3 3 3".split(" "));
  await you.seesTogether(".caption", ".player", ".board", ".legend");
  await page.getByLabel(words.speed).fill("6");
  await you.press(words.run);
  await you.sees(".result", CASTLE_PATH.join(" "));
  await page.getByLabel(words.position).fill("0");
  await you.sees(".caption", words.steps.beginCastle);
  await you.findsItAccessible();

  await you.press(you.words.format("pawn").title);
  await you.types("20 20 4 0");
  await you.sees(".ways th", "20");
  await you.press(words.toTheEnd);
  await you.sees(".result", "56477364570");
  await you.sees(".overflow", "3711414780");
  await you.seesTogether(".caption", ".player", ".scroller");
  await you.findsItAccessible();

  await you.press(you.words.format("maze").title);
  await you.press(words.maze.samples[2] ?? "");
  await you.sees(".stage .warn", /\d{3}/);
  await page.getByLabel(words.pruning.parity, { exact: true }).check();
  await you.press(words.toTheEnd);
  await you.sees(".caption", words.steps.parity(12, 7, true));
  await you.sees(".dark");
  await you.seesTogether(".caption", ".player", ".board");
  await you.findsItAccessible();

  await you.press(words.chapters.mistakes);
  await you.sees(".bad", "YES");
  await you.findsItAccessible();
  await you.press(words.watchMistake);
  await you.sees(".listing .wrong");
  await you.press(words.toTheEnd);
  await you.sees(".result", "YES");
  await you.press(words.mend);
  await you.press(words.toTheEnd);
  await you.sees(".result", "NO");
  await you.press(words.chapters.program);
  await you.sees("pre", "int main");
  await you.findsItAccessible();
}

async function plays(you: Visitor): Promise<void> {
  const { page, words } = you;
  await you.sees("h2", words.format("castle").title);
  await you.strokes([0, 0], [2, 0]);
  await you.sees(".bad", words === CHINESE ? "第 0 列" : "column 0 has more");
  await you.sees(".over", "2");
  await you.press(words.undo);
  await you.press(words.hint);
  await you.sees(".advice", words === CHINESE ? "第 0 行" : "row 0");
  await you.sees(".focus");
  const button = await you.visible(".advice button").boundingBox();
  assert(button && button.y > 0 && button.y + button.height <= 650);
  await you.sees("h2", new RegExp(words.grades.join("|")));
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
    .selectOption({ label: words.format("numbrix").title });
  await you.press(words.generate);
  await you.sees("h2", words.format("numbrix").title);
  await you.press(words.makeBook);
  await you.sees("button", new RegExp(`^${words.print}$`));
  await you.findsItAccessible();
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  assert.equal(pdf.match(/\/MediaBox \[0 0 59[45][.\d]* 84[12]/g)?.length, 3);
}

async function makesALoopPuzzle(you: Visitor): Promise<void> {
  const { page, words } = you;
  await you.press(words.drawBoard);
  await you.press(words.format("slitherlink").title);
  await page.getByRole("spinbutton", { name: words.rows }).fill("1");
  await page.keyboard.press("Tab");
  await you.finds("genre slitherlink\nmap\n. . . . .\n");
  await you.press("3");
  await you.strokes([0.5, 0.5]);
  await you.finds("genre slitherlink\nmap\n3 . . . .\n");
  await you.strokes([0.5, 1.5]);
  await you.finds("genre slitherlink\nmap\n3 3 . . .\n");
  await you.press(words.copyAddress);
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    "https://puzz.link/p?slither/5/1/3dg",
  );
  await you.findsItAccessible();

  await page.getByRole("link", { name: words.playThis }).click();
  await you.sees(".play h2", "1 × 5");
  await you.strokes([0, 0], [0, 2], [1, 2], [1, 0]);
  await you.sees(".mine .links");
  await you.strokes([0.4, 0]);
  await you.sees(".good", words.solved);
}

for (const setting of SETTINGS)
  describe(`${setting.words.tag} at ${setting.width} pixels`, () => {
    test("Solve", visit(setting, "", solves));
    test("A contest", visit(setting, "", picksAContest));
    test("A loop puzzle", visit(setting, "", makesALoopPuzzle));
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
      await you.sees(".warn", ENGLISH.pastAnyMemory);
      await you.types("size 23 23");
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
    "a trial is stepped through on the board",
    visit(desktop, "#view=play&q=size%203%203", async (you) => {
      const text = (
        await ask("generate", { kind: FORMATS.indexOf("simple-loop"), side: 8, grade: 2, seed: 1 })
      ).text;
      await you.types(PAGE + linkTo("play", text));
      await you.press(ENGLISH.playPasted);
      await you.sees("h2", ENGLISH.grades[2]);
      for (;;) {
        await you.press(ENGLISH.hint);
        await you.sees(".advice");
        if (await you.visible(".advice .pager").count()) break;
        await you.press(ENGLISH.applyHint);
      }
      assert.equal(await you.page.locator(".supposed path").count(), 0);
      await you.press(ENGLISH.next);
      await you.page.locator(".supposed path").first().waitFor({ state: "attached" });
    }),
  );

  test(
    "a full but wrong Numbrix gets a message",
    visit(desktop, linkTo("play", "genre numbrix\n. 2 .\n. . ."), async (you) => {
      await you.sees("h2", ENGLISH.format("numbrix").title);
      await you.strokes([1, 0], [0, 0], [0, 1], [1, 1], [1, 2], [0, 2]);
      await you.sees(".bad");
    }),
  );
});

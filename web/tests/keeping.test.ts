/** No way of leaving a view loses what was made in it. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { linkTo } from "../src/link";
import { PAGE } from "../tools/browser";
import { CASTLE, SETTINGS, visit, Visitor } from "./visitor";

const MAZES = "2 2 2\nS.\n.D\n2 2 3\nS.\n.D\n0 0 0\n";

async function keepsProblems(you: Visitor): Promise<void> {
  const { page, words } = you;
  await you.types(MAZES);
  await you.sees("pre", /YES\s+NO/);
  await you.press(words.tabs.check);
  await page.getByRole("textbox", { name: words.myAnswer }).fill("YES\nNO\n");
  await you.sees(".good", words.allAnswers(2));
  await you.press(words.drawBoard);
  await you.press(words.format("zip").title);
  await you.sees("h2", "6 × 6");
  await you.strokes([0, 0]);
  await you.strokes([2, 3]);
  await you.sees("h2", words.format("zip").title);
  await you.sees(".route");
  await page.reload();
  await you.sees("h2", words.format("zip").title);
  await page.goBack();
  await you.finds(MAZES);
  await you.press(words.tabs.check);
  await you.sees(".good", words.allAnswers(2));

  await you.press(words.next);
  await you.sees(".pager", words.problemOf(2, 2));
  await page.getByRole("link", { name: words.learnThis }).click();
  await you.sees(".caption", words.learn.steps.beginMaze("(0,0)", 3));
  await you.types("1 2 1\nSD");
  await you.press(words.format("maze").title);
  await you.press(words.format("pawn").title);
  await you.press(words.format("maze").title);
  await page.reload();
  await you.finds("1 2 1\nSD");

  await you.goesTo("solve");
  await you.press(words.undo);
  await you.press(words.undo);
  await you.finds(CASTLE);
  await you.visible("summary").filter({ hasText: words.recent }).click();
  await you.findsItAccessible();
  await you.visible(".entry").filter({ hasText: "genre zip" }).click();
  await you.sees("h2", words.format("zip").title);
}

async function linesAre(you: Visitor, lines: string): Promise<void> {
  await you.page.locator(`.play .mine .links[d="${lines}"]`).waitFor({ state: "attached" });
}

async function keepsGames(you: Visitor): Promise<void> {
  const { page, words } = you;
  const [down, right] = ["M20 20L20 60", "M20 60L60 60"];
  await you.sees("h2", words.format("castle").title);
  await you.strokes([0, 0], [1, 0]);
  await you.press(words.generate);
  await you.sees("h2", words.format("tracks").title);
  await page.goBack();
  await linesAre(you, down);

  const other = new Visitor(await page.context().newPage(), words, you.touches);
  await other.page.goto(PAGE + linkTo("play", CASTLE));
  await linesAre(other, down);
  await other.strokes([1, 0], [1, 1]);
  await linesAre(other, down + right);
  await page.reload();
  await linesAre(you, down);
  await other.page.reload();
  await linesAre(other, down + right);
}

async function migrates(you: Visitor): Promise<void> {
  const game = readFileSync("../tests/released/1.1.0/game.json", "utf8");
  await you.page.evaluate((saved) => localStorage.setItem("gridwalk.game.1", saved), game);
  await you.page.reload();
  await you.goesTo("play");
  await linesAre(you, "M20 20L20 60");
  await you.press(you.words.redo);
  assert.equal(await you.page.locator(".mine .dots").getAttribute("d"), "M100 20L100 20");
}

for (const setting of SETTINGS)
  describe(`${setting.words.tag} at ${setting.width} pixels`, () => {
    test("problems and answers", visit(setting, "", keepsProblems));
    test("games", visit(setting, linkTo("play", CASTLE), keepsGames));
    test("a game of release 1.1.0", visit(setting, "", migrates));
  });

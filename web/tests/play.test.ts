/** Games and editing, without a browser. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, factOf, withFact } from "../src/board/cells";
import { FORMATS, sourceOf, type Board, type Fact, type FormatName } from "../src/engine/protocol";
import { linkTo, pastedLink, readLink } from "../src/link";
import { isOpen, marksOf, marksText } from "../src/play/marks";
import { SIDES } from "../src/play/kinds";
import { survey } from "../src/play/survey";
import { completed, DRAWINGS } from "../src/solve/drawing";
import { applied, recounted, resized } from "../src/solve/tools";
import { ask, below, boardOf } from "./engine";

function line(row: number, col: number, moves: string): Fact[] {
  const cells = cellsOf({ start: [row, col], moves });
  return cells.slice(1).map((cell, index) => factOf("link", cell, cells[index]));
}

for (const [kind, [side = 0]] of Object.entries(SIDES))
  test(`hints finish ${kind} at each grade, and no right mark is called a breach`, async () => {
    for (let grade = 0; grade < 3; grade++) {
      const { text } = await ask("generate", {
        kind: FORMATS.findIndex((name) => name === kind),
        side,
        grade,
        seed: below(1e9),
      });
      const [source, board] = [sourceOf(text), await boardOf(text)];
      const rules = new Set<string>();
      let marks: Fact[] = [];
      for (let hint; (hint = (await ask("hint", { ...source, marks: marksText(marks) })).hint);) {
        rules.add(hint.rule);
        marks = hint.facts.reduce((all, fact) => withFact(all, fact), marks);
        assert.deepEqual(survey(board, marks).breaches, [], text + marksText(marks));
      }
      const answer = JSON.stringify({ path: survey(board, marks).path });
      assert.equal((await ask("check", { ...source, answer })).wrong, undefined, text);
      assert(grade === 2 || !rules.has("trial"));
    }
  });

test("each kind of breach shows", async () => {
  for (const [text, marks, rule] of [
    ["size 3 3\nrows 2 ? ?", line(0, 0, "RR"), "count"],
    ["size 3 3", line(0, 1, "LD"), "branch"],
    ["size 4 4", line(1, 1, "RDLU"), "loop"],
    ["size 4 4\napart sides", line(0, 0, "RDLD"), "touch"],
    [
      "size 5 5\napart corners",
      [...line(0, 0, "RD"), ...line(2, 3, "LD"), ...line(1, 1, "L")],
      "touch",
    ],
    ["genre zip\n1 3 .\n. . .\n2 . 4", line(0, 0, "R"), "order"],
    ["genre numbrix\n1 . 5\n. . .", line(0, 0, "RR"), "order"],
  ] as const)
    assert.deepEqual(
      survey(await boardOf(text), marks).breaches.map((breach) => breach.rule),
      [rule],
      text,
    );
});

test("marks survive their text, and a clue's cell takes none", async () => {
  const marks = [...line(0, 0, "RD"), factOf("block", [2, 2])];
  assert.deepEqual(marksOf(marksText(marks)), marks);
  const board = await boardOf("genre numbrix\n1 . .\n. . .");
  assert.deepEqual(
    [0, 1].map((col) => isOpen(board, factOf("visit", [0, col]))),
    [false, true],
  );
});

async function edited(
  text: string,
  board: Board,
  kind: FormatName,
  format?: FormatName,
): Promise<string> {
  return (
    await ask("edit", {
      ...sourceOf(text, format),
      board: completed(board, kind),
      kind: FORMATS.indexOf(kind),
    })
  ).text;
}

test("an edit keeps the format and the other problems while it can", async () => {
  const moved = applied(await boardOf("8 6 0 4"), "knight", [4, 3], [4, 4], 0);
  assert.equal(await edited("8 6 0 4\n3 3 9 9\n", moved, "pawn", "pawn"), "8 6 4 3\n3 3 9 9\n");
  const mazes = "2 2 2\nS.\n.D\n2 2 1\nSD\n..\n0 0 0\n";
  const walled = applied(await boardOf(mazes), "block", [0, 1], [0, 0], 0);
  assert.equal(await edited(mazes, walled, "maze"), mazes.replace("S.", "SX"));
  const grid = recounted(resized(await boardOf("size 2 2"), 2, 3), [-1, 1], -1);
  assert.deepEqual((await boardOf(await edited("size 2 2", grid, "grid"))).colCounts, [-1, 2, -1]);
});

test("a second click undoes each tool", async () => {
  const blank = DRAWINGS.grid.blank;
  for (const tool of ["block", "visit", "wall", "link", "waypoint", "number", "knight"] as const) {
    const click = async (text: string): Promise<string> =>
      edited(text, applied(await boardOf(text), tool, [3, 3], [3, 4], 7), "grid");
    const once = await click(blank);
    assert.notDeepEqual(await boardOf(once), await boardOf(blank));
    assert.deepEqual(await boardOf(await click(once)), await boardOf(blank), tool);
  }
});

test("a Zip that is drawn runs from its first number to its last", async () => {
  let text: string = DRAWINGS.zip.blank;
  for (const cell of [
    [1, 1],
    [0, 3],
    [2, 3],
  ] as const)
    text = await edited(text, applied(await boardOf(text), "waypoint", cell, cell, 0), "zip");
  assert.match(text, /^genre zip/);
  assert.equal((await ask("solve", sourceOf(text))).path.moves.length, 35);
});

test("each blank board can be read", async () => {
  for (const { blank } of Object.values(DRAWINGS)) assert((await boardOf(blank)).rows > 1);
});

test("a whole output is checked, and the first wrong answer named", async () => {
  const source = sourceOf("2 2 2\nS.\n.D\n2 2 3\nS.\n.D\n0 0 0\n");
  const check = async (answer: string): Promise<unknown[]> => {
    const { isWhole, index, wrong } = await ask("check", { ...source, answer });
    return [isWhole, index, !!wrong];
  };
  assert.deepEqual(await check((await ask("judge", source)).text), [true, 0, false]);
  assert.deepEqual(await check("YES\nYES\n"), [true, 1, true]);
  assert.deepEqual(await check("YES"), [false, 0, false]);
  assert.deepEqual(await check("YES\nNO\nNO"), [true, 0, true]);
});

test("links carry any text, and name their version", () => {
  const text = "size 3 3 // 1+1 & 100% #中\n";
  assert.deepEqual(readLink(linkTo("play", text, "grid")), {
    view: "play",
    text,
    format: "grid",
    tooNew: false,
  });
  assert.equal(readLink("#q=size%203%203").text, "size 3 3");
  assert.equal(pastedLink(` file:///C:/gridwalk.html${linkTo("play", text)}\n`)?.text, text);
  assert.deepEqual(readLink("#q=x&v=2"), {
    view: "solve",
    text: null,
    format: "auto",
    tooNew: true,
  });
});

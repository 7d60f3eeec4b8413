/** Games and editing, without a browser. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, factOf, withFact } from "../src/board/cells";
import { FORMATS, sourceOf, type Fact } from "../src/engine/protocol";
import { linkTo, readLink } from "../src/link";
import { marksText, newGame, redone, undone, withMarks } from "../src/play/game";
import { SIDES } from "../src/play/kinds";
import { survey } from "../src/play/survey";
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

test("undo and redo retrace the moves", () => {
  const first = withMarks(newGame("size 3 3"), line(0, 0, "RR"));
  const second = withMarks(first, line(0, 1, "RD"));
  assert.deepEqual(new Set(undone(second).marks), new Set(first.marks));
  assert.deepEqual(redone(undone(second)).marks, second.marks);
  assert.deepEqual(undone(undone(undone(second))).marks, []);
  assert.deepEqual(withMarks(undone(second), []).future, []);
});

test("an edit keeps the format and the other problems while it can", async () => {
  const source = sourceOf("8 6 0 4\n3 3 9 9\n");
  const board = await boardOf("8 6 0 4");
  const moved = applied(board, "knight", [4, 3], [4, 4], 0);
  assert.equal((await ask("edit", { ...source, board: moved })).text, "8 6 4 3\n---\n3 3 9 9\n");
  const grid = recounted(resized(await boardOf("size 2 2"), 2, 3), [-1, 1], -1);
  assert.deepEqual(
    (await boardOf((await ask("edit", { ...source, board: grid })).text)).colCounts,
    [-1, 2, -1],
  );
});

test("links carry any text, and name their version", () => {
  const text = "size 3 3 // 1+1 & 100% #中\n";
  assert.deepEqual(readLink(linkTo("play", text, 1)), {
    view: "play",
    text,
    format: "grid",
    tooNew: false,
  });
  assert.equal(readLink("#q=size%203%203").text, "size 3 3");
  assert.deepEqual(readLink("#q=x&v=2"), {
    view: "solve",
    text: null,
    format: "auto",
    tooNew: true,
  });
});

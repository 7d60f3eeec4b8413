/** Games and editing, without a browser. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, factOf, marksOf, marksText, withFact } from "../src/board/cells";
import { formatNamed, FORMATS, sourceOf } from "../src/engine/formats";
import { type Board, type Fact } from "../src/engine/protocol";
import { linkTo, pastedLink, readLink } from "../src/link";
import { isOpen } from "../src/play/marks";
import { completed, KINDS, textOf, toolsFor } from "../src/solve/drawing";
import { applied, recounted, resized, symbolFor, type Tool } from "../src/solve/tools";
import { ask, below, boardOf } from "./engine";

function line(row: number, col: number, moves: string): Fact[] {
  const cells = cellsOf(`(${row},${col}) ${moves}`);
  return cells.slice(1).map((cell, index) => factOf("link", cell, cells[index]));
}

async function faultsOf(text: string, marks: readonly Fact[]): Promise<string[]> {
  const { findings } = await ask("inspect", { ...sourceOf(text), marks: marksText(marks) });
  return findings.flatMap(({ rule, explanation }) =>
    rule.endsWith("-met") ? [] : explanation || rule,
  );
}

for (const {
  name,
  sides: [side],
} of KINDS.map(formatNamed))
  if (side)
    test(`hints finish ${name} at each grade, and no right mark is called wrong`, async () => {
      for (let grade = 0; grade < 3; grade++) {
        const { text }: { text: string } = await ask("generate", {
          kind: FORMATS.indexOf(name),
          side,
          grade,
          seed: below(1e9),
        });
        const source = sourceOf(text);
        let marks: Fact[] = [];
        for (let hint; (hint = (await ask("hint", { ...source, marks: marksText(marks) })).hint);) {
          marks = marksOf(hint.marks).reduce((all, fact) => withFact(all, fact), marks);
          assert(
            (await faultsOf(text, marks)).every((found) => found === "solved"),
            text + marksText(marks),
          );
        }
        assert.deepEqual(await faultsOf(text, marks), ["solved"], text);
        assert.equal((await ask("grade", source)).grade, grade, text);
      }
    });

test("each kind of broken rule shows", async () => {
  for (const [text, marks, fault] of [
    ["size 3 3\nrows 2 ? ?", line(0, 0, "RR"), "row 0 has more cells than its count of 2"],
    ["size 3 3", line(0, 1, "LD"), "the path branches at (0,0)"],
    ["size 4 4", line(1, 1, "RDLU"), "closes a loop"],
    ["size 4 4\napart sides", line(0, 0, "RDLD"), "touches itself"],
    ["size 5 5\napart sides", line(1, 1, "RRDLL"), "touches itself"],
    [
      "size 5 5\napart corners",
      [...line(0, 0, "RD"), ...line(2, 3, "LD"), ...line(1, 1, "L")],
      "touches itself",
    ],
    ["genre zip\n1 3 .\n. . .\n2 . 4", line(0, 0, "R"), "out of turn"],
    ["genre numbrix\n1 . 5\n. . .", line(0, 0, "RR"), "out of turn"],
    ["size 4 4\namong 1 visit 1 1 visit 1 2", line(1, 1, "R"), "among line 1"],
    ["size 4 4\nturn 1 1", line(1, 0, "RR"), "the rule turn 1 1"],
    ["size 2 2\nweight 1 visit 0 1\ntotal 0", line(0, 0, "RD"), "weighs 1"],
  ] as const)
    assert(
      (await faultsOf(text, marks)).join().includes(fault),
      `${text}: ${(await faultsOf(text, marks)).join()}`,
    );
  assert.deepEqual(await faultsOf("size 2 2", [...line(0, 0, "RD"), factOf("visit", [1, 0])]), [
    "solved",
  ]);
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

async function edited(text: string, board: Board, kind: string, format?: string): Promise<string> {
  return (
    await ask("edit", {
      ...sourceOf(text, format),
      drawn: textOf(completed(board, kind)),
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

test("an edit keeps the rules that the page does not draw", async () => {
  const text =
    "size 3 3\nstart 0 0\ngoal 2 2\namong 1 visit 0 1 turn 1 1\nturns 1..3\nweight 4 visit 1 0\nweight 2 turns\ntotal 0..9\n";
  assert.equal(await edited(text, await boardOf(text), "grid"), text);
});

test("a second click undoes each tool", async () => {
  const blank = formatNamed("grid").blank;
  for (const tool of [
    "block",
    "visit",
    "wall",
    "link",
    "waypoint",
    "number",
    "knight",
    "weight",
  ] as const) {
    const click = async (text: string): Promise<string> =>
      edited(text, applied(await boardOf(text), tool, [3, 3], [3, 4], 7), "grid");
    const once = await click(blank);
    assert.notDeepEqual(await boardOf(once), await boardOf(blank));
    assert.deepEqual(await boardOf(await click(once)), await boardOf(blank), tool);
  }
});

test("a Zip that is drawn runs from its first number to its last", async () => {
  let text = formatNamed("zip").blank;
  for (const cell of [
    [1, 1],
    [0, 3],
    [2, 3],
  ] as const)
    text = await edited(text, applied(await boardOf(text), "waypoint", cell, cell, 0), "zip");
  assert.match(text, /^genre zip/);
  assert.equal(cellsOf((await ask("solve", sourceOf(text))).path).length, 36);
});

test("symbols are drawn and erased, and the other rules stay", async () => {
  for (const kind of KINDS.filter((name) => formatNamed(name).symbols)) {
    const blank = `${formatNamed(kind).blank}wall 0 0 0 1\n`;
    const click = async (text: string, tool: Tool): Promise<string> =>
      edited(text, applied(await boardOf(text), tool, [2, 3], [2, 4], 1), kind);
    for (const tool of toolsFor(kind).slice(0, -1)) {
      const once = await click(blank, tool);
      assert.deepEqual((await boardOf(once)).symbols, [{ cell: [2, 3], text: symbolFor(tool, 1) }]);
      assert.deepEqual(await boardOf(await click(once, tool)), await boardOf(blank), tool);
      assert.deepEqual(await boardOf(await click(once, "erase")), await boardOf(blank), tool);
    }
  }
});

test("each blank board can be read", async () => {
  for (const { blank } of KINDS.map(formatNamed)) assert((await boardOf(blank)).rows > 1);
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

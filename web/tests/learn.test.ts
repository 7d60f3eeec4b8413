/** The textbook methods against the engine. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { allCells, attacks, cellsOf, factOf } from "../src/board/cells";
import { FORMATS, sourceOf } from "../src/engine/formats";
import { type Board } from "../src/engine/protocol";
import { mazeCaption } from "../src/learn/captions";
import { castleMethod } from "../src/learn/castle";
import { KINDS, LESSONS, type Kind } from "../src/learn/lessons";
import {
  distanceToDoor,
  mazeMethod,
  PRUNING_LINES,
  PRUNING_RULES,
  PRUNING_SAMPLES,
  stepsLeft,
} from "../src/learn/maze";
import { pawnMethod } from "../src/learn/pawn";
import { finish, Timeline, type Mistake } from "../src/learn/timeline";
import { cellOf } from "../src/learn/walk";
import { ENGLISH } from "../src/words/en";
import { CHINESE } from "../src/words/zh";
import { ask, attempt, below, boardOf, rounds } from "./engine";

test("backtracking finds the engine's first path, or none", async () => {
  const found = new Set<boolean>();
  for (let round = 0; round < rounds(150); round++) {
    const { text } = await ask("generate", {
      kind: FORMATS.indexOf("castle"),
      side: 5 + below(2),
      grade: round % 3,
      seed: below(1e9),
    });
    const [side = "", cols = "", rows = ""] = text.split("\n");
    const castle = [side, cols, round % 2 ? rows : rows.split(" ").reverse().join(" ")].join("\n");
    const state = finish(castleMethod(await boardOf(castle, "castle")));
    const outcome = await attempt("solve", { ...sourceOf(castle, "castle"), order: "URDL" });
    assert("reply" in outcome || outcome.failure.provedNone);
    assert.deepEqual(
      state.found ? state.calls.map(({ cell }) => cell) : [],
      "reply" in outcome ? cellsOf(outcome.reply.path) : [],
      castle,
    );
    found.add(state.found);
  }
  assert.equal(found.size, 2);
});

test("the table ends in the engine's count, and overflows where it says", async () => {
  for (let round = 0; round < rounds(200); round++) {
    const text = [below(31), below(31), below(34) - 2, below(34) - 2].join(" ");
    const { ways, overflow } = finish(pawnMethod(await boardOf(text, "pawn")));
    assert.equal(`${ways.at(-1)}\n`, (await ask("judge", sourceOf(text, "pawn"))).text, text);
    assert.equal(
      overflow?.index ?? -1,
      ways.findIndex((value) => BigInt.asIntN(32, value) !== value),
    );
  }
});

test("no mix of pruning rules changes a maze's answer", async () => {
  const answers = new Set<string>();
  for (let round = 0; round < rounds(200); round++) {
    const [rows, cols] = [2 + below(3), 2 + below(4)];
    const cells: string[] = Array.from({ length: rows * cols - 2 }, () => (below(6) ? "." : "X"));
    for (const end of "SD") cells.splice(below(cells.length + 1), 0, end);
    const map = cells.map((cell, index) => ((index + 1) % cols ? cell : `${cell}\n`)).join("");
    const text = `${rows} ${cols} ${1 + below(rows * cols)}\n${map}`;
    const [board, judged] = [
      await boardOf(text, "maze"),
      await ask("judge", sourceOf(text, "maze")),
    ];
    const runs = Array.from({ length: 8 }, (_, mix) =>
      finish(mazeMethod(board, { distance: !!(mix & 1), parity: !!(mix & 2), room: !!(mix & 4) })),
    );
    for (const { found, nodes } of runs) {
      assert.equal(found ? "YES\n" : "NO\n", judged.text, text);
      assert(nodes <= (runs[0]?.nodes ?? 0));
    }
    answers.add(judged.text);
  }
  assert.equal(answers.size, 2);
});

test("a step back restores the state, also across snapshots", async () => {
  const board = await boardOf(`6 6 23\nS.....\n${"......\n".repeat(4)}.....D\n`);
  const method = mazeMethod(board, { distance: true, parity: false, room: false });
  for (const position of [0, 7, 65535, 65536, 140_000]) {
    const [there, beyond] = [new Timeline(method), new Timeline(method)];
    there.forward(position);
    beyond.forward(position + 1);
    assert.equal(beyond.position, position + 1);
    beyond.seek(position);
    assert.deepEqual(beyond.state, there.state);
  }
  assert.equal(finish(mazeMethod(board, { distance: true, parity: true, room: false })).nodes, 1);
});

test("each pruning rule has a sample on which the others are no substitute", async () => {
  for (const rule of PRUNING_RULES) {
    const board = await boardOf(PRUNING_SAMPLES[rule]);
    const all = { distance: true, parity: true, room: true };
    const calls = [all, { ...all, [rule]: false }].map(
      (mix) => finish(mazeMethod(board, mix)).nodes,
    );
    assert(10 * (calls[0] ?? 0) < (calls[1] ?? 0), `${rule}: ${calls.join()}`);
  }
});

test("a caption has the numbers of the call that its line belongs to", async () => {
  const board = await boardOf(PRUNING_SAMPLES.parity);
  const method = mazeMethod(board, { distance: true, parity: false, room: false });
  const captions = new Set<string>();
  for (const walk = method.begin(); !walk.done; method.step(walk)) {
    if (walk.line !== PRUNING_LINES.distance) continue;
    assert.equal(walk.returns, stepsLeft(board, walk) < distanceToDoor(board, cellOf(walk)));
    captions.add(mazeCaption(ENGLISH.learn.steps, board, walk));
  }
  assert(captions.has("1 step is left and the door is 2 away, so turn back."));
});

/** Every input that the judge allows on a board of this size, with its text. */
async function* inputsOf(kind: Kind, rows: number, cols: number): AsyncGenerator<[Board, string]> {
  const cells = allCells({ rows, cols });
  if (kind === "castle" && rows === cols) {
    const { paths } = await ask("list", {
      ...sourceOf(`size ${rows} ${cols}`),
      skip: 0,
      limit: 1e6,
    });
    const texts = paths.map((path) => {
      const counts = (axis: number): string =>
        Array.from(
          { length: rows },
          (_, line) => cellsOf(path).filter((cell) => cell[axis] === line).length,
        ).join(" ");
      return `${rows}\n${counts(1)}\n${counts(0)}\n`;
    });
    for (const text of texts)
      if (texts.indexOf(text) === texts.lastIndexOf(text)) yield [await boardOf(text, kind), text];
  }
  const blank = { ...(await boardOf("size 2 2")), rows, cols };
  if (kind === "pawn" && Math.max(rows, cols) <= 21)
    for (const knight of allCells({ rows: 21, cols: 21 }))
      if (!attacks(knight, [0, 0]))
        yield [{ ...blank, knight }, `${rows - 1} ${cols - 1} ${knight.join(" ")}\n`];
  if (kind === "maze")
    for (let walls = 0; walls < 1 << cells.length; walls++) {
      const free = cells.filter((_, index) => !(walls & (1 << index)));
      const facts = cells.flatMap((cell) => (free.includes(cell) ? [] : factOf("block", cell)));
      for (const start of free)
        for (const goal of free.filter((cell) => cell !== start))
          for (let least = 1; least <= cells.length; least++) {
            const map = cells.map(
              (cell) =>
                (cell === start ? "S" : cell === goal ? "D" : free.includes(cell) ? "." : "X") +
                (cell[1] === cols - 1 ? "\n" : ""),
            );
            yield [
              { ...blank, facts, start, goal, least },
              `${rows} ${cols} ${least}\n${map.join("")}`,
            ];
          }
    }
}

function fails(kind: Kind, board: Board, mistake: Mistake): boolean {
  const [right, wrong] = [LESSONS[kind].method(board), LESSONS[kind].method(board, mistake)];
  return right.output(finish(right)) !== wrong.output(finish(wrong));
}

for (const kind of KINDS)
  test(`each ${kind} mistake shows on its input, and on no board with fewer cells`, async () => {
    const mistakes = Object.values(LESSONS[kind].mistakes);
    for (const words of [ENGLISH, CHINESE])
      assert.equal(words.learn[kind].mistakes.length, mistakes.length);
    for (const mistake of mistakes) {
      const shown = await boardOf(mistake.input, kind);
      assert(fails(kind, shown, mistake), mistake.code);
      for (const [rows, cols] of allCells({ rows: 22, cols: 22 }))
        // For the overflow: paths of up to 33 steps number fewer than 2^31.
        if (
          Math.min(rows, cols) > 1 &&
          rows * cols < shown.rows * shown.cols &&
          (shown.rows < 9 || rows + cols > 35)
        )
          for await (const [board, text] of inputsOf(kind, rows, cols))
            assert(!fails(kind, board, mistake), text);
    }
  });

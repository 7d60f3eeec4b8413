/** The textbook methods against the engine. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf } from "../src/board/cells";
import { FORMATS, sourceOf } from "../src/engine/protocol";
import { castleMethod } from "../src/learn/castle";
import { mazeMethod } from "../src/learn/maze";
import { pawnMethod } from "../src/learn/pawn";
import { Timeline, type Method, type Moment } from "../src/learn/timeline";
import { ask, attempt, below, boardOf, rounds } from "./engine";

function finish<S extends Moment>(method: Method<S>): S {
  const timeline = new Timeline(method);
  timeline.forward(Infinity);
  return timeline.state;
}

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
      state.calls.map(({ cell }) => cell),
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
      overflow,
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
    beyond.rewindTo(position);
    assert.deepEqual(beyond.state, there.state);
  }
  assert.equal(finish(mazeMethod(board, { distance: true, parity: true, room: false })).nodes, 1);
});

/** The store, under seeded random actions in several tabs. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { earlier, later, otherBranches } from "../src/store/history";
import { migrate } from "../src/store/migrate";
import type { Shelf } from "../src/store/storage";
import { Store, workAt, type Slot } from "../src/store/store";
import { below, rounds } from "./engine";

function shelfOf(capacity = Infinity): Shelf {
  const values = new Map<string, string>();
  const size = (except: string): number =>
    [...values].reduce((sum, [key, value]) => sum + (key === except ? 0 : value.length), 0);
  return {
    keys: () => [...values.keys()],
    get: (key) => values.get(key) ?? null,
    set: (key, value) => size(key) + value.length <= capacity && !!values.set(key, value),
    remove: (key) => void values.delete(key),
  };
}

/** What a person can get to through Recent, and then Undo and Redo. */
function reachable(store: Store, slot: Slot): string[] {
  return store.recent(slot).flatMap((item) => {
    const seen = new Set([item.at, ...otherBranches(item)]);
    for (const at of seen)
      for (const next of [earlier({ ...item, at }), later({ ...item, at })])
        if (next !== undefined) seen.add(next);
    return [...seen].map((at) => JSON.stringify(workAt(item, at)));
  });
}

function isWithin(part: string, whole: string): boolean {
  let found = 0;
  for (const character of whole) if (character === part[found]) found++;
  return found === part.length;
}

function step(store: Store, slot: Slot, direction: typeof earlier): void {
  const item = store.item(slot);
  store.goTo(slot, item && direction(item));
}

test("all that was typed or drawn stays reachable, and no tab changes another", () => {
  for (let round = 0; round < rounds(60); round++) {
    const shelf = shelfOf();
    let serial = 0;
    const word = (): string => `<${serial++}>`;
    const tabs = [new Store(shelf, word()), new Store(shelf, word())];
    const made: [Slot, string][] = [];
    const reloaded = (old: Store, owner = old.owner): Store => {
      const fresh = new Store(shelf, owner);
      for (const slot of ["solve", "play"] as const) fresh.resume(slot, old.item(slot)?.id);
      return fresh;
    };
    for (let turn = 0; turn < 80; turn++) {
      const index = below(tabs.length);
      const [tab, slot] = [tabs[index] ?? assert.fail(), below(2) ? "solve" : "play"] as const;
      const { text, marks } = tab.work(slot);
      const cut = below(text.length + 1);
      const actions = [
        () => tab.edit(slot, { text: text.slice(0, cut) + word() + text.slice(cut) }, true),
        () => tab.edit(slot, { text: text + word() }, true),
        () => tab.edit(slot, { text: text.slice(0, cut) }, true),
        () => tab.edit(slot, { text: word() }, true),
        () => tab.edit(slot, { answer: word() }, true),
        () => tab.edit(slot, { marks: below(4) ? marks + word() : "" }),
        () => tab.open(slot, { text: below(2) ? word() : "an example" }),
        () => step(tab, slot, earlier),
        () => step(tab, slot, earlier),
        () => step(tab, slot, later),
        () => tab.resume(slot, tab.recent(slot)[below(4)]?.id),
        () => (tabs[index] = reloaded(tab)),
        () => tabs.push(reloaded(tab, below(2) ? tab.owner : word())),
      ];
      const others = tabs.filter(
        (other) => other.owner !== tab.owner && other.item(slot)?.owner === other.owner,
      );
      const stored = (): unknown[] =>
        others.map((other) => shelf.get(`item.1.${other.item(slot)?.id}`));
      const before = stored();
      actions[below(actions.length)]?.();
      assert.deepEqual(stored(), before);
      if (tab.item(slot)) made.push([slot, JSON.stringify(tab.work(slot))]);
    }
    const newcomer = new Store(shelf, word());
    const found = { solve: reachable(newcomer, "solve"), play: reachable(newcomer, "play") };
    for (const [slot, work] of made)
      assert(
        found[slot as keyof typeof found].some((other) => isWithin(work, other)),
        `round ${round}: ${work}`,
      );
  }
});

test("a reload returns to the tab's own moves and history", () => {
  const shelf = shelfOf();
  const [first, second] = [new Store(shelf, "first"), new Store(shelf, "second")];
  first.open("play", { text: "size 3 3" });
  first.edit("play", { marks: "a" });
  const shared = first.item("play")?.id;
  second.resume("play");
  second.edit("play", { marks: "ab" });
  first.edit("play", { marks: "ac" });
  for (const [owner, marks] of [
    ["first", "ac"],
    ["second", "ab"],
  ] as const) {
    const tab = new Store(shelf, owner);
    tab.resume("play", shared);
    assert.equal(tab.work("play").marks, marks);
    step(tab, "play", earlier);
    assert.equal(tab.work("play").marks, "a");
  }
});

test("a full shelf is reported, loses nothing, and is mended by removing an item", () => {
  const shelf = shelfOf(1500);
  const store = new Store(shelf, "tab");
  for (const letter of "ab") store.open("solve", { text: letter.repeat(800) });
  assert(!store.isSaved);
  const [, old] = store.recent("solve");
  store.remove(old ?? assert.fail());
  assert(store.isSaved);
  assert.deepEqual(
    new Store(shelf, "other").recent("solve").map((item) => workAt(item).text[0]),
    ["b"],
  );
});

test("a game of release 1.1.0 migrates once, with its undo and redo", () => {
  const shelf = shelfOf();
  shelf.set("game.1", readFileSync("../tests/released/1.1.0/game.json", "utf8"));
  const store = new Store(shelf, "tab");
  migrate(shelf, store);
  migrate(shelf, store);
  const [game = assert.fail(), ...more] = store.recent("play");
  assert.deepEqual(
    [more, game.at, workAt(game).text, workAt(game).format],
    [[], 2, "4\n2 4 3 4\n4 3 3 3\n", "castle"],
  );
  assert.deepEqual(
    game.versions.map((_, index) => workAt(game, index).marks),
    ["", "link 0 0 1 0\n", "link 0 0 1 0\nblock 2 0\n", "link 0 0 1 0\nblock 2 0\nvisit 0 2\n"],
  );
});

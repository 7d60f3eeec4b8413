/** The ways back: undo, redo, and the list of recent items. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../words/words";
import { openItem, store } from "./desk";
import { earlier, later, otherBranches } from "./history";
import { workAt, type Item, type Slot, type Work } from "./store";

const PREVIEW_LENGTH = 60;

export function undo(slot: Slot): void {
  const item = store.item(slot);
  store.goTo(slot, item && earlier(item));
}

export function redo(slot: Slot): void {
  const item = store.item(slot);
  store.goTo(slot, item && later(item));
}

export function UndoRedo({ slot }: { slot: Slot }): JSX.Element {
  const words = useWords();
  const item = store.item(slot);
  return (
    <>
      <button disabled={!item || earlier(item) === undefined} onClick={() => undo(slot)}>
        {words.undo}
      </button>
      <button disabled={!item || later(item) === undefined} onClick={() => redo(slot)}>
        {words.redo}
      </button>
    </>
  );
}

function Preview({ work, time }: { work: Work; time?: number }): JSX.Element {
  const words = useWords();
  const kind = work.kind === "auto" ? work.format : work.kind;
  const details = [
    time && new Date(time).toLocaleString(words.tag, { dateStyle: "short", timeStyle: "short" }),
    kind !== "auto" && words.format(kind).title,
    work.marks && words.markCount(work.marks.split("\n").length - 1),
    work.answer && words.myAnswer,
  ];
  return (
    <>
      <code>
        {work.text
          .trim()
          .slice(0, PREVIEW_LENGTH)
          .replace(/\s*\n\s*/g, " / ") || "—"}
      </code>
      <small>{details.filter(Boolean).join(" · ")}</small>
    </>
  );
}

function Entry({ item }: { item: Item }): JSX.Element {
  const words = useWords();
  const [showsBranches, setShowsBranches] = useState(false);
  const isShown = item.id === store.item(item.slot)?.id;
  const branches = otherBranches(item);
  function open(version?: number): void {
    if (!isShown) openItem(item.slot, item);
    store.goTo(item.slot, version);
  }
  return (
    <li>
      <button class="entry" aria-current={isShown} onClick={() => open()}>
        <Preview work={workAt(item)} time={item.time} />
      </button>
      {!isShown && (
        <button
          aria-label={words.forget}
          onClick={() => {
            if (confirm(words.reallyForget)) store.remove(item);
          }}
        >
          ×
        </button>
      )}
      {branches.length > 0 && (
        <details onToggle={({ currentTarget }) => setShowsBranches(currentTarget.open)}>
          <summary>{words.undoneBranches(branches.length)}</summary>
          {showsBranches &&
            branches.map((version) => (
              <button class="entry" onClick={() => open(version)}>
                <Preview work={workAt(item, version)} />
              </button>
            ))}
        </details>
      )}
    </li>
  );
}

export function Recent({ slot }: { slot: Slot }): JSX.Element {
  const words = useWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="recent" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{slot === "paste" ? words.recentPastes : words.recent}</summary>
      <ul>{isOpen && store.recent(slot).map((item) => <Entry key={item.id} item={item} />)}</ul>
    </details>
  );
}

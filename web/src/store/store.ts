/** All that people make on the page. Opening something adds an item, and a change adds a version
 * to one, so nothing is replaced. Each item has a key of its own, which only one tab writes: any
 * other tab makes a copy with its first change. */
import { beginHistory, moveTo, record, textAt, type History } from "./history";
import type { Shelf } from "./storage";

const VERSION = 1;
/** With the version in it, so that an older page cannot spoil a newer one's items. */
const KEY = `item.${VERSION}.`;
const TYPING_PAUSE_MS = 1500;

/** Where an item shows. "paste" is the box in Play. */
export type Slot = "solve" | "learn" | "play" | "paste";

export interface Work {
  text: string;
  format: string;
  /** What the text is meant as, even while it is unfinished. */
  kind: string;
  /** `text` is only the beginning of a file. */
  cut: boolean;
  answer: string;
  /** A player's, as the library reads them. */
  marks: string;
}

const BLANK: Work = { text: "", format: "auto", kind: "auto", cut: false, answer: "", marks: "" };

export interface Item extends History {
  version: typeof VERSION;
  id: string;
  slot: Slot;
  /** The tab that may write it. */
  owner: string;
  revision: number;
  copyOf?: { id: string; revision: number };
  /** Of its last use, in milliseconds since 1970. */
  time: number;
}

export function freshId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

function spelt(work: Partial<Work>): string {
  return JSON.stringify({ ...BLANK, ...work });
}

export function workAt(item: History, index = item.at): Work {
  return { ...BLANK, ...(JSON.parse(textAt(item, index)) as Partial<Work>) };
}

export class Store {
  /** Called after each change. */
  onChange = (): void => undefined;
  private readonly shown = new Map<Slot, { item: Item; work: Work }>();
  /** Those that the shelf refused. They last as long as the page. */
  private readonly unsaved = new Map<string, Item>();
  private typed = { id: "", time: 0 };
  private lastTime = 0;

  constructor(
    private readonly shelf: Shelf,
    public owner: string,
  ) {}

  get isSaved(): boolean {
    return this.unsaved.size === 0;
  }

  item(slot: Slot): Item | undefined {
    return this.shown.get(slot)?.item;
  }

  /** The same object until it changes. */
  work(slot: Slot): Work {
    return this.shown.get(slot)?.work ?? BLANK;
  }

  /** The newest first, and without those that a copy holds in full. */
  recent(slot: Slot): Item[] {
    const items = this.all();
    return items.filter((item) => item.slot === slot && !isSuperseded(item, items));
  }

  /** Shows the item that has this problem, with its answer and marks, or else a new one. */
  open(slot: Slot, work: Partial<Work>): void {
    const { text, format, kind } = { ...BLANK, ...work };
    const known = this.recent(slot).find((item) => {
      const other = workAt(item);
      return (
        other.text === text && (slot === "play" || (other.format === format && other.kind === kind))
      );
    });
    this.show(known ?? this.add(slot, beginHistory(spelt(work))));
  }

  /** An item with a history of its own, as from an older page. */
  adopt(slot: Slot, works: Partial<Work>[], at: number): void {
    const history = beginHistory(spelt(works[0] ?? {}));
    for (const work of works.slice(1)) record(history, spelt(work), false);
    this.add(slot, { ...history, at });
  }

  show(item: Item): void {
    this.shown.set(item.slot, { item, work: workAt(item) });
    this.typed.id = "";
    this.onChange();
  }

  /** Shows the item, or the copy that this tab has gone on with, or else the newest. */
  resume(slot: Slot, id?: string): void {
    const items = this.all();
    const latest = (from?: string): Item | undefined => {
      const copy = items.find(({ owner, copyOf }) => owner === this.owner && copyOf?.id === from);
      return copy ? latest(copy.id) : items.find((item) => item.id === from);
    };
    const item = (id ? latest(id) : undefined) ?? this.recent(slot)[0];
    if (item) this.show(item);
  }

  edit(slot: Slot, change: Partial<Work>, isTyped = false): void {
    const text = spelt({ ...this.work(slot), ...change });
    if (text === spelt(this.work(slot))) return;
    if (!this.item(slot)) this.open(slot, {});
    const { id, time } = this.typed;
    const mayJoin = isTyped && id === this.item(slot)?.id && Date.now() - time < TYPING_PAUSE_MS;
    this.change(slot, (item) => record(item, text, mayJoin));
    if (isTyped) this.typed = { id: this.item(slot)?.id ?? "", time: Date.now() };
  }

  goTo(slot: Slot, version: number | undefined): void {
    if (version !== undefined) this.change(slot, (item) => moveTo(item, version));
  }

  /** With the earlier copies that it hid. */
  remove({ id, copyOf }: Item): void {
    const items = this.all();
    const original = items.find((item) => item.id === copyOf?.id);
    this.shelf.remove(KEY + id);
    this.unsaved.delete(id);
    if (original && original.revision === copyOf?.revision) this.remove(original);
    for (const item of [...this.unsaved.values()]) this.save(item);
    this.onChange();
  }

  private add(slot: Slot, history: History): Item {
    const { owner } = this;
    const item: Item = {
      version: VERSION,
      id: freshId(),
      slot,
      owner,
      revision: 0,
      time: 0,
      ...history,
    };
    this.touch(item);
    return item;
  }

  private change(slot: Slot, apply: (item: Item) => void): void {
    let item = this.item(slot);
    if (!item) return;
    const { id, revision } = item;
    // A duplicated tab starts under the name of its original.
    if (item.owner === this.owner && (this.load(id)?.revision ?? revision) !== revision)
      this.owner = freshId();
    if (item.owner !== this.owner)
      item = {
        ...structuredClone(item),
        id: freshId(),
        owner: this.owner,
        copyOf: { id, revision },
      };
    apply(item);
    this.touch(item);
    this.show(item);
  }

  private touch(item: Item): void {
    item.revision++;
    item.time = this.lastTime = Math.max(Date.now(), this.lastTime + 1);
    this.save(item);
  }

  private save(item: Item): void {
    const put = (): boolean => this.shelf.set(KEY + item.id, JSON.stringify(item));
    if (put() || (this.dropSuperseded() && put())) this.unsaved.delete(item.id);
    else this.unsaved.set(item.id, item);
  }

  private dropSuperseded(): boolean {
    const stored = this.all().filter(({ id }) => !this.unsaved.has(id));
    const spare = stored.filter((item) => isSuperseded(item, stored));
    for (const { id } of spare) this.shelf.remove(KEY + id);
    return spare.length > 0;
  }

  private load(id: string): Item | undefined {
    try {
      const item = this.unsaved.get(id) ?? (JSON.parse(this.shelf.get(KEY + id) ?? "") as Item);
      return item.versions[item.at] && item;
    } catch {
      return undefined; // none, or damaged
    }
  }

  private all(): Item[] {
    const stored = this.shelf
      .keys()
      .flatMap((key) => (key.startsWith(KEY) ? key.slice(KEY.length) : []));
    return [...new Set([...stored, ...this.unsaved.keys()])]
      .flatMap((id) => this.load(id) ?? [])
      .sort((a, b) => b.time - a.time);
  }
}

function isSuperseded({ id, revision }: Item, items: Item[]): boolean {
  return items.some(({ copyOf }) => copyOf?.id === id && copyOf.revision === revision);
}

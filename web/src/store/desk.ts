/** The store of this tab, tied to the browser's history. Each entry there names the items on show,
 * so Back and a reload return to them. */
import { readLink, type Link } from "../link";
import { migrate } from "./migrate";
import { LOCAL } from "./storage";
import { freshId, Store, type Item, type Slot, type Work } from "./store";

const SLOTS: Slot[] = ["solve", "learn", "play", "paste"];

interface Entry {
  owner: string;
  ids: Partial<Record<Slot, string>>;
}

const entry = (): Entry | null => history.state as Entry | null;

export const store = new Store(LOCAL, entry()?.owner ?? freshId());

function present(): Entry {
  const ids = Object.fromEntries(SLOTS.map((slot) => [slot, store.item(slot)?.id]));
  return { owner: store.owner, ids };
}

/** Browsers limit how often an entry may be written, so it is only when it differs. */
function keepEntry(): void {
  if (JSON.stringify(present()) !== JSON.stringify(entry())) history.replaceState(present(), "");
}

/** Shows something else in the slot, with Back as a way to what was there. */
export function openItem(slot: Slot, what: Partial<Work> | Item): void {
  if (store.item(slot)) history.pushState(present(), "");
  if ("id" in what) store.show(what);
  else store.open(slot, what);
}

/** A link's problem moves from the address into the store. Play first checks that it is a puzzle. */
function arrive(): Link {
  const link = readLink(location.hash);
  const id = entry()?.ids[link.view];
  if (link.text !== null) {
    history.replaceState(present(), "", `#view=${link.view}`);
    if (link.view !== "play") store.open(link.view, { text: link.text, format: link.format });
  } else if (id && id !== store.item(link.view)?.id) {
    store.resume(link.view, id);
  }
  keepEntry();
  return link;
}

/** Returns the first place. `onChange` gets each later one, and nothing when only the store changed. */
export function openDesk(onChange: (link?: Link) => void): Link {
  migrate(LOCAL, store);
  for (const slot of SLOTS) store.resume(slot, entry()?.ids[slot]);
  store.onChange = () => {
    keepEntry();
    onChange();
  };
  addEventListener("popstate", () => onChange(arrive()));
  addEventListener("storage", () => onChange());
  return arrive();
}

/** What outlives a reload. A browser may refuse storage, and the page then works without. */

export interface Shelf {
  keys(): string[];
  get(key: string): string | null;
  /** False if there is no room, or no storage. */
  set(key: string, value: string): boolean;
  remove(key: string): void;
}

const PREFIX = "gridwalk.";

function attempt<T>(action: () => T, refused: T): T {
  try {
    return action();
  } catch {
    return refused;
  }
}

export const LOCAL: Shelf = {
  keys: () =>
    attempt(() => Object.keys(localStorage), []).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    ),
  get: (key) => attempt(() => localStorage.getItem(PREFIX + key), null),
  set: (key, value) => attempt(() => (localStorage.setItem(PREFIX + key, value), true), false),
  remove: (key) => attempt(() => localStorage.removeItem(PREFIX + key), undefined),
};

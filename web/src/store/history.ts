/** Every version of a text, as a tree: a change after an undo starts a branch, and drops nothing. */

/** Its parent's text, with all but a head and a tail replaced. */
interface Version {
  /** -1 for the first. */
  parent: number;
  head: number;
  middle: string;
  tail: number;
  /** The child that Redo goes to. */
  next?: number;
}

export interface History {
  versions: Version[];
  at: number;
}

function versionOf(parent: number, before: string, after: string): Version {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { parent, head, middle: after.slice(head, after.length - tail), tail };
}

export function beginHistory(text: string): History {
  return { versions: [versionOf(-1, "", text)], at: 0 };
}

export function textAt({ versions }: History, index: number): string {
  const line: Version[] = [];
  for (let version = versions[index]; version; version = versions[version.parent])
    line.push(version);
  return line.reduceRight(
    (text, { head, middle, tail }) => text.slice(0, head) + middle + text.slice(text.length - tail),
    "",
  );
}

/** 1 for an insertion, -1 for a deletion, and 0 for a replacement. */
function growth(before: string, after: string): number {
  const { head, tail } = versionOf(-1, before, after);
  return head + tail === before.length ? 1 : head + tail === after.length ? -1 : 0;
}

/** Keystrokes join the last version while they all insert, or all delete, since that hides none. */
export function record(history: History, text: string, mayJoin: boolean): void {
  const { versions, at } = history;
  const [current, before] = [versions[at], textAt(history, at)];
  if (!current) return;
  if (mayJoin && current.parent >= 0 && current.next === undefined) {
    const older = textAt(history, current.parent);
    if (growth(older, before) * growth(before, text) > 0) {
      versions[at] = versionOf(current.parent, older, text);
      return;
    }
  }
  history.at = current.next = versions.push(versionOf(at, before, text)) - 1;
}

export function earlier({ versions, at }: History): number | undefined {
  return at > 0 ? versions[at]?.parent : undefined;
}

export function later({ versions, at }: History): number | undefined {
  return versions[at]?.next;
}

/** Redo then leads back here from each earlier version. */
export function moveTo(history: History, index: number): void {
  history.at = index;
  for (let child = index, parent; (parent = history.versions[child]?.parent ?? -1) >= 0;) {
    Object.assign(history.versions[parent] ?? {}, { next: child });
    child = parent;
  }
}

/** The ends of the branches that Redo does not lead to, the newest first. */
export function otherBranches({ versions, at }: History): number[] {
  let own = at;
  for (let next; (next = versions[own]?.next) !== undefined;) own = next;
  return versions
    .flatMap(({ next }, index) => (next === undefined && index !== own ? index : []))
    .reverse();
}

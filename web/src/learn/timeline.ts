/** Runs a textbook method forwards and backwards. Going back replays from a snapshot. */

export interface Moment {
  /** The line of the listing that has just run. */
  line: number;
  done: boolean;
}

export interface Method<S extends Moment> {
  /** The listing. An entry may span several lines of text. */
  code: string[];
  begin(): S;
  /** Runs one line, in place. */
  step(state: S): void;
  /** What the program prints, once it is done. */
  output(state: S): string;
}

const SNAPSHOT_EVERY = 1 << 16;
const MOST_SNAPSHOTS = 1024;

export class Timeline<S extends Moment> {
  state: S;
  position = 0;

  constructor(
    private readonly method: Method<S>,
    /** At each multiple of SNAPSHOT_EVERY. Timelines of one method may share them. */
    readonly snapshots: S[] = [method.begin()],
  ) {
    this.state = method.begin();
  }

  forward(steps: number): void {
    for (let left = steps; left > 0 && !this.state.done; left--) {
      this.method.step(this.state);
      const { length } = this.snapshots;
      if (++this.position === length * SNAPSHOT_EVERY && length < MOST_SNAPSHOTS)
        this.snapshots.push(structuredClone(this.state));
    }
  }

  /** As far as it gets in the time, so that the page stays alive. Returns the steps taken. */
  forwardWithin(steps: number, milliseconds: number): number {
    const [from, deadline] = [this.position, performance.now() + milliseconds];
    while (!this.state.done && this.position - from < steps && performance.now() < deadline)
      this.forward(Math.min(4096, steps - (this.position - from)));
    return this.position - from;
  }

  seek(position: number): void {
    const index = Math.min(Math.floor(position / SNAPSHOT_EVERY), this.snapshots.length - 1);
    const snapshot = this.snapshots[index];
    if (snapshot && (position < this.position || index * SNAPSHOT_EVERY > this.position)) {
      this.state = structuredClone(snapshot);
      this.position = index * SNAPSHOT_EVERY;
    }
    this.forward(position - this.position);
  }
}

export function finish<S extends Moment>(method: Method<S>): S {
  const state = method.begin();
  while (!state.done) method.step(state);
  return state;
}

/** A classic mistake: the entry of the listing that it spoils, and the smallest input that shows it. */
export interface Mistake {
  line: number;
  code: string;
  input: string;
}

export function listingWith(code: string[], mistake: Mistake | undefined): string[] {
  return code.map((text, line) => (line === mistake?.line ? mistake.code : text));
}

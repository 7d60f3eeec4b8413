/** Runs a textbook method forwards and backwards. Going back replays from a snapshot. */

export interface Moment {
  /** The line of the listing that has just run. */
  line: number;
  done: boolean;
}

export interface Method<S extends Moment> {
  begin(): S;
  /** Runs one line, in place. */
  step(state: S): void;
}

const SNAPSHOT_EVERY = 1 << 16;
const MOST_SNAPSHOTS = 64;

export class Timeline<S extends Moment> {
  state: S;
  position = 0;
  private snapshots: { position: number; state: S }[] = [];

  constructor(private readonly method: Method<S>) {
    this.state = method.begin();
  }

  forward(steps: number): void {
    for (let left = steps; left > 0 && !this.state.done; left--) {
      this.method.step(this.state);
      if (++this.position % SNAPSHOT_EVERY === 0)
        this.snapshots = [
          ...this.snapshots.slice(1 - MOST_SNAPSHOTS),
          { position: this.position, state: structuredClone(this.state) },
        ];
    }
  }

  /** As far as it gets in the time, so that the page stays alive. Returns the steps taken. */
  forwardWithin(steps: number, milliseconds: number): number {
    const [from, deadline] = [this.position, performance.now() + milliseconds];
    while (!this.state.done && this.position - from < steps && performance.now() < deadline)
      this.forward(Math.min(4096, steps - (this.position - from)));
    return this.position - from;
  }

  rewindTo(position: number): void {
    this.snapshots = this.snapshots.filter((snapshot) => snapshot.position <= position);
    const last = this.snapshots.at(-1);
    this.state = last ? structuredClone(last.state) : this.method.begin();
    this.position = last?.position ?? 0;
    this.forward(position - this.position);
  }
}

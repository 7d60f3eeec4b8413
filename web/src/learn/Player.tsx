/** The controls and the listing that all three lessons share. */
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useWords } from "../words/words";
import { Timeline, type Method, type Moment } from "./timeline";

/** In lines a second. */
const SPEEDS = [1, 3, 8, 20, 60, 300, 3000, 100_000, Infinity];
const FRAME_BUDGET_MS = 10;
const SLICE_MS = 5;
export const MOST_LINES = 20_000_000;

/** Runs timelines to their ends, or to MOST_LINES, in pauses between the page's other work. */
export function useRunAhead(timelines: Timeline<Moment>[], isActive: boolean): void {
  const [slices, setSlices] = useState(0);
  useEffect(() => {
    const open = timelines.filter(({ state, position }) => !state.done && position < MOST_LINES);
    if (open.length === 0 || !isActive) return;
    const timer = setTimeout(() => {
      for (const timeline of open) timeline.forwardWithin(MOST_LINES - timeline.position, SLICE_MS);
      setSlices(slices + 1);
    });
    return () => clearTimeout(timer);
  }, [timelines, slices, isActive]);
}

export interface Playback<S extends Moment> {
  state: S;
  /** Has run ahead, to learn how long the whole run is. */
  scout: Timeline<S>;
  controls: JSX.Element;
}

export function usePlayback<S extends Moment>(method: Method<S>, shown: boolean): Playback<S> {
  const words = useWords().learn;
  const [timeline, scout, ahead] = useMemo(() => {
    const first = new Timeline(method);
    const second = new Timeline(method, first.snapshots);
    second.forward(4096);
    return [first, second, [second]];
  }, [method]);
  useRunAhead(ahead, shown);
  const [running, setRunning] = useState<{ timeline: Timeline<S>; hurry: boolean } | null>(null);
  const [speed, setSpeed] = useState(0);
  const [, refresh] = useState({});
  const { done } = timeline.state;
  const playing = running?.timeline === timeline && !done;
  const rate = playing && running.hurry ? Infinity : (SPEEDS[speed] ?? 1);

  useEffect(() => {
    if (!playing || !shown) return;
    let [last, owed] = [performance.now(), 1];
    let frame = requestAnimationFrame(function tick() {
      const now = performance.now();
      owed += (rate * Math.min(now - last + 0.01, 100)) / 1000;
      last = now;
      if (timeline.forwardWithin(Math.floor(owed), FRAME_BUDGET_MS) > 0) refresh({});
      owed = Number.isFinite(owed) ? owed % 1 : 0;
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, shown, rate, timeline]);

  function goTo(position: number): void {
    timeline.seek(Math.max(position, 0));
    setRunning(null);
    refresh({});
  }

  function play(hurry: boolean): void {
    if (hurry) timeline.seek(Math.max(scout.position, timeline.position));
    else if (done) timeline.seek(0);
    setRunning({ timeline, hurry });
  }

  const length = Math.max(scout.position, timeline.position);
  const controls = (
    <div class="player">
      <div class="row">
        <button
          class="primary"
          onClick={() => {
            if (playing) setRunning(null);
            else play(false);
          }}
        >
          {playing ? words.pause : words.run}
        </button>
        <button onClick={() => goTo(timeline.position - 1)}>{words.stepBack}</button>
        <button onClick={() => goTo(timeline.position + 1)}>{words.step}</button>
        <button onClick={() => play(true)}>{words.toTheEnd}</button>
      </div>
      <label class="switch">
        <span>{words.speed}</span>
        <input
          type="range"
          min={0}
          max={SPEEDS.length - 1}
          value={speed}
          onInput={({ currentTarget }) => setSpeed(currentTarget.valueAsNumber)}
        />
      </label>
      <label class="switch position">
        <input
          type="range"
          aria-label={words.position}
          min={0}
          max={length}
          value={timeline.position}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        <span>
          {timeline.position.toLocaleString("en")} / {length.toLocaleString("en")}
          {scout.state.done || done ? "" : "+"}
        </span>
      </label>
    </div>
  );
  return { state: timeline.state, scout, controls };
}

export function Listing({
  code,
  line,
  off = [],
  wrong,
}: {
  code: string[];
  line: number;
  off?: number[] | undefined;
  wrong?: number | undefined;
}): JSX.Element {
  const words = useWords().learn;
  return (
    <pre class="listing" lang="en" tabIndex={0} role="region" aria-label={words.code}>
      {code.map((text, index) => (
        <span
          class={index === wrong ? "wrong" : ""}
          aria-current={index === line ? "step" : undefined}
        >
          {off.includes(index) ? <del>{text}</del> : text}
        </span>
      ))}
    </pre>
  );
}

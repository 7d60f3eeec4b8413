/** The controls and the listing that all three lessons share. */
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useWords } from "../words/words";
import { Timeline, type Method, type Moment } from "./timeline";

/** In lines a second. */
const SPEEDS = [1, 3, 8, 20, 60, 300, 3000, 100_000, Infinity];
const FRAME_BUDGET_MS = 10;

export interface Playback<S extends Moment> {
  state: S;
  controls: JSX.Element;
}

export function usePlayback<S extends Moment>(method: Method<S>, shown: boolean): Playback<S> {
  const words = useWords();
  const timeline = useMemo(() => new Timeline(method), [method]);
  const [running, setRunning] = useState<{ timeline: Timeline<S>; hurry: boolean } | null>(null);
  const [speed, setSpeed] = useState(2);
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
    if (position < timeline.position) timeline.rewindTo(Math.max(position, 0));
    else timeline.forward(position - timeline.position);
    setRunning(null);
    refresh({});
  }

  function play(hurry: boolean): void {
    if (done && !hurry) timeline.rewindTo(0);
    setRunning({ timeline, hurry });
  }

  const controls = (
    <div class="row player">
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
      <button onClick={() => goTo(0)}>{words.restart}</button>
      <button onClick={() => play(true)}>{words.toTheEnd}</button>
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
    </div>
  );
  return { state: timeline.state, controls };
}

export function Listing({
  code,
  line,
  off = [],
}: {
  code: string[];
  line: number;
  off?: number[];
}): JSX.Element {
  const words = useWords();
  return (
    <pre class="listing" lang="en" tabIndex={0} role="region" aria-label={words.code}>
      {code.map((text, index) => (
        <span aria-current={index === line ? "step" : undefined}>
          {off.includes(index) ? <del>{text}</del> : text}
        </span>
      ))}
    </pre>
  );
}

export function Figures({ figures }: { figures: [string, string | number][] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{typeof value === "number" ? value.toLocaleString("en") : value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A request as a part of a view: it runs when its fields change, and ends with the view. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../words/words";
import { ask } from "./client";
import type { Failure, Fields, Op, Progress, Reply } from "./protocol";

interface State<O extends Op> {
  reply?: Reply<O>;
  failure?: Failure;
  progress?: Progress;
  cancelled?: true;
}

export interface Task<O extends Op = Op> extends State<O> {
  op: O;
  working: boolean;
  cancel(): void;
  retry(): void;
}

/** Their replies hold sentences. */
const SPOKEN: readonly Op[] = ["read", "check", "hint", "inspect"];

/** `fields` is compared by identity, and null asks nothing. */
export function useTask<O extends Op>(op: O, fields: Fields<O> | null): Task<O> {
  const { language } = useWords();
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState<{ fields: Fields<O>; state: State<O> } | null>(null);
  const stop = useRef(() => {});
  const state = latest && latest.fields === fields ? latest.state : {};
  const retry = (): void => {
    setLatest(null);
    setAttempt(attempt + 1);
  };

  // A plain effect would wait for the next frame.
  useLayoutEffect(() => {
    if (!fields) return;
    const show = (next: State<O>): void => setLatest({ fields, state: next });
    stop.current = ask<O>({ ...fields, op, language }, show, (progress) => show({ progress }));
    return stop.current;
  }, [op, fields, attempt]);

  useEffect(() => {
    if (state.failure || (state.reply && SPOKEN.includes(op))) setAttempt(attempt + 1);
  }, [language]);

  return {
    ...state,
    op,
    working: fields !== null && !state.reply && !state.failure && !state.cancelled,
    retry,
    cancel() {
      stop.current();
      if (fields) setLatest({ fields, state: { cancelled: true } });
    },
  };
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

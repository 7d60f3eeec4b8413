import { useEffect, useRef, useState } from "preact/hooks";

const TYPING_PAUSE_MS = 200;

/** The value once it has stopped changing, or at once if nobody is typing. */
export function useSettled<T>(value: T): T {
  const settled = useRef(value);
  const [, refresh] = useState({});
  if (!document.activeElement?.matches("textarea")) settled.current = value;
  useEffect(() => {
    if (settled.current === value) return;
    const timer = setTimeout(() => {
      settled.current = value;
      refresh({});
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled.current;
}

/** The last value that was there, so that a view does not blink while the next is on its way. */
export function useLast<T>(value: T | undefined): T | undefined {
  const last = useRef(value);
  last.current = value ?? last.current;
  return last.current;
}

/** State that returns to its first value whenever `subject` changes. */
export function useStateOf<T>(subject: unknown, first: T): [T, (value: T) => void] {
  const [state, setState] = useState({ subject, value: first });
  return [state.subject === subject ? state.value : first, (value) => setState({ subject, value })];
}

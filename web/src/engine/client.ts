/** Gives each request a worker. A page from disk cannot share memory with its workers, so the only
 * way to cancel is to end one. */
import { failureOf, type Fields, type Op, type Outcome, type Progress } from "./protocol";
import type { WorkerMessage } from "./worker";

declare const WORKER_SOURCE: string;
declare const ENGINE_BASE64: string;

const MOST_IDLE = 3;

const idle: Worker[] = [];
const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const code = decodeBase64(ENGINE_BASE64);

function decodeBase64(text: string): Uint8Array {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

function startWorker(): Worker {
  const worker = new Worker(workerAddress);
  worker.postMessage(code);
  return worker;
}

/** Returns a function that cancels it. */
export function ask<O extends Op>(
  request: Fields<O> & { op: O; language: number },
  onOutcome: (outcome: Outcome<O>) => void,
  onProgress: (progress: Progress) => void,
): () => void {
  const worker = idle.pop() ?? startWorker();
  let busy = true;
  const release = (reusable: boolean): void => {
    if (!busy) return;
    busy = false;
    worker.onmessage = worker.onerror = null;
    if (reusable && idle.length < MOST_IDLE) idle.push(worker);
    else worker.terminate();
  };
  worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
    if ("progress" in data) {
      onProgress(data.progress);
    } else {
      release(!data.spent);
      onOutcome(data.outcome);
    }
  };
  worker.onerror = (event) => {
    release(false);
    onOutcome(failureOf("internal-error", event.message));
  };
  worker.postMessage(request);
  return () => release(false);
}

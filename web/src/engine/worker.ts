/** The worker: its first message is the module's code, and each later one is a request. */
import { loadModule, type Module } from "./module";
import { failureOf, type Op, type Outcome, type Progress, type Request } from "./protocol";

export type WorkerMessage = { progress: Progress } | { outcome: Outcome<Op>; spent: boolean };

let loading: Promise<Module>;

function post(message: WorkerMessage): void {
  postMessage(message);
}

async function answer(request: Request): Promise<void> {
  try {
    const module = await loading;
    const outcome = await module.serve(request, (progress) => post({ progress }));
    post({ outcome, spent: module.isSpent() });
  } catch (error) {
    post({ outcome: failureOf("internal-error", String(error)), spent: true });
  }
}

addEventListener("message", ({ data }: MessageEvent<Uint8Array<ArrayBuffer> | Request>) => {
  if (data instanceof Uint8Array) loading = loadModule(data);
  else void answer(data);
});

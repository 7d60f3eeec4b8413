/** Runs the WebAssembly module on this thread. */
import { factOf, keyOf, marksOf } from "../board/cells";
import {
  failureOf,
  type Board,
  type Cell,
  type Op,
  type Outcome,
  type Progress,
  type Request,
} from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  serve(json: number, text: number, size: number): void;
}

export interface Module {
  serve(request: Request, onProgress: (progress: Progress) => void): Promise<Outcome<Op>>;
  /** A module's memory never shrinks, and is not to be trusted after a trap. */
  isSpent(): boolean;
}

const ENOSYS = 52;
const LARGE_MEMORY = 256 << 20;

function symbolsOf(map: string): Board["symbols"] {
  return map.split("\n").flatMap((line, row) =>
    line
      .trim()
      .split(/ +/)
      .flatMap((text, col) => (text && text !== "." ? { cell: [row, col] as const, text } : [])),
  );
}

/** A board comes with its blocked cells as a list, its other facts as lines, and its symbols as a map. */
function withFacts(key: string, value: unknown): unknown {
  if (key !== "board") return value;
  const {
    blocks = [],
    marks = "",
    map = "",
    symbolsBlock = false,
    ...board
  } = value as { blocks?: Cell[]; marks?: string; map?: string; symbolsBlock?: boolean };
  const symbols = symbolsOf(map);
  const taken = new Set(symbolsBlock ? symbols.map(({ cell }) => keyOf(cell)) : []);
  const blocked = blocks.filter((cell) => !taken.has(keyOf(cell)));
  return {
    ...board,
    symbols,
    facts: [...blocked.map((cell) => factOf("block", cell)), ...marksOf(marks)],
  };
}

export async function loadModule(code: BufferSource): Promise<Module> {
  let receive: (message: Outcome<Op> | { progress: Progress }) => void = () => undefined;
  let trapped = false;
  // Addresses arrive as signed numbers.
  const bytesAt = (address: number, size: number): Uint8Array =>
    new Uint8Array(exports.memory.buffer, address >>> 0, size);

  // Of the whole system, the library needs only a clock.
  const clock = (_id: number, _precision: bigint, result: number): number => {
    const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
    new DataView(exports.memory.buffer).setBigUint64(result >>> 0, nanoseconds, true);
    return 0;
  };
  const { instance } = await WebAssembly.instantiate(code, {
    wasi_snapshot_preview1: new Proxy(
      {},
      { get: (_, name) => (name === "clock_time_get" ? clock : () => ENOSYS) },
    ),
    page: {
      send(address: number, size: number): void {
        receive(
          JSON.parse(new TextDecoder().decode(bytesAt(address, size)), withFacts) as Outcome<Op>,
        );
      },
    },
  });
  const exports = instance.exports as unknown as Exports;
  exports._initialize();

  function copyIn(bytes: Uint8Array): number {
    const address = exports.malloc(bytes.length + 1);
    if (!address) throw new RangeError("out of memory");
    bytesAt(address, bytes.length).set(bytes);
    bytesAt(address + bytes.length, 1)[0] = 0;
    return address;
  }

  return {
    async serve({ text = "", ...fields }, onProgress) {
      const encoder = new TextEncoder();
      const bytes =
        typeof text === "string" ? encoder.encode(text) : new Uint8Array(await text.arrayBuffer());
      let outcome: Outcome<Op> = failureOf("memory-limit");
      receive = (message) => {
        if ("progress" in message) onProgress(message.progress);
        else outcome = message;
      };
      try {
        exports.serve(copyIn(encoder.encode(JSON.stringify(fields))), copyIn(bytes), bytes.length);
      } catch (error) {
        // GMP aborts when it cannot allocate.
        trapped = true;
        const starved =
          error instanceof RangeError || exports.memory.buffer.byteLength > LARGE_MEMORY;
        return starved ? failureOf("memory-limit") : failureOf("internal-error", String(error));
      }
      return outcome;
    },
    isSpent: () => trapped || exports.memory.buffer.byteLength > LARGE_MEMORY,
  };
}

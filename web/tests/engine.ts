/** The page's module in this process, and seeded random numbers. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { loadModule } from "../src/engine/module";
import { sourceOf } from "../src/engine/formats";
import { type Board, type Fields, type Op, type Outcome, type Reply } from "../src/engine/protocol";
import { BUILD } from "../tools/browser";

const module = await loadModule(readFileSync(`${BUILD}/wasi/engine.wasm`));

export async function attempt<O extends Op>(op: O, fields: Fields<O>): Promise<Outcome<O>> {
  return await module.serve({ ...fields, op, language: 0 }, () => undefined);
}

export async function ask<O extends Op>(op: O, fields: Fields<O>): Promise<Reply<O>> {
  const outcome = await attempt(op, fields);
  assert("reply" in outcome, JSON.stringify([fields, outcome]));
  return outcome.reply;
}

export async function boardOf(text: string, format?: string): Promise<Board> {
  const { board, error } = await ask("read", sourceOf(text, format));
  assert(board?.drawn, error?.message);
  return board;
}

let state = 1 + Number(process.env.GRIDWALK_SEED ?? 0);

export function below(bound: number): number {
  state = (state * 48271) % 2147483647;
  return state % bound;
}

export function rounds(usual: number): number {
  return Math.ceil(usual * Number(process.env.GRIDWALK_EFFORT ?? 1));
}

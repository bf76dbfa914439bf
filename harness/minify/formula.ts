import { UserError } from "../core/error.ts";
import { byteCount } from "../core/size.ts";
import type { SolverSetup } from "../golfer/formula/solver.ts";
import type { Table } from "../golfer/formula/table.ts";
import { ChildChannel } from "../runner/child-channel.ts";
import type { FormulaReply, FormulaRequest } from "../runner/formula-protocol.ts";
import { GUARD_FLAGS } from "../runner/processes.ts";
import { CORES } from "../runner/slots.ts";
import { availableFlags } from "../runner/tuning.ts";

/** Each process builds a bank of its own, so more would cost memory and gain little. */
const MOST_PROCESSES = 4;
/** How often the processes share their bests. The last turn may be lost to the deadline. */
const TURN_MS = 100;
/** Far above what the largest table takes. */
const LIMITS = { timeMs: 120_000, memoryMb: 3072 };
/** A bank is many small objects that all stay alive, which a small nursery would copy over and over. */
const TUNING = [
  "--max-old-space-size=2048",
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "--single-threaded-gc",
];

export interface FormulaOrder {
  deadline: number;
  /** Ends the search early, with the best so far. */
  signal: AbortSignal;
  onProgress(bytes: number): void;
}

/** The shortest function found that gives every row. Nothing if there is no way to write the table at all. */
export async function searchFormula(
  table: Table,
  { deadline, signal, onProgress }: FormulaOrder,
): Promise<string | undefined> {
  const flags = [...GUARD_FLAGS, ...availableFlags(TUNING)];
  const channels = Array.from(
    { length: Math.min(CORES, MOST_PROCESSES) },
    () => new ChildChannel("formula", { flags }),
  );
  let [best, isOver]: [string | undefined, boolean] = [undefined, false];
  const end = (): void => {
    isOver = true;
    for (const channel of channels) channel.close();
  };
  const takeTurn = async (channel: ChildChannel, ms: number, setup?: SolverSetup): Promise<boolean> => {
    const response = await channel.request<FormulaReply>((): FormulaRequest => ({ setup, best, ms }), LIMITS);
    if (isOver) return false;
    if (!("reply" in response))
      throw new UserError(`the formula search stopped: ${response.thrown ?? response.stopped.reason}`);
    const found = response.reply.best;
    if (found && (!best || byteCount(found) < byteCount(best))) best = found;
    if (best) onProgress(byteCount(best));
    return !response.reply.isFinished;
  };
  let timer: NodeJS.Timeout | undefined;
  try {
    const totalMs = deadline - Date.now();
    // However short the time, the table is written out first.
    await Promise.all(
      channels.map((channel, index) =>
        takeTurn(channel, 0, { table, totalMs, share: { index, count: channels.length } }),
      ),
    );
    if (signal.aborted) return best;
    signal.addEventListener("abort", end);
    timer = setTimeout(end, Math.max(deadline - Date.now(), 0));
    await Promise.all(
      channels.map(async (channel) => {
        while (await takeTurn(channel, TURN_MS));
      }),
    );
    return best;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", end);
    end();
  }
}

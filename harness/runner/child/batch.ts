import vm from "node:vm";
import type { Input } from "../../core/case.ts";
import { isStackOverflow, type Outcome } from "../outcome.ts";
import { chance } from "./chance.ts";
import { heartbeat } from "./serve.ts";
import { withStackShare } from "./stack-room.ts";

export type Execute = (input: Input) => Outcome;

const MOST_REPLY_BYTES = 32 * 2 ** 20;
/** Optimised frames can be several times smaller than cold ones, so a warm run vouches for only this much stack. */
const WARM_SHARE = 1 / 8;
/** A real process needs some stack beneath the answer, and some to load what the deepest call uses. */
const COLD_SHARE = 0.93;

/** How many inputs a probe may throw on. */
const PROBE_ERRORS = 4;

const overflowed = (outcome: Outcome): boolean => "error" in outcome && isStackOverflow(outcome.error);

class Reply {
  readonly outcomes: Outcome[] = [];
  private bytes = 0;

  /** Whether the batch goes on. The parent asks again for what follows a stop or a large reply. */
  add(outcome: Outcome): boolean {
    this.outcomes.push(outcome);
    if (outcome.kind === "exited") this.bytes += outcome.stdout.length;
    else if (outcome.kind === "returned") this.bytes += (outcome.value as Buffer).length;
    else if (!overflowed(outcome)) return false;
    return this.bytes <= MOST_REPLY_BYTES;
  }
}

function begin(index: number): void {
  heartbeat(index);
  chance.beginRun();
}

export function runEach(inputs: Input[], execute: Execute): Outcome[] {
  const reply = new Reply();
  for (const [index, input] of inputs.entries()) {
    begin(index);
    if (!reply.add(execute(input))) break;
  }
  return reply.outcomes;
}

const RUN = new vm.Script("run()");

/** For inputs that the code may not be meant for: it goes on after an error, and each run gets only `ms`. */
export function probeEach(inputs: Input[], execute: Execute, ms: number): Outcome[] {
  const outcomes: Outcome[] = [];
  const context = vm.createContext();
  for (const [index, input] of inputs.entries()) {
    begin(index);
    context.run = () => execute(input);
    try {
      outcomes.push(RUN.runInContext(context, { timeout: ms }));
    } catch {
      return [...outcomes, { kind: "stopped", reason: "timeout" }];
    }
    if (outcomes.filter(({ kind }) => kind !== "returned" && kind !== "exited").length >= PROBE_ERRORS) break;
  }
  return outcomes;
}

export async function awaitEach(
  inputs: Input[],
  execute: (input: Input) => Outcome | Promise<Outcome>,
): Promise<Outcome[]> {
  const reply = new Reply();
  for (const [index, input] of inputs.entries()) {
    begin(index);
    if (!reply.add(await execute(input))) break;
  }
  return reply.outcomes;
}

export function runEachCold(inputs: Input[], inNewRealm: Execute): Outcome[] {
  return withStackShare(COLD_SHARE, () => runEach(inputs, inNewRealm));
}

/** Runs inputs in a warm realm on a small stack, and those that need more again, each in a new realm, where all is cold. */
export function runEachAsIfCold(inputs: Input[], inWarmRealm: Execute, inNewRealm: Execute): Outcome[] {
  const warm = withStackShare(WARM_SHARE, () => runEach(inputs, inWarmRealm));
  if (!warm.some(overflowed)) return warm;
  let index = 0;
  return runEachCold(inputs.slice(0, warm.length), (input) => {
    const outcome = warm[index++] as Outcome;
    return overflowed(outcome) ? inNewRealm(input) : outcome;
  });
}

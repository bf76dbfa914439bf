import { endAllProcesses } from "../runner/processes.ts";
import { stopBundler } from "../workspace/bundle.ts";

let calls = 0;
let tidying: Promise<unknown> = Promise.resolve();

/** Calls share helper processes and a scratch folder, which a command leaves to its exit. The last call to end removes them. */
export async function leavingNothing<Result>(call: () => Promise<Result>): Promise<Result> {
  calls++;
  try {
    await tidying;
    return await call();
  } finally {
    if (--calls === 0) {
      tidying = Promise.all([endAllProcesses(), stopBundler()]);
      await tidying;
    }
  }
}

import process from "node:process";
import { setImmediate } from "node:timers";

/** Also true of code that can run text or compute a global's name, since it may hide the other words. */
export function mayUsePromises(code: string): boolean {
  return /[aA]sync|await|import|Promise|eval|Function|constructor|this|globalThis|\\u/.test(code);
}

/** Resolves once promise jobs have run, and the engine has reported the rejections among them. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

let unhandled: Map<Promise<unknown>, unknown> | undefined;

/** Keeps unhandled rejections from ending this process, and forgets those so far. */
export function watchRejections(): void {
  if (!unhandled) {
    process.on("unhandledRejection", (reason, promise) => unhandled?.set(promise, reason));
    process.on("rejectionHandled", (promise) => unhandled?.delete(promise));
  }
  unhandled = new Map();
}

/** The reasons of the rejections that nothing has handled since `watchRejections`. */
export async function unhandledRejections(): Promise<unknown[]> {
  await nextTurn();
  return [...(unhandled?.values() ?? [])];
}

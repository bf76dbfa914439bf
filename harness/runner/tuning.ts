import { execFileSync } from "node:child_process";

let known: Set<string> | undefined;

/** Those of some V8 flags that this Node has. V8 drops flags without notice, so they may only tune, and never decide. */
export function availableFlags(flags: string[]): string[] {
  known ??= new Set(
    execFileSync(process.execPath, ["--v8-options"], { encoding: "utf8", env: {} }).match(/^ {2}--[\w-]+/gm),
  );
  return flags.filter((flag) => known?.has(`  ${flag.replace(/^--no-/, "--").replace(/=.*/, "")}`));
}

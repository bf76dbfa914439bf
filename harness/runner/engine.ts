import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { UserError } from "../core/error.ts";
import { type Limits, USUAL_LIMITS } from "../core/sites/site.ts";
import { runJob } from "./file-process.ts";
import { ANSWER_FILE } from "./outcome.ts";
import { GUARD_FLAGS } from "./processes.ts";
import { nodeCommand } from "./stack.ts";

/** A program that runs JavaScript files. */
export interface Engine {
  /** Such as "Bun 1.2.21". */
  name: string;
  startupMs: number;
  commandFor(file: string, limits: Limits): string[];
}

const nodeFlags = (guards: string[], { memoryMb }: Limits): string[] => [
  ...(guards.length > 0 ? [...guards, "--allow-fs-write=/dev/stdout"] : []),
  `--max-old-space-size=${Math.ceil(memoryMb)}`,
];

export const OWN_NODE: Engine = {
  name: `Node ${process.versions.node}`,
  startupMs: 250,
  commandFor: (file, limits) => nodeCommand([process.execPath, ...nodeFlags(GUARD_FLAGS, limits)], file, limits),
};

const PROBE = `console.log("\\nengine " + (
  typeof Deno !== "undefined" ? "Deno " + Deno.version.deno :
  typeof Bun !== "undefined" ? "Bun " + Bun.version :
  "Node " + process.versions.node + " " +
    (["--permission", "--experimental-permission"].find((flag) => process.allowedNodeEnvironmentFlags.has(flag)) || "")
))`;
const PROBE_TIME_MS = 20_000;

/** Words, with quotes around any that holds a space. No shell is involved. */
function wordsOf(command: string): string[] {
  const words = existsSync(command) ? [command] : (command.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []);
  // Answers run in another folder, so paths must not stay relative.
  return words
    .map((word) => (word === command ? word : word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2")))
    .map((word) => (/[\\/]/.test(word) && existsSync(word) ? resolve(word) : word));
}

/** Finds out which engine a command starts, by running it. */
export async function openEngine(command: string): Promise<Engine> {
  const given = wordsOf(command);
  const isBareDeno = given.length === 1 && /^deno\b/.test(basename(given[0] ?? ""));
  const words = isBareDeno ? [...given, "run", "--quiet", "--no-prompt", "--allow-read", "--allow-env"] : given;
  if (words.length === 0) throw new UserError("--engine: expected a command, such as bun");
  const startedAt = performance.now();
  const { stdout, stderr, ending } = await runJob({
    command: [...words, ANSWER_FILE],
    code: PROBE,
    stdin: "",
    limits: USUAL_LIMITS,
    startupMs: PROBE_TIME_MS,
  });
  const [, kind, version, guard] = /^engine (Node|Bun|Deno) (\S+) ?(\S*)/m.exec(stdout) ?? [];
  if (!kind) {
    const isMissing = typeof ending !== "number" && /ENOENT|EACCES/.test(ending.detail ?? "");
    const said = stderr.trim().split("\n", 1)[0]?.slice(0, 200);
    const cause = isMissing
      ? "no such program"
      : `it does not run a file as Node, Bun or Deno does${said ? ` (${said})` : ""}`;
    throw new UserError(`--engine ${command}: ${cause}`);
  }
  const guards = guard ? [guard, "--allow-fs-read=*", "--no-warnings"] : [];
  return {
    name: `${kind} ${version}`,
    startupMs: OWN_NODE.startupMs + 2 * (performance.now() - startedAt),
    commandFor: (file, limits) =>
      kind === "Node" ? nodeCommand([...words, ...nodeFlags(guards, limits)], file, limits) : [...words, file],
  };
}

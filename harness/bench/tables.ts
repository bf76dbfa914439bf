import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { runInNewContext } from "node:vm";
import { printable } from "../core/text.ts";
import { markdownTable } from "../report/table.ts";
import { scratchFolder } from "../runner/processes.ts";
import { median } from "./measure.ts";
import { golfJson } from "./scratch.ts";

type Tables = Record<string, { peer?: number; examples: { args: unknown[]; output: unknown }[] }>;

const OPTIONS = {
  file: { type: "string", default: "harness/bench/tables.json" },
  time: { type: "string", default: "10" },
  repeats: { type: "string", default: "3" },
} as const;

/** Runs `golf formula --loose` on each table, tests the result apart from the search, and prints its size beside a peer's. */
export function tables(args: string[]): void {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const all: Tables = JSON.parse(readFileSync(values.file, "utf8"));
  const root = scratchFolder();
  const rows = Object.entries(all)
    .filter(([name]) => positionals.length === 0 || positionals.includes(name))
    .map(([name, { peer, examples }]) => {
      writeFileSync(join(root, "table.json"), JSON.stringify(examples));
      const sizes = Array.from({ length: Number(values.repeats) }, () => {
        const { code, bytes, curried } = golfJson<{ code: string; bytes: number; curried: boolean }>(
          root,
          "formula",
          "table.json",
          "--loose",
          "--time",
          values.time,
        );
        const call = curried ? "(args[0])(args[1])" : "(...args)";
        if (!runInNewContext(`examples.every(({ args, output }) => (${code})${call} == output)`, { examples }))
          throw new Error(`${name}: ${code} is wrong`);
        console.error(`${name}: ${bytes} bytes, peer ${peer}: ${printable(code)}`);
        return bytes;
      });
      return [name, examples.length, peer ?? "", median(sizes)].map(String);
    });
  console.log(
    markdownTable([["Table", "Rows", "Peer", "golf formula"], ...rows], ["left", "right", "right", "right"]).join("\n"),
  );
}

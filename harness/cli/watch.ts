import { printable } from "../core/text.ts";
import { coloursFor } from "../report/colours.ts";
import { watchLines } from "../report/watch.ts";
import { watchWorkspace } from "../watch/session.ts";
import { findPuzzle, requirePuzzleNames } from "../workspace/puzzle.ts";
import { onInterrupt } from "./interrupt.ts";
import type { SamplingOptions } from "./options.ts";
import { print } from "./output.ts";

export async function watch(typed: string | undefined, options: SamplingOptions): Promise<void> {
  const root = process.cwd();
  requirePuzzleNames(root);
  const name = typed === undefined ? undefined : findPuzzle(root, typed).name;
  const colours = coloursFor(process.stdout);
  onInterrupt(() => process.exit(0));
  print(colours.dim(`Watching golfed/${name === undefined ? "" : `${printable(name)}/`} for saves. Ctrl-C stops.`));
  await watchWorkspace(root, name, {
    ...options,
    onEvent(event) {
      const lines = watchLines(event, colours);
      if (lines.length > 0) print(lines.join("\n"));
    },
  });
}

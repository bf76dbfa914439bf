import { checkJson } from "../api/json.ts";
import { measureRuntimes } from "../judge/runtime.ts";
import { standingsOf } from "../judge/standings.ts";
import { coloursFor } from "../report/colours.ts";
import { type Board, markdownLeaderboard, textLeaderboard } from "../report/leaderboard.ts";
import type { SamplingOptions } from "./options.ts";
import { print, printJson, warn } from "./output.ts";
import { Progress } from "./progress.ts";
import { runChecks } from "./run-checks.ts";

export async function bytes(
  names: string[],
  options: SamplingOptions & { json?: boolean; markdown?: boolean },
): Promise<void> {
  const workspace = await runChecks(names, options);
  const progress = new Progress();
  const boards: Board[] = [];
  for (const result of workspace.checked) {
    progress.update(`${result.puzzle.name}: timing`);
    boards.push({ result, standings: standingsOf(result, await measureRuntimes(result)) });
  }
  progress.clear();
  if (options.json)
    printJson(checkJson(workspace, (result) => boards.find((board) => board.result === result)?.standings ?? []));
  else if (boards.length > 0)
    print(options.markdown ? markdownLeaderboard(boards) : textLeaderboard(boards, coloursFor(process.stdout)));
  if (process.exitCode === 1 && !options.json) warn(`to see the failures, run: golf check --seed ${workspace.seed}`);
}

import { checkJson } from "../api/json.ts";
import { checkReport } from "../report/check.ts";
import { coloursFor } from "../report/colours.ts";
import type { SamplingOptions } from "./options.ts";
import { print, printJson } from "./output.ts";
import { runChecks } from "./run-checks.ts";

export async function check(
  names: string[],
  options: SamplingOptions & { json?: boolean; engine?: string },
): Promise<void> {
  const workspace = await runChecks(names, options);
  if (options.json) printJson(checkJson(workspace));
  else if (workspace.checked.length > 0) print(checkReport(workspace, coloursFor(process.stdout)));
}

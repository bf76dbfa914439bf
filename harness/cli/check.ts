import { standingsOf } from "../judge/standings.ts";
import { checkReport } from "../report/check.ts";
import { coloursFor } from "../report/colours.ts";
import { jsonReport } from "../report/json.ts";
import type { SamplingOptions } from "./options.ts";
import { print } from "./output.ts";
import { runChecks } from "./run-checks.ts";

export async function check(
  names: string[],
  options: SamplingOptions & { json?: boolean; engine?: string },
): Promise<void> {
  const workspace = await runChecks(names, options);
  if (options.json) {
    print(
      jsonReport(
        workspace,
        workspace.checked.map((result) => ({ result, standings: standingsOf(result) })),
      ),
    );
  } else if (workspace.checked.length > 0) {
    print(checkReport(workspace, coloursFor(process.stdout)));
  }
}

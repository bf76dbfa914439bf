import { sizeOf } from "../core/size.ts";
import { describeSize } from "../report/check.ts";
import { coloursFor } from "../report/colours.ts";
import { showReport } from "../report/show.ts";
import { layOut } from "../syntax/layout.ts";
import { spendingOf } from "../syntax/spending.ts";
import { findPuzzle } from "../workspace/puzzle.ts";
import { loadVariantOrShortest, variantPath } from "../workspace/variants.ts";
import { print, warn } from "./output.ts";

export function show(typed: string, variant: string | undefined): void {
  const puzzle = findPuzzle(process.cwd(), typed);
  const build = loadVariantOrShortest(puzzle, variant);
  const path = variantPath(puzzle, build.name);
  try {
    const title = `${path}  ${describeSize(sizeOf(build.code))}`;
    print(showReport(title, layOut(build.code), spendingOf(build.code), coloursFor(process.stdout)));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    warn(`${path}: syntax error: ${error.message}`);
    process.exitCode = 1;
  }
}

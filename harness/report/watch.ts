import { byteCount, sizeOf } from "../core/size.ts";
import { plural, printable } from "../core/text.ts";
import type { PuzzleResult } from "../judge/check.ts";
import { describeFailure } from "../judge/headline.ts";
import { unsavedNotes } from "../judge/remember.ts";
import { standingsOf } from "../judge/standings.ts";
import type { Failure } from "../judge/verdict.ts";
import type { WatchEvent } from "../watch/events.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import type { Build } from "../workspace/variants.ts";
import { adviceLines, describeConventions, describeSize, describeTested } from "./check.ts";
import type { Colours } from "./colours.ts";
import { failureLines } from "./failure.ts";

const INDENT = "      ";

function verdictLines(
  puzzle: Puzzle,
  build: Build,
  failure: Failure | undefined,
  text: string,
  colours: Colours,
): string[] {
  const head = `${failure ? colours.red("FAIL") : colours.green("pass")}  ${printable(`${puzzle.name}/${build.name}`)}  ${text}`;
  if (!failure) return [head];
  const details = failureLines(failure, build.code, puzzle.terms, colours);
  return [`${head}  ${describeFailure(failure, puzzle.terms)}`, ...details.map((line) => INDENT + line)];
}

function describeChange(change: number, colours: Colours): string {
  return change < 0 ? colours.green(`(${change})`) : change > 0 ? colours.yellow(`(+${change})`) : "(same)";
}

function checkedLines(result: PuzzleResult, colours: Colours): string[] {
  return standingsOf(result).flatMap((standing) => {
    const { build, failure, form } = standing;
    const addsNothing = !failure && result.tested.generated + result.tested.saved === 0;
    const text = failure ? "full check" : `${describeTested(result)}  ${describeConventions(form)}`.trimEnd();
    return [
      ...(addsNothing ? [] : verdictLines(result.puzzle, build, failure, colours.dim(text), colours)),
      ...adviceLines(standing, colours).map((line) => INDENT + line),
      ...unsavedNotes(result).map((note) => colours.yellow(`note: ${printable(note)}`)),
    ];
  });
}

export function watchLines(event: WatchEvent, colours: Colours): string[] {
  switch (event.type) {
    case "examples": {
      const { puzzle, build, failure, form, previousBytes } = event;
      const size = sizeOf(build.code, puzzle.terms.site);
      const change = previousBytes === undefined ? "" : ` ${describeChange(size.bytes - previousBytes, colours)}`;
      const tested = failure
        ? ""
        : `  ${colours.dim(plural(event.count, "example"))}  ${describeConventions(form)}`.trimEnd();
      return verdictLines(puzzle, build, failure, colours.bold(describeSize(size)) + change + tested, colours);
    }
    case "checked":
      return checkedLines(event.result, colours);
    case "best": {
      const { puzzle, build } = event;
      const name = printable(puzzle.name);
      const size = describeSize(sizeOf(build.code, puzzle.terms.site));
      return [`${colours.cyan("best")}  ${name}  ${size} remembered  ${colours.dim(`"golf best ${name}" prints it`)}`];
    }
    case "withdrawn": {
      const size = plural(byteCount(event.code), "byte");
      return [
        colours.yellow(`note: ${printable(event.puzzle.name)}'s best of ${size} fails now, and no longer counts`),
      ];
    }
    case "note":
      return [colours.yellow(`note: ${printable(event.message)}`)];
    case "problem":
      return [colours.red(`problem: ${printable(event.message)}`)];
  }
}

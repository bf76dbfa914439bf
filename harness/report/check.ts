import type { Form } from "../core/conventions/convention.ts";
import { namesOf } from "../core/conventions/form.ts";
import type { Size } from "../core/size.ts";
import { plural, printable } from "../core/text.ts";
import { isProof, type PuzzleResult } from "../judge/check.ts";
import type { WorkspaceResult } from "../judge/check-workspace.ts";
import { describeFailure } from "../judge/headline.ts";
import { type Standing, standingsOf } from "../judge/standings.ts";
import { failuresPath } from "../workspace/failures.ts";
import type { Colours } from "./colours.ts";
import { failureLines } from "./failure.ts";
import { textTable } from "./table.ts";

export const describeConventions = (form: Form): string => namesOf(form).join(", ");

export function describeTested(result: PuzzleResult): string {
  const { tested, domain, puzzle, results } = result;
  const parts = [plural(tested.examples, "example")];
  if (tested.saved > 0) parts.push(plural(tested.saved, "saved failure"));
  if (tested.generated > 0) parts.push(plural(tested.generated, "generated input"));
  const isProved = puzzle.terms.challenge !== "random" && results.every((one) => one.failure || isProof(result, one));
  const all = puzzle.isComplete
    ? "every legal input"
    : `every input of the ${puzzle.config.draftGenerator ? "draft" : "generator"}`;
  const whole = isProved && !puzzle.config.draftGenerator ? `${all}, so a pass is a proof` : all;
  return (
    parts.join(", ") +
    { whole: ` (${whole})`, dry: " (the generator was seen to yield no others)", sampled: "" }[domain]
  );
}

export function describeSize({ bytes, chars, crlfBytes }: Size): string {
  return (
    plural(bytes, "byte") +
    (chars === bytes ? "" : `, ${plural(chars, "char")}`) +
    (crlfBytes === null ? "" : ` (${crlfBytes} with CRLF)`)
  );
}

export function adviceLines({ build, limitations, warnings, hints }: Standing, colours: Colours): string[] {
  const advice = [
    ...(build.kind === "baseline" ? [] : limitations.map((limitation) => `note: ${limitation}`)),
    ...warnings.map((warning) => `warning: ${warning}`),
    ...hints.map((hint) => `hint: ${hint}`),
  ];
  return advice.map((line) => colours.yellow(printable(line)));
}

export function puzzleLines(result: PuzzleResult, colours: Colours): string[] {
  const { puzzle } = result;
  const standings = standingsOf(result);
  const digits = Math.max(...standings.map(({ bytes }) => plural(bytes, "byte").indexOf(" ")));
  const aligned = (size: string): string => " ".repeat(digits - size.indexOf(" ")) + size;
  const headlines = textTable(
    standings.map((standing) => [
      standing.failure ? colours.red("FAIL") : colours.green("pass"),
      printable(standing.build.name),
      aligned(describeSize(standing)),
      colours.dim(standing.edition ? `ES${standing.edition}` : ""),
      standing.failure
        ? describeFailure(standing.failure, puzzle.terms)
        : colours.cyan(describeConventions(standing.form)),
    ]),
    ["left", "left", "left", "left", "left"],
  );
  const hasVariants = standings.some(({ build }) => build.kind !== "baseline");
  const notes = [...result.notes, ...(hasVariants ? [] : [`no variants yet: add golfed/${puzzle.name}/<name>.js`])];
  return [
    `${colours.bold(printable(puzzle.name))}  ${colours.dim(describeTested(result))}`,
    ...standings.flatMap((standing, index) => {
      const { build, failure, saving } = standing;
      const details = failure ? failureLines(failure, build.code, puzzle.terms, colours) : [];
      if (saving?.isSaved) details.push(colours.dim(`saved in  ${printable(failuresPath(puzzle))}`));
      else if (saving) details.push(colours.yellow(`not saved ${printable(saving.cause)}`));
      details.push(...adviceLines(standing, colours));
      return [`  ${headlines[index]}`, ...details.map((line) => `        ${line}`)];
    }),
    ...notes.map((note) => `  ${colours.yellow(`note: ${printable(note)}`)}`),
  ];
}

export function checkReport({ checked, seed, engine }: WorkspaceResult, colours: Colours): string {
  const results = checked.flatMap((result) => result.results);
  const failed = results.filter(({ failure }) => failure).length;
  const tally = `${results.length - failed} passed, ${failed} failed${engine ? ` on ${printable(engine)}` : ""}`;
  const summary = `${failed > 0 ? colours.red(tally) : colours.green(tally)}. Replay with --seed ${seed}`;
  return [...checked.map((result) => puzzleLines(result, colours).join("\n")), summary].join("\n\n");
}

import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULTS, RANGES } from "../api/ranges.ts";
import { INPUT_READINGS, type LineRange, OUTPUT_READINGS, SPLITS } from "../scaffold/import/imported.ts";

export function numberBetween(min: number, max: number, kind: "whole number" | "number"): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (value >= min && value <= max && (kind === "number" || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Expected a ${kind} from ${min} to ${max}.`);
  };
}

function lineRanges(text: string): LineRange[] {
  return text.split(",").map((part) => {
    const [, first, last = first] = /^\s*(\d+)(?:-(\d+))?\s*$/.exec(part) ?? [];
    if (Number(first) <= Number(last)) return [Number(first), Number(last)];
    throw new InvalidArgumentError("Expected line numbers such as 12-20,31.");
  });
}

export function nonEmpty(text: string): string {
  if (text === "") throw new InvalidArgumentError("It cannot be empty.");
  return text;
}

export function withReadingFlags(command: Command): Command {
  return command
    .optionsGroup("When a page can be read in several ways:")
    .option("--lines <ranges>", "read only these lines, such as 12-20,31", lineRanges)
    .option("--arrow <text>", "what stands between input and output (default: ->, => or →)", nonEmpty)
    .addOption(new Option("--split <arrow>", "which of several arrows on a line counts").choices(SPLITS))
    .addOption(new Option("--inputs <reading>", "what a table's inputs are").choices(INPUT_READINGS))
    .addOption(new Option("--outputs <reading>", "what a table's outputs are").choices(OUTPUT_READINGS))
    .option("--verbatim", "keep blank lines and sentences in a judge's samples");
}

export interface SamplingOptions {
  runs: number;
  seed?: number;
}

export const runsOption = (): Option =>
  new Option("--runs <n>", "generated inputs for each puzzle")
    .argParser(numberBetween(...RANGES.runs, "whole number"))
    .default(DEFAULTS.runs);

export const seedOption = (): Option =>
  new Option("--seed <n>", "replay an earlier run (default: a fresh seed)").argParser(
    numberBetween(...RANGES.seed, "whole number"),
  );

export const example = (...commands: string[]): string =>
  `\nExample${commands.length > 1 ? "s" : ""}:\n${commands.map((command) => `  $ ${command}`).join("\n")}`;

import { resolve } from "node:path";
import * as v from "valibot";
import { UserError } from "../core/error.ts";
import { freshSeed } from "../core/random.ts";
import { kindOf } from "../workspace/files.ts";
import { validated } from "../workspace/json.ts";
import { DEFAULTS, RANGES } from "./ranges.ts";

const within = ([min, max]: readonly [number, number]) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const wholeWithin = (range: readonly [number, number]) => v.pipe(within(range), v.integer());

const SHARED = {
  workspace: v.pipe(
    v.string(),
    v.transform((path) => resolve(path)),
  ),
  seed: v.optional(wholeWithin(RANGES.seed), freshSeed),
  signal: v.optional(v.instance(AbortSignal)),
  onProgress: v.optional(v.function()),
};

export const CHECK_OPTIONS = v.strictObject({
  ...SHARED,
  puzzles: v.optional(v.array(v.string()), []),
  runs: v.optional(wholeWithin(RANGES.runs)),
  engine: v.optional(v.string()),
});

export const MINIFY_OPTIONS = v.pipe(
  v.strictObject({
    ...SHARED,
    puzzle: v.string(),
    from: v.optional(v.string()),
    time: v.optional(within(RANGES.time)),
    steps: v.optional(wholeWithin(RANGES.steps)),
    score: v.optional(v.picklist(["bytes", "chars"]), DEFAULTS.score),
    trustExamples: v.optional(v.boolean(), false),
    anyIo: v.optional(v.boolean(), false),
  }),
  v.forward(
    v.check(({ time, steps }) => time === undefined || steps === undefined, 'cannot be given with "time"'),
    ["steps"],
  ),
);

/** A caller in plain JavaScript has no type checker, so a wrong or misspelt option is an error here. */
export function readOptions<Schema extends typeof CHECK_OPTIONS | typeof MINIFY_OPTIONS>(
  call: string,
  schema: Schema,
  given: unknown,
): v.InferOutput<Schema> {
  const options = validated(given, call, schema);
  if (kindOf("", options.workspace) !== "folder") throw new UserError(`${options.workspace}: no such folder`);
  options.signal?.throwIfAborted();
  return options;
}

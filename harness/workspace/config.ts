import * as v from "valibot";
import { UserError } from "../core/error.ts";
import { SITE_NAMES, SITES } from "../core/sites/index.ts";
import { CHALLENGE_SETTINGS } from "./challenge.ts";
import { readJson } from "./json.ts";
import { nearest } from "./nearest.ts";

const between = (min: number, max: number) => v.optional(v.pipe(v.number(), v.minValue(min), v.maxValue(max)));

const comparisonSchema = v.strictObject({
  loose: v.optional(v.boolean()),
  truthy: v.optional(v.boolean()),
  tolerance: between(0, 1),
  ignoreOrder: v.optional(v.boolean()),
  ignoreWhitespace: v.optional(v.boolean()),
  ignoreCase: v.optional(v.boolean()),
});

const configSchema = v.looseObject({
  io: v.picklist(["function", "stdin", "args"]),
  site: v.picklist(SITE_NAMES),
  title: v.optional(v.string()),
  url: v.optional(v.string()),
  records: v.optional(
    v.array(v.object({ bytes: v.pipe(v.number(), v.integer(), v.minValue(1)), url: v.optional(v.string()) })),
    [],
  ),
  compare: v.optional(comparisonSchema, {}),
  limits: v.optional(
    v.strictObject({ timeMs: between(1, 600_000), memoryMb: between(16, 16_384), outputKb: between(1, 262_144) }),
    {},
  ),
  draftGenerator: v.optional(v.boolean(), false),
  ...CHALLENGE_SETTINGS,
});

export type Config = v.InferOutput<typeof configSchema>;

/** A workspace may hold words such as `completed` or `challenges` as keys of its own, and must keep opening. */
function isOwnKey(key: string, value: unknown, meant: string): boolean {
  const schema = Reflect.get(CHALLENGE_SETTINGS, meant) as v.GenericSchema | undefined;
  if (!schema) return false;
  const reading = v.safeParse(schema, value);
  return /^(completed|compete)$/i.test(key) || !reading.success || reading.output === undefined;
}

export function readConfig(root: string, path: string): Config {
  const config = readJson(root, path, configSchema);
  // Keys of the user's own are welcome, but a misspelt setting must not be ignored.
  const settings = Object.keys(configSchema.entries);
  for (const key of Object.keys(config).filter((name) => !settings.includes(name))) {
    const meant = nearest(key, settings, key.length > 5 ? 2 : 1);
    if (meant && !isOwnKey(key, config[key], meant))
      throw new UserError(`${path}: unknown key "${key}"; did you mean "${meant}"?`);
  }
  const { ios } = SITES[config.site];
  if (!ios.includes(config.io)) {
    throw new UserError(`${path}: site "${config.site}" takes io "${ios.join('" or "')}", not "${config.io}"`);
  }
  return config;
}

import type { AnyNode } from "acorn";
import type { Random } from "../../core/random.ts";
import type { Tree } from "../../syntax/tree.ts";
import type { Observation } from "../strategy.ts";
import type { Screen } from "./screen.ts";
import type { Tester } from "./tester.ts";

/** Enough rows to rule out nearly every formula that only fits by chance. */
const MOST_ROWS = 400;
/** Slow code is watched on fewer cases, so that looking costs no more than some dozens of candidates. */
const MOST_STEPS = 30_000;
/** The first few evaluations of a run are all kept and later ones ever more seldom, so that no long run fills the rows. */
const ROWS_KEPT_OUTRIGHT = 4;
/** The screen's cases reach the rare values, and random ones of the pool the usual. */
const CASES = { screen: 30, pool: 60 };
/** Longer code is too slow to run on more than the screen's cases. */
const LONGEST_FOR_POOL = 400;

interface Watchers {
  tester: Tester;
  screen: Screen;
  random: Random;
}

function read(reader: unknown): unknown {
  try {
    return (reader as () => unknown)();
  } catch {
    return undefined;
  }
}

const typeOf = (value: unknown): string => (Array.isArray(value) ? "array" : value === null ? "null" : typeof value);

function rangeOf(values: unknown[]): Observation["range"] {
  if (values.length === 0 || !values.every((value) => typeof value === "number")) return undefined;
  return { min: Math.min(...values), max: Math.max(...values), isWhole: values.every(Number.isInteger) };
}

/** The screen's cases and random others, as calls. */
export function sampleCalls({ tester, screen, random }: Watchers): { args: unknown[]; output: unknown }[] {
  const { pool } = tester;
  const others =
    pool.length <= MOST_ROWS ? pool.keys() : Array.from({ length: MOST_ROWS }, () => random.below(pool.length));
  return [...screen.cases, ...others].flatMap((index) => {
    const { input, expected } = pool[index] ?? {};
    return tester.keepsState && Array.isArray(input) ? [{ args: input, output: expected }] : [];
  });
}

/** Records what an expression, and others beside it, were each time that it was evaluated. */
export function observe(
  { tester, screen, random }: Watchers,
  tree: Tree,
  target: AnyNode,
  expressions: string[],
): Observation {
  const readers = expressions.map((expression) => `,()=>${expression}`).join("");
  const loaded = tester.load(tree.code, tree.root, (node) =>
    node === target ? [" __probe(0,(", `)${readers})`] : undefined,
  );
  const values: unknown[] = [];
  const companions: unknown[][] = [];
  let seen = 0;
  tester.meter.onProbe = (_, value, ...companionReaders) => {
    if (random.chance(ROWS_KEPT_OUTRIGHT / ++seen)) {
      values.push(value);
      companions.push(companionReaders.map(read));
    }
    return value;
  };
  const { length } = tester.pool;
  const drawn = tree.code.length < LONGEST_FOR_POOL ? CASES.pool : 0;
  const others = length <= CASES.pool ? tester.pool.keys() : Array.from({ length: drawn }, () => random.below(length));
  loaded?.reset();
  let steps = 0;
  for (const index of [...screen.cases.slice(0, CASES.screen), ...others]) {
    seen = 0;
    if (!loaded || values.length >= MOST_ROWS || steps > MOST_STEPS) break;
    tester.passes(loaded, index);
    steps += tester.stepsTaken;
  }
  return { values, companions, types: new Set(values.map(typeOf)), range: rangeOf(values) };
}

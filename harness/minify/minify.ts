import type { FormedCode } from "../core/conventions/convention.ts";
import { listingOf } from "../core/conventions/form.ts";
import { Schedule } from "../golfer/search/schedule.ts";
import { Hunter } from "../judge/hunter.ts";
import { Oracle } from "../judge/oracle.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import { Inputs } from "./inputs.ts";
import { Lanes } from "./lanes.ts";
import { Minification } from "./minification.ts";
import type { Minified, MinifyOptions, Restraint } from "./order.ts";
import { Pool } from "./pool.ts";

/** A domain is run whole if it has at most this many inputs for each second of the search. */
const LISTED = { perSecond: 3000, leastSeconds: 10, most: 300_000 };
const PROGRESS_MS = 250;

function restraintFor(puzzle: Puzzle, trustExamples: boolean): Restraint | undefined {
  if (puzzle.terms.challenge === "quine") return "quine";
  if (puzzle.terms.challenge === "random" && !puzzle.reference) return "no-generator";
  if (trustExamples || puzzle.isComplete) return undefined;
  if (!puzzle.reference || !puzzle.generator) return "no-generator";
  return puzzle.config.draftGenerator ? "draft-generator" : undefined;
}

export async function minifyPuzzle(puzzle: Puzzle, options: MinifyOptions): Promise<Minified> {
  const { seed, limit, trustExamples, signal } = options;
  const restraint = restraintFor(puzzle, trustExamples);
  const schedule = new Schedule(limit, Date.now);
  const mostListed = Math.min(LISTED.most, LISTED.perSecond * Math.max(schedule.seconds ?? 0, LISTED.leastSeconds));
  const opened: { close(): void }[] = [];
  const open = async (pool: Pool, lanes: Lanes, standIn?: FormedCode): Promise<Minification> => {
    const generates = !restraint && !!puzzle.generator && (!!puzzle.reference || standIn !== undefined);
    const oracle = await Oracle.open(puzzle, standIn);
    const hunter = new Hunter(
      puzzle.root,
      { ...oracle.setup, generator: generates ? oracle.setup.generator : undefined },
      seed,
    );
    opened.push(oracle, hunter);
    hunter.start();
    const inputs = await Inputs.open(
      puzzle,
      oracle,
      generates ? { seed, mostListed, codes: [standIn?.code ?? ""] } : undefined,
    );
    const minification = new Minification(puzzle, options, { oracle, hunter, inputs, lanes, pool, schedule });
    await minification.fillPool();
    return minification;
  };
  const pool = new Pool();
  const lanes = new Lanes(puzzle, pool, limit);
  const endSearch = (): void => lanes.close();
  signal.addEventListener("abort", endSearch);
  let minification: Minification | undefined;
  const report = (): void => options.onProgress(minification?.size, schedule.secondsLeft);
  const ticker = setInterval(report, PROGRESS_MS);
  try {
    const needsStandIn = !restraint && !!puzzle.generator && !puzzle.reference;
    minification = await open(needsStandIn ? new Pool() : pool, lanes);
    const start = await minification.chooseStart();
    // The start has passed the examples, and with no reference it says what is right for the generator's inputs.
    const standIn = listingOf(start.form) ? undefined : { code: start.versions[0].code, form: start.form };
    if (needsStandIn) minification = await open(pool, lanes, standIn);
    return await minification.run(start, restraint);
  } finally {
    clearInterval(ticker);
    signal.removeEventListener("abort", endSearch);
    for (const tool of [lanes, ...opened]) tool.close();
  }
}

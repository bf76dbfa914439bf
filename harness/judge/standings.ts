import { ioOf } from "../core/conventions/form.ts";
import { SITES } from "../core/sites/index.ts";
import { byteCount, type Size, sizeOf } from "../core/size.ts";
import { type Edition, lowestEdition } from "../syntax/edition.ts";
import { answerScript } from "../syntax/function-answer.ts";
import type { BuildResult, PuzzleResult } from "./check.ts";
import { tooNewFor } from "./engine-age.ts";
import type { Runtimes } from "./runtime.ts";

export interface Standing extends BuildResult, Size {
  /** Null for baselines and for variants that fail. Equal sizes share a rank. */
  rank: number | null;
  /** The lowest ECMAScript edition that has the code's syntax. */
  edition: Edition | null;
  /** What the site's engine is too old for. */
  warnings: string[];
  runtimeMs: number | null;
  runtimeRatio: number | null;
  /** Bytes over (positive) or under (negative) the shorter baseline, and the published record. */
  vsBaseline: number | null;
  vsRecord: number | null;
}

const difference = (bytes: number, others: number[]): number | null =>
  others.length > 0 ? bytes - Math.min(...others) : null;

/** Passing builds, shortest and then fastest first; failing ones last. */
export function standingsOf({ puzzle, results }: PuzzleResult, runtimes?: Runtimes): Standing[] {
  const passingSizes = (isBaseline: boolean): number[] =>
    results
      .filter(({ build, failure }) => !failure && (build.kind === "baseline") === isBaseline)
      .map(({ build }) => byteCount(build.code));
  const { io, site } = puzzle.terms;
  const records = puzzle.config.records.map(({ bytes }) => bytes);
  return results
    .map((result): Standing => {
      const { build, failure } = result;
      const bytes = byteCount(build.code);
      const runtimeMs = runtimes?.builds.get(build) ?? null;
      const isRanked = !failure && build.kind !== "baseline";
      const script = ioOf(result.form, io) === "function" ? answerScript(build.code) : build.code;
      return {
        ...result,
        rank: isRanked ? 1 + passingSizes(false).filter((size) => size < bytes).length : null,
        ...sizeOf(build.code, site),
        edition: lowestEdition(script) ?? null,
        warnings: build.kind === "baseline" ? [] : tooNewFor(script, site, SITES[site].engine),
        runtimeMs,
        runtimeRatio: runtimeMs !== null && runtimes?.reference ? runtimeMs / runtimes.reference : null,
        vsBaseline: failure ? null : difference(bytes, passingSizes(true)),
        vsRecord: failure ? null : difference(bytes, records),
      };
    })
    .sort(
      (left, right) =>
        Number(Boolean(left.failure)) - Number(Boolean(right.failure)) ||
        left.bytes - right.bytes ||
        (left.runtimeMs ?? 0) - (right.runtimeMs ?? 0),
    );
}

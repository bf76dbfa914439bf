import type { Recipe } from "../core/case.ts";
import type { Entry } from "./coverage.ts";
import type { Hunt } from "./hunt.ts";
import type { Sample } from "./sampler.ts";
import type { Subject } from "./subject.ts";
import { recipeOf } from "./tape.ts";

export interface Finds {
  /** The most telling first. */
  recipes: Recipe[];
  /** How many of the first are inputs on which the answer seemed to differ. */
  suspects: number;
  /** How many of the first are needed to show all that the subject was seen to do. */
  cover: number;
}

const MOST_FINDS = 800;
/** Every candidate meets the cover, so an input that costs this many times the usual one stays out of it. */
const COSTLIEST_COVER = 30;
/** One that only differs from the others in its path is not worth many draws. */
const LONGEST_SPARE = 2000;

/** The inputs of a hunt that are worth keeping, for what they show of one subject. */
export function findsOf({ explorer: { coverage, suspects }, special, variations }: Hunt, subject: Subject): Finds {
  const goals = coverage.goals.filter((goal) => goal.subject === subject).sort((one, other) => one.hits - other.hits);
  const kept = new Set<Sample | undefined>([undefined, ...suspects.wrong, ...suspects.endless]);
  const byWork = (one: Entry, other: Entry): number => one.work - other.work;
  const showing = goals.flatMap(({ witnesses = [], nearest, distance }) =>
    distance === 0 ? (witnesses.toSorted(byWork)[0] ?? nearest) : [],
  );
  const usualWork = showing.toSorted(byWork)[showing.length >> 1]?.work ?? 0;
  for (const { sample, work } of showing) if (work <= COSTLIEST_COVER * usualWork) kept.add(sample);
  const cover = kept.size - 1;
  const rare = coverage.paths.toSorted((one, other) => one.hits - other.hits);
  const spare = [
    ...showing.map(({ sample }) => sample),
    ...goals.map(({ nearest }) => nearest.sample),
    ...variations,
    ...special,
    ...goals.flatMap(({ witnesses = [] }) => witnesses.map(({ sample }) => sample)),
    ...rare.map(({ sample }) => sample).filter(({ tape }) => tape.draws.length <= LONGEST_SPARE),
  ];
  for (const sample of spare) if (kept.size <= MOST_FINDS) kept.add(sample);
  return {
    recipes: [...kept].flatMap((sample) => (sample ? recipeOf(sample.tape) : [])),
    cover,
    suspects: suspects.wrong.length + suspects.endless.length,
  };
}

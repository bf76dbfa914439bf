import { type Goal, lastDistance } from "./coverage.ts";
import type { Explorer } from "./explorer.ts";
import type { Sample } from "./sampler.ts";
import { SeenInputs } from "./seen.ts";
import type { Subject } from "./subject.ts";
import { OUTCOME } from "./tracer.ts";

/** Small multiples leave different remainders by every other small modulus. */
const MULTIPLES = [1, -1, 2, -2, 3, -3, 5, 7];
const MOST = { moduli: 4, draws: 6, inputs: 150 };
/** Chance shows enough of an outcome that it meets more often than this. */
const RARE = 0.02;

function moduliOf({ sites }: Subject): bigint[] {
  const all = sites.flatMap(({ kind, node }) =>
    kind === "remainder" && node.type === "BinaryExpression" && node.right.type === "Literal" ? [node.right.value] : [],
  );
  const whole = [...new Set(all)].filter((value): value is number => Number.isSafeInteger(value) && value !== 0);
  return whole
    .sort((one, other) => other - one)
    .slice(0, MOST.moduli)
    .map(BigInt);
}

/**
 * More inputs like those on which a rare outcome decides: a draw is moved by multiples of one of the code's moduli, and
 * every condition falls as before. One century year alone would let `y%8` stand in for `y%400`.
 */
export function stridesOf(explorer: Explorer, subject: Subject): Sample[] {
  const { coverage, counts } = explorer;
  const { firstGoals } = subject.tracer;
  const isOutcome = ({ id, witnesses }: Goal): boolean =>
    !!witnesses && Object.values(OUTCOME).some((place) => firstGoals.includes(id - place));
  const outcomesOf = (sample: Sample): string | undefined =>
    explorer.traceOf(sample, () =>
      coverage.touched.flatMap((goal) => (isOutcome(goal) && lastDistance(goal) === 0 ? goal.id : [])).join(),
    );
  const steps = moduliOf(subject).flatMap((modulus) => MULTIPLES.map((multiple) => modulus * BigInt(multiple)));
  const rare = coverage.goals.filter(
    (goal) => steps.length > 0 && isOutcome(goal) && goal.chanceHits < RARE * counts.byChance,
  );
  const seen = new Set<string | undefined>([undefined]);
  const inputs = new SeenInputs();
  const found: Sample[] = [];
  for (const { sample } of rare.sort((one, other) => one.hits - other.hits).flatMap((goal) => goal.witnesses ?? [])) {
    const outcomes = sample && sample.tape.draws.length <= MOST.draws ? outcomesOf(sample) : undefined;
    if (!sample || seen.has(outcomes)) continue;
    seen.add(outcomes);
    const { manner, draws } = sample.tape;
    for (const [index, draw] of draws.entries()) {
      for (const value of steps.map((step) => BigInt(draw.value) + step)) {
        if (found.length >= MOST.inputs || explorer.isPast(1)) return found;
        const isInRange = value >= draw.min && value <= draw.max;
        const moved = isInRange && explorer.sampleOf({ manner, draws: draws.with(index, { ...draw, value }) });
        if (moved && inputs.add(moved.input) && outcomesOf(moved) === outcomes) found.push(moved);
      }
    }
  }
  return found;
}

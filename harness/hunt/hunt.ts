import type { Input, Recipe } from "../core/case.ts";
import { climb } from "./climb.ts";
import { constantsBeyond, constantsIn } from "./constants.ts";
import { type Goal, lastDistance } from "./coverage.ts";
import { Explorer, type HuntSetup, WITNESSES } from "./explorer.ts";
import { Fields } from "./fields.ts";
import { Mutator } from "./mutation.ts";
import { type Sample, WHOLE_DOMAIN } from "./sampler.ts";
import { type Remoteness, type Wish, wishesFor } from "./spelling.ts";
import { Variations } from "./variations.ts";

/** The shares of the work that may be spent by the end of each opening stage. */
const STAGES = { known: 0.25, chance: 0.35, spelling: 0.65, fields: 0.8, beforeVariations: 0.85 };
/** The share of the work for hunting by fields, where the generator calls for it. */
const BY_FIELDS = 0.4;
/** How often each way of going on is chosen. */
const WEIGHTS = { openGoal: 12, decide: 12, branchOff: 22, spell: 4, nearMisses: 35, fresh: 15 };
/** Fresh inputs to begin with, half of them by plain chance. An earlier hunt's finds leave less for them to show. */
const OPENING_INPUTS = { first: 400, later: 60 };
const INPUTS_PER_STEP = 8;
/** A constant is wished for at one of this many places in an input, since the code may look at only one. */
const PLACES = 12;
const MOST_SPECIAL = 200;
const MOST_REALISED_SUSPECTS = 30;
/** How many outcomes that were lost on the way to a goal are won back. */
const REPAIRS = 4;

/** Looks for the inputs that code turns on, and for those on which an answer differs from it. */
export class Hunt {
  readonly explorer: Explorer;
  /** Inputs that coverage alone would not single out: earlier finds, and those made to hold a constant of the code. */
  readonly special: Sample[] = [];
  /** More of the kind on which rare outcomes decide. */
  readonly variations: Sample[] = [];
  private readonly setup: HuntSetup;
  private readonly mutator: Mutator;
  private wishes: Wish[] = [];

  constructor(setup: HuntSetup) {
    this.setup = setup;
    this.explorer = new Explorer(setup);
    this.mutator = new Mutator(this.explorer.random, this.explorer.steering);
  }

  private fresh(isByChance: boolean): Sample | undefined {
    const { explorer } = this;
    const { random, steering, budget } = explorer;
    const manner = { isFullSize: random.chance(0.4), isBiased: !isByChance && random.chance(0.1) };
    const isThrifty = !isByChance && budget.isBehind && random.chance(0.6);
    const choose = isByChance ? steering.uniform : isThrifty ? steering.anySize : steering.habitual();
    const sample = explorer.sample(manner, choose) ?? explorer.sample(manner, steering.small(choose));
    explorer.visit(sample, { isByChance });
    return sample;
  }

  /** Only the generator runs on the way, which is cheap. */
  private spell(remoteness: Remoteness, from: Sample[]): void {
    const { explorer } = this;
    const points = explorer.random
      .shuffled(from)
      .slice(0, 6)
      .map((sample) => ({ sample, distance: remoteness(sample.input) }));
    let best = points.reduce((one, other) => (other.distance < one.distance ? other : one));
    const measure = explorer.measuring(({ input }) => remoteness(input));
    for (let idle = 0; idle < 2 && best.distance >= 1 && best.distance < Infinity; ) {
      const next = climb(best, Math.min(best.sample.tape.draws.length, 60), measure, explorer.random);
      idle = next.distance < best.distance * 0.9 ? 0 : idle + 1;
      best = next;
    }
    if (best.distance < 1 && this.special.length < MOST_SPECIAL) this.special.push(best.sample);
    explorer.visit(best.sample);
  }

  /** Goes for a goal that no input has met. The nearest may be a dead end, so others that come to its site get a turn. */
  private goForOpenGoal(rare: Sample): void {
    const { coverage, random } = this.explorer;
    const goal = coverage.openGoal();
    if (!goal) return;
    const other = random.pick(random.pick(coverage.siblingsOf(goal))?.paths ?? [])?.sample;
    const from = (++goal.tries % 3 === 0 ? other : goal.nearest.sample) ?? rare;
    this.explorer.climbTo(goal, from, Math.min(2 * from.tape.draws.length, 16));
  }

  /** From an input on a rare path, goes for one of the turns that it did not take. */
  private branchOff(rare: Sample): void {
    const { explorer } = this;
    const { coverage, random } = explorer;
    const missed =
      explorer.traceOf(rare, () => coverage.touched.filter((goal) => goal.hits > 0 && lastDistance(goal) > 0)) ?? [];
    const outcomes = missed.filter(({ witnesses }) => witnesses);
    explorer.wanted = random.pick(outcomes.length > 0 && random.chance(0.8) ? outcomes : missed);
    if (explorer.wanted) explorer.climbTo(explorer.wanted, rare, Math.min(rare.tape.draws.length + 1, 6));
  }

  /**
   * Looks for an input on which an outcome decides the result. It starts from one on which a nearby outcome does, meets
   * the new one, and then wins back whatever else was lost on the way.
   */
  private decide(rare: Sample): void {
    const { explorer } = this;
    const { coverage, random } = explorer;
    const goal = coverage.undecidedGoal();
    if (!goal) return;
    const siblings = coverage.siblingsOf(goal);
    const witnessOf = (goals: (Goal | undefined)[]): Sample | undefined =>
      random.pick(goals.flatMap((one) => one?.witnesses ?? []))?.sample;
    const from =
      (random.chance(0.7) ? witnessOf(siblings) : undefined) ?? witnessOf([coverage.rareDecidedGoal()]) ?? rare;
    const isOutcome = (other: Goal): boolean => !!other.witnesses && !siblings.includes(other);
    const before =
      explorer.traceOf(from, () => coverage.touched.filter((other) => isOutcome(other) && lastDistance(other) === 0)) ??
      [];
    const lines = Math.min(from.tape.draws.length + 1, 8);
    const held = [goal];
    goal.tries++;
    explorer.wanted = goal;
    let sample = explorer.climbTo(goal, from, lines);
    while (sample && held.length <= REPAIRS && goal.witnesses?.length === 0) {
      const lost = explorer.traceOf(sample, () =>
        before.find((other) => lastDistance(other) > 0 && lastDistance(other) < Infinity && !held.includes(other)),
      );
      if (!lost) return;
      const repaired: Sample | undefined = explorer.climbTo(lost, sample, lines, held);
      if (repaired) held.push(lost);
      else before.splice(before.indexOf(lost), 1);
      sample = explorer.isPast(1) ? undefined : (repaired ?? sample);
    }
  }

  private nearMisses(rare: Sample): void {
    const { explorer } = this;
    for (let count = 0; count < INPUTS_PER_STEP && !explorer.isPast(1); count++) {
      const { random, coverage } = explorer;
      const other =
        (random.chance(0.5) ? random.pick(this.special) : undefined) ?? random.pick(coverage.paths)?.sample ?? rare;
      explorer.visit(explorer.sampleOf(this.mutator.near(rare.tape, other.tape)));
    }
  }

  private step(): void {
    const { random, coverage } = this.explorer;
    const special = random.chance(0.5)
      ? random.pick(this.special)
      : random.pick(random.pick(coverage.goals)?.witnesses ?? [])?.sample;
    const rare = (random.chance(0.4) ? special : undefined) ?? coverage.rarePath()?.sample;
    const way = random.weighted(WEIGHTS);
    if (!rare || way === "fresh") for (let count = 0; count < INPUTS_PER_STEP; count++) this.fresh(count < 2);
    else if (way === "openGoal") this.goForOpenGoal(rare);
    else if (way === "decide" && !this.setup.answer) this.decide(rare);
    else if (way === "branchOff") this.branchOff(rare);
    else if (way === "spell" && this.wishes.length > 0)
      this.spell((random.pick(this.wishes) as Wish)(random.below(PLACES)), [rare]);
    else this.nearMisses(rare);
  }

  /** Hunts with each number of the input on its own, and has the generator yield what that finds. */
  private huntByFields(fields: Fields): void {
    const { explorer, setup } = this;
    const { random, budget, coverage } = explorer;
    const loose = new Hunt({
      ...setup,
      sampler: fields,
      work: setup.work * BY_FIELDS,
      seed: random.below(2 ** 31),
      isLoose: true,
    });
    loose.run(
      [],
      this.special.flatMap(({ input }) => fields.recipeOf(input) ?? []),
    );
    budget.spent += loose.explorer.budget.spent;
    const realise = (sample: Sample | undefined): void => {
      if (sample && !explorer.isPast(STAGES.fields)) explorer.visit(fields.realise(sample), { isRequired: true });
    };
    for (const suspect of random.shuffled(loose.explorer.suspects.wrong).slice(0, MOST_REALISED_SUSPECTS))
      realise(suspect);
    // The work may run out, so the rarest outcomes that decide go first.
    const rarity = ({ witnesses, chanceHits }: Goal): number => (witnesses?.length ? chanceHits : Infinity);
    const goals = loose.explorer.coverage.goals.toSorted(
      (one, other) => rarity(one) - rarity(other) || one.hits - other.hits,
    );
    for (let round = 0; round < WITNESSES; round++) {
      for (const { subject, id, witnesses, nearest, distance } of goals) {
        const own = coverage.goalAt(subject, id);
        explorer.wanted = own;
        if ((own?.witnesses?.length ?? 0) <= round >> 1) realise(witnesses?.[round]?.sample);
        if (round === 0 && distance === 0 && coverage.goalAt(subject, id)?.distance !== 0) realise(nearest.sample);
      }
    }
  }

  /** Starts from the listed inputs, and from what an earlier hunt found. */
  run(listed: Input[], known: Recipe[]): void {
    const { explorer } = this;
    const { sampler, fc, base, answer, isLoose, isLate } = this.setup;
    for (const input of listed) if (!isLate()) explorer.visit({ input }, { isRequired: true });
    if (!sampler) return;
    // An example's input may come again with a tape, and can then be mutated.
    explorer.seen.clear();
    for (const { manner, values } of known) {
      const sample = explorer.isPast(STAGES.known)
        ? undefined
        : explorer.sample(manner, ({ min }, { length }) => values[length] ?? min);
      explorer.visit(sample, { isRequired: true });
      if (sample && this.special.length < MOST_SPECIAL / 2) this.special.push(sample);
    }
    const opening = known.length > 0 ? OPENING_INPUTS.later : OPENING_INPUTS.first;
    const plain: Sample[] = [];
    for (let count = 0; count < opening && (count < 4 || !explorer.isPast(STAGES.chance)); count++) {
      const sample = this.fresh(count % 2 === 0);
      if (sample) plain.push(sample);
    }
    for (const extreme of explorer.steering.extremes)
      if (!explorer.isPast(1)) explorer.visit(explorer.sample(WHOLE_DOMAIN, extreme));
    const fields =
      isLoose || explorer.isPast(STAGES.fields) ? undefined : Fields.of(plain, explorer.sampleOf, explorer.random);
    if (fields) this.huntByFields(fields);
    const short = plain
      .sort((one, other) => one.tape.draws.length - other.tape.draws.length)
      .slice(0, Math.ceil(plain.length * 0.7));
    const inputs = short.map(({ input }) => input);
    const constants = constantsIn([base.code, answer?.code ?? ""]);
    this.wishes = wishesFor(fc, constants, inputs, explorer.random);
    // The base's own constants are in what its hunt found.
    const first = answer
      ? wishesFor(fc, constantsBeyond(constants, constantsIn([base.code])), inputs, explorer.random)
      : this.wishes;
    for (const wish of first) if (!explorer.isPast(STAGES.spelling)) this.spell(wish(undefined), short);
    while (!explorer.isPast(STAGES.beforeVariations) && !explorer.isStale) this.step();
    if (!answer && !isLoose) this.variations.push(...new Variations(explorer, base, fields).find());
    while (!explorer.isPast(1) && !explorer.isStale) this.step();
  }
}

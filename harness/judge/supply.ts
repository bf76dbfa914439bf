import type { Case, Input, Recipe } from "../core/case.ts";
import type { FormedCode } from "../core/conventions/convention.ts";
import { PLAIN } from "../core/conventions/form.ts";
import { weightOf } from "../core/weight.ts";
import { type Effort, type Hunter, WORK_PER_SECOND } from "./hunter.ts";
import type { CaseStream } from "./stream.ts";

export type Quarry = FormedCode & { name: string };

export interface SupplySetup {
  stream: CaseStream;
  hunter: Hunter;
  runs: number;
  listed: Input[];
  /** The reference as an answer. */
  base(): Promise<string>;
}

/** A thousand runs buy this many seconds of hunting: on the reference, on one variant, and on all variants together. */
const SECONDS = { reference: 0.25, variant: 0.15, variants: 2 };
/** More runs buy more hunting, up to this many times as much. */
const MOST_SCALE = 10;
/** Below this, a check is meant to be quick, and too short for a hunt's finds to fit in. */
const LEAST_RUNS = 20;
/** Work inside built-ins may take this many times as long as the work that is counted. */
const CLOCK_SLACK = 4;
/** Where the work pays for fewer inputs than this, a hunt on each variant would get no further than chance does. */
const LEAST_HUNTED = 50;
const MOST_BATCH_WEIGHT = 16_000_000;

/** The generated cases of one check: a first chunk, then what the hunt finds, then the rest, near misses among them. */
export class Supply {
  readonly notes: string[] = [];
  private readonly setup: SupplySetup;
  private hunting: Promise<Recipe[]> | undefined;
  private chunks = 0;

  constructor(setup: SupplySetup) {
    this.setup = setup;
    if (this.hunts) setup.hunter.start();
  }

  private get hunts(): boolean {
    return this.setup.stream.domainSize === undefined && this.setup.runs >= LEAST_RUNS;
  }

  private effort(seconds: number): Effort {
    const scaled = seconds * Math.min(Math.max(this.setup.runs / 1000, 0.2), MOST_SCALE);
    return { work: scaled * WORK_PER_SECOND, mostMs: 200 + scaled * 1000 * CLOCK_SLACK, endsWhenStale: true };
  }

  private async hunt(variants: Quarry[]): Promise<Recipe[]> {
    const { hunter, listed } = this.setup;
    const base = { code: await this.setup.base(), form: PLAIN };
    const own = await hunter.hunt(base, undefined, listed, this.effort(SECONDS.reference));
    if ("problem" in own) {
      this.notes.push(
        `inputs were steered without coverage, as the hunt could not follow the reference: ${own.problem}`,
      );
      return [];
    }
    const lists = [own.recipes];
    const followed = own.inputs < LEAST_HUNTED ? [] : variants;
    const effort = this.effort(Math.min(SECONDS.variant, SECONDS.variants / variants.length));
    for (const { name, ...answer } of followed) {
      const reply = await hunter.hunt(base, answer, listed, effort);
      if ("problem" in reply) this.notes.push(`the hunt could not follow ${name}: ${reply.problem}`);
      else lists.push(reply.recipes);
    }
    hunter.close();
    // Each list has its most telling first, so they are dealt in turn.
    const ranked = lists.flatMap((recipes) => recipes.map((recipe, rank) => ({ recipe, rank })));
    return ranked.sort((one, other) => one.rank - other.rank).map(({ recipe }) => recipe);
  }

  /** Starts the hunt, on the variants that are still in the running. */
  aimAt(variants: Quarry[]): void {
    this.hunting = this.hunts ? this.hunt(variants) : undefined;
    this.hunting?.catch(() => {});
  }

  /** Empty only at the end. All but the first chunk must be asked for after `aimAt`. */
  async next(): Promise<Case[]> {
    const { stream, runs } = this.setup;
    if (this.chunks++ === 0) return stream.nextUpTo(this.hunts ? Math.ceil(runs / 4) : runs);
    const recipes = (await this.hunting) ?? [];
    this.hunting = undefined;
    const { added } = await stream.adopt(recipes.slice(0, Math.ceil((runs - stream.delivered) * 0.4)));
    return added.length > 0 ? added : stream.nextUpTo(runs);
  }

  /** Several chunks as one, for builds that must start a process for each. */
  async nextBatch(): Promise<Case[]> {
    const batch: Case[] = [];
    for (let weight = 0; weight < MOST_BATCH_WEIGHT; ) {
      const chunk = await this.next();
      if (chunk.length === 0) break;
      batch.push(...chunk);
      weight += weightOf(chunk);
    }
    return batch;
  }
}

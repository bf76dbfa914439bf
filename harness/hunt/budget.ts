import type { Input } from "../core/case.ts";
import { weightOf } from "../core/weight.ts";
import type { Run, Subject } from "./subject.ts";

/** What things cost, in steps of the code. */
const WORK = { run: 400, sample: 250, draw: 15, character: 2, goal: 3 };
/** One input may take this share of the work. */
const MOST_FOR_ONE = 1 / 12;
const LEAST_STEPS = 200_000;
/** Until one input has been answered, since all may be slow. */
const FIRST_STEPS = 20_000_000;
/** A hunt should see about this many inputs. While it is behind, a run that takes several times its share is given up. */
const THRIFT = { inputs: 3000, shares: 3 };
/** Where fewer than this share of thrifty runs finish, after this many tries, there are no cheap inputs to prefer. */
const FUTILE = { finished: 0.15, tries: 12 };

/** Counts a hunt's work in steps, so that it ends at the same input on any machine. */
export class Budget {
  private readonly work: number;
  private readonly thrifty = { tried: 0, finished: 0 };
  private runs = 0;
  private hasAnswered = false;
  spent = 0;

  constructor(work: number) {
    this.work = work;
  }

  isPast(share: number): boolean {
    return this.spent >= this.work * share;
  }

  get mostDraws(): number {
    return Math.ceil((this.work * MOST_FOR_ONE) / WORK.draw / 8);
  }

  get mostSteps(): number {
    return this.hasAnswered ? Math.max(LEAST_STEPS, this.work * MOST_FOR_ONE) : FIRST_STEPS;
  }

  get isBehind(): boolean {
    const { tried, finished } = this.thrifty;
    const isFutile = tried >= FUTILE.tries && finished < tried * FUTILE.finished;
    return this.hasAnswered && !isFutile && this.spent > this.work * (MOST_FOR_ONE + this.runs / THRIFT.inputs);
  }

  chargeForSample(draws: number, generatorSteps: number): void {
    this.spent += WORK.sample + draws * WORK.draw + generatorSteps;
  }

  run(subject: Subject, input: Input, mostSteps: number, flipped?: number): Run {
    const run = subject.run(input, mostSteps, flipped);
    const { probesRun, touched } = subject.tracer;
    const characters = weightOf(input) + weightOf(run.output, mostSteps) + run.sizes;
    this.spent += WORK.run + run.steps + probesRun + characters * WORK.character + touched.length * WORK.goal;
    return run;
  }

  /** The first run on an input. Nothing if it was given up as too dear for now. */
  runNew(subject: Subject, input: Input, isOptional: boolean): Run | undefined {
    const isThrifty = isOptional && this.isBehind;
    const run = this.run(subject, input, isThrifty ? (this.work / THRIFT.inputs) * THRIFT.shares : this.mostSteps);
    this.runs++;
    this.hasAnswered ||= !run.isCutShort;
    this.thrifty.tried += Number(isThrifty);
    this.thrifty.finished += Number(isThrifty && !run.isCutShort);
    return isThrifty && run.isCutShort ? undefined : run;
  }
}

import type { Form, FormedCode } from "../core/conventions/convention.ts";
import { channelOf, listingOf, PLAIN } from "../core/conventions/form.ts";
import { UserError } from "../core/error.ts";
import { charCount, SIZE_BY } from "../core/size.ts";
import { plural } from "../core/text.ts";
import { packings } from "../golfer/pack/index.ts";
import { prepared } from "../golfer/preparation.ts";
import { type Lineage, lastOf, lineageOf } from "../golfer/search/lineage.ts";
import type { Schedule } from "../golfer/search/schedule.ts";
import type { Plan } from "../golfer/tasks.ts";
import { Pins } from "../golfer/testing/pins.ts";
import type { Gap } from "../hunt/gaps.ts";
import { Contender } from "../judge/contender.ts";
import { Expectations } from "../judge/expectations.ts";
import { rejectionNotes } from "../judge/hints.ts";
import type { Hunter } from "../judge/hunter.ts";
import { requireTwoDecisions } from "../judge/listed.ts";
import type { Oracle } from "../judge/oracle.ts";
import { remember } from "../judge/remember.ts";
import { type Failure, refusalOf } from "../judge/verdict.ts";
import type { SearchSetup } from "../runner/search-protocol.ts";
import { plainAnswer } from "../workspace/baselines.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import { Auditor } from "./audit.ts";
import { Evidence, type Survey } from "./evidence.ts";
import type { Inputs } from "./inputs.ts";
import type { Lanes } from "./lanes.ts";
import type { Minified, MinifyOptions, Restraint } from "./order.ts";
import { hasNeighbours, shorterElsewhere } from "./other-forms.ts";
import type { Pool } from "./pool.ts";
import { type Result, Results } from "./results.ts";
import { Rounds } from "./rounds.ts";
import { chooseStart, type Start, StartFails } from "./starts.ts";

/** What one minification works with. All of it is closed when that ends. */
export interface Tools {
  oracle: Oracle;
  hunter: Hunter;
  inputs: Inputs;
  lanes: Lanes;
  pool: Pool;
  schedule: Schedule;
}

/** Before the search, the start is run on the pool for this share of the time, or on this many cases. */
const REHEARSAL = { share: 0.02, enough: 200 };
/** The shares of the limit for the search in the start's own form, and for looking at other forms. The best gets the rest. */
const ANY_IO = { own: 0.64, scouting: 0.1 };

/** One run of the minifier: it feeds the search, and lets nothing through that the real judge has not passed. */
export class Minification {
  private readonly puzzle: Puzzle;
  private readonly options: MinifyOptions;
  private readonly tools: Tools;
  private readonly evidence: Evidence;
  private readonly auditor: Auditor;
  private readonly notes: string[] = [];
  private readonly searches: { rounds: Rounds; results: Results }[] = [];
  private startSize: number | undefined;

  constructor(puzzle: Puzzle, options: MinifyOptions, tools: Tools) {
    this.puzzle = puzzle;
    this.options = options;
    this.tools = tools;
    this.evidence = new Evidence({ ...tools, signal: options.signal });
    this.auditor = new Auditor({ ...tools, seed: options.seed });
  }

  /** The best so far, once the search has begun. */
  get size(): number | undefined {
    return this.startSize && Math.min(this.startSize, ...this.searches.map(({ rounds }) => rounds.bestSize));
  }

  private startFails(start: Start, failure: Failure): StartFails {
    if (start.name !== "reference") remember(this.puzzle, this.tools.oracle, failure);
    return new StartFails(start.name, start.versions[0].code, failure, this.puzzle.terms);
  }

  /** Puts in the listed cases and a few generated ones, which is enough to choose a start by. */
  async fillPool(): Promise<void> {
    const { puzzle, evidence } = this;
    const { inputs, pool } = this.tools;
    pool.add([...inputs.listed, ...(await evidence.draw("first"))]);
    if (pool.cases.length === 0) {
      const other = puzzle.config.draftGenerator
        ? 'review generate.ts and remove "draftGenerator" from puzzle.json'
        : "a generate.ts";
      throw new UserError(`cases/${puzzle.name}: nothing to check with; add examples, or ${other}`);
    }
    requireTwoDecisions(puzzle, pool.cases);
  }

  /** A variant must pass a check, and a hunt against the reference, before it is worth a search. */
  private readonly vet = async (code: string): Promise<{ form: Form } | { failure: Failure }> => {
    const { puzzle, evidence, options } = this;
    const { inputs, pool, oracle } = this.tools;
    const others = pool.cases.slice(inputs.listed.length);
    const isHunted = inputs.generates && puzzle.terms.challenge !== "random";
    const plain = isHunted && puzzle.reference ? await plainAnswer(puzzle, puzzle.reference) : undefined;
    const contender = new Contender(oracle, code, { seed: options.seed });
    const audit = async (): Promise<Failure | undefined> => {
      const form = contender.chosen;
      const hunt =
        plain && !listingOf(form) ? { base: { code: plain, form: PLAIN }, ...evidence.effort("result") } : undefined;
      return (await this.auditor.audit({ code, form, required: [], others, until: evidence.auditUntil(), hunt }))
        .failure;
    };
    // An audit waits for its hunt, so a form that the examples rule out does not get one.
    const failure =
      refusalOf(puzzle.terms, code) ??
      (await contender
        .settle(
          async (judge) => (await judge.judgeBulk(inputs.examples)) ?? audit(),
          () => pool.cases,
        )
        .finally(contender.close));
    if (failure) remember(puzzle, oracle, failure);
    return failure ? { failure } : { form: contender.chosen };
  };

  chooseStart(): Promise<Start> {
    const { puzzle, options } = this;
    return chooseStart(puzzle, options.from, SIZE_BY[options.score], this.vet);
  }

  /** Whether the search's quick way of running code can run the start, which it also times. */
  private async rehearse(setup: SearchSetup, start: Start): Promise<boolean> {
    const { lanes, schedule, pool } = this.tools;
    const rehearse = (): ReturnType<Lanes["rehearse"]> =>
      lanes.rehearse(setup, this.evidence.allowance(REHEARSAL.share, REHEARSAL.enough));
    let found = await rehearse();
    if (found?.failed.length) {
      const required = found.failed.flatMap((index) => pool.cases[index] ?? []);
      const { failure } = await this.auditor.audit({
        code: start.versions[0].code,
        form: start.form,
        required,
        others: [],
        until: 0,
      });
      if (failure && failure.kind !== "forbidden") throw this.startFails(start, failure);
      lanes.useWholeStack();
      found = await rehearse();
    }
    if (!found || found.failed.length > 0) return false;
    schedule.confirmMs = Math.min(found.msPerCase * pool.cases.length, schedule.mostConfirmMs);
    if (schedule.isTimed) lanes.expectCasesOf(found.msPerCase);
    return true;
  }

  /** The shortest result of any search, else the start itself. It is packed where characters count. */
  private async settle(start: Start, own: Results): Promise<Result> {
    const { evidence, searches } = this;
    const offer = async (results: Results, lineage: Lineage): Promise<Failure | undefined> =>
      results.offer(lineage, 0, await evidence.draw("unseen"), { until: evidence.auditUntil() });
    await own.best();
    let failure: Failure | undefined;
    for (const version of start.versions.toSorted((one, other) => one.size - other.size)) {
      if (own.isShorter(version.size)) failure = await offer(own, lineageOf(version));
    }
    const other = searches.at(-1)?.results ?? own;
    const [ownBest, otherBest] = [await own.best(), await other.best()];
    const isOtherShorter = otherBest && own.isShorter(lastOf(otherBest.lineage).size);
    const [results, result] = isOtherShorter ? [other, otherBest] : [own, ownBest];
    if (!result) throw this.startFails(start, failure as Failure);
    const packed = this.options.score === "chars" ? packings(lastOf(result.lineage).code) : [];
    for (const { name, code } of packed.sort((one, other) => charCount(one.code) - charCount(other.code))) {
      const lineage = [...result.lineage, { code, size: charCount(code), rule: name }];
      if (results.isShorter(charCount(code)) && !(await offer(results, lineage)))
        return { ...result, ...(await results.best()), assumptions: result.assumptions };
    }
    return result;
  }

  private resultsIn(form: Form): Results {
    return new Results({ ...this.tools, auditor: this.auditor, form });
  }

  private async search(
    search: SearchSetup,
    plan: Plan,
    base: FormedCode,
    schedule: Schedule,
    results: Results,
  ): Promise<Rounds> {
    const { evidence, options, tools } = this;
    const rounds = new Rounds({
      lanes: tools.lanes,
      schedule,
      evidence,
      results,
      search,
      plan,
      base,
      signal: options.signal,
    });
    this.searches.push({ rounds, results });
    await rounds.run();
    return rounds;
  }

  /** Searches in the start's form, looks at what the best would come to in others, and goes on in whichever is shortest. */
  private async searchAnyForm(search: SearchSetup, plan: Plan, base: FormedCode, own: Results): Promise<void> {
    const { lanes, schedule, pool } = this.tools;
    const first = schedule.part(0, ANY_IO.own);
    const { leaders } = await this.search(search, plan, base, first, own);
    const best = (await own.best())?.lineage ?? leaders[0] ?? (plan.starts[0] as Lineage);
    if (this.options.signal.aborted) return;
    // No edit can see into the string of a final `eval`.
    const open = best.slice(0, best.findLastIndex(({ code }) => !/eval\(["'`]/.test(code)) + 1 || undefined);
    const found = await shorterElsewhere(lanes, search, open, pool.cases, schedule.after(ANY_IO.scouting));
    const rest = first.part(ANY_IO.own, 1, schedule);
    if (!found) return void (await this.search(search, plan, base, rest, own));
    const { form, lineage } = found;
    await this.search(
      { ...search, form, start: lastOf(lineage).code },
      { ...plan, starts: [lineage] },
      base,
      rest,
      this.resultsIn(form),
    );
  }

  /** The parts of the start that no input vouches for, where there are inputs beyond those that were run. */
  private gapsOf(survey: Survey, form: Form): Gap[] | undefined {
    const { isComplete, terms } = this.puzzle;
    if ("problem" in survey || (isComplete && terms.challenge !== "random")) return undefined;
    // Code that decides by throwing has no throw to spare.
    return channelOf(form) === "ending" ? survey.gaps.map((gap) => ({ ...gap, isDispensable: false })) : survey.gaps;
  }

  private async explore(
    start: Start,
    own: Results,
    given: Restraint | undefined,
  ): Promise<Pick<Minified, "gaps" | "restraint">> {
    const { puzzle, options, evidence, notes } = this;
    const { lanes, schedule, inputs, oracle } = this.tools;
    const { seed, score, signal } = options;
    const { terms } = puzzle;
    const { form } = start;
    const starts = start.versions.flatMap((one) => prepared(one, start.name !== "reference", SIZE_BY[score]) ?? []);
    const base = { code: starts[0]?.code ?? "", form };
    const survey = await evidence.survey(base);
    const gaps = this.gapsOf(survey, form);
    const isUnsure = "problem" in survey ? !puzzle.isComplete : survey.usesChance && terms.challenge !== "random";
    const restraint = !isUnsure ? given : "problem" in survey ? (given ?? "unhunted") : "random";
    if (restraint === "unhunted" && "problem" in survey)
      notes.push(`the hunt could not follow the start: ${survey.problem}`);
    if (terms.challenge === "random") evidence.addRepeats();
    const pins = restraint ? [] : (gaps ?? []).filter(({ isDispensable }) => !isDispensable).map(({ parts }) => parts);
    const usable = starts.filter(({ code }) => new Pins(pins, base.code).areAllIn(code));
    const search = { terms, checker: oracle.setup.checker, start: base.code, form, score, seed };
    const isComplete = !inputs.generates || inputs.exhausted;
    const hasOnlyExamples = !inputs.generates && !puzzle.isComplete;
    const plan = {
      starts: usable.map(lineageOf),
      pins,
      safeOnly: restraint !== undefined,
      isComplete,
      hasOnlyExamples,
    };
    lanes.expectations = new Expectations(oracle, form, base.code);
    this.startSize = Math.min(...start.versions.map(({ size }) => size));
    // Safe rewrites keep what code returns, and not whether it throws.
    if (restraint && channelOf(form) === "ending") return { gaps, restraint };
    if (signal.aborted) return { gaps, restraint };
    if (starts.length === 0 || !(await this.rehearse(search, start)))
      return { gaps, restraint: signal.aborted ? restraint : "unsearchable" };
    const obstacle = options.anyIo && obstacleToOtherForms(puzzle, form, plan);
    if (obstacle) notes.push(`no other convention was tried, as ${obstacle}`);
    if (options.anyIo && !obstacle) await this.searchAnyForm(search, plan, base, own);
    else await this.search(search, plan, base, schedule, own);
    return { gaps, restraint };
  }

  async run(start: Start, given: Restraint | undefined): Promise<Minified> {
    const { puzzle, searches } = this;
    const { lanes, oracle } = this.tools;
    const own = this.resultsIn(start.form);
    const explored = given === "quine" ? { gaps: undefined, restraint: given } : await this.explore(start, own, given);
    if (lanes.deaths > 0)
      this.notes.push(`a search process was lost ${plural(lanes.deaths, "time")} to a candidate that ran away`);
    lanes.close();
    const settled = await this.settle(start, own);
    const sizeOf = SIZE_BY[this.options.score];
    const { rounds, results } = searches.at(-1) ?? {};
    const leader = rounds?.leaders[0] && lastOf(rounds.leaders[0]);
    const isPending = leader && leader.size < lastOf(settled.lineage).size && !results?.rejected.includes(leader.code);
    return {
      ...settled,
      ...explored,
      // The search charges for forbidden text, and the report does not.
      lineage: settled.lineage.map((step) => ({ ...step, size: sizeOf(step.code) })),
      unconfirmed: isPending ? leader.size : undefined,
      from: start.name,
      starts: start.versions.map(({ rule, size }) => ({ name: rule, size })),
      notes: [...start.notes, ...this.notes, ...rejectionNotes(puzzle, oracle)],
      accounts: lanes.accounts,
      candidates: lanes.accounts.reduce((sum, { candidates }) => sum + candidates, 0),
      searchMs: searches.reduce((sum, search) => sum + search.rounds.searchMs, 0),
    };
  }
}

function obstacleToOtherForms({ terms }: Puzzle, form: Form, { pins, safeOnly }: Plan): string | undefined {
  if ((terms.conventions?.length ?? 0) < 2) return "the puzzle allows none";
  if (safeOnly) return "only always-safe rewrites apply";
  if (pins.length > 0) return "no input could show that the parts left alone still work under it";
  if (terms.challenge === "random") return "the challenge is random";
  return hasNeighbours(form) ? undefined : "no edit leads there from the start's conventions";
}

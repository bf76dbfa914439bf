import type { Case } from "../core/case.ts";
import type { FormedCode } from "../core/conventions/convention.ts";
import { type Lineage, lastOf } from "../golfer/search/lineage.ts";
import type { Budget, Schedule } from "../golfer/search/schedule.ts";
import type { Plan } from "../golfer/tasks.ts";
import type { SearchSetup } from "../runner/search-protocol.ts";
import type { Evidence } from "./evidence.ts";
import type { Lanes } from "./lanes.ts";
import type { Results } from "./results.ts";

interface RoundsSetup {
  lanes: Lanes;
  schedule: Schedule;
  evidence: Evidence;
  results: Results;
  search: SearchSetup;
  plan: Plan;
  /** The start of the whole minification, which every result is told apart from. */
  base: FormedCode;
  signal: AbortSignal;
}

/** Audits on the way leave time to recover from a failure, and something to fall back on. They are this far apart. */
const AUDIT_SPACING = 0.4;
/** Each removes a fault, so more than a few mean that the code turns on more than the hunt can hold. */
const MOST_REPAIRS = 8;
/** The best and a rival, in case the best proves wrong. */
const LEADERS = 2;

/** Runs the search round by round, and has its bests audited. */
export class Rounds {
  /** The shortest programs of the last round, which may not have been confirmed. */
  leaders: Lineage[] = [];
  searchMs = 0;
  private readonly setup: RoundsSetup;
  /** The shortest that the search has confirmed on the pool. */
  private best: { lineage: Lineage; tested: number } | undefined;
  private unseen: Promise<Case[]> | undefined;
  private nextAuditAt = AUDIT_SPACING;

  constructor(setup: RoundsSetup) {
    this.setup = setup;
  }

  get bestSize(): number {
    return this.best ? lastOf(this.best.lineage).size : Infinity;
  }

  private async auditBest(): Promise<void> {
    const { results, evidence, schedule, base, plan } = this.setup;
    const { best } = this;
    if (!best || !results.isShorter(this.bestSize)) return;
    const unseen = await (this.unseen ?? evidence.draw("unseen"));
    this.unseen = undefined;
    const started = Date.now();
    const hunt = plan.safeOnly ? undefined : { base, ...evidence.effort("result") };
    await results.offer(best.lineage, best.tested, unseen, { until: evidence.auditUntil(), hunt });
    schedule.auditMs = Date.now() - started;
    const isRejected = results.rejected.includes(lastOf(best.lineage).code);
    if (isRejected && this.best === best) this.best = undefined;
    // Where there was one fault that the pool could not show, there are usually more.
    this.nextAuditAt = schedule.progress + (isRejected ? 0 : AUDIT_SPACING);
  }

  /** Runs one round, and says whether another could help. */
  private async round(budget: Budget): Promise<boolean> {
    const { lanes, schedule, results, search, plan, signal } = this.setup;
    const started = Date.now();
    const replies = await lanes.round(search, { plan, budget, rejected: results.rejected, leaders: this.leaders });
    this.searchMs += Date.now() - started;
    const leaders = replies.flatMap(({ leading }) => (leading ? [leading] : []));
    if (leaders.length > 0)
      this.leaders = leaders.sort((one, other) => lastOf(one).size - lastOf(other).size).slice(0, LEADERS);
    const times = replies.flatMap(({ confirmMs }) => confirmMs ?? []);
    if (times.length > 0) schedule.confirmMs = Math.min(...times);
    for (const { confirmed: lineage, confirmedOn: tested } of replies) {
      if (!lineage || results.rejected.includes(lastOf(lineage).code)) continue;
      if (lastOf(lineage).size < this.bestSize) this.best = { lineage, tested };
    }
    return !signal.aborted && (replies.length === 0 || replies.some(({ isIdle }) => !isIdle));
  }

  async run(): Promise<void> {
    const { lanes, schedule, results, evidence, signal } = this.setup;
    let auditing: Promise<void> | undefined;
    for (let budget = schedule.nextRound(lanes.count); budget; budget = schedule.nextRound(lanes.count)) {
      if (!(await this.round(budget))) break;
      if (schedule.progress < this.nextAuditAt || schedule.isOver || !this.best) continue;
      this.nextAuditAt = Infinity;
      auditing = this.auditBest().then(() => {
        if (this.nextAuditAt === Infinity) this.nextAuditAt = schedule.progress;
        this.unseen ??= evidence.draw("unseen");
      });
      auditing.catch(() => {});
      // With steps, nothing may depend on which of two things ends first.
      if (!schedule.isTimed) await auditing.then(() => this.unseen);
    }
    await auditing;
    await this.auditBest();
    for (let repairs = 0; !this.best && results.rejected.length > 0 && repairs < MOST_REPAIRS; repairs++) {
      if (!schedule.mayRepair || signal.aborted) break;
      await this.round(schedule.repairRound());
      await this.auditBest();
    }
  }
}

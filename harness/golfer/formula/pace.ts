/** About a millisecond of tests: a pause costs little beside it, and no search keeps the others waiting. */
const BURST = 50_000;

/** Tells a search when to pause. */
export class Pace {
  private tests = 0;

  isDueAfter(tests: number): boolean {
    this.tests += tests;
    if (this.tests < BURST) return false;
    this.tests = 0;
    return true;
  }
}

import type { Case } from "../core/case.ts";
import { inputKey } from "../core/values.ts";
import type { Counterexample } from "../golfer/testing/screen.ts";

/** The cases that every search shares, and the trials among them that every candidate meets. Both only grow. */
export class Pool {
  readonly cases: Case[] = [];
  readonly trials: Counterexample[] = [];

  /** These must be new to the pool. */
  add(cases: Case[]): void {
    for (const one of cases) this.cases.push(one);
  }

  /** A hunt may find again what the pool holds already. */
  private placesOf(cases: Case[]): number[] {
    const places = cases.map((one) => this.cases.lastIndexOf(one));
    if (!places.includes(-1)) return places;
    const keys = this.cases.map(({ input }) => inputKey(input));
    return cases.map((one, index) => {
      const place = places[index] === -1 ? keys.indexOf(inputKey(one.input)) : (places[index] as number);
      return place >= 0 ? place : this.cases.push(one) - 1;
    });
  }

  /** Each case on its own. The last goes nearest to the front of the screen. */
  addTrials(cases: Case[]): void {
    this.trials.push(...this.placesOf(cases).map((index) => ({ trial: [index], needsFreshStart: false })));
  }

  /** Cases that show a fault when run in this order, from a fresh start. */
  addCounterexample(cases: Case[]): void {
    if (cases.length > 0) this.trials.push({ trial: this.placesOf(cases), needsFreshStart: true });
  }

  /** The cases of the trials from some place on. */
  casesOfTrials(from: number): Case[] {
    return this.trials.slice(from).flatMap(({ trial }) => trial.map((index) => this.cases[index] as Case));
  }
}

import type { Program } from "acorn";
import { instrumentEdited } from "../../metering/instrument.ts";
import { tryParse } from "../../syntax/parse.ts";
import { printProgram } from "../../syntax/print.ts";
import { applySplices, type Splice } from "../../syntax/splice.ts";
import type { Tree } from "../../syntax/tree.ts";
import { hashOf, Memory } from "../memory.ts";
import type { Restriction } from "../restriction.ts";
import type { Strategy } from "../strategy.ts";
import type { Pins } from "../testing/pins.ts";
import type { Rerouting } from "../testing/rerouting.ts";
import type { Pace, Screen } from "../testing/screen.ts";
import type { Tester } from "../testing/tester.ts";
import type { Ledger } from "./ledger.ts";
import type { State } from "./lineage.ts";
import { sideBySide } from "./side-by-side.ts";

export interface ExaminerSetup {
  tester: Tester;
  screen: Screen;
  pins: Pins;
  rerouting: Rerouting;
  ledger: Ledger;
  restriction?: Restriction | undefined;
  sizeOf(code: string): number;
}

/** Edited code: as the edit left it, and in its tightest spelling. */
export interface Candidate {
  text: string;
  program: Program;
  code: string;
  size: number;
}

/** Nearly every wrong candidate fails one of the first few trials. */
const QUICK_TRIALS = 6;
/** Large cases are slow, and each uses an expression many times. */
const SIDE_BY_SIDE_CASES = 8;
const FAILING = -1;

/** Measures candidates and runs them on the screen, none twice. */
export class Examiner {
  /** Work done: candidates that were measured, run, or both, and what strategies have spent. */
  steps = 0;
  private readonly setup: ExaminerSetup;
  /** For a whole program: the screen's version when it passed, or `FAILING`. */
  private readonly verdicts = new Memory();

  constructor(setup: ExaminerSetup) {
    this.setup = setup;
  }

  /** Undefined if the edited code does not parse. */
  candidate(code: string, splices: Splice[]): Candidate | undefined {
    this.steps++;
    const text = applySplices(code, splices);
    const program = tryParse(text);
    if (!program) return undefined;
    const printed = printProgram(program);
    const renamed = this.setup.restriction?.withAllowedNames(printed) ?? printed;
    if (renamed === printed) return { text, program, code: printed, size: this.setup.sizeOf(printed) };
    const reparsed = tryParse(renamed);
    const spelt = reparsed && printProgram(reparsed);
    return spelt === undefined
      ? undefined
      : { text: renamed, program: reparsed as Program, code: spelt, size: this.setup.sizeOf(spelt) };
  }

  private passes({ text, program, code }: Omit<Candidate, "size">): boolean {
    const { tester, screen, rerouting, ledger } = this.setup;
    const key = hashOf(code);
    const verdict = this.verdicts.get(key);
    if (verdict === FAILING || verdict === screen.version) return verdict !== FAILING;
    ledger.current.candidates++;
    const hasPassed = screen.passes(tester.load(text, program)) && rerouting.agrees(code);
    this.verdicts.set(key, hasPassed ? screen.version : FAILING);
    ledger.current.accepted += Number(hasPassed);
    return hasPassed;
  }

  /** Whether a state passes the screen as it now is. */
  isSound({ code }: State): boolean {
    if (this.verdicts.get(hashOf(code)) === this.setup.screen.version) return true;
    const program = tryParse(code);
    return program !== undefined && this.passes({ text: code, program, code });
  }

  condemn(code: string): void {
    this.verdicts.set(hashOf(code), FAILING);
  }

  /** Some code as a step after `state`, spelt tightly but not yet tested. Undefined if it does not parse. */
  untested(state: State, rule: string, text: string): State | undefined {
    const candidate = this.candidate(text, []);
    if (!candidate || !this.setup.pins.allows(state.code, candidate.code, false)) return undefined;
    return { code: candidate.code, size: candidate.size, rule, parent: state };
  }

  /** The candidate as the step after `state`, if it leaves the pins alone and passes the screen. */
  accept(state: State, { name, safety }: Strategy, candidate: Candidate): State | undefined {
    const { pins, ledger, restriction } = this.setup;
    const { code, size } = candidate;
    if (code === state.code || !pins.allows(state.code, code, safety === "safe")) return undefined;
    if (restriction?.breaches(code) && !restriction.breaches(state.code)) return undefined;
    const acceptedBefore = ledger.current.accepted;
    if (!this.passes(candidate)) return undefined;
    if (ledger.current.accepted > acceptedBefore) ledger.current.saved += Math.max(0, state.size - size);
    return { code, size, rule: name, parent: state };
  }

  /** Whether an edited expression has the old one's value every time. Undefined if the two cannot run side by side. */
  keepsValue(tree: Tree, splice: Splice): boolean | undefined {
    const { tester, screen, ledger } = this.setup;
    const text = sideBySide(tree, splice);
    const program = text && tryParse(text);
    if (!text || !program) return undefined;
    ledger.current.candidates++;
    return screen.passesLargest(tester.load(text, program), SIDE_BY_SIDE_CASES);
  }

  paceOf(tree: Tree): Pace {
    const { tester, screen } = this.setup;
    return screen.paceOf(tester.load(tree.code, tree.root), QUICK_TRIALS);
  }

  /** Runs edited code without first parsing it, where that can be done; most blind edits end here. */
  mayPass(tree: Tree, splices: Splice[], pace?: Pace): boolean {
    const { tester, screen, ledger } = this.setup;
    const source = instrumentEdited(tree, splices, tester.keepsState);
    if (source === undefined) return true;
    ledger.current.candidates++;
    this.steps++;
    return screen.passes(tester.loadInstrumented(source), QUICK_TRIALS, pace);
  }
}

import type { AnyNode } from "acorn";
import { inputKey } from "../../core/values.ts";
import { weightOf } from "../../core/weight.ts";
import { FAILED } from "../../metering/host.ts";
import type { Wrapping } from "../../metering/instrument.ts";
import { isWithin } from "../../syntax/nodes.ts";
import { Tree } from "../../syntax/tree.ts";
import type { Pins } from "./pins.ts";
import type { Screen } from "./screen.ts";
import type { Tester } from "./tester.ts";

/** One run in which one pinned condition, at one of its evaluations, goes the other way. */
interface Detour {
  pin: number;
  caseIndex: number;
  evaluation: number;
  steps: number;
  /** What the start did on it. */
  record: string;
}

/** For each pin: how many detours at most, and the steps after which no more are added. */
const PER_PIN = { detours: 10, steps: 3000 };
/** A condition in a loop is turned at each of its first few evaluations, on different cases. */
const EVALUATIONS = 3;
/** Every right candidate pays for the record, so it covers only the first evaluations, and no large value. */
const MOST_RECORDED = 12;
const HEAVIEST_VALUE = 2000;
/** As on the screen: a candidate may take this many steps, and this many times those of the start. */
const STEPS = { always: 100, factor: 12 };

function describe(read: () => unknown): string {
  try {
    const value = read();
    if (value === FAILED || typeof value === "function") return typeof value;
    if (weightOf(value, HEAVIEST_VALUE) > HEAVIEST_VALUE) return "large";
    return Object.prototype.toString.call(value) === "[object RegExp]" ? String(value) : inputKey([value]);
  } catch {
    return "nothing";
  }
}

/**
 * Keeping a pin's text is not enough: what flows into it and out of it is untested too. So each pinned condition is
 * made to go the other way, and a candidate must then see the same variables and give the same result as the start.
 */
export class Rerouting {
  private readonly tester: Tester;
  private readonly pins: Pins;
  private readonly detours: Detour[] = [];

  constructor(tester: Tester, screen: Screen, pins: Pins, start: string) {
    this.tester = tester;
    this.pins = pins;
    if (pins.isEmpty) return;
    const take = this.prepare(start);
    const cases = screen.cases.sort((one, other) => (tester.pool[one]?.size ?? 0) - (tester.pool[other]?.size ?? 0));
    for (const pin of pins.placesIn(start).keys()) {
      let [count, steps] = [0, 0];
      for (const caseIndex of cases) {
        if (count >= PER_PIN.detours || steps >= PER_PIN.steps) break;
        const detour = { pin, caseIndex, evaluation: count % EVALUATIONS, steps: 0, record: "" };
        let record = take?.(detour);
        if (!record && detour.evaluation > 0) {
          detour.evaluation = 0;
          record = take?.(detour);
        }
        if (!record) continue;
        this.detours.push({ ...detour, record, steps: STEPS.always + STEPS.factor * tester.stepsTaken });
        [count, steps] = [count + 1, steps + tester.stepsTaken];
      }
    }
  }

  /** Gives the means to take a detour through some code. Its record is empty if it never came to the turning. */
  private prepare(code: string): ((detour: Detour) => string) | undefined {
    const { tester } = this;
    const tree = new Tree(code);
    const wrappings = new Map<AnyNode, Wrapping>();
    for (const [pin, places] of this.pins.placesIn(code).entries()) {
      for (const [first, ...rest] of places) {
        const node = tree.operands.find(({ start, end }) => start === first?.start && end === first.end);
        if (!node || wrappings.has(node)) continue;
        const mentions = tree
          .all("Identifier")
          .filter((name) => tree.isOperand(name) && [node, ...rest].some((part) => isWithin(name, part)));
        const readers = mentions
          .filter((name) => tree.variableOf(name)?.kind !== "host")
          .map(({ name }) => `,()=>${name}`);
        wrappings.set(node, [` __probe(${pin},(`, `)${readers.join("")})`]);
      }
    }
    // Finishing puts code into a string, where it stays as it was.
    if (wrappings.size === 0 && code.includes("eval(")) return undefined;
    const loaded = tester.load(code, tree.root, (node) => wrappings.get(node));
    return ({ pin, caseIndex, evaluation, steps }) => {
      const seen: string[] = [];
      let count = 0;
      tester.meter.onProbe = (id, value, ...readers) => {
        if (id !== pin) return value;
        if (count < MOST_RECORDED) seen.push(readers.map((reader) => describe(reader as () => unknown)).join());
        return count++ === evaluation ? !value : value;
      };
      loaded?.reset();
      const output = loaded ? tester.outputOf(loaded, caseIndex, steps || undefined) : FAILED;
      return count > evaluation ? `${seen.join(";")} ${describe(() => output)}` : "";
    };
  }

  agrees(code: string): boolean {
    if (!this.pins.areAllIn(code)) return false;
    const take = this.detours.length > 0 ? this.prepare(code) : undefined;
    return !take || this.detours.every((detour) => take(detour) === detour.record);
  }
}

import type { Comparand } from "../core/accept.ts";
import type { Input } from "../core/case.ts";
import { plural, shortened } from "../core/text.ts";
import { inputKey } from "../core/values.ts";
import { FAILED } from "../metering/host.ts";
import { isBoolean } from "../syntax/effects.ts";
import type { Site } from "./sites.ts";
import type { Subject } from "./subject.ts";

/** Something that a result relies on and its start does not. The inputs allow it, but the real puzzle's may not. */
export interface Assumption {
  kind: "32-bit" | "recursion" | "ascii" | "changed-argument";
  text: string;
}

interface Pair {
  start: Subject;
  result: Subject;
  /** A few inputs that both get through. */
  inputs: Input[];
  isAccepted(comparand: Comparand): boolean;
}

const MOST_STEPS = 1e6;
const MOST_SHOWN = 3;
/** Frames grow and shrink with edits, so only a recursion this much deeper than the start's is news. */
const DEEPER = 1.5;

const textOf = ({ tree, node }: Site): string => tree.text(node);

function cutsTo32Bits({ kind, node }: Site): boolean {
  return kind === "bitwise" && !(node.type === "BinaryExpression" && isBoolean(node.left) && isBoolean(node.right));
}

function wordSize({ start, result }: Pair): string | undefined {
  const shapeOf = (site: Site): string => textOf(site).replace(/(?<![\w$.])[A-Za-z_$][\w$]*|\s/g, "");
  const old = start.sites.filter(cutsTo32Bits).map(shapeOf);
  const isNew = (site: Site): boolean =>
    !old.includes(shapeOf(site)) || old.splice(old.indexOf(shapeOf(site)), 1).length === 0;
  const added = result.sites.filter(cutsTo32Bits).filter(isNew);
  if (added.length === 0) return undefined;
  const shown = [...new Set(added.map((site) => shortened(textOf(site), 30)))].slice(0, MOST_SHOWN).join("  ");
  const largest = Math.ceil(Math.max(...added.map((site) => result.tracer.peaks.get(site) ?? 0)));
  const seen = largest > 1 ? `; the largest operand that the hunt found is ${largest.toLocaleString("en-US")}` : "";
  return `values fit in 32 bits, at ${shown}${added.length > MOST_SHOWN ? " and elsewhere" : ""}${seen}`;
}

function recursion({ start, result }: Pair): string | undefined {
  const depthOf = ({ sites, tracer }: Subject): number =>
    Math.max(0, ...sites.map((site) => (site.kind === "recursion" ? (tracer.peaks.get(site) ?? 0) : 0)));
  if (depthOf(result) <= depthOf(start) * DEEPER) return undefined;
  return `its recursion fits on the stack; the deepest that the hunt found is ${plural(depthOf(result), "call")}`;
}

/** A copy with the first letter of each text replaced. */
function withLetter(value: unknown, letter: string): unknown {
  if (typeof value === "string") return value.replace(/[a-z]/i, letter);
  return Array.isArray(value) ? value.map((item) => withLetter(item, letter)) : value;
}

function ascii({ start, result, inputs, isAccepted }: Pair): string | undefined {
  const differs = (input: Input): boolean => {
    const [expected, actual] = [start, result].map((subject) => subject.run(input, MOST_STEPS).output);
    return expected !== FAILED && (actual === FAILED || !isAccepted({ input, actual, expected }));
  };
  const letter = ["é", "😀"].find((one) => inputs.some((input) => differs(withLetter(input, one) as Input)));
  if (letter) return `text is ASCII; with ${letter} for a letter, it differs from the start`;
  const readsBytes = ({ code }: Subject): boolean => /\bBuffer\b/.test(code);
  return readsBytes(result) && !readsBytes(start) ? "text is ASCII, since it works on bytes" : undefined;
}

function changedArgument({ start, result, inputs }: Pair): string | undefined {
  const changes = (subject: Subject, input: Input): boolean => {
    subject.run(input, MOST_STEPS);
    try {
      const { given = [], left = [] } = subject.lastCall ?? {};
      return left.length > 0 && argumentsKey(left) !== argumentsKey(given);
    } catch {
      // It has made an argument circular.
      return true;
    }
  };
  const isNew = inputs.some((input) => changes(result, input)) && !inputs.some((input) => changes(start, input));
  return isNew ? "it may change its argument" : undefined;
}

/** Golfers also keep things under a list's other keys. */
const argumentsKey = (args: unknown[]): string =>
  inputKey(args) + args.map((arg) => (Array.isArray(arg) ? Object.keys(arg).length : 0));

/** Call it after a hunt on the two, whose measurements it reads. */
export function newAssumptions(pair: Pair): Assumption[] {
  const found = [
    ["32-bit", wordSize(pair)],
    ["recursion", recursion(pair)],
    ["ascii", ascii(pair)],
    ["changed-argument", changedArgument(pair)],
  ] as const;
  return found.flatMap(([kind, text]) => (text ? { kind, text } : []));
}

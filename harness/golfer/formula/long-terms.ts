import { type Bank, codeOf, constantTerm, joined, type Term, valueOn } from "../synthesis/bank.ts";
import { fits, type Goal, wantedIn } from "../synthesis/match.ts";
import { binary, type Operator } from "../synthesis/operators.ts";
import type { Best } from "./best.ts";
import { Partners, signatureOf, WEIGHTS } from "./partners.ts";
import type { Search, Share } from "./table.ts";

/** So many terms' values stay in the processor's nearest cache while every other operand meets them. */
const CHUNK = 512;
/** Other operands that meet a chunk between two pauses. */
const BURST = 64;
const [PLUS, MINUS, XOR, OR] = ["+", "-", "^", "|"].map(binary) as [Operator, Operator, Operator, Operator];

type Kernel = (fixed: number[], chunk: Float64Array, results: Float64Array) => void;

/** Applies an operator to one term and a chunk of others. A function of its own for each lets the engine inline it. */
function kernelFor({ text, apply }: Operator, isFixedLeft: boolean): Kernel {
  const operands = isFixedLeft ? "fixed[row], chunk[at]" : "chunk[at], fixed[row]";
  const source = `// ${text}
    return (fixed, chunk, results) => {
      for (let at = 0; at < chunk.length; ) for (let row = 0; row < fixed.length; row++, at++) results[at] = apply(${operands});
    };`;
  return new Function("apply", source)(apply);
}

/** Tests expressions that are too many to keep: alone, cut to a whole number, or joined with a term of the bank. */
class Sieve {
  private readonly goal: Omit<Goal, "longest">;
  private readonly wanted: number[];
  private readonly signature: number;
  private readonly partners: Partners;
  private readonly best: Best;

  constructor(bank: Bank, goal: Omit<Goal, "longest">, best: Best) {
    [this.goal, this.best, this.wanted] = [goal, best, goal.samples.map(wantedIn)];
    this.signature = signatureOf(this.wanted);
    this.partners = new Partners(this.wanted.every(Number.isInteger) && !goal.truthOnly ? bank.terms : []);
  }

  private offer(term: Term): void {
    const { goal, best } = this;
    if (term.length <= best.room && goal.rows.every((row) => fits(goal, valueOn(term, row), wantedIn(row))))
      best.offer(codeOf(term));
  }

  /** `results` holds the values of several terms in a row, and `termAt` builds one of them. */
  sift(results: Float64Array, length: number, termAt: (index: number) => Term): void {
    const { wanted, goal, partners, signature } = this;
    const [count, room] = [wanted.length, this.best.room - length - 1];
    for (let start = 0; start < results.length; start += count) {
      let row = 0;
      while (row < count && fits(goal, results[start + row] as number, wanted[row] as number)) row++;
      if (row === count) this.offer(termAt(start / count));
      if (room < 1) continue;
      let [sum, flipped, isWhole] = [0, 0, true];
      for (row = 0; row < count; row++) {
        const [value, weight] = [results[start + row] as number, WEIGHTS[row] as number];
        isWhole &&= (value | 0) === value;
        sum = (sum + Math.imul(value, weight)) | 0;
        flipped = (flipped + Math.imul(value ^ (wanted[row] as number), weight)) | 0;
      }
      if (flipped === 0) this.offer(joined(OR, termAt(start / count), constantTerm(0, 1), []));
      const xor = partners.find(flipped, room);
      if (xor) this.offer(joined(XOR, termAt(start / count), xor, []));
      if (!isWhole) continue;
      const addend = partners.find((signature - sum) | 0, room);
      const subtrahend = partners.find((sum - signature) | 0, room);
      const minuend = partners.find((signature + sum) | 0, room);
      if (addend) this.offer(joined(PLUS, termAt(start / count), addend, []));
      if (subtrahend) this.offer(joined(MINUS, termAt(start / count), subtrahend, []));
      if (minuend) this.offer(joined(MINUS, minuend, termAt(start / count), []));
    }
  }
}

/** Every expression of one operator and two of a bank's terms, one length after another. */
export function* longTerms(bank: Bank, goal: Omit<Goal, "longest">, best: Best, share: Share): Search {
  const sieve = new Sieve(bank, goal, best);
  const count = goal.samples.length;
  const kernels = bank.grammar.operators.map((operator) => ({
    operator,
    onLeft: kernelFor(operator, true),
    onRight: kernelFor(operator, false),
  }));
  const longest = 2 * (bank.terms.at(-1)?.length ?? 0) + "()**()".length;
  let chunks = 0;
  for (let length = "a+b".length; length <= longest; length++) {
    for (const { operator, onLeft, onRight } of kernels) {
      for (const [lefts, rights] of bank.pairings(operator, length)) {
        const isFixedLeft = lefts.length < rights.length;
        const [few, many, kernel] = isFixedLeft ? [lefts, rights, onLeft] : [rights, lefts, onRight];
        for (let first = 0; first < many.length && few.length > 0; first += CHUNK) {
          if (length > best.room) return;
          if (chunks++ % share.count !== share.index) continue;
          const terms = many.slice(first, first + CHUNK);
          const [chunk, results] = [new Float64Array(terms.length * count), new Float64Array(terms.length * count)];
          for (const [index, { values }] of terms.entries()) chunk.set(values, index * count);
          for (const [turn, fixed] of few.entries()) {
            kernel(fixed.values, chunk, results);
            sieve.sift(results, length, (index) => {
              const other = terms[index] as Term;
              return isFixedLeft ? joined(operator, fixed, other, []) : joined(operator, other, fixed, []);
            });
            if (turn % BURST === 0) yield;
          }
        }
      }
    }
  }
}

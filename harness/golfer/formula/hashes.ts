import { codeOf, constantTerm, joined, type Term } from "../synthesis/bank.ts";
import { binary } from "../synthesis/operators.ts";
import type { Best } from "./best.ts";
import type { Figures } from "./figures.ts";
import type { Key } from "./keys.ts";
import { bitMask, type Head, leastConstant } from "./magic-constant.ts";
import { Pace } from "./pace.ts";
import type { Search, Share } from "./table.ts";
import { expectedLength, promisingTails, type Tail, withTail } from "./tails.ts";

const HEADS: Record<Tail["kind"], Head[]> = {
  remainder: ["c%k", "k%c"],
  fraction: ["c/k"],
  mask: ["c%k", "k%c", "c/k"],
};
/** A tail that promises a byte less gets this many times the time. */
const TIME_PER_BYTE = 3;
/** Setting a mask's bits costs about as much as this many tests. */
const MASK_TESTS = 20;

function formulaOf(head: Head | "c>>k", constant: number, { term }: Key, { steps }: Tail): Term {
  const [operator, number] = [binary(head.slice(1, -1)), constantTerm(constant, 1)];
  return withTail(head === "k%c" ? joined(operator, term, number, []) : joined(operator, number, term, []), steps);
}

function* masksWith(tail: Tail, keys: Key[], best: Best): Search {
  const pace = new Pace();
  for (const key of keys) {
    if (key.term.length + tail.length >= best.room) return;
    const mask = bitMask(key, tail);
    const formula = mask === undefined ? undefined : formulaOf("c>>k", mask, key, tail);
    if (formula && formula.length <= best.room) best.offer(codeOf(formula));
    if (pace.isDueAfter(MASK_TESTS)) yield;
  }
}

function* constantsWith(head: Head, tail: Tail, keys: Key[], best: Best): Search {
  const pace = new Pace();
  for (const key of keys) {
    if (key.term.length + tail.length >= best.room) return;
    const digits = best.room - formulaOf(head, 0, key, tail).length + 1;
    if (digits < 1 || (head !== "c%k" && key.least < 0)) continue;
    const constant = yield* leastConstant(head, key, tail, 10 ** digits, pace);
    if (constant !== undefined) best.offer(codeOf(formulaOf(head, constant, key, tail)));
  }
}

/** Formulas such as `83241%n%7-2`. Each digit of a constant buys ten tries, which is more than any other byte does. */
export function* hashes(figures: Figures, keys: Key[], terms: Term[], best: Best, share: Share): Search {
  const tails = yield* promisingTails(figures, terms);
  const isOwn = (index: number): boolean => index % share.count === share.index;
  const turns = tails.flatMap((tail, rank) => {
    const own = keys.filter((_, index) => isOwn(index + rank));
    const searches = HEADS[tail.kind].map((head) => constantsWith(head, tail, own, best));
    if (tail.kind === "mask") searches.unshift(masksWith(tail, own, best));
    const cost = TIME_PER_BYTE ** expectedLength(tail);
    return searches.map((search) => ({ search, spent: cost, cost }));
  });
  while (turns.length > 0) {
    const next = turns.reduce((one, other) => (other.spent < one.spent ? other : one));
    next.spent += next.cost;
    if (next.search.next().done) turns.splice(turns.indexOf(next), 1);
    yield;
  }
}

import { type Bank, codeOf, joined, type Term, valueOn } from "./bank.ts";
import { BINARY, binary, type Operator } from "./operators.ts";

/** The least that an operator and a second term add. */
const SHORTEST_JOIN = "+a".length;
/** With less room there is no need to look for branches. */
const SHORTEST_CONDITIONAL = "a?b:c".length;

/** What an expression must give. Each row holds the leaves' values, then the wanted one. */
export interface Goal {
  rows: number[][];
  /** The rows on which the bank's terms were worked out. */
  samples: number[][];
  truthOnly: boolean;
  longest: number;
}

export function wantedIn(row: number[]): number {
  return row[row.length - 1] as number;
}

export function fits({ truthOnly }: Pick<Goal, "truthOnly">, value: number, wanted: number): boolean {
  return truthOnly ? !value === !wanted : value === wanted || (Number.isNaN(value) && Number.isNaN(wanted));
}

/** For `left op right = wanted`: the operator, and the right that a given left needs. */
const INVERSES: [string, (wanted: number, left: number) => number][] = [
  ["+", (wanted, left) => wanted - left],
  ["-", (wanted, left) => left - wanted],
  ["^", (wanted, left) => wanted ^ left],
  ["*", (wanted, left) => wanted / left],
];

/** Two terms that an operator joins into the goal, found by looking up the second: twice the bank's reach. */
function* byInverse(bank: Bank, goal: Goal): Iterable<Term> {
  const wanted = goal.samples.map(wantedIn);
  const needed = [...wanted];
  for (const [text, invert] of INVERSES) {
    const operator = binary(text);
    for (const left of bank.terms) {
      if (left.length + SHORTEST_JOIN > goal.longest) break;
      for (let index = 0; index < needed.length; index++)
        needed[index] = invert(wanted[index] as number, left.values[index] as number);
      const right = bank.find(needed);
      if (right) yield joined(operator, left, right, wanted);
    }
  }
}

/** Any term with a very short one, by an operator that has no inverse. Most fail on the first sample. */
function* byLastOperator(bank: Bank, goal: Goal): Iterable<Term> {
  const wanted = goal.samples.map(wantedIn);
  const small = bank.terms.filter(
    (term) => term.length === 1 || (term.isConstant && wanted.includes(term.values[0] as number)),
  );
  const isMatch = ({ apply }: Operator, left: Term, right: Term): boolean => {
    for (let index = 0; index < wanted.length; index++) {
      if (!fits(goal, apply(left.values[index] as number, right.values[index] as number), wanted[index] as number))
        return false;
    }
    return true;
  };
  const operators = BINARY.filter(({ text }) =>
    (goal.truthOnly || wanted.every((value) => value < 2) ? "%&<>" : "%&|").includes(text),
  );
  for (const left of bank.terms) {
    if (left.length + SHORTEST_JOIN > goal.longest) break;
    for (const operator of operators) {
      for (const right of small) if (isMatch(operator, left, right)) yield joined(operator, left, right, wanted);
    }
  }
}

/** `test?then:otherwise`, where each branch fits the samples that the test sends its way. */
function* byBranching(bank: Bank, goal: Goal): Iterable<string> {
  const count = goal.samples.length;
  const all = 2 ** count - 1;
  const fitting: (Term | undefined)[] = new Array(all + 1).fill(undefined);
  const tests = new Map<number, Term>();
  for (const term of bank.terms) {
    let [fit, truth] = [0, 0];
    for (let index = 0; index < count; index++) {
      const value = term.values[index] as number;
      if (fits(goal, value, wantedIn(goal.samples[index] as number[]))) fit |= 1 << index;
      if (value) truth |= 1 << index;
    }
    fitting[fit] ??= term;
    if (truth > 0 && truth < all && !tests.has(truth)) tests.set(truth, term);
  }
  // A term that fits some samples fits any subset of them.
  for (let bit = 1; bit <= all; bit <<= 1) {
    for (let set = 0; set <= all; set++) {
      const wider = set & bit ? undefined : fitting[set | bit];
      if (wider && wider.length < (fitting[set]?.length ?? Number.POSITIVE_INFINITY)) fitting[set] = wider;
    }
  }
  for (const [truth, test] of tests) {
    const [then, otherwise] = [fitting[truth], fitting[all ^ truth]];
    if (!then || !otherwise || test.length + then.length + otherwise.length + 2 > goal.longest) continue;
    if (goal.rows.every((row) => fits(goal, valueOn(valueOn(test, row) ? then : otherwise, row), wantedIn(row))))
      yield `(${codeOf(test)})?(${codeOf(then)}):(${codeOf(otherwise)})`;
  }
}

/** Each match costs a test, but the very shortest may fit the recorded rows only by chance. */
const MOST_MATCHES = 12;

/** Expressions from the bank, alone or joined, that meet the goal on every recorded row. */
export function matchesIn(bank: Bank, goal: Goal): string[] {
  const found: Term[] = [];
  const meets = (term: Term, rows: number[][]): boolean =>
    rows.every((row) => fits(goal, valueOn(term, row), wantedIn(row)));
  const alone = bank.terms.filter(({ values }) =>
    values.every((value, index) => fits(goal, value, wantedIn(goal.samples[index] as number[]))),
  );
  let longest = goal.longest;
  for (const terms of [alone, byInverse(bank, goal), byLastOperator(bank, goal)]) {
    for (const term of terms) {
      if (term.length > longest || !meets(term, goal.rows)) continue;
      found.push(term);
      if (found.length >= MOST_MATCHES) longest = Math.min(longest, term.length - 1);
    }
  }
  const shortest = found.sort((one, other) => one.length - other.length).slice(0, MOST_MATCHES);
  const branches =
    goal.longest >= SHORTEST_CONDITIONAL && found.length < MOST_MATCHES ? [...byBranching(bank, goal)] : [];
  return [...shortest.map(codeOf), ...branches.sort((one, other) => one.length - other.length).slice(0, MOST_MATCHES)];
}

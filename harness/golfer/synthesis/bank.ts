import { LEVEL } from "../../syntax/precedence.ts";
import { spellNumber } from "../../syntax/spelling.ts";
import { BINARY, type Operator, operandLevels, UNARY } from "./operators.ts";

/** Large and odd, so that every bit of the hash so far counts. */
const HASH_MULTIPLIER = 0x2c1b3c6d;
/** About half a word, to bring the well-mixed high bits down. */
const HASH_SHIFT = 15;
/** Large and not whole, so that fractions stay apart when cut to integers. */
const HASH_SCALE = 1021.37;
/** Any number that no small integer scales to. */
const HASH_OF_NAN = 77;
/** A term that binds only a little tighter seldom saves parentheses. */
const LEVEL_MARGIN = 2;
/** What an operand costs extra if it binds too loosely. */
const PARENTHESES = "()".length;

/** An expression, known by the values that it takes on the samples. */
export interface Term {
  length: number;
  level: number;
  values: number[];
  isConstant: boolean;
  /** A leaf's code, or the operator. */
  text: string;
  operator?: Operator | undefined;
  left?: Term | undefined;
  right?: Term | undefined;
  /** A leaf's column in the recorded rows. */
  column?: number | undefined;
}

/** `count` is the number of samples. */
export function constantTerm(value: number, count: number): Term {
  const text = spellNumber(value);
  return { length: text.length, level: LEVEL.call, values: Array(count).fill(value), isConstant: true, text };
}

export function codeOf(term: Term): string {
  if (!term.left) return term.text;
  return term.right
    ? `(${codeOf(term.left)})${term.text}(${codeOf(term.right)})`
    : `${term.text}(${codeOf(term.left)})`;
}

/** Its value on a row that was not among the samples. */
export function valueOn(term: Term, row: number[]): number {
  if (!term.operator || !term.left) return (term.column === undefined ? term.values[0] : row[term.column]) as number;
  return term.operator.apply(valueOn(term.left, row), term.right ? valueOn(term.right, row) : 0);
}

function fingerprint(values: number[]): number {
  let hash = 0;
  for (const value of values)
    hash =
      ((Math.imul(hash, HASH_MULTIPLIER) ^ (hash >>> HASH_SHIFT)) +
        (Number.isNaN(value) ? HASH_OF_NAN : value * HASH_SCALE)) |
      0;
  return hash >> 1;
}

/** A term's length as an operand of an operator that binds at `level`. */
export function lengthWithin(term: Term, level: number): number {
  return term.length + (term.level < level ? PARENTHESES : 0);
}

export function joined(operator: Operator, left: Term, right: Term, values: number[]): Term {
  const [leftLevel, rightLevel] = operandLevels(operator);
  const length = lengthWithin(left, leftLevel) + operator.text.length + lengthWithin(right, rightLevel);
  return {
    length,
    level: operator.level,
    values,
    isConstant: false,
    text: operator.text,
    operator,
    left,
    right,
    column: undefined,
  };
}

/** Which expressions a bank holds. */
export interface Grammar {
  operators: Operator[];
  isUseful(values: number[]): boolean;
}

const ANY_TERM: Grammar = { operators: BINARY, isUseful: () => true };

/** Every short expression over some leaves, shortest first, keeping one of those that give the same values. */
export class Bank {
  readonly terms: Term[] = [];
  /** Expressions that were worked out, kept or not. */
  effort = 0;
  readonly grammar: Grammar;
  private readonly byLength: Term[][] = [];
  private readonly byValues = new Map<number, Term>();
  private readonly scratch: number[] = [];

  /** Builds up to `longest`, or until `mostEffort` is spent. */
  constructor(leaves: Term[], longest: number, mostEffort: number, grammar: Grammar = ANY_TERM) {
    this.grammar = grammar;
    for (let length = 1; length <= longest && this.effort < mostEffort; length++) {
      this.byLength[length] = [];
      for (const leaf of leaves)
        if (leaf.length === length && this.isNew(leaf.values, length, leaf.level)) this.add(leaf);
      this.growUnary(length);
      for (const operator of grammar.operators) this.growBinary(operator, length, mostEffort);
    }
  }

  find(values: number[]): Term | undefined {
    return this.byValues.get(fingerprint(values));
  }

  /** An equal term that needs parentheses in more places does not rule out one that is hardly longer. */
  private isNew(values: number[], length: number, level: number): boolean {
    const known = this.find(values);
    return !known || (level > known.level + LEVEL_MARGIN && length <= known.length + 1);
  }

  private add(term: Term): void {
    this.terms.push(term);
    this.byLength[term.length]?.push(term);
    this.byValues.set(fingerprint(term.values), term);
  }

  private operands(length: number, level: number): Term[] {
    const bare = this.byLength[length]?.filter((term) => term.level >= level) ?? [];
    return [...bare, ...(this.byLength[length - PARENTHESES]?.filter((term) => term.level < level) ?? [])];
  }

  /** The left and right operands with which an operator makes an expression of this length. */
  *pairings(operator: Operator, length: number): Iterable<[lefts: Term[], rights: Term[]]> {
    const [leftLevel, rightLevel] = operandLevels(operator);
    const room = length - operator.text.length;
    for (let leftLength = operator.isSymmetric ? Math.ceil(room / 2) : 1; leftLength < room; leftLength++)
      yield [this.operands(leftLength, leftLevel), this.operands(room - leftLength, rightLevel)];
  }

  private growUnary(length: number): void {
    for (const left of this.operands(length - 1, LEVEL.unary)) {
      for (const operator of UNARY) {
        if (operator.text === "-" && left.text === "-") continue;
        const values = left.values.map((value) => operator.apply(value, 0));
        const { text, level } = operator;
        const term = {
          length,
          level,
          values,
          isConstant: left.isConstant,
          text,
          operator,
          left,
          right: undefined,
          column: undefined,
        };
        if (this.isNew(values, length, level)) this.add(term);
      }
    }
  }

  private growBinary(operator: Operator, length: number, mostEffort: number): void {
    const { scratch, grammar } = this;
    const { apply, level } = operator;
    for (const [lefts, rights] of this.pairings(operator, length)) {
      const varying = rights.filter((right) => !right.isConstant);
      for (const left of lefts) {
        if (this.effort > mostEffort) return;
        for (const right of left.isConstant ? varying : rights) {
          this.effort++;
          let varies = false;
          for (let index = 0; index < left.values.length; index++) {
            scratch[index] = apply(left.values[index] as number, right.values[index] as number);
            varies ||= scratch[index] !== scratch[0];
          }
          if (varies && grammar.isUseful(scratch) && this.isNew(scratch, length, level))
            this.add(joined(operator, left, right, scratch.slice()));
        }
      }
    }
  }
}

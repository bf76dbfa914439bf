/** An input that takes more than a set-up script. */
export interface Scenario {
  /** The set-up script. */
  given?: string;
  /** For an example whose value is a function: the arguments of each call, made in turn. */
  calls?: string[];
  /** The function may take its arguments over several calls, as in `f(a)(b)`. */
  curried?: true;
  stdin?: string;
  /** White space at the end of the output does not count. */
  trimsOutput?: true;
}

/**
 * A set-up script defines the example's free variables, and is empty if it has none. What it assigns must end up the
 * same before and after; what it declares with `let` may be used up. Unless it says otherwise, `g` and `h` log their
 * arguments and return the first.
 */
export type Input = string | Scenario;

/**
 * Code before and after a rewrite, and inputs on which the two give the same value, output, log and variables. Code
 * that ends in a statement such as a loop has no value to keep.
 */
export type Example = [before: string, after: string, input: Input, ...more: Input[]];

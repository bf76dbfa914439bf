export type AnswerFunction = (...args: unknown[]) => unknown;

/** Calls a function that takes its arguments in groups: `groups` has the sizes of all but the last. */
export function callInGroups(answer: AnswerFunction, args: unknown[], groups: readonly number[]): unknown {
  if (groups.length === 0) return Reflect.apply(answer, undefined, args);
  let callee = answer;
  let taken = 0;
  for (const size of groups) {
    callee = Reflect.apply(callee, undefined, Array.prototype.slice.call(args, taken, taken + size)) as AnswerFunction;
    taken += size;
  }
  return Reflect.apply(callee, undefined, Array.prototype.slice.call(args, taken));
}

function returnsFunction(callee: AnswerFunction, args: unknown[]): boolean {
  try {
    return typeof Reflect.apply(callee, undefined, args) === "function";
  } catch {
    // The real call will throw it again.
    return false;
  }
}

/** Finds how a curried answer groups its arguments: a function that returns another gets those that it declares. */
export function findGroups(answer: AnswerFunction, makeArgs: () => unknown[]): number[] {
  const groups: number[] = [];
  let callee = answer;
  for (let taken = 0, count = makeArgs().length; count - taken > 1; ) {
    const rest = Array.prototype.slice.call(makeArgs(), taken);
    if (!returnsFunction(callee, rest)) break;
    const size = Math.min(Math.max(callee.length, 1), rest.length - 1);
    callee = Reflect.apply(
      callee,
      undefined,
      Array.prototype.slice.call(makeArgs(), taken, taken + size),
    ) as AnswerFunction;
    groups.push(size);
    taken += size;
  }
  return groups;
}

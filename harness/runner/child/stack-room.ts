/** More arguments than this fit only on a stack that was enlarged on purpose. */
const MOST_SLOTS = 2 ** 18;
const PRECISION = 2048;

let slots: number | undefined;

const withPadding = <Result>(count: number, work: () => Result): Result =>
  Reflect.apply(() => work(), undefined, new Array(count));

function fits(count: number): boolean {
  try {
    return withPadding(count, () => true);
  } catch {
    return false;
  }
}

function measureSlots(): number {
  if (fits(MOST_SLOTS)) return 0;
  let [low, high] = [0, MOST_SLOTS];
  while (high - low > PRECISION) {
    const middle = (low + high) / 2;
    [low, high] = fits(middle) ? [middle, high] : [low, middle];
  }
  return low;
}

/** Does some work with only a share of the stack left, by filling the rest with arguments. An enlarged stack stays whole. */
export function withStackShare<Result>(share: number, work: () => Result): Result {
  slots ??= measureSlots();
  return withPadding(Math.floor(slots * (1 - share)), work);
}

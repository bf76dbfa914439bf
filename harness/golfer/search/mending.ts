import type { Examiner } from "./examiner.ts";
import type { Lineage, State } from "./lineage.ts";
import { transplant } from "./merge.ts";

/** Changes that are first tried together. The run doubles with each success. */
const FIRST_RUN = 8;

/** In a chain that starts sound and ends broken, the place of a state that is broken while the one before is not. */
function firstBroken(examiner: Examiner, chain: State[]): number {
  let [sound, broken] = [0, chain.length - 1];
  while (broken - sound > 1) {
    const middle = (sound + broken) >> 1;
    if (examiner.isSound(chain[middle] as State)) sound = middle;
    else broken = middle;
  }
  return broken;
}

/** Makes on `base` whichever of a lineage's changes still fit and pass. Most do, so they are tested in runs. */
export function replay(examiner: Examiner, base: State, lineage: Lineage, isOver: () => boolean): State {
  let [state, best] = [base, base];
  for (let next = 1, runLength = FIRST_RUN; next < lineage.length && !isOver(); ) {
    const chain = [state];
    const places = [next - 1];
    for (; next < lineage.length && chain.length <= runLength; next++) {
      const [from, { code, rule }] = [chain.at(-1) as State, lineage[next] as State];
      const text = transplant((lineage[next - 1] as State).code, code, from.code);
      const moved = text !== from.code && examiner.untested(from, rule, text);
      if (moved && chain.push(moved)) places.push(next);
    }
    const broken = examiner.isSound(chain.at(-1) as State) ? chain.length : firstBroken(examiner, chain);
    state = chain[broken - 1] as State;
    runLength = broken === chain.length ? runLength * 2 : Math.max(2, broken);
    next = (places[broken] ?? next - 1) + 1;
    if (state.size <= best.size) best = state;
  }
  return best;
}

/** Goes back to before the step that a new counterexample exposed, and redoes what it can of the rest. */
export function mend(examiner: Examiner, state: State, isOver: () => boolean): State | undefined {
  if (examiner.isSound(state)) return state;
  const chain: State[] = [];
  for (let at: State | undefined = state; at; at = at.parent) chain.push(at);
  chain.reverse();
  // The forms from before the search began spell the pins in other ways, and do not count as sound.
  const first = chain.findIndex((one) => examiner.isSound(one));
  if (first < 0) return undefined;
  chain.splice(0, first);
  const broken = firstBroken(examiner, chain);
  return replay(examiner, chain[broken - 1] as State, chain.slice(broken), isOver);
}

/** A program, and how the search came to it. */
export interface State {
  code: string;
  size: number;
  /** The rule that made it from its parent, or the name of the start. */
  rule: string;
  parent?: State | undefined;
}

/** A state and its ancestors, oldest first, as plain data that can cross to another process. */
export type Lineage = Omit<State, "parent">[];

export const lastOf = (lineage: Lineage): Lineage[number] => lineage.at(-1) as Lineage[number];

export function lineageOf(state: State): Lineage {
  const lineage: Lineage = [];
  for (let at: State | undefined = state; at; at = at.parent)
    lineage.push({ code: at.code, size: at.size, rule: at.rule });
  return lineage.reverse();
}

export function stateOf(lineage: Lineage): State {
  return lineage.reduce<State | undefined>((parent, step) => ({ ...step, parent }), undefined) as State;
}

export interface ExplainedStep {
  name: string;
  before: string;
  after: string;
  /** Negative for a step that costs, to make way for a later one. */
  saved: number;
}

export function stepsOfLineage(lineage: Lineage): ExplainedStep[] {
  return lineage.slice(1).map(({ code, size, rule }, index) => {
    const previous = lineage[index] as Lineage[number];
    return { name: rule, before: previous.code, after: code, saved: previous.size - size };
  });
}

const DETOUR = "rearrange";

/** Merges each detour that ends at the size where it began into one step, which bounds a lineage's length. */
export function withoutDetours(lineage: Lineage): Lineage {
  const kept: Lineage = [];
  for (let index = 0; index < lineage.length; ) {
    const step = lineage[index] as Lineage[number];
    const isStart = index === 0;
    const back = isStart ? 0 : lineage.findLastIndex(({ size }) => size === step.size);
    const last = lineage[Math.max(back, index)] as Lineage[number];
    kept.push(step);
    if (last.code !== step.code) {
      const rules = new Set(lineage.slice(index + 1, back + 1).map(({ rule }) => rule));
      kept.push({ ...last, rule: rules.size <= 2 && !rules.has(DETOUR) ? [...rules].join(", then ") : DETOUR });
    }
    index = Math.max(back, index) + 1;
  }
  return kept;
}

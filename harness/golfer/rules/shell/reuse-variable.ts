import { renaming } from "../../../syntax/names.ts";
import { overlaps, type Span } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import type { Variable } from "../../../syntax/variables.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** Keeps the pairs to try from growing with the square of the number of variables. */
const MOST_PARTNERS = 6;

function spanOf({ mentions }: Variable): Span {
  return { start: mentions[0]?.start ?? 0, end: mentions.at(-1)?.end ?? 0 };
}

export default defineRule({
  name: "reuse a variable",
  safety: "tested",
  examples: [["(a,b)=>(c=a+b,c*c)", "(a,b)=>(a=a+b,a*a)", { calls: ["2,3"] }]],
  *find(tree: Tree): Rewrites {
    for (const variable of tree.variables) {
      const [first] = variable.mentions;
      if (variable.kind === "host" || !first) continue;
      const span = spanOf(variable);
      // A variable that is done with by then is the likeliest to be free.
      const distance = (other: Variable): number =>
        Math.abs(spanOf(other).end - span.start) + (overlaps(spanOf(other), span) ? tree.code.length : 0);
      const others = tree.variablesAt(first).filter(({ name }) => name !== variable.name && name.length === 1);
      for (const { name } of others.sort((one, other) => distance(one) - distance(other)).slice(0, MOST_PARTNERS))
        yield tree.merge(renaming(tree, variable, name));
    }
  },
});

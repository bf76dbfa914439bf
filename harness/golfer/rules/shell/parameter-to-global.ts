import { namedFunctions, rearrangeParameters } from "../../../syntax/functions.ts";
import { tryParse } from "../../../syntax/parse.ts";
import { applySplices } from "../../../syntax/splice.ts";
import { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "share a parameter through a global",
  safety: "tested",
  examples: [["g=(a,b)=>a[b];c=h();g(c,1)+g(c,2)", "g=b=>c[b];c=h();g(1)+g(2)", 'h=_=>"abc"']],
  *find(tree: Tree): Rewrites {
    for (const named of namedFunctions(tree)) {
      const order = named.arrow.params.map((_, index) => index);
      for (const [index, parameter] of named.arrow.params.entries()) {
        const variable = tree.variableOf(parameter);
        const given = named.calls.map((call) => tree.variableOf(call.arguments[index]));
        const shared = given.find((other) => other?.kind === "global");
        if (!variable || !shared) continue;
        // Renaming keeps every position, so the function is found again where it was.
        const code = applySplices(
          tree.code,
          variable.mentions.map(({ start, end }) => ({ start, end, text: shared.name })),
        );
        const renamed = shared.name.length === variable.name.length && tryParse(code) ? new Tree(code) : undefined;
        const again = renamed && namedFunctions(renamed).find(({ arrow }) => arrow.start === named.arrow.start);
        if (again) yield renamed.merge(rearrangeParameters(renamed, again, order.toSpliced(index, 1)));
      }
    }
  },
});

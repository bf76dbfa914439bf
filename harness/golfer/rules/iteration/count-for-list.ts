import { soleDefinitions } from "../../../syntax/definitions.ts";
import { outermost } from "../../../syntax/functions.ts";
import { freshName } from "../../../syntax/names.ts";
import { methodCallOf, propertyName } from "../../../syntax/nodes.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "a count and the last item for a list",
  safety: "tested",
  examples: [["r=[];for(k=0;r.length<n;)++k%3&&r.push(k);g(r[n-1])", "r=0;for(k=0;r<n;)++k%3&&(r++,a=k);g(a)", "n=4"]],
  *find(tree: Tree): Rewrites {
    for (const { variable, value } of soleDefinitions(tree)) {
      if (value.type !== "ArrayExpression") continue;
      const [count, last] = [variable.name, freshName(tree)];
      const splices: Splice[] = [tree.replace(value, value.elements.length)];
      const isRewritten = variable.reads.toReversed().every((read) => {
        const member = tree.parent(read);
        if (member.type !== "MemberExpression" || member.object !== read) return false;
        const [node, call] = [tree.parent(member), methodCallOf(tree.parent(member))];
        const [item] = call?.args ?? [];
        if (call?.callee !== member) return splices.push(tree.replace(member, propertyName(member) ? count : last));
        if (call.method === "pop" || call.method === "at") return splices.push(tree.replace(node, last));
        const stored = call.method === "push" && item && tree.edited(item, outermost(splices));
        return stored && splices.push(tree.replace(node, `${count}++,${last}=${stored}`));
      });
      if (isRewritten && tree.code.includes(`${count}.push`)) yield tree.merge(outermost(splices));
    }
  },
});

import { freshName } from "../../../syntax/names.ts";
import { methodCallOf } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "carry the previous item instead of indexing",
  safety: "tested",
  examples: [
    ["l.some((x,i)=>l[i-1]>x)", "l.some(x=>l>(l=x))", "let l=[1,3,2]", "let l=[1,2,3]"],
    ["l.filter((x,i)=>x!=l[i-1])", "l.filter(x=>a!=(a=x),a=l)", "l=[1,1,2,1]"],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("CallExpression")) {
      const call = methodCallOf(node);
      const callback = call?.args[0];
      if (!call || callback?.type !== "ArrowFunctionExpression" || callback.params.length !== 2) continue;
      const [item, index] = callback.params.map((parameter) => tree.variableOf(parameter));
      const lookups = index?.reads.map((read) => tree.parent(tree.parent(read))) ?? [];
      const [lookup] = lookups;
      const isPrevious = (one: typeof lookup): boolean => !!one && tree.text(one).endsWith(`[${index?.name}-1]`);
      if (!item || lookup?.type !== "MemberExpression" || !lookups.every(isPrevious)) continue;
      const list = tree.text(lookup.object);
      const lastRead = item.reads.at(-1);
      const pair = tree.parent(lookup);
      for (const name of [list, freshName(tree)]) {
        const store = `${name}=${item.name}`;
        const carried = lookups.map((one) => tree.replace(one, name));
        const edits = lastRead && lastRead.start > lookup.end ? [...carried, tree.replace(lastRead, store)] : [];
        if (edits.length === 0 && pair.type === "BinaryExpression" && pair.left === lastRead && lookups.length === 1) {
          const mirrored = pair.operator.replace(/[<>]/, (sign) => (sign === "<" ? ">" : "<"));
          edits.push(tree.replace(pair, `${pair.operator === "-" ? `-${name}+` : name + mirrored}(${store})`));
        }
        const body =
          edits.length > 0 ? tree.edited(callback.body, edits) : `[${tree.edited(callback.body, carried)},${store}][0]`;
        const args = [`${item.name}=>${body}`, ...call.args.slice(1), ...(name === list ? [] : [`${name}=${list}`])];
        yield tree.replace(node, tree.js`${call.callee}(${args})`);
      }
    }
  },
});

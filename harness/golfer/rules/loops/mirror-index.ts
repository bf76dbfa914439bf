import { definitionOf, isNamed, isWithin, operandsOf } from "../../../syntax/nodes.ts";
import { removal } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "one index for two that meet",
  safety: "tested",
  examples: [
    [
      "for(i=0,j=s.length-1;i<j;i++,j--)r&=s[i]==s[j]",
      "for(i=0;i<s.length;i++)r&=s[i]==s.at(~i)",
      's="abba",r=1',
      's="abca",r=1',
    ],
  ],
  *find(tree: Tree): Rewrites {
    for (const loop of tree.all("ForStatement")) {
      const steps = operandsOf(loop.update).flatMap((node) => (node.type === "UpdateExpression" ? node : []));
      const [up, down] = ["++", "--"].map((sign) => steps.find(({ operator }) => operator === sign));
      const falling = tree.variableOf(down?.argument);
      const start = falling?.writes.map((write) => tree.parent(write)).find(definitionOf);
      const value = definitionOf(start)?.value;
      const list = value && /^([\w$]+)\.length-1$/.exec(tree.text(value))?.[1];
      if (!up || !down || !falling || !start || !list || !loop.test) continue;
      const rising = tree.text(up.argument);
      const mirrored = falling.reads
        .filter((read) => isWithin(read, loop.body))
        .map((read) => {
          const item = tree.parent(read);
          return item.type === "MemberExpression" && isNamed(item.object, list) && tree.isOperand(item)
            ? tree.replace(item, `${list}.at(~${rising})`)
            : tree.replace(read, `${list}.length+~${rising}`);
        });
      const test = tree.replace(loop.test, `${rising}<${list}.length`);
      yield tree.merge([removal(tree, start), test, removal(tree, down), ...mirrored]);
    }
  },
});

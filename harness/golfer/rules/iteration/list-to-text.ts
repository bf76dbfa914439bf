import { callsOn, soleDefinitions } from "../../../syntax/definitions.ts";
import { stringOf } from "../../../syntax/nodes.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Piece, Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "build text instead of a list to join",
  safety: "tested",
  examples: [['r=[];for(x of l)r.push(x);g(r.join(""))', 'r="";for(x of l)r+=x;g(r)', "l=[1,2]"]],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const { variable, value } of soleDefinitions(tree)) {
      const [join] = value.type === "ArrayExpression" ? callsOn(tree, variable, "join") : [];
      if (!join) continue;
      const { name } = variable;
      const separator = join.args[0] ?? '","';
      const [pushes, unshifts] = [callsOn(tree, variable, "push"), callsOn(tree, variable, "unshift")];
      const rewrite = (added: (item: Piece) => string, result: string): Splice =>
        tree.merge([
          tree.replace(value, '""'),
          tree.replace(join.node, result),
          ...pushes.map(({ node, args }) => tree.replace(node, `${name}+=${added(args[0])}`)),
          ...unshifts.map(({ node, args }) => tree.replace(node, `${name}=${added(args[0])}+${name}`)),
        ]);
      if (stringOf(join.args[0]) === "") {
        yield rewrite((item) => js`${item}`, name);
      } else {
        yield rewrite((item) => js`${item}+${separator}`, name);
        yield rewrite((item) => js`${separator}+${item}`, `${name}.slice(1)`);
        yield rewrite((item) => js`(${name}&&${separator})+${item}`, name);
      }
    }
  },
});

import type { AnyNode } from "acorn";
import { negated } from "../../../syntax/negation.ts";
import { stringOf } from "../../../syntax/nodes.ts";
import { spellString } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "concatenate independent cases",
  safety: "tested",
  examples: [['c?"ab":p?"a":q?"b":n', '(p?"a":"")+(q?"b":"")||n', "c=p=q=1", "c=q=0,p=1", "c=p=0,q=1", "c=p=q=0,n=7"]],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("ConditionalExpression")) {
      const cases: { test: string; text: string }[] = [];
      let rest: AnyNode = node;
      while (rest.type === "ConditionalExpression") {
        const [then, otherwise]: (string | undefined)[] = [stringOf(rest.consequent), stringOf(rest.alternate)];
        if (then === undefined && otherwise === undefined) break;
        cases.push({
          test: then === undefined ? negated(tree, rest.test) : tree.js`${rest.test}`,
          text: then ?? otherwise ?? "",
        });
        rest = then === undefined ? rest.consequent : rest.alternate;
      }
      const [both, ...parts] = cases;
      for (const ordered of [parts, parts.toReversed()]) {
        if (parts.length < 2 || ordered.map(({ text }) => text).join("") !== both?.text) continue;
        const pieces = ordered.map(({ test, text }) => `(${test}?${spellString(text)}:"")`);
        yield tree.replace(node, tree.js`${pieces.join("+")}||${rest}`);
      }
    }
  },
});

import { blankStarts } from "../../../syntax/definitions.ts";
import { MIRRORED } from "../../../syntax/negation.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** What `count < bound` and its like become, once the bound has been lowered by the count. */
const TESTS: Record<string, string[]> = {
  "<": ["$", "$>0"],
  "<=": ["~$", "$>=0"],
  ">": ["$<0"],
  ">=": ["$<1"],
  "==": ["!$"],
  "!=": ["$"],
  "-": ["-$"],
};

export default defineRule({
  name: "count the bound down instead of a counter up",
  safety: "tested",
  examples: [["c=0;for(k=0;c<n;)++k%3&&c++;g(k)", "for(k=0;n;)++k%3&&n--;g(k)", "let n=4"]],
  *find(tree: Tree): Rewrites {
    for (const { variable: counter, node: start, removal } of blankStarts(tree)) {
      const updates = counter.writes.map((write) => tree.parent(write)).filter((node) => node !== start);
      const [read, ...others] = counter.reads.filter((one) => !counter.writes.includes(one));
      const test = read && tree.parent(read);
      if (test?.type !== "BinaryExpression" || others.length > 0 || updates.length === 0) continue;
      const bound = tree.variableOf(test.left === read ? test.right : test.left);
      const operator = test.left === read ? test.operator : (MIRRORED[test.operator] ?? test.operator);
      if (!bound || !updates.every((update) => /^(\+\+[\w$]+$|[\w$]+\+[+=])/.test(tree.text(update)))) continue;
      const lowerings = updates.map((update) =>
        tree.replace(
          update,
          update.type === "AssignmentExpression" ? tree.js`${bound.name}-=${update.right}` : `${bound.name}--`,
        ),
      );
      for (const form of TESTS[operator] ?? [])
        yield tree.merge([
          removal,
          ...lowerings,
          tree.replace(
            test,
            form.replace("$", () => bound.name),
          ),
        ]);
    }
  },
});

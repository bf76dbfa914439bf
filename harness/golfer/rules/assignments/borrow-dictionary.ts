import { blankStarts } from "../../../syntax/definitions.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** A list's own places are taken, so its keys are also moved out of their way. */
const KEYS: [before: string, after: string][] = [
  ["", ""],
  ["~(", ")"],
  ["-(", ")"],
];

export default defineRule({
  name: "keys on an object that exists already",
  safety: "tested",
  examples: [["l=>l.map(x=>o[x]=-~o[x],o={})", "l=>l.map(x=>l[~x]=-~l[~x])", { calls: ["[0,1,0]"] }]],
  *find(tree: Tree): Rewrites {
    for (const { variable, node, removal } of blankStarts(tree)) {
      const uses = variable.reads.map((read) => tree.parent(read));
      const keys = uses.flatMap((use, at) =>
        use.type === "MemberExpression" && use.computed && use.object === variable.reads[at] ? [use.property] : [],
      );
      if (keys.length === 0 || keys.length < uses.length) continue;
      for (const { name } of tree.variablesAt(node).filter((other) => other !== variable)) {
        for (const [before, after] of KEYS) {
          const moved = keys.flatMap(({ start, end }): Splice[] => [
            { start, end: start, text: before },
            { start: end, end, text: after },
          ]);
          yield tree.merge([removal, ...moved, ...variable.reads.map((read) => tree.replace(read, name))]);
        }
      }
    }
  },
});

import type { AnyNode } from "acorn";
import { definitionOf } from "../../../syntax/nodes.ts";
import { removal, runsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** Start values are set early in a run, and all pairs of a long one would be too many. */
const MOST_HOSTS = 6;

const isBlank = (text: string): boolean => /^(0|1|""|\[\]|\{\}|!1|-1)$/.test(text);

export default defineRule({
  name: "one start value for several variables",
  safety: "tested",
  examples: [['for(s="",i=0;i<n;)s+=i++', 'for(s=i="";i<n;)s+=i++', "n=3,s=i=9"]],
  *find(tree: Tree): Rewrites {
    const innermost = (node: AnyNode): AnyNode => {
      const value = definitionOf(node)?.value;
      return value ? innermost(value) : node;
    };
    for (const { steps } of runsOf(tree)) {
      const starts = steps
        .map(({ node }) => node)
        .filter((node) => definitionOf(node) && isBlank(tree.text(innermost(node))));
      for (const moved of starts) {
        const targets = tree.code.slice(moved.start, innermost(moved).start);
        for (const { node: host } of steps
          .filter(({ node }) => node !== moved && definitionOf(node))
          .slice(0, MOST_HOSTS))
          yield tree.merge([
            removal(tree, moved),
            tree.replace(innermost(host), tree.js`${targets}${innermost(host)}`),
          ]);
      }
    }
  },
});

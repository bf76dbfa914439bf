import type { AnyNode } from "acorn";
import { freshNames } from "../../../syntax/names.ts";
import { overlaps } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { descendants } from "../../../syntax/walk.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** Longer code seldom repeats, and each of its parts costs an outline. */
const MOST_LENGTH = 70;
/** A call such as `a(x)`, whose argument stands for the hole in the outline. */
const CALL_COST = 4;
/** Less than the bytes of `a=b=>`, so that near misses are offered too. */
const DEFINITION_COST = 3;
/** Shorter code seldom repeats often enough to pay for `a=b=>` and the calls. */
const LEAST_LENGTH = 9;

/** An expression's text around each of its leaves in turn. */
function* outlines(tree: Tree, node: AnyNode): Iterable<[outline: string, hole: AnyNode]> {
  for (const hole of descendants(node).slice(1)) {
    if (tree.isOperand(hole) && node.end - node.start - (hole.end - hole.start) >= LEAST_LENGTH)
      yield [`${tree.code.slice(node.start, hole.start)}\0${tree.code.slice(hole.end, node.end)}`, hole];
  }
}

export default defineRule({
  name: "make a function of repeated code",
  safety: "tested",
  examples: [["g(s.split(0).length,t.split(0).length)", "a=b=>b.split(0).length,g(a(s),a(t))", 's="102",t="10203"']],
  *find(tree: Tree): Rewrites {
    const groups = new Map<string, { node: AnyNode; hole: AnyNode }[]>();
    for (const node of tree.operands) {
      const length = node.end - node.start;
      if (length <= LEAST_LENGTH || length > MOST_LENGTH || length * 2 > tree.code.length) continue;
      for (const [outline, hole] of outlines(tree, node)) {
        const group = groups.get(outline) ?? [];
        if (!group.some((other) => overlaps(other.node, node))) groups.set(outline, [...group, { node, hole }]);
      }
    }
    for (const [outline, group] of groups) {
      const [first] = group;
      if (!first || (group.length - 1) * outline.length < CALL_COST * group.length + DEFINITION_COST) continue;
      const [name, parameter] = freshNames(tree) as [string, string];
      const definition = `${name}=${parameter}=>(${outline.replace("\0", () => ` ${parameter} `)})`;
      const calls = group.map(({ node, hole }) => tree.replace(node, tree.js`${name}(${hole})`));
      yield tree.merge([{ start: 0, end: 0, text: `${definition};` }, ...calls]);
      yield tree.merge([tree.replace(first.node, tree.js`(${definition})(${first.hole})`), ...calls.slice(1)]);
    }
  },
});

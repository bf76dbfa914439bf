import type { AnyNode } from "acorn";
import { freshName } from "../../../syntax/names.ts";
import { propertyName } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** The first use grows by five bytes; another rule may make up for a loss of one. */
const LEAST_SAVING = 4;

export default defineRule({
  name: "alias a property name",
  safety: "tested",
  examples: [
    ["s.replace(b,1).replace(c,2).replace(d,3)", 's[a="replace"](b,1)[a](c,2)[a](d,3)', 's="xyz",b="x",c="y",d="z"'],
  ],
  *find(tree: Tree): Rewrites {
    const byName = new Map<string, AnyNode[]>();
    for (const member of tree.all("MemberExpression")) {
      const name = propertyName(member);
      if (name && !member.optional) byName.set(name, [...(byName.get(name) ?? []), member.property]);
    }
    for (const [name, properties] of byName) {
      if ((properties.length - 1) * (name.length - 2) < LEAST_SAVING) continue;
      const alias = freshName(tree);
      const uses = properties
        .sort((one, other) => one.start - other.start)
        .map(({ start, end }) => ({ start: start - 1, end, text: `[${alias}]` }));
      yield tree.merge(uses.map((use, index) => (index === 0 ? { ...use, text: `[${alias}="${name}"]` } : use)));
      yield tree.merge([{ start: 0, end: 0, text: `${alias}="${name}";` }, ...uses]);
    }
  },
});

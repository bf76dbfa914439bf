import type { AnyNode } from "acorn";
import { soleDefinitions } from "../../../syntax/definitions.ts";
import { outermost } from "../../../syntax/functions.ts";
import { isNamed, methodCallOf } from "../../../syntax/nodes.ts";
import { fill } from "../../../syntax/pattern.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { byShape, defineRule, type Rewrites } from "../../rule.ts";

/** Each method of a Map or a Set, as work on a plain object. */
const AS_INDEXING: Record<string, string> = {
  get: "$o[$k]",
  has: "$o[$k]",
  set: "$o[$k]=$v",
  add: "$o[$k]=1",
  delete: "$o[$k]=0",
};

const byLiteral = byShape(
  ["new Set($a).has($x)", "$a.includes($x)"],
  ["new Set([...$s])", "new Set($s)"],
  ["Object.keys($o).includes($k)", "$k in $o"],
  ["Object.hasOwn($o,$k)", "$k in $o"],
  ["for($k of Object.keys($o))$S", "for($k in $o)$S"],
  ["for([$k,$v] of Object.entries($o))$S", ["for($k in $o){$v=$o[$k];$S}", "for($k in $new=$o){$v=$new[$k];$S}"]],
  ["for($v of Object.values($o))$S", "for($new in $o){$v=$o[$new];$S}"],
);

function objectFor(tree: Tree, entries: AnyNode | undefined): string | undefined {
  if (!entries) return "{}";
  if (entries.type !== "ArrayExpression") return undefined;
  const pairs = entries.elements.map((pair) => (pair?.type === "ArrayExpression" ? pair.elements : [pair, "1"]));
  return `{${pairs.map(([key, value]) => tree.js`${typeof key === "object" && key ? tree.text(key) : ""}:${value}`)}}`;
}

export default defineRule({
  name: "a plain object for a Map or a Set",
  safety: "tested",
  examples: [
    ["m=new Map;m.set(k,2);m.get(k)+1", "m={};m[k]=2;m[k]+1", 'k="a"'],
    ["s=new Set;for(k of l)s.has(k)||s.add(g(k))", "s={};for(k of l)s[k]||(s[g(k)]=1)", "l=[1,2,1]"],
    ["for(k of Object.keys(o))g(k)", "for(k in o)g(k)", "o={a:1,b:2}"],
  ],
  *find(tree: Tree): Rewrites {
    yield* byLiteral(tree);
    for (const { variable, value } of soleDefinitions(tree)) {
      if (value.type !== "NewExpression" || !/^(Map|Set)$/.test(tree.text(value.callee))) continue;
      const object = objectFor(tree, value.arguments[0]);
      if (!object) continue;
      const { name } = variable;
      const splices: Splice[] = [];
      for (const read of variable.reads.toReversed()) {
        const member = tree.parent(read);
        const call = methodCallOf(tree.parent(member));
        const [k, v] = (call?.args ?? []).map((arg) => tree.edited(arg, outermost(splices)));
        const template = call?.receiver === read && (AS_INDEXING[call.method] ?? `Object.${call.method}($o)`);
        if (template) splices.push(tree.replace(tree.parent(member), fill(tree, template, { o: name, k, v })));
        else if (member.type === "MemberExpression") splices.push(tree.replace(member, `Object.keys(${name}).length`));
        else splices.push(tree.replace(read, `Object.${isNamed(value.callee, "Map") ? "entries" : "keys"}(${name})`));
      }
      yield tree.merge([tree.replace(value, object), ...outermost(splices)]);
    }
  },
});

import type { AnyNode } from "acorn";
import { outermost, plainArrows } from "../../../syntax/functions.ts";
import { methodCallOf, stringOf } from "../../../syntax/nodes.ts";
import { Pattern } from "../../../syntax/pattern.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Piece, Tree } from "../../../syntax/tree.ts";
import { descendants } from "../../../syntax/walk.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** A test of a character code against a class such as `[a-z0-9]`, both in full and by its lower end alone. */
function codeTests(pattern: string, name: string): string[] {
  const ranges = [
    ...(
      /^\[((?:.-.)+)\]$/.exec(pattern === "\\d" ? "[0-9]" : pattern === "\\w" ? "[0-z]" : pattern)?.[1] ?? ""
    ).matchAll(/(.)-(.)/g),
  ];
  if (ranges.length === 0) return pattern === "." ? ["1"] : [];
  const bounds = ranges.map(([, low = "", high = ""]) => [low.charCodeAt(0) - 1, high.charCodeAt(0) + 1] as const);
  return [
    `${name}>${Math.min(...bounds.map(([low]) => low))}`,
    bounds.map(([low, high]) => `${name}>${low}&${name}<${high}`).join("|"),
  ];
}

const RECODINGS = ["$c.charCodeAt()", "Buffer($c)[0]", "String.fromCharCode($c)", "Buffer([$c])"].map(
  (shape) => new Pattern(shape),
);

/** A callback's body with every conversion between characters and codes taken out. */
function onCodes(tree: Tree, body: AnyNode): string | undefined {
  const splices: Splice[] = [];
  for (const node of descendants(body).toReversed()) {
    const inner = RECODINGS.map((pattern) => pattern.match(tree, node)?.c).find(Boolean) as AnyNode | undefined;
    const text = stringOf(node);
    if (inner) splices.push(tree.replace(node, tree.edited(inner, outermost(splices))));
    else if (text?.length === 1 && tree.isOperand(node)) splices.push(tree.replace(node, text.charCodeAt(0)));
  }
  return splices.length > 0 ? tree.edited(body, outermost(splices)) : undefined;
}

export default defineRule({
  name: "map a Buffer instead of converting characters",
  safety: "tested",
  examples: [
    ["s.replace(/[a-z]/g,c=>String.fromCharCode(c.charCodeAt()+1))", 'Buffer(s).map(c=>c>96?c+1:c)+""', 's="Hi, all"'],
    ['[...s].map(c=>String.fromCharCode(c.charCodeAt()^1)).join("")', 'Buffer(s).map(c=>c^1)+""', 's="abc"'],
  ],
  *find(tree: Tree): Rewrites {
    if (!/harCode|Buffer/.test(tree.code)) return;
    for (const arrow of plainArrows(tree)) {
      const node = tree.parent(arrow);
      const call = methodCallOf(node);
      const body = call && arrow.body.type !== "BlockStatement" && onCodes(tree, arrow.body);
      if (!body) continue;
      const name = tree.js`${arrow.params[0]}`;
      const mapped = (text: Piece, code: string): string => tree.js`Buffer(${text}).map((${arrow.params})=>${code})+""`;
      const [pattern] = call.args;
      if (call.method === "replace" && pattern?.type === "Literal") {
        for (const test of codeTests(pattern.regex?.pattern ?? "", name))
          yield tree.replace(node, mapped(call.receiver, test === "1" ? body : `${test}?${body}:${name}`));
      }
      const [spread] = call.receiver.type === "ArrayExpression" ? call.receiver.elements : [];
      const join = tree.parent(tree.parent(node));
      if (spread?.type === "SpreadElement" && methodCallOf(join)?.method === "join")
        yield tree.replace(join, mapped(spread.argument, body));
    }
  },
});

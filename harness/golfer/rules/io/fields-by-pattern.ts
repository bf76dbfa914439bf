import { iterationsOf, replaceIteration } from "../../../syntax/iterations.ts";
import { freshName } from "../../../syntax/names.ts";
import { hasJump, methodCallOf, ownNodes, stringOf } from "../../../syntax/nodes.ts";
import { removal } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

const FIELDS = [".+", "\\d+", "\\w+"];

/** The code of each text that is cut into lines. */
function textsOfLines(tree: Tree): string[] {
  return tree.all("CallExpression", "TaggedTemplateExpression").flatMap((node) => {
    const { receiver, method, args: [separator] = [] } = methodCallOf(node) ?? {};
    if (!separator) return [];
    const cutsLines = method === "split" ? stringOf(separator) === "\n" : tree.text(separator) === "/.+/g";
    return cutsLines ? tree.js`${receiver}` : [];
  });
}

export default defineRule({
  name: "let replace cut the lines into fields",
  safety: "tested",
  examples: [
    [
      'l=s.split("\\n");for(r of l)[x,y]=r.split(" "),g(x,y)',
      'l=s.split("\\n"),s.replace(/(.+) (.+)/g,(a,x,y)=>{g(x,y)})',
      's="1 2\\n3 4"',
    ],
  ],
  *find(tree: Tree): Rewrites {
    const texts = textsOfLines(tree);
    for (const iteration of texts.length > 0 ? iterationsOf(tree) : []) {
      const { body, source } = iteration;
      if (source.startsWith("[...") || hasJump(body)) continue;
      for (const node of ownNodes(body)) {
        if (node.type !== "AssignmentExpression" || node.left.type !== "ArrayPattern") continue;
        const { elements } = node.left;
        if (!/\.split(` `|\(" "\))/.test(tree.text(node.right))) continue;
        const names = elements.map((name) => (name ? tree.text(name) : "_"));
        const reads = elements.flatMap((name) => tree.variableOf(name)?.reads ?? []);
        const asNumbers = tree.text(node.right).includes(".map(")
          ? reads.filter((read) => tree.isOperand(read)).map((read) => tree.replace(read, `+${read.name}`))
          : [];
        const rest = tree.edited(body, [removal(tree, node), ...asNumbers]);
        for (const text of texts) {
          for (const field of FIELDS) {
            const pattern = elements.map(() => `(${field})`).join(" ");
            yield replaceIteration(iteration, `${text}.replace(/${pattern}/g,(${freshName(tree)},${names})=>${rest})`);
          }
        }
      }
    }
  },
});

import { blankStarts } from "../../../syntax/definitions.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

const OPPOSITE: Record<string, string> = { "+": "-", "-": "+" };

export default defineRule({
  name: "one total for two",
  safety: "tested",
  examples: [
    ["l=>(a=0,b=0,l.map(x=>x%2?a+=x:b++),a-b)", "l=>(a=0,l.map(x=>x%2?a+=x:a--),a)", { calls: ["[3,4,5]"] }],
    ["l=>(a=0,b=0,l.map(x=>x?a++:b++),a>b)", "l=>(a=0,l.map(x=>x?a++:a--),a>0)", { calls: ["[1,0,1]", "[0]"] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("BinaryExpression")) {
      const [kept, merged] = [tree.variableOf(node.left), tree.variableOf(node.right)];
      const start = blankStarts(tree).find(({ variable }) => variable === merged);
      if (!kept || !merged || kept === merged || !start || !/^([-+]|[<>]=?|[!=]=)$/.test(node.operator)) continue;
      const splices: Splice[] = [start.removal];
      for (const write of merged.writes.filter((one) => tree.parent(one) !== start.node)) {
        const update = tree.parent(write);
        const end = update.type === "AssignmentExpression" ? write.end + 2 : update.end;
        const text = tree.code.slice(update.start, end).replace(merged.name, kept.name);
        const flipped = text.replace(/[-+]/g, (sign) => OPPOSITE[sign] as string);
        splices.push({ start: update.start, end, text: ` ${node.operator === "+" ? text : flipped} ` });
      }
      const total = node.operator in OPPOSITE ? kept.name : `${kept.name}${node.operator}0`;
      yield tree.merge([...splices, tree.replace(node, total)]);
    }
  },
});

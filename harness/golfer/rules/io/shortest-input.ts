import { freshName } from "../../../syntax/names.ts";
import { Pattern } from "../../../syntax/pattern.ts";
import { allExpressions, stepsOf } from "../../../syntax/runs.ts";
import { applySplices } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { byShape, defineRule, type Rewrites } from "../../rule.ts";

const READ = 'require("fs").readFileSync';

const byCall = byShape(
  ['require("node:fs")', 'require("fs")'],
  [`${READ}("/dev/stdin",...$rest)`, `${READ}(0,...$rest)`],
  [`${READ}(0,$e)`, [`${READ}(0)+""`, `${READ}(0)`, `\`\${${READ}(0)}\``]],
  ['$s+""', "`${$s}`"],
  ['$s.split("\\n")[$n].split(" ")', ["$s.split(/\\s/).slice($n,-1)", "$s.match(/\\S+/g).slice($n)"]],
  ["$s.match(/\\S+/g)", ['$s.split(" ")', "$s.split(/\\s/)"]],
  ["$s.match(/.+/g)", '$s.split("\\n")'],
  ["$s.trim().split($t)", ["$s.match(/\\S+/g)", "$s.match(/.+/g)"]],
);

const wholeInput = new Pattern(`${READ}(0)`);

export default defineRule({
  name: "the shortest way to read input",
  safety: "tested",
  examples: [
    [
      'console.log(require("fs").readFileSync(0,"utf8"))',
      'console.log(require("fs").readFileSync(0)+"")',
      { stdin: "1 2\n" },
    ],
    ['console.log(require("fs").readFileSync(0)+"")', 'process.stdin.some(a=>console.log(a+""))', { stdin: "1 2\n" }],
  ],
  *find(tree: Tree): Rewrites {
    if (!/require|stdin/.test(tree.code)) return;
    yield* byCall(tree);
    for (const read of wholeInput.candidates(tree).filter((node) => wholeInput.match(tree, node))) {
      const name = freshName(tree);
      const splices = [tree.replace(read, name)];
      const steps = stepsOf(tree, tree.root);
      const body = allExpressions(steps)
        ? `(${steps.map(({ node }) => tree.edited(node, splices))})`
        : `{${applySplices(tree.code, splices)}}`;
      yield { start: 0, end: tree.code.length, text: `process.stdin.some(${name}=>${body})` };
    }
  },
});

import { byShape, defineRule, type Shape } from "../../rule.ts";

export default defineRule({
  name: "the shortest output call",
  safety: "tested",
  examples: [
    ["process.stdout.write(s)", "console.log(s)", { given: 's="ab"', trimsOutput: true }],
    ["console.log(x)", "print(x)", "x=42"],
    ['console.log(a+" "+b)', "console.log(a,b)", 'a="x",b=2'],
  ],
  find: byShape(
    ["process.stdout.write($s)", "console.log($s)"],
    ["console.log(...$rest)", "print(...$rest)"],
    ["write($s)", "print($s)"],
    ...["console.log", "print"].flatMap((log): Shape[] => [
      [`${log}($a+" "+$b)`, `${log}($a,$b)`],
      [`${log}($a+" "+$b,...$rest)`, `${log}($a,$b,...$rest)`],
      [`${log}(\`\${$a} \${$b}\`)`, `${log}($a,$b)`],
      [`${log}($a.join(" "))`, `${log}(...$a)`],
      ...['$e).join("\\n")', '$e+"\\n").join("")', '`${$e}\\n`).join("")'].map(
        (lines): Shape => [`${log}($a.map((...$rest)=>${lines})`, `$a.map((...$rest)=>${log}($e))`],
      ),
      [`${log}($a.join("\\n"))`, `$a.map($new=>${log}($new))`],
    ]),
  ),
});

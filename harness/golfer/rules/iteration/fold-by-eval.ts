import { byShape, defineRule, type Shape } from "../../rule.ts";

export default defineRule({
  name: "fold with eval and join",
  safety: "tested",
  examples: [["l.reduce((p,x)=>p*x,1)", 'eval(l.join("*"))', "l=[2,3,4]"]],
  find: byShape(
    ...["+", "*", "^", "|", "&"].flatMap((operator): Shape[] => {
      const folds = (list: string): string[] => [
        `eval(${list}.join("${operator}"))`,
        `~~eval(${list}.join("${operator}"))`,
      ];
      return [
        [`$a.reduce(($s,$x)=>$s${operator}$e,...$rest)`, [...folds("$a"), ...folds("$a.map($x=>$e)")]],
        [`$a.map($x=>$s${operator}=$e,...$rest)|$s`, folds("$a")],
      ];
    }),
  ),
});

import { byShape, defineRule } from "../../rule.ts";

export default defineRule({
  name: "drop a default argument",
  safety: "safe",
  examples: [["c.charCodeAt(0)", "c.charCodeAt()", 'c="ab"']],
  find: byShape(
    ["$s.charCodeAt(0)", "$s.charCodeAt()"],
    ["$s.codePointAt(0)", "$s.codePointAt()"],
    ['$a.join(",")', "$a.join()"],
    ['$s.padStart($n," ")', "$s.padStart($n)"],
    ['$s.padEnd($n," ")', "$s.padEnd($n)"],
    ["$n.toFixed(0)", "$n.toFixed()"],
  ),
});

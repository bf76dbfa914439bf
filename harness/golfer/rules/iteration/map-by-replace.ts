import { byShape, defineRule } from "../../rule.ts";

export default defineRule({
  name: "map over characters with replace",
  safety: "tested",
  examples: [['[...s].map(c=>c+c).join("")', "s.replace(/./g,c=>c+c)", 's="ab"']],
  find: byShape(
    ['[...$s].map($f).join("")', ["$s.replace(/./g,$f)", "$s.replace(/./gs,$f)"]],
    ['[...$s].filter($c=>$e).join("")', '$s.replace(/./g,$c=>$e?$c:"")'],
    ['$s.split(" ").map($f).join(" ")', ["$s.replace(/\\S+/g,$f)", "$s.replace(/\\w+/g,$f)"]],
    ['$s.split("\\n").map($f).join("\\n")', "$s.replace(/.+/g,$f)"],
    ["$s.split($t).map($f).join($t)", "$s.replace(/\\w+/g,$f)"],
    ['$s.split(" ").map($f).join("")', "$s.replace(/\\w+ ?/g,$f)"],
    ["$s.replace(/./g,$f)", '[...$s].map($f).join("")'],
  ),
});

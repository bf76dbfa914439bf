import { expect, onTestFinished, test } from "vitest";
import { USUAL_LIMITS } from "../core/sites/site.ts";
import { Runner } from "./runner.ts";

const TERMS = { io: "stdin", site: "atcoder", compare: {}, limits: USUAL_LIMITS };
const SHORT = ["3 é\nb\n\nlast", ""];
const LONG = [`${"é1234567\n".repeat(16_000)}`];

async function bothWays(code, inputs) {
  const runner = new Runner(TERMS, code);
  onTestFinished(() => runner.close());
  const seen = ({ kind, stdout, status }) => ({ kind, stdout, status });
  const real = await Promise.all(inputs.map(async (input) => seen((await runner.exact([input]))[0])));
  return { fast: (await runner.fast(inputs)).map(seen), real };
}

test.each([
  ["process.stdin.some(i=>console.log(i,i+0))", SHORT],
  ["process.stdin.some(i=>console.log(i.length))", LONG],
  ["process.stdin.forEach((i,o)=>console.log(i+1,typeof o))", SHORT],
  ["process.stdin.some(i=>{console.log(1);x})", SHORT],
  ['console.log(require("fs").readFileSync(0))', SHORT],
  ['console.log(require("node:fs").readFileSync("/dev/stdin","utf8").split`\n`)', SHORT],
  ['s="";process.stdin.on("data",d=>s+=d).on("end",_=>console.log(s.length))', [...SHORT, ...LONG]],
  ['process.stdin.setEncoding("utf8").once("data",d=>console.log(d.length))', LONG],
  [
    'l=[];require("readline").createInterface({input:process.stdin}).on("line",x=>l.push(x)).on("close",_=>console.log(l))',
    SHORT,
  ],
  ['require("readline").createInterface(process.stdin).once("line",console.log)', SHORT],
  [
    'console.log("%d%s%%",1.5,"a",-0,[[[[1]]]],{a:"b"},new Map([[1,2n]]),Array(120).fill(7),[,1],x=>x);console.log()',
    [""],
  ],
  ['setTimeout(console.log,20,"late");setTimeout(_=>console.log("soon"));console.log("now")', [""]],
  ["console.log(1);try{process.exit(258)}catch{console.log(2)}", [""]],
  [
    'process.stdout.write(Buffer("é"));process.stdout.write("\\ud800");require("fs").writeSync(1,"z");console.error(1)',
    [""],
  ],
  [
    "let a=1;var b=2;c=3;console.log(global.a,global.b,global.c,this,typeof print,typeof fs,typeof d);d=1;return",
    ["", ""],
  ],
  ["Array.prototype.k=-~[].k;console.log([].k)", ["", ""]],
  ["Map=-~Map;console.log(Map)", ["", ""]],
  ['console.log(RegExp.$1=="seen");/(seen)/.test("seen")', ["", ""]],
])("the fast path equals a real process on %s", async (code, inputs) => {
  const { fast, real } = await bothWays(code, inputs);
  expect(fast).toEqual(real);
});

test.each([
  "process.stdin.map(i=>console.log(1))",
  "try{process.argv}catch{};console.log(1)",
  'console.log(require("fs").readFileSync(__filename)+"")',
  "Promise.resolve(1).then(console.log)",
  "setImmediate(console.log)",
  "process.exitCode=1",
  "Buffer.prototype.k=1",
])("the fast path declines %s", async (code) => {
  expect((await bothWays(code, ["1\n"])).fast).toEqual([{ kind: "unmodelled" }]);
});

import { join } from "node:path";
import { expect, test } from "vitest";
import { packTwoToOne } from "../golfer/pack/two-to-one.ts";
import { checkRows, doublePuzzle, echoPuzzle, golf, REPOSITORY, verdictsOf, workspace } from "./workspace.ts";

const RIGHT = "for(a of arguments)print([a,a])";
const CASES = {
  print: [RIGHT, "pass"],
  log: ["arguments.map(a=>console.log([a,a]))", "pass"],
  write: ['for(a of arguments)write(a+","),write(a+"\\n")', "pass"],
  "trailing-spaces": ['for(a of arguments)print([a,a],"","");print();print()', "pass"],
  timer: ["for(let a of arguments)setTimeout(_=>print([a,a]))", "pass"],
  quit: [`${RIGHT};quit();print(1)`, "pass"],
  stderr: [`console.error(1);${RIGHT}`, "pass"],
  packed: [packTwoToOne(RIGHT), "pass"],
  "leading-space": ['for(a of arguments)print("",[a,a])', "wrong"],
  "error-after": [`${RIGHT};x`, "error"],
  require: [`require;${RIGHT}`, "error"],
  process: [`process;${RIGHT}`, "error"],
  buffer: [`Buffer;${RIGHT}`, "error"],
  "through-print": [`print.constructor("process")();${RIGHT}`, "error"],
  "through-arguments": [`arguments.map.constructor("process")();${RIGHT}`, "error"],
  info: ["for(a of arguments)console.info([a,a])", "wrong"],
  warn: [`${RIGHT};console.warn()`, "wrong"],
  debug: [`${RIGHT};console.debug()`, "wrong"],
  assert: [`${RIGHT};console.assert(0)`, "error"],
  silent: [`${RIGHT};console.assert(1);console.table(1);console.dir(1);printErr(1)`, "pass"],
  symbol: ['for(a of arguments)print(Symbol(a+","+a))', "pass"],
  "no-break-space": [`${RIGHT};print("\\xa0")`, "wrong"],
  "ascii-whitespace": [`${RIGHT};print("\\t\\v\\f\\r")`, "pass"],
  rejection: [`${RIGHT};(async _=>x)()`, "error"],
  "packed-rejection": [packTwoToOne(`${RIGHT};Promise.reject()`), "error"],
  "timer-rejection": [`${RIGHT};setTimeout(async _=>x)`, "error"],
  "timer-error": [`${RIGHT};setTimeout(_=>x)`, "error"],
  "handled-later": [`${RIGHT};p=Promise.reject();setTimeout(_=>p.catch(_=>0))`, "pass"],
  "quit-first": [`${RIGHT};Promise.reject();quit()`, "pass"],
  "quit-in-promise": [`${RIGHT};(async _=>{await 0;quit()})();setTimeout(_=>print(1))`, "pass"],
  "promise-then-timer": ['arguments.map(a=>setTimeout(async _=>write(await a+","))+setTimeout(_=>print(a)))', "pass"],
  shell: [
    `if(readline()===void 0&&performance.now()>=0&&print.name+write.length=="print0"&&version()>"1"&&setTimeout()===0
    &&print+""=="function print() { [native code] }"&&this+""=="[object global]")${RIGHT}`,
    "pass",
  ],
  "listed-globals": [`if(Object.keys(this).includes("print"))${RIGHT}`, "pass"],
  patched: [`String=Array.prototype.map=0;${RIGHT}`, "pass"],
  wasm: [`WebAssembly;${RIGHT}`, "error"],
  realm: [`Realm.eval(0,"1");${RIGHT}`, "unmodelled"],
  "caught-worker": [`try{Worker}catch{}${RIGHT}`, "unmodelled"],
  "async-os": [`${RIGHT};(async _=>{await 0;os})()`, "unmodelled"],
  "own-variable": ["for(os of arguments)print([d8=os,d8])", "pass"],
  flood: [`${RIGHT};print(" ".repeat(131072))`, "output"],
  nul: [`${RIGHT}//\0`, "refused"],
  long: [RIGHT.padEnd(131_072), "refused"],
};

const column = (index) => Object.fromEntries(Object.entries(CASES).map(([name, row]) => [name, row[index]]));

test("code.golf's conventions, comparison and limits hold, with nothing of Node in reach", async () => {
  const rows = await checkRows(workspace(echoPuzzle(column(0))), "--runs", "30");
  expect(verdictsOf(rows)).toEqual(column(1));
  expect([rows["baseline:terser"].ok, rows["baseline:esbuild"].ok]).toEqual([true, true]);
  expect(rows.packed.chars).toBeLessThan(rows.packed.bytes);
});

const ENGINES = [
  ["Bun", join(REPOSITORY, "node_modules/.bin/bun")],
  ["Node", process.execPath],
];

test.each(ENGINES)("they hold with --engine on %s", async (_, engine) => {
  const rows = await checkRows(workspace(echoPuzzle(column(0))), "--runs", "5", "--engine", engine);
  expect(verdictsOf(rows)).toEqual(column(1));
  expect(rows["error-after"].failure.error).toMatch(/^ReferenceError/);
});

const fixedHole = (output, code) => ({
  "cases/hole/puzzle.json": { io: "args", site: "code.golf" },
  "cases/hole/examples.json": [{ args: [], output }],
  "golfed/hole/a.js": code,
});

test.each(ENGINES)("implicit globals are fast with --engine on %s", async (_, engine) => {
  const root = workspace(fixedHole("1", "for(i=s=0;i<5e7;i++)s^=i;print(1)"));
  expect(verdictsOf(await checkRows(root, "--engine", engine))).toEqual({ a: "pass" });
});

test.each([
  ["", "print()", /refused.*never accepts blank output/],
  ["1", "print(d8?1:0)", /cannot be judged here.*\(d8\)/],
  ["1", "print(1);(async _=>x)()", /Unhandled rejection: ReferenceError: x is not defined/],
])("where %j is expected, %s is told why it does not pass", async (output, code, reason) => {
  const { status, stdout } = await golf(workspace(fixedHole(output, code)), "check");
  expect([status, stdout]).toEqual([1, expect.stringMatching(reason)]);
});

test("a program that may use promises is timed too", async () => {
  const root = workspace(fixedHole("1", "(async _=>print(await 1))()"));
  const [row] = JSON.parse((await golf(root, "bytes", "--json")).stdout).results;
  expect(row.runtimeMs).toBeGreaterThan(0);
});

test("AtCoder too trims only ASCII whitespace", async () => {
  const ending = (text) => `console.log(require("fs").readFileSync(0)*2+"${text}")`;
  const root = workspace(doublePuzzle({ ascii: ending(" \\t\\r"), wide: ending("\\u3000") }));
  expect(verdictsOf(await checkRows(root, "--runs", "0"))).toEqual({ ascii: "pass", wide: "wrong" });
});

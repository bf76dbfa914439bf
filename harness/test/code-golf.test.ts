import { join } from "node:path";
import { expect, test } from "vitest";
import { packTwoToOne } from "../golfer/pack/two-to-one.ts";
import { checkRows, echoPuzzle, REPOSITORY, verdictsOf, workspace } from "./workspace.ts";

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

test("they hold on another engine too", async () => {
  const bun = join(REPOSITORY, "node_modules/.bin/bun");
  expect(verdictsOf(await checkRows(workspace(echoPuzzle(column(0))), "--runs", "5", "--engine", bun))).toEqual(
    column(1),
  );
});
